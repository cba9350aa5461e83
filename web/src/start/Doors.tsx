import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../i18n";
import { errorText } from "../table/errors";
import { enterNewRoom, enterRoom } from "./rooms";
import "./start.css";

const CODE_LENGTH = 6;

/** Open a new table, or type the code of one. */
export function Doors(): JSX.Element {
  const [code, setCode] = useState("");
  const [error, setError] = useState<string | null>(null);
  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    const letters = code.replace(/[\s-]/g, "");
    setError(letters.length === CODE_LENGTH ? await enterRoom(letters) : "code_length");
  };
  return (
    <>
      <button
        type="button"
        class="button primary big"
        onClick={() => enterNewRoom().then(setError)}
      >
        {t("start.new")}
      </button>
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
