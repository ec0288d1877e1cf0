import { useState } from "preact/hooks";
import { NameForm } from "../../app/NameForm";
import { LEVEL_NOTES, LEVELS, opponents } from "../../app/players";
import { GAMES } from "../../games";
import { takeSeat } from "../../transport/keyring";
import { Button, Choice, Sheet, settings, toastError, useSettings } from "../../ui";
import type { Command, Level } from "../../wire";
import { useTable } from "../table/context";
import { SeatActions, SeatRow } from "../table/People";

/** The lobby's seats: each is a friend's, a bot's, or someone's who shares this device. */
export function Seats() {
  const { table, connection, host, mine } = useTable();
  const { seats } = table;
  const [editing, setEditing] = useState<number | null>(null);
  const [sharing, setSharing] = useState(false);
  const unnamed = useSettings().name === "" && mine.length > 0;
  const room = seats.some(({ kind }) => kind === "open");
  const canGrow = host && seats.length < GAMES[table.game].mostSeats;
  const { level } = opponents.get()[table.game];

  async function share(name: string) {
    if (!room) await connection.hostCommand({ type: "add_seat", player: "human" });
    await takeSeat(table.id, { name });
    setSharing(false);
  }

  async function rename(name: string) {
    await connection.command({ type: "rename", name }, mine[0]);
    settings.patch({ name });
  }

  return (
    <>
      {unnamed && <NameForm label="What shall we call you?" action="Save" onSubmit={rename} />}
      <ul class="seats">
        {seats.map(({ kind, name }, seat) => (
          <SeatRow key={seat} seat={seat}>
            {host && kind === "open" && (
              <Button
                icon="plus"
                label={`Bot in seat ${seat + 1}`}
                onClick={() => connection.hostCommand({ type: "set_seat", seat, player: level })}
              >
                Bot
              </Button>
            )}
            {host && kind === "bot" && (
              <Button icon="edit" label={`Options for ${name}`} onClick={() => setEditing(seat)} />
            )}
            <SeatActions seat={seat} />
          </SeatRow>
        ))}
      </ul>
      {canGrow && (
        <Button
          icon="plus"
          onClick={() => connection.hostCommand({ type: "add_seat", player: "human" })}
        >
          Add a seat
        </Button>
      )}
      {mine.length > 0 && (room || canGrow) && (
        <Button icon="phone" onClick={() => setSharing(true)}>
          Add a player on this device
        </Button>
      )}
      {sharing && (
        <Sheet title="Pass and play" onClose={() => setSharing(false)}>
          <p>Take turns with one device. Cards are covered whenever it changes hands.</p>
          <NameForm label="Their name" action="Add" onSubmit={share} />
        </Sheet>
      )}
      {editing !== null && <BotSheet seat={editing} onClose={() => setEditing(null)} />}
    </>
  );
}

function BotSheet({ seat, onClose }: { seat: number; onClose: () => void }) {
  const { table, connection } = useTable();
  const level = table.seats[seat]?.level ?? "medium";
  const send = (command: Command) => connection.hostCommand(command);
  return (
    <Sheet title={table.seats[seat]?.name || "Bot"} onClose={onClose}>
      <Choice<Level>
        label="Level"
        options={LEVELS}
        note={LEVEL_NOTES[level]}
        value={level}
        onChange={(player) => send({ type: "set_seat", seat, player }).catch(toastError)}
      />
      <Button
        icon="people"
        onClick={() => send({ type: "set_seat", seat, player: "human" }).then(onClose)}
      >
        Open this seat for a friend
      </Button>
    </Sheet>
  );
}
