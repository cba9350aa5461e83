import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../i18n";
import { lazy, MissingDialog } from "../lazy";
import { errorText } from "../table/errors";
import { Icon } from "../ui/Icon";
import { codeIn } from "./links";
import { QUICK } from "./quick";
import { enterNewRoom, enterRoom, NEEDS_PASSWORD } from "./rooms";
import "./start.css";

const QuickDialog = lazy(() => import("./QuickDialog"), MissingDialog);
const PasswordDialog = lazy(() => import("./PasswordDialog"), MissingDialog);
const SLIDERS = "M4 8h16M4 16h16M9 5v6M15 13v6";

function Door({ name, onClick }: { name: "new" | "quick"; onClick: () => void }): JSX.Element {
  return (
    <button
      type="button"
      class={name === "new" ? "button primary big" : "button big"}
      aria-describedby={`${name}-with`}
      onClick={onClick}
    >
      {t(`start.${name}`)}
      <small id={`${name}-with`} aria-hidden="true">
        {t(`start.${name}.with`)}
      </small>
    </button>
  );
}

/** Open a new table, for friends or with bots, or type the code of one. */
export function Doors(): JSX.Element {
  const [code, setCode] = useState("");
  const [error, setError] = useState<string | null>(null);
  const [isChoosing, setChoosing] = useState(false);
  // The new table's fragment, while it waits for the host password.
  const [lockedHash, setLockedHash] = useState<string | null>(null);
  const open = async (hash: string): Promise<void> => {
    const fault = await enterNewRoom(hash);
    setLockedHash(fault === NEEDS_PASSWORD ? hash : null);
    setError(fault === NEEDS_PASSWORD ? null : fault);
  };
  const playNow = (): Promise<void> => open(QUICK);
  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    const letters = codeIn(code);
    setError(letters ? await enterRoom(letters) : "code_length");
  };
  return (
    <>
      <div class="doors">
        <Door name="new" onClick={() => open("")} />
        <Door name="quick" onClick={playNow} />
        <button
          type="button"
          class="quick-choices"
          aria-label={t("start.quick.choose")}
          title={t("start.quick.choose")}
          onClick={() => setChoosing(true)}
        >
          <Icon path={SLIDERS} />
        </button>
      </div>
      {isChoosing && <QuickDialog play={playNow} onClose={() => setChoosing(false)} />}
      {lockedHash !== null && (
        <PasswordDialog hash={lockedHash} onClose={() => setLockedHash(null)} />
      )}
      <form class="code-form" onSubmit={submit}>
        <label for="code" class="hint">
          {t("start.orCode")}
        </label>
        <input
          id="code"
          class="field"
          value={code}
          placeholder={t("invite.code")}
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          enterkeyhint="go"
          onInput={(event) => setCode(event.currentTarget.value)}
        />
        <button type="submit" class="button">
          {t("start.join")}
        </button>
      </form>
      {error && (
        <p class="problem" role="alert">
          {errorText(error)}
        </p>
      )}
    </>
  );
}
