import { LinkPanel } from "../../app/LinkPanel";
import { GAMES } from "../../games";
import { t } from "../../text";
import type { Invite, SeatPass } from "../../wire";
import { useTable } from "../table/context";
import { RemoveFromDevice } from "../table/People";

export function InvitePanel() {
  const { connection, table, connected } = useTable();
  const note =
    table.status === "waiting"
      ? "Friends scan this or open the link. No account needed."
      : "Anyone with the link can watch, or take an open seat.";
  return (
    <LinkPanel
      load={() => connection.get<Invite>("invite")}
      title={`Play ${GAMES[table.game].title} with me`}
      note={note}
      connected={connected}
    />
  );
}

export function CarrySeat() {
  const { connection, table, mine } = useTable();
  const { seat } = table.you;
  if (seat === null) return <p>{t("lobby-carry-covered")}</p>;
  return (
    <>
      <LinkPanel
        key={seat}
        load={() => connection.post<SeatPass>("passes")}
        title="My seat"
        note="Scan this with your other device. It works once, for ten minutes. Keep it to yourself: it shows your cards."
      />
      {mine.length > 1 && <RemoveFromDevice seat={seat} />}
    </>
  );
}
