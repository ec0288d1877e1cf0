import { useState } from "preact/hooks";
import { LinkPanel } from "../../app/LinkPanel";
import { exchange, Face, type Player, players, requireAccount } from "../../players";
import { t } from "../../text";
import { Button, ConfirmSheet, Sheet, Switch, toast, toastError, useStore } from "../../ui";
import { type GroupProps, groupApi, isOwner, personIn } from "./groups";

/** Shows the group's link, and offers to add the device's other players, who need no link. */
export function AddPeople(props: GroupProps & { onClose: () => void }) {
  const { group, api, refresh, onClose } = props;
  const owns = isOwner(props);
  const [renewals, setRenewals] = useState(0);
  const [asking, setAsking] = useState(false);
  const link = () => api.get("/invite");
  const others = useStore(players).filter(
    ({ name, account }) => name && !personIn(group, account?.id ?? null),
  );

  async function add({ key, name }: Player) {
    const [{ invite }, account] = await Promise.all([link(), requireAccount(key)]);
    const { waiting } = await groupApi(group.id, account).post("/members", { invite });
    if (waiting && owns) await api.post(`/requests/${account.id}`);
    await Promise.all([refresh(), exchange()]);
    toast(t(waiting && !owns ? "group-asked" : "group-added", { name }));
  }

  async function renew() {
    await api.post("/invite");
    setRenewals(renewals + 1);
    setAsking(false);
    toast(t("group-renewed"));
  }

  return (
    <Sheet title={t("group-add")} onClose={onClose}>
      <LinkPanel
        key={renewals}
        load={link}
        title={group.name}
        note={t(group.approval ? "group-link-note-approval" : "group-link-note")}
      />
      {others.length > 0 && <h3>{t("group-on-device")}</h3>}
      {others.map((player) => (
        <Button key={player.key} class="group-as" onClick={() => add(player)}>
          <Face face={player.face} />
          <span class="name">{t("group-add-player", { name: player.name })}</span>
        </Button>
      ))}
      {owns && (
        <Switch
          label={t("group-approval")}
          note={t("group-approval-note")}
          value={group.approval}
          onChange={(approval) => api.post("/edits", { approval }).then(refresh, toastError)}
        />
      )}
      {owns && (
        <Button tone="quiet" icon="again" onClick={() => setAsking(true)}>
          {t("group-renew")}
        </Button>
      )}
      {asking && (
        <ConfirmSheet
          title={t("group-renew-title")}
          text={t("group-renew-text")}
          yes={t("group-renew")}
          onYes={renew}
          onNo={() => setAsking(false)}
        />
      )}
    </Sheet>
  );
}
