import type { JSX } from "preact";
import { t } from "../i18n";
import type { Pen } from "../ink/pen";
import { Icon } from "../ui/Icon";
import { isModified, useKeys } from "./shortcuts";

const LINE = "M4 17c3-12 7-11 8-5s5 6 8-5";
const TOOLS = [
  ["thin", LINE],
  ["thick", LINE],
  ["eraser", "M9 20l-6-6L13 4l8 8-8 8zM8 9l8 8M13 20h8"],
] as const;
const EDITS = [
  ["undo", "M8 4L3 9l5 5M3 9h12a5.5 5.5 0 010 11h-4"],
  ["redo", "M16 4l5 5-5 5M21 9H9a5.5 5.5 0 000 11h4"],
  ["clear", "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5"],
] as const;

function useShortcuts(pen: Pen): void {
  useKeys(".tools", (key, event) => {
    const tool = TOOLS[Number(key) - 1];
    const modified = isModified(event);
    if (tool && !modified) pen.setTool(tool[0]);
    if (!modified || (key !== "z" && key !== "y")) return;
    event.preventDefault();
    if (key === "y" || event.shiftKey) pen.redo();
    else pen.undo();
  });
}

export function Tools({ pen }: { pen: Pen }): JSX.Element {
  useShortcuts(pen);
  const possible = { undo: pen.canUndo, redo: pen.canRedo, clear: !pen.isEmpty };
  return (
    <fieldset class="tools" data-repeats aria-label={t("tool.label")}>
      {TOOLS.map(([tool, path], index) => (
        <button
          key={tool}
          type="button"
          data-tool={tool}
          title={`${t(`tool.${tool}`)} (${index + 1})`}
          aria-label={t(`tool.${tool}`)}
          aria-pressed={pen.tool === tool}
          onClick={() => pen.setTool(tool)}
        >
          <Icon path={path} />
        </button>
      ))}
      {EDITS.map(([edit, path]) => (
        <button
          key={edit}
          type="button"
          data-tool={edit}
          title={t(`tool.${edit}`)}
          aria-label={t(`tool.${edit}`)}
          aria-disabled={!possible[edit]}
          onClick={() => possible[edit] && pen[edit]()}
        >
          <Icon path={path} />
        </button>
      ))}
    </fieldset>
  );
}
