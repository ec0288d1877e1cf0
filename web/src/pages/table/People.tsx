import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { NameForm } from "../../app/NameForm";
import { t, words } from "../../text";
import { addToken } from "../../transport/keyring";
import { Avatar, Button, Icon, Sheet, settings } from "../../ui";
import type { ClaimMade, Seat } from "../../wire";
import { nameOf, useTable } from "./context";
import "./people.css";

/** Who is at a table in play, and what this device may do about each seat. */
export function People({ onSeated }: { onSeated: () => void }) {
  const { table } = useTable();
  const { seats, spectators, notices } = table;
  return (
    <>
      <ul class="seats">
        {seats.map((_, seat) => (
          <SeatRow key={seat} seat={seat}>
            <SeatActions seat={seat} onSeated={onSeated} />
          </SeatRow>
        ))}
      </ul>
      {spectators > 0 && (
        <p class="cluster soft">
          <Icon name="eye" /> {spectators} watching
        </p>
      )}
      {notices.length > 0 && (
        <section>
          <h3>Lately</h3>
          <ul class="soft">
            {notices.slice(-5).map(({ message }, index) => (
              <li key={index}>{words(message)}</li>
            ))}
          </ul>
        </section>
      )}
    </>
  );
}

export function SeatRow({ seat, children }: { seat: number; children?: ComponentChildren }) {
  const { table, mine } = useTable();
  const sitter = table.seats[seat];
  if (!sitter) return null;
  const here = mine.includes(seat) && (mine.length > 1 ? "On this device" : "You");
  return (
    <li class={`seat ${sitter.kind}`}>
      <Avatar seat={seat} />
      <span class="seat-words">
        <b class="name">{sitter.kind === "open" ? "Open seat" : sitter.name}</b>
        <span class="soft">{describe(sitter, here)}</span>
      </span>
      <span class="seat-actions">{children}</span>
    </li>
  );
}

function describe({ kind, level, host, present, stand_in }: Seat, here: string | false): string {
  if (kind === "bot") return `${level} bot`;
  const facts = [
    here,
    host && "host",
    kind === "human" && !present && "away",
    stand_in && "a bot is standing in",
  ].filter(Boolean);
  return facts.join(", ") || (kind === "open" ? "Waiting for a friend" : "At the table");
}

/** For a player who has carried their seat from a shared device to their own. */
export function RemoveFromDevice({ seat, onRemoved }: { seat: number; onRemoved?: () => void }) {
  const { table, connection } = useTable();
  function remove() {
    connection.removeFromDevice(seat);
    onRemoved?.();
  }
  return (
    <>
      <Button icon="leave" onClick={remove}>
        {t("table-remove")}
      </Button>
      <p class="soft">{t("table-remove-note", { name: nameOf(table, seat) })}</p>
    </>
  );
}

/** The buttons for a seat that a person has, or could have. The lobby shares them. */
export function SeatActions({ seat, onSeated }: { seat: number; onSeated?: () => void }) {
  const { table, connection, host, mine, claim } = useTable();
  const [asking, setAsking] = useState<"sit" | "claim" | "manage" | null>(null);
  const sitter = table.seats[seat];
  if (!sitter || sitter.kind === "bot" || table.ended) return null;

  const name = nameOf(table, seat);
  const own = mine.includes(seat);
  const open = sitter.kind === "open";
  const stranger = mine.length === 0 && claim === null;
  const playing = table.status === "playing";
  const canStandIn = playing && !sitter.stand_in && (own || (mine.length > 0 && !sitter.present));
  const canManage = own || canStandIn || (host && !open);
  const close = () => setAsking(null);
  const thenClose = (action: () => Promise<unknown>) => () => action().then(close);

  async function sit(chosen: string) {
    if (asking === "sit") await connection.sit({ name: chosen, seat });
    else {
      const { token } = await connection.post<ClaimMade>("claims", { seat, name: chosen });
      addToken(table.id, token);
    }
    settings.patch({ name: chosen });
    close();
    onSeated?.();
  }

  async function rename(chosen: string) {
    await connection.command({ type: "rename", name: chosen }, seat);
    if (seat === mine[0]) settings.patch({ name: chosen });
    close();
  }

  return (
    <>
      {stranger && open && playing && <Button onClick={() => setAsking("sit")}>Sit here</Button>}
      {stranger && !open && (playing || !sitter.present) && (
        <Button label={`That's me: ${name}`} onClick={() => setAsking("claim")}>
          That's me
        </Button>
      )}
      {canManage && (
        <Button
          icon={own ? "edit" : "more"}
          label={`Options for ${name}`}
          onClick={() => setAsking("manage")}
        />
      )}
      {asking === "sit" && (
        <Sheet title="Take this seat" onClose={close}>
          <p class="seat-taken" role="status">
            {!open && t("table-seat-taken", { name })}
          </p>
          <NameForm initial={settings.get().name} action="Sit down" onSubmit={sit} />
        </Sheet>
      )}
      {asking === "claim" && (
        <Sheet title="Lost your seat?" onClose={close}>
          <p>{t("table-claim-explained", { name })}</p>
          <NameForm initial={settings.get().name} action={t("table-claim-ask")} onSubmit={sit} />
        </Sheet>
      )}
      {asking === "manage" && (
        <Sheet title={name} onClose={close}>
          {own && <NameForm label="Name" initial={name} action="Save" onSubmit={rename} />}
          {canStandIn && (
            <Button
              icon="bot"
              onClick={thenClose(() =>
                connection.command({ type: "stand_in", seat }, own ? seat : undefined),
              )}
            >
              Let a bot stand in
            </Button>
          )}
          {own && table.status === "waiting" && (
            <Button icon="leave" onClick={thenClose(() => connection.standUp(seat))}>
              Give up this seat
            </Button>
          )}
          {own && mine.length > 1 && table.status !== "waiting" && (
            <RemoveFromDevice seat={seat} onRemoved={close} />
          )}
          {host && !own && !open && (
            <>
              <Button
                icon="crown"
                onClick={thenClose(() => connection.hostCommand({ type: "pass_host", seat }))}
              >
                Make them the host
              </Button>
              <Button
                tone="red"
                icon="leave"
                onClick={thenClose(() => connection.hostCommand({ type: "free_seat", seat }))}
              >
                Free this seat
              </Button>
              <p class="soft">
                Freeing a seat sends its player away and opens it to anyone with the link.
                {playing && " It keeps its cards, and everyone is told."}
              </p>
            </>
          )}
        </Sheet>
      )}
    </>
  );
}
