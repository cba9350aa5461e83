// Which of the host's dialogs is shown.
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { t } from "../i18n";
import { OpenDialog } from "../table/Dialogs";
import type { ScreenProps } from "../table/screen";
import { Dialog } from "../ui/Dialog";
import type { Part } from "./Hosting";
import { HostLink } from "./HostLink";
import { Lookout, useLookout } from "./lookout";
import { Panel } from "./Panel";
import { PersonDialog } from "./Person";
import { findSomeone } from "./people";
import { Safeguards } from "./Safeguards";
import { Tables } from "./Tables";

export { default as styleSheet } from "./hosting.css?lazy";

type Props = ScreenProps & { onClose: () => void };

/** Stands in for a dialog whose subject has gone. */
function Gone({ onClose }: Props): null {
  useLayoutEffect(onClose, []);
  return null;
}

function Member({ member, ...props }: Props & { member: number }): JSX.Element {
  const person = findSomeone(props.view, member);
  return person ? <PersonDialog {...props} person={person} /> : <Gone {...props} />;
}

/** A closer look at one opens above the rest, so that the host keeps their place among them. */
function Drawings(own: Props): JSX.Element {
  const [member, setMember] = useState<unknown>(null);
  const lookout = useLookout(own.view);
  const overview = own.view.overview ?? lookout?.view?.overview;
  const props = { ...own, view: { ...own.view, overview } };
  if (!props.view.you.may.includes("blank")) return <Gone {...props} />;
  return (
    <Lookout.Provider value={lookout}>
      <OpenDialog.Provider value={setMember}>
        <Dialog title={t("play.drawings")} onClose={props.onClose}>
          <Tables {...props} />
        </Dialog>
        {typeof member === "number" && (
          <Member {...props} member={member} onClose={() => setMember(null)} />
        )}
      </OpenDialog.Provider>
    </Lookout.Provider>
  );
}

export function Page({ part, ...props }: Props & { part: Part }): JSX.Element {
  if (typeof part === "number") return <Member {...props} member={part} />;
  if (part === "hosting") return <Panel {...props} />;
  if (part === "drawings") return <Drawings {...props} />;
  if (part === "hostLink" && !props.view.you.hostKey) return <Gone {...props} />;
  return (
    <Dialog title={t(part === "safety" ? "safety.title" : "hosting.link")} onClose={props.onClose}>
      {part === "safety" ? <Safeguards {...props} /> : <HostLink view={props.view} />}
    </Dialog>
  );
}
