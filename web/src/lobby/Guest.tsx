import { lazy } from "../lazy";

/** The lobby, the preview and play, for a member without a seat. */
export const Guest = lazy(() => import("../audience/Audience"));
