export const SHIELD =
  "M12 3l7.5 3v5.5c0 4.5-3 8-7.5 9.5-4.5-1.5-7.5-5-7.5-9.5V6zM9 12l2.2 2.2L15 10";
export const SCREEN = "M3 4h18v12H3zM12 16v4M8 20h8";
export const KEY = "M8 10a4.5 4.5 0 100 9 4.5 4.5 0 000-9zM11.5 11.5L20 3M16.5 6.5l3 3";
export const PEOPLE =
  "M9 4a3.5 3.5 0 100 7 3.5 3.5 0 000-7zM2.5 20c0-7 13-7 13 0M16 4.5c3.5 1 3.5 5 0 6M18.5 15c2 1 3 2.5 3 5";
export const PAUSE = "M8 5v14M16 5v14";
export const GLASS = "M10.5 4a6.5 6.5 0 100 13 6.5 6.5 0 000-13zM15.5 15.5L21 21";
export const ALERT = "M12 5v9M12 19v.1";
export const CHEVRON = "M5 9l7 7 7-7";
