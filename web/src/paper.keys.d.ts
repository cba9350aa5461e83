import type k from "../strings/paper.en.json";

type K = typeof k;
declare global {
  interface MoreStrings extends K {}
}
