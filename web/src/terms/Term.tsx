import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useChanges } from "../feel/changes";
import { Fitted } from "../play/Fitted";
import type { Face, Secret } from "../protocol";
import { look, pictureAt, pictureUrl } from "./reading";
import { type Column, plain, wordsAt } from "./words";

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
  const [word = "", second] = wordsAt(faces, place, column);
  const text = props.phrase?.(word) ?? word;
  const below = second && (
    <>
      {" "}
      <span class="second-word">{second}</span>
    </>
  );
  const words = props.fitted ? (
    <Fitted text={text} below={below} />
  ) : (
    <span>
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
