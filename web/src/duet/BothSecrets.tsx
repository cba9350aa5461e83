import type { JSX } from "preact";
import { t } from "../i18n";
import { SecretTerm } from "../play/Secret";
import type { Secret, Table } from "../protocol";

/** On paper, each with the number of the sheet on which the other player will look for it. */
export function BothSecrets({ table, secrets }: { table: Table; secrets: Secret[] }): JSX.Element {
  return (
    <span class="both-secrets">
      {secrets.map((secret, index) => (
        <span key={secret.number}>
          {t("duet.paper.sheet", { number: index + 1 })}
          <SecretTerm table={table} secret={secret} />
        </span>
      ))}
    </span>
  );
}
