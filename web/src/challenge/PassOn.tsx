import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { t } from "../i18n";
import { CHECK, Icon } from "../ui/Icon";

/** Shows a text, and shares it, or copies it where the browser cannot share. */
export function PassOn({ text, label }: { text: string; label: string }): JSX.Element {
  const shown = useRef<HTMLParagraphElement>(null);
  const [isCopied, setCopied] = useState(false);
  const pass = (): void => {
    // It rejects when the user backs out.
    if ("share" in navigator) return void navigator.share({ text }).catch(() => {});
    // The clipboard API is missing on plain http.
    getSelection()?.selectAllChildren(shown.current as Node);
    setCopied(document.execCommand("copy"));
  };
  return (
    <>
      <p ref={shown} class="pass-on">
        {text}
      </p>
      <button type="button" class="button" onClick={pass} onBlur={() => setCopied(false)}>
        {isCopied && <Icon path={CHECK} />}
        {isCopied ? t("invite.copied") : label}
      </button>
    </>
  );
}
