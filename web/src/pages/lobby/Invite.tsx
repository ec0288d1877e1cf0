import { LinkPanel } from "../../app/LinkPanel";
import { friendsServer, isStatic } from "../../app/site";
import { GAMES } from "../../games";
import { t } from "../../text";
import { isLocal } from "../../transport/api";
import { Button } from "../../ui";
import { useTable } from "../table/context";
import { RemoveFromDevice } from "../table/People";

export function InvitePanel() {
  const { connection, table, connected } = useTable();
  if (isLocal(table.id)) return <OnThisDevice />;
  return (
    <LinkPanel
      load={() => connection.get("invite")}
      title={t("lobby-invite-title", { game: GAMES[table.game].title })}
      note={t(table.status === "waiting" ? "lobby-invite-note" : "lobby-invite-note-playing")}
      connected={connected}
    />
  );
}

function OnThisDevice() {
  return (
    <>
      <p>{t("offline-lobby")}</p>
      {!isStatic && <p class="soft">{t("offline-lobby-away")}</p>}
      {friendsServer && (
        <Button icon="phone" href={`${friendsServer}/`}>
          {t("offline-friends-server")}
        </Button>
      )}
    </>
  );
}

export function SwitchDevice() {
  const { connection, table, mine } = useTable();
  const { seat } = table.you;
  if (seat === null) return <p>{t("lobby-switch-covered")}</p>;
  return (
    <>
      <LinkPanel
        key={seat}
        load={() => connection.post("passes")}
        title={t("lobby-switch-title")}
        note={t("lobby-switch-note")}
      />
      {mine.length > 1 && <RemoveFromDevice seat={seat} />}
    </>
  );
}
