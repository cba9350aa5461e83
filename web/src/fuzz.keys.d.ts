import type k from "../strings/fuzz.en.json";

type K = typeof k;
declare global {
  interface MoreStrings extends K {}
}
