import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { galleryPath } from "../gallery/recent";
import { t } from "../i18n";
import { lazy, MissingDialog } from "../lazy";
import { tokenFor } from "../link/token";
import type { ChallengeLink, View } from "../protocol";
import { QUESTION } from "../terms/icons";
import { Icon } from "../ui/Icon";

const Offer = lazy(() => import("./Offer"), MissingDialog);

export interface OfferProps {
  link: ChallengeLink | undefined;
  /** Only for whoever may. */
  withdraw?: (on: boolean) => void;
}

export function OfferButton(props: OfferProps): JSX.Element | null {
  const [isOpen, setOpen] = useState(false);
  if (!props.link || (props.link.withdrawn && !props.withdraw)) return null;
  return (
    <>
      <button type="button" class="button" onClick={() => setOpen(true)}>
        <Icon path={QUESTION} />
        {t("challenge.offer")}
      </button>
      {isOpen && <Offer {...props} onClose={() => setOpen(false)} />}
    </>
  );
}

/** The next view says whether the withdrawal has worked. */
export function FinaleOffer({ view: { table, you } }: { view: View }): JSX.Element | null {
  const withdraw = (on: boolean): void => {
    const headers = { Authorization: `Bearer ${tokenFor(table.code)}` };
    fetch(`${galleryPath(table)}/withdraw?on=${+on}`, { method: "POST", headers }).catch(() => {});
  };
  return <OfferButton link={table.challenge} withdraw={you.host ? withdraw : undefined} />;
}
