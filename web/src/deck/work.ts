// The deck that the host is working on. It outlasts the dialog and the page.
import { useLayoutEffect, useState } from "preact/hooks";
import { makeToken } from "../link/token";
import type { Settings } from "../protocol";
import { forget, recall, remember } from "../storage";
import type { Reading } from "./api";
import type { Grid } from "./grid";

/** The settings that belong to a deck. */
export type Setup = Partial<Pick<Settings, "mixed" | "columns" | "columnChoice" | "guessInOther">>;

export interface Work {
  id: string;
  /** Missing until the host gives one. */
  name?: string;
  fileName?: string;
  /** As it was pasted or read from a file. */
  text: string;
  /** The text is the server's clean CSV, which can be read in one way only. */
  isClean?: boolean;
  reading?: Reading;
  /** Left to itself, the server reads rows of seven. */
  looksLikeRows?: boolean;
  /** Takes the text's place from the first change on. */
  edited?: Grid;
  setup: Setup;
  /** The room has refused these rows as too few. */
  isTooFew?: boolean;
  /** The host has left it, but there was no room to keep it. */
  isUnkept?: boolean;
}

const KEY = "deck.work";
const SAVE_PAUSE_MS = 400;

/** What a browser has stored may have been damaged. */
export function isWork(value: Partial<Work> | null | undefined): value is Work {
  return typeof value?.text === "string" && value.setup instanceof Object;
}

let current = [recall<Work>(KEY)].find(isWork);
let isSafe = true;
let saveTimer = 0;
let onChange = (): void => {};

/** False if the value will last only as long as the page: `recall` then gives the very same one. */
export function store(key: string, value: object): boolean {
  remember(key, value);
  return recall(key) !== value;
}

export function newWork(text: string, fileName?: string): Work {
  return { id: makeToken(), fileName, text, setup: {} };
}

export function currentWork(): Work | undefined {
  return current;
}

export function setWork(work: Work | undefined): void {
  clearTimeout(saveTimer);
  saveTimer = 0;
  current = work;
  if (!work) forget(KEY);
  isSafe = !work || store(KEY, work);
  onChange();
}

function saveChanges(): void {
  if (saveTimer) setWork(current);
}

/** Storing thousands of words at every key would make typing lag, so it waits for a pause. */
export function changeWork(changes: Partial<Work>): void {
  if (!current) return;
  current = { ...current, ...changes };
  clearTimeout(saveTimer);
  saveTimer = setTimeout(saveChanges, SAVE_PAUSE_MS);
  onChange();
}

addEventListener("pagehide", saveChanges);
document.addEventListener("visibilitychange", saveChanges);

/** `isSafe` says that a reload would not lose it. */
export function useWork(): { work: Work | undefined; isSafe: boolean } {
  const [, redraw] = useState(0);
  useLayoutEffect(() => {
    onChange = () => redraw((count) => count + 1);
    return () => {
      onChange = () => {};
    };
  }, []);
  return { work: current, isSafe };
}
