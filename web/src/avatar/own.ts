// This device's avatar, and its way into every room.
import { useEffect } from "preact/hooks";
import type { Session } from "../link/session";
import { recall, remember } from "../storage";

interface Kept {
  ink: string;
  /** Tells one version from the next. */
  drawnMs: number;
}

const ROOMS_KEPT = 8;

/** The latest attempt of each session. A refusal is not answered before the table moves on. */
const attempts = new WeakMap<Session, string>();

export function keptAvatar(): Kept {
  return recall<Kept>("avatar") ?? { ink: "", drawnMs: 0 };
}

/**
 * Sends the device's avatar unless this member has had that version. Having none erases nothing,
 * and a seat that was `reclaimed` keeps its own until a new one is drawn.
 */
function offer(session: Session, reclaimed = false): void {
  const { view, status, avatars } = session;
  if (!view || view.you.member === null || status !== "online") return;
  const { table, you } = view;
  const { ink, drawnMs } = keptAvatar();
  const version = `${table.code} ${you.member} ${drawnMs}`;
  const delivered = recall<string[]>("avatar.delivered") ?? [];
  if (!ink || delivered.includes(version)) return;
  const theirs = avatars.get(view.you.member);
  const attempt = `${version} ${table.step}`;
  if (theirs === ink || (reclaimed && theirs))
    remember("avatar.delivered", [version, ...delivered].slice(0, ROOMS_KEPT));
  else if (you.may.includes("avatar") && attempts.get(session) !== attempt) {
    attempts.set(session, attempt);
    session.send({ type: "avatar", ink });
  }
}

export function keepAvatar(session: Session, ink: string): void {
  remember("avatar", { ink, drawnMs: Date.now() } satisfies Kept);
  if (ink) offer(session);
  else if (session.view?.you.may.includes("avatar")) session.send({ type: "avatar", ink });
}

export function useOwnAvatar(session: Session): void {
  useEffect(() => {
    let known = session.view?.you.member;
    let seen: unknown[] = [];
    const check = (): void => {
      const { view, avatars } = session;
      if (view === seen[0] && avatars === seen[1]) return;
      seen = [view, avatars];
      // A member who is new has no avatar yet, so one that has came with a seat.
      const changed = known !== undefined && known !== view?.you.member;
      known = view?.you.member;
      offer(session, changed);
    };
    check();
    return session.subscribe(check);
  }, [session]);
}
