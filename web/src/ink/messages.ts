// Ink as it travels on the socket (docs/ink.md).
import { entrySize } from "./codec";

const REPLACES = 0x80;
// Well within the server's limit for one message.
const MAX_BATCH_BYTES = 8192;

export interface News {
  seat: number;
  replaces: boolean;
  bytes: number[];
}

function varint(value: number): number[] {
  return value < 128 ? [value] : [(value & 127) | 128, ...varint(value >> 7)];
}

/** A message with as many whole entries of `log` from `start` to `limit` as fit, and where they end. */
export function packBatch(
  tag: number,
  log: number[],
  start: number,
  limit: number,
): { message: Uint8Array; end: number } {
  let end = start;
  while (end < limit && end - start < MAX_BATCH_BYTES) end += entrySize(log[end] ?? 0);
  return { message: Uint8Array.from([tag, ...varint(start), ...log.slice(start, end)]), end };
}

/** What a message from the server holds after its tag. */
export function unpackNews(message: Uint8Array): News[] {
  const news: News[] = [];
  let at = 1;
  const readVarint = (): number => {
    const byte = message[at++] ?? 0;
    return byte < 128 ? byte : (byte & 127) + 128 * readVarint();
  };
  while (at < message.length) {
    const head = message[at++] ?? 0;
    const length = readVarint();
    const bytes = Array.from(message.subarray(at, at + length));
    news.push({ seat: head & ~REPLACES, replaces: head >= REPLACES, bytes });
    at += length;
  }
  return news;
}
