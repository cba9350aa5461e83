// R17: a request for a seat, as those who can answer it and a guest who made it see it.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { isolate, type Key, t } from "../i18n";
import type { Table } from "../protocol";
import { useNoticed } from "../ui/useNoticed";
import { prospect } from "./prospect";
import { nameOf, type ScreenProps } from "./screen";

function Request({
  session,
  view,
  request,
}: ScreenProps & { request: Table["reclaims"][number] }): JSX.Element {
  const noticed = useNoticed();
  const [banning, setBanning] = useState(false);
  const { member } = request;
  const name = nameOf(view.table, request.seat);
  const choice = (label: Key, onClick: () => void, kind = ""): JSX.Element => (
    <button
      key={label}
      type="button"
      class={`button ${kind}`}
      disabled={!noticed}
      onClick={onClick}
    >
      {t(label)}
    </button>
  );
  const answer = (on: boolean) => () => session.send({ type: "admit", member, on });
  if (banning)
    return (
      <p class="request">
        {t("reclaim.ban")}
        <span>
          {choice("common.cancel", () => setBanning(false))}
          {choice("hosting.confirm", () => session.send({ type: "ban", member }), "danger")}
        </span>
      </p>
    );
  return (
    <p class="request">
      {t("reclaim.question", { name: isolate(name) })}{" "}
      {request.name !== name && t("reclaim.guest", { guest: isolate(request.name) })}
      <span>
        {view.you.may.includes("ban") && choice("hosting.ban", () => setBanning(true))}
        {choice("reclaim.refuse", answer(false))}
        {choice("reclaim.admit", answer(true), "primary")}
      </span>
    </p>
  );
}

export function Page({ session, view }: ScreenProps): JSX.Element {
  const { table, you } = view;
  const [request] = table.reclaims;
  if (you.reclaim || !request) return <p>{prospect(view)}</p>;
  // Each request, and each screen that moves it, starts its first moment anew.
  return (
    <Request
      key={`${request.member}.${table.phase}`}
      session={session}
      view={view}
      request={request}
    />
  );
}
