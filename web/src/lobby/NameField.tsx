import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { t } from "../i18n";

interface Props {
  name: string;
  onInput: (name: string) => void;
}

export function NameField({ name, onInput }: Props): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  // With a remembered name the keyboard would only be in the way.
  useEffect(() => {
    if (!field.current?.value) field.current?.focus();
  }, []);
  return (
    <input
      ref={field}
      class="field name-field"
      dir="auto"
      value={name}
      aria-label={t("join.name")}
      placeholder={t("join.name")}
      autocomplete="given-name"
      enterkeyhint="go"
      onInput={(event) => onInput(event.currentTarget.value)}
    />
  );
}
