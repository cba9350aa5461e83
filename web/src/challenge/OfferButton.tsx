import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../i18n";
import { lazy, MissingDialog } from "../lazy";
import type { ChallengeLink } from "../protocol";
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
