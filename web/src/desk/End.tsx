import type { JSX } from "preact";
import { GalleryLink } from "../gallery/GalleryLink";
import { Results } from "../gallery/Results";
import { isolate, language, t } from "../i18n";
import type { Person } from "../protocol";
import { Sheep } from "../ui/Sheep";
import type { DeskProps } from "./desk-props";
import { Box, Split } from "./parts";
import { Ranking, ranked } from "./Ranking";

const MOST_NAMED = 3;

function verdictOn(winners: Person[]): string {
  if (winners.length === 0) return t("winner.none");
  if (winners.length > MOST_NAMED) return t("desk.manyWin", { count: winners.length });
  const names = new Intl.ListFormat(language()).format(winners.map(({ name }) => isolate(name)));
  return t(winners.length > 1 ? "winner.shared" : "winner.one", { names });
}

export function End(props: DeskProps): JSX.Element {
  const { code, key } = props.view.table;
  const people = ranked(props.overview);
  const keepsakes = (
    <Box title={t("desk.keep")}>
      <GalleryLink view={props.view} />
      {key && <Results code={code} gameKey={key} />}
    </Box>
  );
  return (
    <Split {...props} steady={keepsakes}>
      <div class="desk-winner">
        <Sheep mood="crowned" />
        <h2>{verdictOn(people.filter(({ rank }) => rank === 1))}</h2>
      </div>
      <Box title={t("desk.ranking")}>
        <Ranking people={people} />
      </Box>
    </Split>
  );
}
