import { useState } from "preact/hooks";
import { LEVEL_NOTES, LEVELS, opponents } from "../../app/players";
import { GAMES } from "../../games";
import { players } from "../../players";
import { RenameForm } from "../../players/RenameForm";
import { type Sitter, takeSeat } from "../../players/seats";
import { WhoForm } from "../../players/WhoForm";
import { t } from "../../text";
import { Button, Choice, Sheet, toastError, useStore } from "../../ui";
import type { Level, Player } from "../../wire";
import { useTable } from "../table/context";
import { SeatActions, SeatRow } from "../table/People";

/** The lobby's seats, each for a friend, a bot, or someone who shares this device. */
export function Seats() {
  const { table, connection, host, mine } = useTable();
  const { seats } = table;
  const [editing, setEditing] = useState<number | null>(null);
  const [sharing, setSharing] = useState(false);
  const everyone = useStore(players);
  const unnamed = everyone.find(({ key, name }) => !name && key === connection.playerIn(mine[0]));
  const seated = mine.map((seat) => connection.playerIn(seat));
  const hasRoom = seats.some(({ kind }) => kind === "open");
  const canGrow = host && seats.length < GAMES[table.game].mostSeats;
  const { level } = opponents.get()[table.game];
  const addSeat = () => connection.hostCommand({ type: "add_seat", player: "human" });

  async function share(who: Sitter) {
    if (!hasRoom) await addSeat();
    await connection.sit(takeSeat(table.id, who));
    setSharing(false);
  }

  return (
    <>
      {unnamed && (
        <RenameForm
          player={unnamed.key}
          label={t("lobby-ask-name")}
          onDone={() => connection.refreshRoles()}
        />
      )}
      <ul class="seats stack">
        {seats.map(({ kind, name }, seat) => (
          <SeatRow key={seat} seat={seat}>
            {host && kind === "open" && (
              <Button
                icon="plus"
                label={t("lobby-bot-label", { number: seat + 1 })}
                onClick={() => connection.hostCommand({ type: "set_seat", seat, player: level })}
              >
                {t("lobby-bot")}
              </Button>
            )}
            {host && kind === "bot" && (
              <Button
                icon="edit"
                label={t("table-seat-options", { name })}
                onClick={() => setEditing(seat)}
              />
            )}
            <SeatActions seat={seat} />
          </SeatRow>
        ))}
      </ul>
      {canGrow && (
        <Button icon="plus" onClick={addSeat}>
          {t("lobby-add-seat")}
        </Button>
      )}
      {mine.length > 0 && (hasRoom || canGrow) && (
        <Button icon="phone" onClick={() => setSharing(true)}>
          {t("lobby-share")}
        </Button>
      )}
      {sharing && (
        <Sheet title={t("lobby-share-title")} onClose={() => setSharing(false)}>
          <p>{t("lobby-share-note")}</p>
          <WhoForm
            label={t("lobby-share-name")}
            action={t("lobby-share-add")}
            beside={seated}
            guests
            onChoose={share}
          />
        </Sheet>
      )}
      {editing !== null && <BotSheet seat={editing} onClose={() => setEditing(null)} />}
    </>
  );
}

function BotSheet({ seat, onClose }: { seat: number; onClose: () => void }) {
  const { table, connection } = useTable();
  const level = table.seats[seat]?.level ?? "medium";
  const giveTo = (player: Player) => connection.hostCommand({ type: "set_seat", seat, player });
  return (
    <Sheet title={table.seats[seat]?.name || t("lobby-bot")} onClose={onClose}>
      <Choice<Level>
        label={t("lobby-bot-level")}
        options={LEVELS}
        note={LEVEL_NOTES[level]}
        value={level}
        onChange={(player) => giveTo(player).catch(toastError)}
      />
      <Button icon="people" onClick={() => giveTo("human").then(onClose)}>
        {t("lobby-open-seat")}
      </Button>
    </Sheet>
  );
}
