// One HTTP request whose answer is JSON. It rejects with an error code, also on a dead line.

const ANSWER_WITHIN_MS = 15_000;

interface Options {
  authorization?: string;
  body?: string;
}

export async function request<T>(method: string, route: string, options: Options = {}): Promise<T> {
  const { authorization, body } = options;
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), ANSWER_WITHIN_MS);
  const response = await fetch(route, {
    method,
    body,
    headers: authorization ? { authorization } : {},
    signal: patience.signal,
  }).catch(() => undefined);
  const answer = await response?.json().catch(() => undefined);
  clearTimeout(timer);
  if (!response?.ok || !answer) throw answer?.code ?? "unreachable";
  return answer;
}
