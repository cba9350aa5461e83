// Codes and links as people really pass them on: typed on any keyboard, or cut from a sentence.

const CODE_LENGTH = 6;

/** The code in whatever was typed or pasted, or `null` if there is none. */
export function codeIn(text: string): string | null {
  // East Asian keyboards type full-width letters.
  const plain = text.normalize("NFKC");
  const linked = /.*\/r\/([a-z]{6})(?![a-z\d])/is.exec(plain)?.[1];
  const code = linked ?? plain.replace(/[^\p{L}\p{N}]/gu, "");
  return code.length === CODE_LENGTH ? code : null;
}

/** A path without the full stop, bracket or quote that a sentence left on its end. */
export function withoutPunctuation(path: string): string {
  // None of our paths has an escape, so one is punctuation too, such as “ or 。
  return path.replace(/([^a-z\d]|%[\da-f]{2})+$/i, "");
}
