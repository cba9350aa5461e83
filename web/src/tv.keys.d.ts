import type k from "../strings/tv.en.json";

type K = typeof k;
declare global {
  interface MoreStrings extends K {}
}
