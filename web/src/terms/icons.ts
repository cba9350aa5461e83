export const SPEECH = "M3 9v6h4l5 4V5L7 9zM16 9q2 3 0 6M19 6q4 6 0 12";
export const BUBBLE = "M4 4h16v12h-9l-4 4v-4H4zM8 9v2M12 7.5v5M16 9v2";

export const QUESTION = "M7.5 8.5a4.5 4.5 0 117 3.7c-1.5 1-2.5 1.6-2.5 3.3M12 20v.1";
