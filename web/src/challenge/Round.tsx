// One round of a challenge: its words, each drawing in turn, and then the answers.
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { t } from "../i18n";
import { Languages } from "../language/Languages";
import { SiteLinks } from "../site/SiteLinks";
import { errorText } from "../table/errors";
import { Holder } from "../terms/Holder";
import { rescueFocus } from "../ui/focus";
import { Message } from "../ui/Message";
import { Answers } from "./Answers";
import { judge } from "./api";
import { Guessing } from "./Guessing";
import type { RoundProgress } from "./progress";
import { asTable, type RoundProps } from "./round-props";

interface Props extends RoundProps {
  id: string;
  progress: RoundProgress | undefined;
  /** The challenge is no longer what was loaded. */
  onOutdated: () => void;
}

function Words(props: RoundProps): JSX.Element {
  return (
    <main class="screen challenge challenge-words">
      <header>
        <h1>{props.title}</h1>
        <Languages />
      </header>
      <p class="hint">{t("challenge.read")}</p>
      <Holder table={asTable(props)} />
      <footer>
        <button type="button" class="button primary big" onClick={() => props.change({})}>
          {t("preview.ready")}
        </button>
        <SiteLinks />
      </footer>
    </main>
  );
}

function Judging({ id, round, progress, change, onOutdated }: Props): JSX.Element {
  const [error, setError] = useState("");
  const ask = (): void => {
    setError("");
    judge(id, round.round, progress?.laid ?? []).then(
      (result) => change({ result }),
      (code) => {
        setError(code);
        if (code !== "unreachable") onOutdated();
      },
    );
  };
  useEffect(ask, []);
  if (!error) return <Message mood="asleep" title={t("challenge.judging")} />;
  return (
    <Message mood="sheepish" title={errorText(error)} text={t("challenge.kept")}>
      <button type="button" class="button primary big" onClick={ask}>
        {t("gallery.retry")}
      </button>
    </Message>
  );
}

export function Round(props: Props): JSX.Element {
  const { round, progress } = props;
  const drawing = round.drawings.find(({ seat }) => !progress?.seen.includes(seat));
  useLayoutEffect(() => rescueFocus(), [!progress, drawing?.seat, !progress?.result]);
  if (!progress) return <Words {...props} />;
  if (progress.result) return <Answers {...props} laid={progress.laid} result={progress.result} />;
  if (!drawing) return <Judging {...props} />;
  return <Guessing key={drawing.seat} {...props} progress={progress} drawing={drawing} />;
}
