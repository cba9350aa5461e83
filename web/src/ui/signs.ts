// Icon paths that mean the same on every screen, so that they need no words.
export const ONWARD = "M4 12h15M13 5l7 7-7 7";
export const BACK = "M20 12H5M11 5l-7 7 7 7";
export const PREVIOUS = "M15 5l-7 7 7 7";
export const NEXT = "M9 5l7 7-7 7";
/** These turn round where the script runs from right to left. */
export const POINTING = [ONWARD, BACK, PREVIOUS, NEXT];
export const FLAG = "M5 22V3M5 4c5-3 9 3 15 0v10c-6 3-10-3-15 0";
export const EYE = "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 9.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5z";
export const THUMB = "M3 11h4v10H3zM7 11l4-8q4 0 2 7h6q2.5 0 2 3l-1.5 6q-.5 2-3 2H7";
export const HAND = "M9 14V4a1.8 1.8 0 013.6 0v6l6 1.2q2 .6 1.7 2.8L19 22H10l-6-7q1.5-2.5 5 1z";
export const PENCIL = "M4 20l1-5L16 4l4 4L9 19zM13 7l4 4";
