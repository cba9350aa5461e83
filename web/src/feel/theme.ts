// Light or dark: as the system says, until the player chooses the other.
import { forget, recall, remember } from "../storage";

const system = matchMedia("(prefers-color-scheme: dark)");

export function isDark(): boolean {
  return recall<boolean>("dark") ?? system.matches;
}

function applyTheme(): void {
  const root = document.documentElement;
  root.dataset.theme = isDark() ? "dark" : "light";
  const paper = getComputedStyle(root).getPropertyValue("--paper");
  document.querySelector('[name="theme-color"]')?.setAttribute("content", paper);
}

/** Choosing what the system says anyway goes back to following it. */
export function setDark(dark: boolean): void {
  if (dark === system.matches) forget("dark");
  else remember("dark", dark);
  applyTheme();
}

system.addEventListener("change", applyTheme);
applyTheme();
