import type { JSX } from "preact";
import { t } from "../i18n";
import type { View } from "../protocol";
import { roomPath } from "../table/hidden-code";
import { Icon } from "../ui/Icon";

const PICTURE = "M4 5h16v14H4zM4 16l5-5 4 4 2-2 5 4M15.5 9h.01";

/** Opens in a tab of its own, so that the reader stays at the table for a rematch. */
export function GalleryLink({ view: { table, you } }: { view: View }): JSX.Element | null {
  const key = table.key ?? you.lastKey;
  if (!key) return null;
  const last = table.settings.duet ? "duet.lastGame" : "gallery.last";
  return (
    <a
      class="button"
      href={roomPath(table.code, table.codeHidden, `/g/${key}`)}
      target="_blank"
      rel="noopener"
    >
      <Icon path={PICTURE} />
      {t(table.key ? "gallery.open" : last)}
    </a>
  );
}
