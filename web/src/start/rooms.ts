// The two ways from the start page to a table. Each resolves to an error code if it cannot go there.
import { forget, recall } from "../storage";

/** What the server gave for the host password, which itself is never stored. */
export const PASS_KEY = "hostPass";
export const NEEDS_PASSWORD = "host_password_needed";

async function enter(request: Promise<Response>, hash = ""): Promise<string | null> {
  try {
    const response = await request;
    const { code } = await response.json();
    if (!response.ok) return code;
    location.assign(new URL(`r/${code}${hash}`, document.baseURI));
    return null;
  } catch {
    return "unreachable";
  }
}

export async function enterNewRoom(hash?: string): Promise<string | null> {
  const pass = recall<string>(PASS_KEY);
  const headers: HeadersInit = pass ? { Authorization: `Bearer ${pass}` } : {};
  const error = await enter(fetch("api/rooms", { method: "POST", headers }), hash);
  if (error === NEEDS_PASSWORD) forget(PASS_KEY);
  return error;
}

export function enterRoom(code: string): Promise<string | null> {
  return enter(fetch(`api/rooms/${encodeURIComponent(code)}`));
}
