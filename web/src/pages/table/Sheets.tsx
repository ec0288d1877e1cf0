import { opponents } from "../../app/players";
import { navigate } from "../../app/router";
import { SettingsSheet } from "../../app/SettingsSheet";
import { GAMES } from "../../games";
import type { GameModule } from "../../games/interface";
import { Button, Choice, Icon, type IconName, Sheet, toastError } from "../../ui";
import type { Pace, View } from "../../wire";
import { CarrySeat, InvitePanel } from "../lobby/Invite";
import { RulesInForce } from "../lobby/Options";
import { atRest, useTable } from "./context";
import { Log, PlainSentence } from "./Log";
import { People } from "./People";
import { ReactionSheet } from "./Reactions";
import { ScoresSheet } from "./Scores";
import "./sheets.css";

export type SheetName =
  | "menu"
  | "log"
  | "react"
  | "scores"
  | "people"
  | "rules"
  | "settings"
  | "invite"
  | "carry"
  | "leave"
  | "end";

type Open = (sheet: SheetName | null) => void;

interface SheetsProps {
  name: SheetName | null;
  open: Open;
  game: GameModule<View>;
}

/** Whichever sheet is open over the table. */
export function Sheets({ name, open, game }: SheetsProps) {
  const { table, connection, mine } = useTable();
  const close = () => open(null);
  const sheet = (title: string) => ({ key: name, title, onClose: close });

  async function leave() {
    for (const seat of mine) await connection.command({ type: "leave" }, seat);
    navigate("/");
  }

  async function end() {
    await connection.hostCommand({ type: "end" });
    open("scores");
  }

  switch (name) {
    case null:
      return null;
    case "menu":
      return (
        <Sheet {...sheet(GAMES[table.game].title)}>
          <Menu open={open} />
        </Sheet>
      );
    case "log":
      return (
        <Sheet {...sheet("The story so far")}>
          <Log Sentence={game.Sentence ?? PlainSentence} />
        </Sheet>
      );
    case "react":
      return <ReactionSheet onClose={close} />;
    case "scores":
      return <ScoresSheet game={game} onClose={close} />;
    case "people":
      return (
        <Sheet {...sheet("Players")}>
          <People onSeated={close} />
        </Sheet>
      );
    case "rules":
      return (
        <Sheet {...sheet("Rules at this table")} wide>
          <RulesInForce />
        </Sheet>
      );
    case "settings":
      return (
        <SettingsSheet onClose={close}>
          {game.Options && <game.Options />}
          <PaceChoice />
        </SettingsSheet>
      );
    case "invite":
      return (
        <Sheet {...sheet("Invite someone")}>
          <InvitePanel />
        </Sheet>
      );
    case "carry":
      return (
        <Sheet {...sheet("Play on another device")}>
          <CarrySeat />
        </Sheet>
      );
    case "leave":
      return (
        <Sheet {...sheet("Leave the table?")}>
          <p>A bot plays on for you, so nobody has to wait. You can come back and take over.</p>
          <Button tone="red" onClick={leave}>
            Leave
          </Button>
        </Sheet>
      );
    case "end":
      return (
        <Sheet {...sheet("End this table?")}>
          <p>Play stops for everyone, and can't be started again.</p>
          <Button tone="red" onClick={end}>
            End it for everyone
          </Button>
        </Sheet>
      );
  }
}

function Menu({ open }: { open: Open }) {
  const { table, connection, host, mine } = useTable();
  const playing = table.status === "playing";
  const seated = mine.length > 0;
  const others = table.seats.some(({ kind }, seat) => kind === "human" && !mine.includes(seat));

  function halt() {
    open(null);
    connection.hostCommand({ type: table.paused ? "resume" : "pause" }).catch(toastError);
  }
  const item = (icon: IconName, words: string, action: SheetName | (() => void)) => (
    <li>
      <button type="button" onClick={typeof action === "string" ? () => open(action) : action}>
        <Icon name={icon} />
        {words}
      </button>
    </li>
  );

  return (
    <ul class="menu">
      {item("book", "Rules", "rules")}
      {item("trophy", "Scores", "scores")}
      {item("people", "Players", "people")}
      {item("settings", "Settings", "settings")}
      {item("share", "Invite", "invite")}
      {seated && !table.ended && item("phone", "Switch device", "carry")}
      {host &&
        !atRest(table) &&
        (table.paused ? item("play", "Resume", halt) : item("pause", "Pause", halt))}
      {host && playing && item("close", "End table", "end")}
      {seated && playing && others && item("leave", "Leave", "leave")}
      {item("home", "Home", () => navigate("/"))}
    </ul>
  );
}

function PaceChoice() {
  const { table, connection, mine } = useTable();
  if (mine.length === 0 || table.ended) return null;
  function choose(pace: Pace) {
    opponents.patch({ pace });
    connection.command({ type: "set_pace", pace }).catch(toastError);
  }
  return (
    <Choice<Pace>
      label="Bots' pace"
      options={[
        ["slow", "Amble"],
        ["normal", "Trot"],
        ["fast", "Gallop"],
      ]}
      value={table.settings.pace}
      onChange={choose}
    />
  );
}
