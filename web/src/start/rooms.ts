// The two ways from the start page to a table. Each resolves to an error code if it cannot go there.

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

export function enterNewRoom(hash?: string): Promise<string | null> {
  return enter(fetch("api/rooms", { method: "POST" }), hash);
}

export function enterRoom(code: string): Promise<string | null> {
  return enter(fetch(`api/rooms/${encodeURIComponent(code)}`));
}
