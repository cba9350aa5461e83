// Reads terms aloud with the browser's own voices.
import { announceChange, setPreference } from "../feel/changes";
import { isMuted } from "../feel/sound";
import { language, spelledOut } from "../i18n";
import type { Secret, Table } from "../protocol";
import { recall } from "../storage";
import { languageNamed } from "./languages";
import { hasPictures, isSharedScreen } from "./reading";
import { type Column, plain, termAt } from "./words";

/** The key of `terms` for an own deck, whose language the server does not know. */
const ANY_LANGUAGE = "*";
/** A single word is easily missed at the speed of a sentence. */
const RATE = 0.9;

const synthesis: SpeechSynthesis | undefined = window.speechSynthesis;
let voices: SpeechSynthesisVoice[] | undefined;

/** The first question wakes the voices, which may then take a while to arrive. */
function allVoices(): SpeechSynthesisVoice[] {
  if (!synthesis) return [];
  if (!voices)
    synthesis.onvoiceschanged = () => {
      voices = synthesis.getVoices();
      announceChange();
    };
  if (!voices?.length) voices = synthesis.getVoices();
  return voices;
}

/**
 * A local voice needs no network and tells no service the word. Next count the reader's accent and the
 * cards'. Another script, as Hong Kong's, is another language to the ear.
 */
function voiceFor(code: string): SpeechSynthesisVoice | undefined {
  const [plain, script, region] = spelledOut(code === "en" ? "en-GB" : code);
  const merit = ({ lang, localService, default: isDefault }: SpeechSynthesisVoice): number =>
    16 * Number(spelledOut(lang)[1] === script) +
    8 * Number(localService) +
    4 * Number(navigator.languages.includes(lang.replace("_", "-"))) +
    2 * Number(spelledOut(lang)[2] === region) +
    Number(isDefault);
  return allVoices()
    .filter(({ lang }) => code && spelledOut(lang)[0] === plain)
    .sort((a, b) => merit(b) - merit(a))[0];
}

/** Empty for a vocabulary's column that names none: a wrong voice would teach a wrong sound. */
function languageOf({ holder, headings }: Table, letter: number, column: Column): string {
  const face = holder?.[letter];
  if (face?.other) return languageNamed(headings?.[column === "other" ? 1 : 0] ?? "") ?? "";
  const given = Object.keys(face?.terms ?? {});
  const [first = ANY_LANGUAGE] = given;
  return first === ANY_LANGUAGE || given.includes(language()) ? language() : first;
}

/** Whether anything in the holder could be read aloud now. */
export function canSpeak(table: Table): boolean {
  const hasVoice = (letter: number, column: Column): boolean =>
    Boolean(voiceFor(languageOf(table, letter, column)));
  if (isMuted()) return false;
  return (table.holder ?? []).some((_, at) => hasVoice(at, "terms") || hasVoice(at, "other"));
}

export function readsAloud(table: Table): boolean {
  return recall<boolean>("aloud") ?? hasPictures(table);
}

export function setReadsAloud(on: boolean): void {
  setPreference("aloud", on);
}

/** A built-in card's brackets tell words apart that are spelled alike, and are not said. */
function spoken({ holder }: Table, place: Secret, column: Column): string {
  const text = plain(termAt(holder ?? [], place, column));
  return holder?.[place.letter]?.terms[ANY_LANGUAGE] ? text : text.replace(/[(（].*?[)）]/g, "");
}

/** The function that speaks a term, unless that is unwanted or there is no voice for it. */
export function speakerOf(table: Table, place: Secret, column: Column): (() => void) | undefined {
  if (!readsAloud(table) || isMuted() || isSharedScreen()) return undefined;
  const isPair = column === "both" && table.holder?.[place.letter]?.other;
  const columns: Column[] = isPair ? ["terms", "other"] : [column];
  const parts = columns.flatMap((each) => {
    const voice = voiceFor(languageOf(table, place.letter, each));
    return voice ? [{ voice, text: spoken(table, place, each) }] : [];
  });
  // The same word in the same voice is said once.
  if (parts[1]?.text === parts[0]?.text && parts[1]?.voice === parts[0]?.voice) parts.splice(1);
  if (parts.length === 0) return undefined;
  return () => {
    synthesis?.cancel();
    for (const { voice, text } of parts) {
      const utterance = new SpeechSynthesisUtterance(text);
      synthesis?.speak(Object.assign(utterance, { voice, lang: voice.lang, rate: RATE }));
    }
  };
}
