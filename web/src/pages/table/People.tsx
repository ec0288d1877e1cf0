import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { NameForm } from "../../app/NameForm";
import { currentPlayer } from "../../players";
import { RenameForm } from "../../players/RenameForm";
import { keepToken, type Sitter, takeSeat } from "../../players/seats";
import { WhoForm } from "../../players/WhoForm";
import { t, words } from "../../text";
import { isLocal } from "../../transport/api";
import { Avatar, Button, Icon, RemoveButton, Sheet, Switch, toastError } from "../../ui";
import type { Seat } from "../../wire";
import { isSlow, nameOf, useTable } from "./context";
import { costsHost } from "./Stakes";
import "./people.css";

/** Who is at a table in play, and what this device may do about each seat. */
export function People({ onSeated }: { onSeated: () => void }) {
  const { table } = useTable();
  const { seats, spectators, notices } = table;
  return (
    <>
      <ul class="seats stack">
        {seats.map((_, seat) => (
          <SeatRow key={seat} seat={seat}>
            <SeatActions seat={seat} onSeated={onSeated} />
          </SeatRow>
        ))}
      </ul>
      {spectators > 0 && (
        <p class="cluster soft">
          <Icon name="eye" /> {t("table-spectators", { count: spectators })}
        </p>
      )}
      {notices.length > 0 && (
        <section>
          <h3>{t("table-notices")}</h3>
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
  const occupant = table.seats[seat];
  if (!occupant) return null;
  const here = mine.includes(seat) && t(mine.length > 1 ? "table-fact-this-device" : "table-you");
  return (
    <li class={`seat cluster ${occupant.kind}`}>
      <Avatar seat={seat} seats={table.seats} />
      <span class="seat-words">
        <b class="name">{occupant.kind === "open" ? t("table-seat-open") : occupant.name}</b>
        <span class="soft">{describe(occupant, here)}</span>
      </span>
      <span class="seat-actions wrap">{children}</span>
    </li>
  );
}

function describe(seat: Seat, here: string | false): string {
  const { kind, level, host, present, stand_in, program, helped } = seat;
  if (kind === "bot") return t("table-bot", { level: level ?? "" });
  const facts = [
    here,
    program && t("table-fact-program"),
    host && t("table-fact-host"),
    kind === "human" && !present && !here && t("table-fact-away"),
    stand_in && t("table-fact-stand-in"),
    helped && t("table-fact-helped"),
  ].filter(Boolean);
  return facts.join(", ") || t(kind === "open" ? "table-fact-open" : "table-fact-present");
}

/** Removes a seat from a shared device, for a player who has moved it to their own device. */
export function RemoveFromDevice({ seat, onRemoved }: { seat: number; onRemoved?: () => void }) {
  const { table, connection } = useTable();
  const name = nameOf(table, seat);
  if (isLocal(table.id)) return null;
  return (
    <RemoveButton
      icon="leave"
      title={t("table-remove-title", { name })}
      text={t("table-remove-note", { name })}
      yes={t("table-remove")}
      onYes={() => connection.removeFromDevice(seat).then(onRemoved)}
    >
      {t("table-remove")}
    </RemoveButton>
  );
}

function HelpingHandSwitch({ seat }: { seat: number }) {
  const { table, connection, host } = useTable();
  function turn(on: boolean) {
    const command = { type: "helping_hand", seat, on } as const;
    (host ? connection.hostCommand(command) : connection.command(command, seat)).catch(toastError);
  }
  return (
    <Switch
      label={t("table-helping-hand")}
      note={t("table-helping-hand-note")}
      value={table.seats[seat]?.helped ?? false}
      onChange={turn}
    />
  );
}

/** The buttons for a seat that a person has, or could have. The lobby shares them. */
export function SeatActions({ seat, onSeated }: { seat: number; onSeated?: () => void }) {
  const at = useTable();
  const { table, connection, host, mine, claim } = at;
  const [asking, setAsking] = useState<"sit" | "claim" | "manage" | null>(null);
  const occupant = table.seats[seat];
  if (!occupant || occupant.kind === "bot" || table.ended) return null;

  const name = nameOf(table, seat);
  const own = mine.includes(seat);
  const player = connection.playerIn(seat);
  const open = occupant.kind === "open";
  const stranger = mine.length === 0 && claim === null && !table.night;
  const playing = table.status === "playing";
  const missed = open || (!occupant.present && !isSlow(table));
  const canStandIn = playing && !occupant.stand_in && (own || (mine.length > 0 && missed));
  const canManage = own || canStandIn || (host && !open);
  const close = () => setAsking(null);
  const standIn = () => connection.command({ type: "stand_in", seat }, own ? seat : undefined);
  const asHost = (type: "pass_host" | "free_seat") => connection.hostCommand({ type, seat });

  async function sit(who: Sitter) {
    await connection.sit(takeSeat(table.id, who, seat));
    close();
    onSeated?.();
  }

  async function askForSeat(asker: string) {
    keepToken(table.id, (await connection.post("claims", { seat, name: asker })).token);
    close();
    onSeated?.();
  }

  const rename = (name: string) => connection.command({ type: "rename", name }, seat).then(close);

  return (
    <>
      {stranger && open && playing && (
        <Button onClick={() => setAsking("sit")}>{t("table-sit-here")}</Button>
      )}
      {stranger && !open && (playing || !occupant.present) && (
        <Button label={t("table-claim-label", { name })} onClick={() => setAsking("claim")}>
          {t("table-claim")}
        </Button>
      )}
      {canManage && (
        <Button
          icon={own ? "edit" : "more"}
          label={t("table-seat-options", { name })}
          onClick={() => setAsking("manage")}
        />
      )}
      {asking === "sit" && (
        <Sheet title={t("table-sit-title")} onClose={close}>
          <p class="seat-taken live" role="status">
            {!open && t("table-seat-taken", { name })}
          </p>
          <WhoForm action={t("table-sit")} guests onChoose={sit} />
        </Sheet>
      )}
      {asking === "claim" && (
        <Sheet title={t("table-claim-title")} onClose={close}>
          <p>{t("table-claim-explained", { name })}</p>
          <NameForm
            initial={currentPlayer.get().name}
            action={t("table-claim-ask")}
            onSubmit={askForSeat}
          />
        </Sheet>
      )}
      {asking === "manage" && (
        <Sheet title={name} onClose={close}>
          {player && (
            <RenameForm
              player={player}
              label={t("table-name")}
              onDone={() => connection.refreshRoles().then(close)}
            />
          )}
          {own && !player && (
            <NameForm
              label={t("table-name")}
              initial={name}
              action={t("app-save")}
              onSubmit={rename}
            />
          )}
          {!open && (host || (own && occupant.helped)) && <HelpingHandSwitch seat={seat} />}
          {canStandIn && (
            <Button icon="bot" onClick={() => standIn().then(close)}>
              {t("table-stand-in")}
            </Button>
          )}
          {canStandIn && own && table.stakes.rated && <p class="soft">{t("table-rated")}</p>}
          {own && table.status === "waiting" && (
            <Button icon="leave" onClick={() => connection.standUp(seat).then(close)}>
              {t("table-stand-up")}
            </Button>
          )}
          {own && mine.length > 1 && table.status !== "waiting" && (
            <RemoveFromDevice seat={seat} onRemoved={close} />
          )}
          {host && !own && !open && (
            <>
              <Button icon="crown" onClick={() => asHost("pass_host").then(close)}>
                {t("table-pass-host")}
              </Button>
              {costsHost(at, seat) && <strong>{t("table-free-resigns", { name })}</strong>}
              <Button tone="red" icon="leave" onClick={() => asHost("free_seat").then(close)}>
                {t("table-free")}
              </Button>
              <p class="soft">{t(playing ? "table-free-note-playing" : "table-free-note")}</p>
            </>
          )}
        </Sheet>
      )}
    </>
  );
}
