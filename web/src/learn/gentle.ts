import { createContext } from "preact";

/** Whether the room scores gently (R23), for the hints and the manual, which get no view. */
export const Gentle = createContext(false);
