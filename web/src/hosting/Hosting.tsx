import { lazy, MissingDialog } from "../lazy";

/** The host's dialog: for the whole table, or with `member` for one person. */
export const Hosting = lazy(() => import("./Panel"), MissingDialog);
