// One drawing in the dialog about its drawer.
import type { JSX } from "preact";
import { t } from "../i18n";
import { termAt } from "../play/Holder";
import type { ScreenProps } from "../table/screen";
import { CHECK, CROSS, Icon } from "../ui/Icon";
import { Picture } from "./Picture";
import { awaitingApproval, type Drawer, playersIn } from "./people";

type Props = ScreenProps & { person: Drawer };

export function BlankButton({ session, view, person }: Props): JSX.Element | null {
  const { table, seat, blanked } = person;
  if (view.table.settings.paper) return null;
  return (
    <button
      type="button"
      class={blanked ? "button" : "button danger"}
      onClick={() => session.send({ type: "blank", table, seat, on: !blanked })}
    >
      {t(blanked ? "hosting.unblank" : "hosting.blank")}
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
      <Guesses {...props} />
    </div>
  );
}
