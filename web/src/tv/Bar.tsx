import type { ComponentChildren, JSX } from "preact";
import { t } from "../i18n";
import { Stragglers } from "../table/Stragglers";
import type { ScreenProps } from "../table/screen";
import { Logo } from "../ui/Logo";

/** The top line: where the game stands, its clock, and the code for latecomers. */
export function Bar({
  title,
  children,
  ...screen
}: ScreenProps & { title: string; children?: ComponentChildren }): JSX.Element {
  const { code, codeHidden, locked, round, settings } = screen.view.table;
  return (
    <header class="tv-bar">
      <Logo />
      <b class="tv-round" style={{ background: `var(--level-${settings.levels[round - 1]})` }}>
        {t("play.round", { round, rounds: settings.rounds })}
      </b>
      <h1>{title}</h1>
      {children}
      <Stragglers {...screen} />
      {!codeHidden && !locked && (
        <p class="tv-code">
          <small>{t("invite.code")}</small>
          <b>{code}</b>
        </p>
      )}
    </header>
  );
}
