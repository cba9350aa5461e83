import type k from "../strings/party.en.json";

type K = typeof k;
declare global {
  interface MoreStrings extends K {}
}
