// The two ways from the start page to a table. Each resolves to an error code if it cannot go there.

async function enter(request: Promise<Response>): Promise<string | null> {
  try {
    const response = await request;
    const { code } = await response.json();
    if (!response.ok) return code;
    location.assign(new URL(`r/${code}`, document.baseURI));
    return null;
  } catch {
    return "unreachable";
  }
}

export function enterNewRoom(): Promise<string | null> {
  return enter(fetch("api/rooms", { method: "POST" }));
}

export function enterRoom(code: string): Promise<string | null> {
  return enter(fetch(`api/rooms/${encodeURIComponent(code)}`));
}
