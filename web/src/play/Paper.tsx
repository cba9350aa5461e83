// Paper mode: the drawings lie on a real table, and so does the phone, where others can read it.

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { BothSecrets } from "../duet/BothSecrets";
import { t } from "../i18n";
import type { Guess, Secret, Table, View } from "../protocol";
import { recall, remember } from "../storage";
import { Holder } from "../terms/Holder";
import { showsPictures } from "../terms/reading";
import { Icon } from "../ui/Icon";
import { Sheep } from "../ui/Sheep";
import { EYE } from "../ui/signs";
import { PencilDown } from "./Easel";
import { SecretSpeaker, SecretTerm } from "./Secret";
import "./paper.css";

export { Person } from "./Person";

const PEEK_MS = 8000;

export interface Cover {
  /** One's own secret, while it may be on screen. */
  secret: Secret | null;
  /** The same for a second one (R24), and for one's guesses. */
  secondSecret?: Secret;
  guesses: Guess[];
  setOpen: (open: boolean) => void;
}

/** On paper the secret is open at the deal but not after a reload, and covers itself if the phone is left lying. */
export function useCover({ table, you }: View): Cover {
  const { paper } = table.settings;
  const deal = `${you.member} ${table.game} ${table.round} ${table.holder?.map((face) => Object.values(face.terms)[0]?.[0])}`;
  const untouched = !table.seats[you.seat ?? -1]?.pencilDown && !you.guesses.length;
  const [open, setOpen] = useState(() => untouched && recall("dealShown") !== deal);
  useEffect(() => void (paper && remember("dealShown", deal)), [deal]);
  useEffect(() => {
    if (!paper || !open) return;
    const timer = setTimeout(() => setOpen(false), PEEK_MS);
    return () => clearTimeout(timer);
  }, [paper, open]);
  // The audience has no card to peek under.
  const hidden = paper && !open && you.secret;
  if (hidden) return { secret: null, guesses: [], setOpen };
  return { secret: you.secret, secondSecret: you.secondSecret, guesses: you.guesses, setOpen };
}

export function SecretCard({ table, cover }: { table: Table; cover: Cover }): JSX.Element {
  const { secret, secondSecret, setOpen } = cover;
  return (
    <>
      <button
        type="button"
        class="secret-card"
        aria-expanded={!!secret}
        onClick={() => setOpen(!secret)}
      >
        {secret ? t(secondSecret ? "duet.paper.go" : "paper.go") : <Sheep mood="asleep" />}
        {!secret && t("paper.covered")}
        {secret &&
          (secondSecret ? (
            <BothSecrets table={table} secrets={[secret, secondSecret]} />
          ) : (
            <SecretTerm table={table} secret={secret} />
          ))}
        <small>
          {!secret && showsPictures(table) && <Icon path={EYE} />}
          {t(secret ? "paper.cover" : "paper.peek")}
        </small>
      </button>
      {secret && <SecretSpeaker table={table} secret={secret} />}
      {secondSecret && <SecretSpeaker table={table} secret={secondSecret} />}
    </>
  );
}

export function PaperEasel(props: { view: View; cover: Cover; onDone: () => void }): JSX.Element {
  const { view, cover } = props;
  const { table } = view;
  return (
    <>
      <div class="stage">
        <SecretCard table={table} cover={cover} />
      </div>
      <Holder table={table} secret={cover.secret} secondSecret={cover.secondSecret} />
      <div class="act">
        <PencilDown view={view} onDone={props.onDone} />
      </div>
    </>
  );
}
