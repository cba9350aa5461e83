import { lazy } from "../lazy";

/** Brings in the layouts for small windows and large text, which the first load has no room for. */
export const Cramped = lazy(
  () => import("./cramped-sheet"),
  () => null,
);
