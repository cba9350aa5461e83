// The deck routes. None of these rejects: a failure comes back as an error to show.
import { isKey, isolate, t } from "../i18n";
import { tokenFor } from "../link/token";
import type { DeckSummary } from "../protocol";
import { errorText } from "../table/errors";

export interface Deck extends DeckSummary {
  cards: { id: string; level: number; faces: string[][] }[];
  /** Its clean CSV. */
  file: string;
}

export const DECK_BYTES_MAX = 1024 * 1024;

export interface DeckError {
  code: string;
  /** 0 for the whole file. */
  row?: number;
  value?: string | number;
}

/** A problem or a note. `index` is among the draft's rows, and `cell` in that row. */
export interface Remark extends DeckError {
  index: number | null;
  cell: number | null;
}

export interface DraftRow {
  /** Its number in the file. */
  row: number;
  cells: string[];
  card?: string;
  level?: string;
}

export interface Draft {
  isList: boolean;
  columns: string[];
  rows: DraftRow[];
  problems: Remark[];
  problemCount: number;
  notes: Remark[];
  noteCount: number;
  /** These two are there only without problems. */
  summary?: DeckSummary;
  file?: string;
}

export type Reading = "lines" | "terms" | "columns";

export type Answer<T> = { ok: true; value: T } | { ok: false; error: DeckError };

/** The row, the cause and what to do, in the reader's language. */
export function deckErrorText({ code, row, value = "" }: DeckError): string {
  const key = `deckError.${code}`;
  const cause = isKey(key) ? t(key, { value: isolate(String(value)) }) : errorText(code);
  return row ? t("deckError.inRow", { row, cause }) : cause;
}

async function ask<T>(url: string, request?: RequestInit): Promise<Answer<T>> {
  try {
    const response = await fetch(url, request);
    const body = await response.json();
    return response.ok ? { ok: true, value: body } : { ok: false, error: body };
  } catch {
    return { ok: false, error: { code: "unreachable" } };
  }
}

async function post<T>(url: string, body: Blob, headers?: HeadersInit): Promise<Answer<T>> {
  if (body.size > DECK_BYTES_MAX) return { ok: false, error: { code: "deck_too_large" } };
  return ask(url, { method: "POST", body, headers });
}

function authorization(room: string): HeadersInit {
  return { Authorization: `Bearer ${tokenFor(room)}` };
}

/** The built-in and installed decks. */
export function listDecks(): Promise<Answer<{ decks: DeckSummary[] }>> {
  return ask("api/decks");
}

/** A deck with its cards. The id `own` needs the room's code, and is for its host. */
export function fetchDeck(id: string, room = ""): Promise<Answer<Deck>> {
  if (id !== "own") return ask(`api/decks/${encodeURIComponent(id)}`);
  return ask(`r/${encodeURIComponent(room)}/deck`, { headers: authorization(room) });
}

/** Reads a deck file without storing it. */
export function readDeck(file: Blob): Promise<Answer<Deck>> {
  return post("api/decks", file);
}

export function readDraft(text: string, as?: Reading | "edited"): Promise<Answer<Draft>> {
  return post(as ? `api/drafts?as=${as}` : "api/drafts", new Blob([text]));
}

export function uploadDeck(room: string, file: Blob, mixed: boolean): Promise<Answer<DeckSummary>> {
  return post(`r/${room}/deck${mixed ? "?mixed=1" : ""}`, file, authorization(room));
}
