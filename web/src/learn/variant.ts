import { createContext } from "preact";
import type { Settings } from "../protocol";

/** How the room plays (R23, R24), for the hints and the manual, which get no view. */
export const Variant = createContext<Partial<Pick<Settings, "gentle" | "duet">>>({});
