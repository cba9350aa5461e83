import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../i18n";
import { Icon } from "../ui/Icon";
import { loadFonts } from "./fonts";
import { ScrambledError } from "./scrambled";

export const DOWNLOAD = "M12 4v11M7 11l5 5 5-5M5 20h14";
const NAME_LETTERS_MAX = 60;
const URL_LIFE_MS = 60_000;

interface Props {
  /** The words of the file's name. Only their letters and digits are used. */
  name: string;
  extension: string;
  make: () => Blob | Promise<Blob>;
  primary?: boolean;
  children: ComponentChildren;
}

function download(file: Blob, name: string, extension: string): void {
  const words = `kritzel ${name}`.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  const stem = [...words.join("-")].slice(0, NAME_LETTERS_MAX).join("");
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: `${stem}.${extension}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), URL_LIFE_MS);
}

export function Save({ name, extension, make, primary, children }: Props): JSX.Element {
  const [state, setState] = useState<"idle" | "busy" | "saveFailed" | "saveScrambled">("idle");
  const save = async (): Promise<void> => {
    if (state === "busy") return;
    setState("busy");
    try {
      await loadFonts();
      download(await make(), name, extension);
      setState("idle");
    } catch (error) {
      setState(error instanceof ScrambledError ? "saveScrambled" : "saveFailed");
    }
  };
  return (
    <>
      <button
        type="button"
        class={primary ? "button primary" : "button"}
        aria-busy={state === "busy"}
        onClick={save}
      >
        <Icon path={DOWNLOAD} />
        {children}
      </button>
      {state !== "idle" && state !== "busy" && (
        <p class="problem" role="alert">
          {t(`gallery.${state}`)}
        </p>
      )}
    </>
  );
}
