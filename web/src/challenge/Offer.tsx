// The dialog in which a game's people get its challenge's link, and its host withdraws it.
import type { JSX } from "preact";
import { t } from "../i18n";
import { Dialog } from "../ui/Dialog";
import { challengeAddress } from "./api";
import type { OfferProps } from "./OfferButton";
import { PassOn } from "./PassOn";

export { default as styleSheet } from "./pass-on.css?lazy";

export function Page({
  link,
  withdraw,
  onClose,
}: OfferProps & { onClose: () => void }): JSX.Element {
  return (
    <Dialog title={t("challenge.offer")} onClose={onClose}>
      <p role="status">{t(link?.withdrawn ? "challenge.withdrawn" : "challenge.offer.help")}</p>
      {link && !link.withdrawn && (
        <PassOn
          text={`${t("challenge.dare")}\n${challengeAddress(link.id)}`}
          label={t("challenge.shareLink")}
        />
      )}
      {withdraw && (
        <button type="button" class="button" onClick={() => withdraw(!link?.withdrawn)}>
          {t(link?.withdrawn ? "challenge.restore" : "challenge.withdraw")}
        </button>
      )}
    </Dialog>
  );
}
