// One drawing in the dialog about its drawer.

import type { JSX } from "preact";
import { t } from "../i18n";
import type { ScreenProps } from "../table/screen";
import { aboutSheet } from "../table/sheets";
import { termAt } from "../terms/words";
import { CHECK, CROSS, Icon } from "../ui/Icon";
import { useNoticed } from "../ui/useNoticed";
import { Picture } from "./Picture";
import { awaitingApproval, type Drawer, playersIn } from "./people";

type Props = ScreenProps & { person: Drawer };

/** It takes the place of the button that was just pressed, so it waits to be noticed. */
function Unblank({ session, view, person: { table, seat } }: Props): JSX.Element {
  const noticed = useNoticed();
  return (
    <button
      type="button"
      class="button"
      disabled={!noticed}
      onClick={() => session.send({ type: "blank", table, seat, on: false })}
    >
      {aboutSheet(view.table, seat, t("hosting.unblank"))}
    </button>
  );
}

export function BlankButton(props: Props): JSX.Element | null {
  const { table, seat, blanked } = props.person;
  if (props.view.table.settings.paper) return null;
  if (blanked) return <Unblank {...props} />;
  return (
    <button
      type="button"
      class="button danger"
      onClick={() => props.session.send({ type: "blank", table, seat, on: true })}
    >
      {aboutSheet(props.view.table, seat, t("hosting.blank"))}
    </button>
  );
}

function Guesses({ view, person: { outcome } }: Props): JSX.Element | null {
  if (!outcome) return null;
  const faces = view.table.holder ?? [];
  const people = playersIn(view);
  return (
    <div class="host-guesses">
      <h3>{termAt(faces, outcome)}</h3>
      <ul>
        {outcome.guesses.map((guess) => (
          <li key={guess.member} class={guess.right ? "right" : "wrong"}>
            <Icon path={guess.right ? CHECK : CROSS} />
            <bdi>{people.find(({ member }) => member === guess.member)?.name}</bdi>
            <b>{termAt(faces, guess)}</b>
            <span class="visually-hidden">
              {t(guess.right ? "verdict.right" : "verdict.wrong")}
            </span>
          </li>
        ))}
      </ul>
    </div>
  );
}

export function CloseLook(props: Props): JSX.Element {
  const { session, view, person } = props;
  const { table, seat } = person;
  return (
    <div class="stack host-close-look">
      <Picture {...props} />
      <div class="dialog-actions">
        <BlankButton {...props} />
        {awaitingApproval(view, [person]).length > 0 && (
          <button
            type="button"
            class="button"
            onClick={() => session.send({ type: "approve", round: view.table.round, table, seat })}
          >
            {t("hosting.approve")}
          </button>
        )}
      </div>
      {!person.blanked && !person.outcome && !view.table.settings.paper && (
        <p class="hint">{t("hosting.blank.cost")}</p>
      )}
      <Guesses {...props} />
    </div>
  );
}
