import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { deckErrorText } from "../deck/api";
import { t } from "../i18n";
import { Languages } from "../language/Languages";
import { SiteLinks } from "../site/SiteLinks";
import { Sheep } from "../ui/Sheep";
import { type Choice, useChoice } from "./choice";
import { Sheets, sheetCount } from "./Sheets";

export { default as styleSheet } from "./print.css?lazy";

const PAPERS = ["A4", "Letter"].map((id) => ({ id, name: id }));

interface SelectProps {
  label: string;
  offers: Choice["offers"];
  value: string;
  choose: (id: string) => void;
}

function Select({ label, offers, value, choose }: SelectProps): JSX.Element {
  return (
    <label>
      <span class="hint">{label}</span>
      <select class="field" value={value} onChange={(event) => choose(event.currentTarget.value)}>
        {offers.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

function FileButton({ chooseFile }: Choice): JSX.Element {
  const take = (input: HTMLInputElement): void => {
    if (input.files?.[0]) chooseFile(input.files[0]);
    // Lets the same file be chosen again once it is mended.
    input.value = "";
  };
  return (
    <label class="button">
      {t("print.file")}
      <input type="file" class="visually-hidden" onChange={(event) => take(event.currentTarget)} />
    </label>
  );
}

export function Page(): JSX.Element {
  const choice = useChoice();
  const { deck, error } = choice;
  const [paper, setPaper] = useState(/-(US|CA|MX)$/.test(navigator.language) ? "Letter" : "A4");
  return (
    <main class="print" data-paper={paper}>
      <div class="print-controls stack">
        <header>
          <a href="." aria-label={t("print.home")}>
            <Sheep />
          </a>
          <h1>{t("print.title")}</h1>
          <Languages />
        </header>
        <div class="print-choices">
          <Select label={t("print.deck")} value={deck?.id ?? ""} {...choice} />
          <Select label={t("print.paper")} value={paper} offers={PAPERS} choose={setPaper} />
          <FileButton {...choice} />
        </div>
        <SiteLinks />
        {error && (
          <p class="problem" role="alert">
            {deckErrorText(error)}
          </p>
        )}
        {deck?.termCount ? <p class="hint">{t("print.list")}</p> : null}
        <p class="hint">{t("print.how")}</p>
        <button type="button" class="button primary big" disabled={!deck} onClick={() => print()}>
          {t("print.go")}
        </button>
        <p role="status">
          {deck && t("print.count", { cards: deck.cards.length, sheets: sheetCount(deck) })}
        </p>
      </div>
      {deck && <Sheets deck={deck} />}
    </main>
  );
}
