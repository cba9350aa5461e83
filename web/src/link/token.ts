import { recall, remember } from "../storage";

export function makeToken(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** This browser's identity in a room. The tab's history entry keeps it where storage is blocked. */
export function tokenFor(code: string): string {
  const key = `token.${code}`;
  const token: string = history.state?.[key] ?? recall<string>(key) ?? makeToken();
  remember(key, token);
  history.replaceState({ ...history.state, [key]: token }, "");
  return token;
}
