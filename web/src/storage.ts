// Small values that outlast the page. Where storage is blocked or full, they last as long as it does.

const PREFIX = "kritzel.";
const unstored = new Map<string, unknown>();

export function remember(key: string, value: unknown): void {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
    unstored.delete(key);
  } catch {
    unstored.set(key, value);
  }
}

export function recall<T>(key: string): T | undefined {
  if (unstored.has(key)) return unstored.get(key) as T;
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

export function forget(key: string): void {
  unstored.delete(key);
  try {
    localStorage.removeItem(PREFIX + key);
  } catch {
    // Blocked storage holds nothing to forget.
  }
}
