import type { JSX } from "preact";
import { t } from "../i18n";
import { site } from "./site";
import "./site.css";

const LINKS = (["imprint", "privacy", "contact"] as const).flatMap((name) => {
  const address = site[name];
  return address ? [{ name, href: /^https?:/i.test(address) ? address : `mailto:${address}` }] : [];
});

/** Who runs this server, if they have said so. A tab of their own leaves the game where it is. */
export function SiteLinks(): JSX.Element | null {
  if (LINKS.length === 0) return null;
  return (
    <nav class="small-print site-links" aria-label={t("site.label")}>
      {LINKS.map(({ name, href }) => (
        <a key={name} href={href} target="_blank" rel="noopener noreferrer">
          {t(`site.${name}`)}
        </a>
      ))}
    </nav>
  );
}
