import type { JSX } from "preact";
import { GalleryLink } from "../gallery/GalleryLink";
import { Results } from "../gallery/Results";
import { isolate, t } from "../i18n";
import { announce } from "../result/ranking";
import { Sheep } from "../ui/Sheep";
import type { DeskProps } from "./desk-props";
import { Box, Split } from "./parts";
import { Ranking, ranked } from "./Ranking";

export function End(props: DeskProps): JSX.Element {
  const { code, key, approveDrawings } = props.view.table;
  const people = ranked(props.overview);
  const winners = people.filter(({ rank }) => rank === 1);
  const keepsakes = (
    <Box title={t("desk.keep")}>
      <GalleryLink view={props.view} />
      {approveDrawings && <p class="hint">{t("desk.keep.unapproved")}</p>}
      {key && <Results code={code} gameKey={key} />}
    </Box>
  );
  return (
    <Split {...props} steady={keepsakes}>
      <div class="desk-winner">
        <Sheep mood="crowned" />
        <h2>
          {announce(
            winners.map(({ name }) => isolate(name)),
            people.length,
          )}
        </h2>
      </div>
      <Box title={t("desk.ranking")}>
        <Ranking people={people} />
      </Box>
    </Split>
  );
}
