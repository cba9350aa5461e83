import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { CHEVRON } from "../hosting/icons";
import { isolate, t } from "../i18n";
import { Confirm } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { type DeckError, deckErrorText } from "./api";

const BIN = "M4 7h16M9 7V4h6v3M6.5 7l1 13h9l1-13M10.5 11v5M13.5 11v5";

export function IconButton(props: {
  path: string;
  label: string;
  disabled?: boolean;
  onClick: () => void;
}): JSX.Element {
  const { path, label, ...rest } = props;
  return (
    <button type="button" class="button quiet deck-icon" aria-label={label} title={label} {...rest}>
      <Icon path={path} />
    </button>
  );
}

export function Forget({ name, forget }: { name: string; forget: () => void }): JSX.Element {
  const [asking, setAsking] = useState(false);
  const label = t("deck.forget", { name: isolate(name) });
  return (
    <>
      <IconButton path={BIN} label={label} onClick={() => setAsking(true)} />
      {asking && (
        <Confirm
          title={label}
          label={t("deck.forget.yes")}
          onConfirm={forget}
          onClose={() => setAsking(false)}
        >
          {t("deck.forget.help")}
        </Confirm>
      )}
    </>
  );
}

interface FoldProps {
  title: string;
  /** Only how it begins. */
  open?: boolean;
  children: ComponentChildren;
}

/** Its content exists only while it is open. */
export function Fold({ title, open = false, children }: FoldProps): JSX.Element {
  const [isOpen, setOpen] = useState(open);
  return (
    <details
      class="deck-fold"
      open={isOpen}
      onToggle={(event) => setOpen(event.currentTarget.open)}
    >
      <summary>
        {title}
        <Icon path={CHEVRON} />
      </summary>
      {isOpen && children}
    </details>
  );
}

interface OptionProps {
  group: string;
  label: string;
  checked: boolean;
  choose: () => void;
  children?: ComponentChildren;
}

export function Option({ group, label, checked, choose, children }: OptionProps): JSX.Element {
  return (
    <label class="deck-option">
      <input type="radio" name={group} checked={checked} onChange={choose} />
      <span>
        <b>{label}</b> {children}
      </span>
    </label>
  );
}

export function Mixing(props: { mixed: boolean; set: (mixed: boolean) => void }): JSX.Element {
  return (
    <label class="setting">
      <span>
        <b>{t("deck.mixed")}</b>
        <small>{t("deck.mixed.help")}</small>
      </span>
      <input
        type="checkbox"
        checked={props.mixed}
        onChange={(event) => props.set(event.currentTarget.checked)}
      />
    </label>
  );
}

export function Refusal({ error }: { error: DeckError | undefined }): JSX.Element | null {
  if (!error) return null;
  return (
    <p class="deck-alert" role="alert">
      {deckErrorText(error)}
    </p>
  );
}
