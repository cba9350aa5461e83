import type k from "../strings/gallery.en.json";

type K = typeof k;
declare global {
  interface MoreStrings extends K {}
}
