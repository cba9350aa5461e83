export function fontFamily(): string {
  return getComputedStyle(document.body).fontFamily;
}

/** A canvas does not wait for a font, and a file is all in the heavy weight. */
export async function loadFonts(): Promise<void> {
  await document.fonts
    .load(`900 1em ${fontFamily()}`, document.body.textContent ?? "")
    .catch(() => {});
}
