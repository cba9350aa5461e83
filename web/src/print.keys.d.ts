import type k from "../strings/print.en.json";

type K = typeof k;
declare global {
  interface MoreStrings extends K {}
}
