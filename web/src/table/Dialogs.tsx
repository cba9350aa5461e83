// The dialogs that belong to the stay at a table rather than to one screen. They live above the
// screens, so that they stay open while the game moves on beneath them.
import { type ComponentChildren, createContext, type JSX } from "preact";
import { useState } from "preact/hooks";
import { isAtDesk } from "../desk/Desk";
import { Hosting, isPart, type Part } from "../hosting/Hosting";
import { lazy, MissingDialog } from "../lazy";
import { Manual, type Topic } from "../learn/Help";
import { reportableIn } from "../report/in-room";
import { ReportDialog } from "../report/ReportButton";
import { ConfirmCommand, type FinalCommand, Menu } from "./Menu";
import { isHost, type ScreenProps } from "./screen";

const Chat = lazy(async () => {
  const { Chat: Page, styleSheet } = await import("../talk/TalkBar");
  return { Page, styleSheet };
}, MissingDialog);

export type DialogName = "menu" | "chat" | "report" | Part | Topic | FinalCommand;

export const OpenDialog = createContext<(name: DialogName | null) => void>(() => {});

function applies(name: DialogName, { view }: ScreenProps): boolean {
  if (view.you.member === null) return false;
  if (isPart(name)) return isHost(view);
  if (name === "menu" || name === "report" || name === "rules" || name === "howto") return true;
  if (name === "chat") return view.table.phase !== "play" || isAtDesk(view);
  return view.you.may.includes(name);
}

function Open({
  name,
  ...props
}: ScreenProps & { name: DialogName; onClose: () => void }): JSX.Element {
  if (name === "menu") return <Menu {...props} />;
  if (name === "chat") return <Chat {...props} />;
  if (name === "report")
    return <ReportDialog {...reportableIn(props.view)} onClose={props.onClose} />;
  if (isPart(name)) return <Hosting {...props} part={name} />;
  if (name === "rules" || name === "howto") return <Manual topic={name} onClose={props.onClose} />;
  return <ConfirmCommand {...props} type={name} />;
}

export function Dialogs({
  children,
  ...screen
}: ScreenProps & { children: ComponentChildren }): JSX.Element {
  const [name, open] = useState<DialogName | null>(null);
  const shown = name !== null && applies(name, screen);
  if (name !== null && !shown) open(null);
  return (
    <OpenDialog.Provider value={open}>
      {children}
      {shown && <Open key={name} {...screen} name={name} onClose={() => open(null)} />}
    </OpenDialog.Provider>
  );
}
