import type k from "../strings/deck.en.json";

type K = typeof k;
declare global {
  interface MoreStrings extends K {}
}
