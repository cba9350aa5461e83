import type { JSX } from "preact";

/** A name and the punctuation after it, which must not begin a line. */
const NAME = /\u2068(.*?)\u2069(\p{P}*)/u;

/** Text whose names, marked by `isolate`, are cut short where they would crowd out the rest. */
export function Sentence({ text }: { text: string }): JSX.Element {
  const parts = text.split(NAME);
  return (
    <>
      {parts.map((part, index) =>
        index % 3 === 1 ? (
          <span key={index} class="unbroken">
            <bdi class="name">{part}</bdi>
            {parts[index + 1]}
          </span>
        ) : (
          index % 3 === 0 && part
        ),
      )}
    </>
  );
}
