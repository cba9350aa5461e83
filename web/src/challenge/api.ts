// A challenge's two routes. Each rejects with an error code.
import { language } from "../i18n";
import type { Challenge, ChallengeResult } from "../protocol";
import type { Laid } from "./progress";

async function ask<T>(method: string, route: string): Promise<T> {
  const response = await fetch(route, { method }).catch(() => undefined);
  const body = await response?.json().catch(() => undefined);
  if (!response?.ok || !body) throw body?.code ?? "unreachable";
  return body;
}

export function challengePath(id: string): string {
  return `c/${encodeURIComponent(id)}`;
}

export function challengeAddress(id: string): string {
  return new URL(challengePath(id), document.baseURI).href;
}

export function fetchChallenge(id: string): Promise<Challenge> {
  return ask("GET", `${challengePath(id)}/rounds?language=${language()}`);
}

export function judge(id: string, round: number, guesses: Laid[]): Promise<ChallengeResult> {
  const laid = guesses.map(({ seat, number, afterMs }) => `${seat}.${number}.${afterMs}`);
  return ask("POST", `${challengePath(id)}/guesses?round=${round}&laid=${laid}`);
}
