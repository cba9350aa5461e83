import type k from "../strings/learn.en.json";

type K = typeof k;
declare global {
  interface MoreStrings extends K {}
}
