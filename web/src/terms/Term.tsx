import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useChanges } from "../feel/changes";
import { directionOf } from "../i18n";
import { Fitted } from "../play/Fitted";
import type { Face, Secret } from "../protocol";
import { look, pictureAt, pictureUrl } from "./reading";
import { type Column, languagesOf, plain, wordsAt } from "./words";

const RETRY_MS = 2000;

interface Props {
  faces: Face[];
  place: Secret;
  column?: Column;
  /** Fills the box that it is given. Otherwise it is as large as the text around it. */
  fitted?: boolean;
  /** Puts the word into a sentence. */
  phrase?: (word: string) => string;
  /** For a box that has no room for the word beside its picture. */
  brief?: boolean;
}

/** A term, wherever one is printed: a word, a vocabulary's two, a picture, or a picture with its word. */
export function Term({ faces, place, column = "both", ...props }: Props): JSX.Element {
  useChanges();
  const [missing, setMissing] = useState("");
  // Whoever cannot read has nothing but the picture, so it is tried again and again.
  useEffect(() => {
    if (!missing) return undefined;
    const probe = Object.assign(new Image(), { onload: () => setMissing("") });
    const timer = setInterval(() => Object.assign(probe, { src: pictureUrl(missing) }), RETRY_MS);
    return () => clearInterval(timer);
  }, [missing]);
  const [word = "", second] = wordsAt(faces, place, column);
  const text = props.phrase?.(word) ?? word;
  const [lang, secondLang] = languagesOf(faces[place.letter]).filter((code) => code !== "*");
  const below = second && (
    <>
      {" "}
      <span class="second-word" lang={secondLang} dir="auto">
        {second}
      </span>
    </>
  );
  const words = props.fitted ? (
    <Fitted text={text} lang={lang} below={below} />
  ) : (
    <span lang={lang} dir={directionOf(text)}>
      {text}
      {below}
    </span>
  );
  const picture = pictureAt(faces, place);
  if (!picture || picture === missing) return words;
  return (
    <span class={props.fitted ? "pictured filling" : "pictured"}>
      <span class="pictured-parts">
        <span class="plate on-paper">
          <img
            key={picture}
            src={pictureUrl(picture)}
            alt={plain(text)}
            draggable={false}
            onError={() => setMissing(picture)}
          />
        </span>
        {look() === "both" && !props.brief && (
          <span class="pictured-word" aria-hidden="true">
            {words}
          </span>
        )}
      </span>
    </span>
  );
}
