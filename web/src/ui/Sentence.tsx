import type { JSX } from "preact";

/** Text whose names, marked by `isolate`, are cut short where they would crowd out the rest. */
export function Sentence({ text }: { text: string }): JSX.Element {
  const parts = text.split(/\u2068(.*?)\u2069/);
  return (
    <>
      {parts.map((part, index) =>
        index % 2 ? (
          <bdi key={index} class="name">
            {part}
          </bdi>
        ) : (
          part
        ),
      )}
    </>
  );
}
