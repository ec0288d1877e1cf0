import { LinkPanel } from "../../app/LinkPanel";
import { GAMES } from "../../games";
import { t } from "../../text";
import type { Invite, SeatPass } from "../../wire";
import { useTable } from "../table/context";
import { RemoveFromDevice } from "../table/People";

export function InvitePanel() {
  const { connection, table, connected } = useTable();
  return (
    <LinkPanel
      load={() => connection.get<Invite>("invite")}
      title={t("lobby-invite-title", { game: GAMES[table.game].title })}
      note={t(table.status === "waiting" ? "lobby-invite-note" : "lobby-invite-note-playing")}
      connected={connected}
    />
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
        load={() => connection.post<SeatPass>("passes")}
        title={t("lobby-switch-title")}
        note={t("lobby-switch-note")}
      />
      {mine.length > 1 && <RemoveFromDevice seat={seat} />}
    </>
  );
}
