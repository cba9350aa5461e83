import type k from "../strings/feel.en.json";

type K = typeof k;
declare global {
  interface MoreStrings extends K {}
}
