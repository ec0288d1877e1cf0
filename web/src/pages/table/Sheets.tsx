import { opponents } from "../../app/players";
import { navigate } from "../../app/router";
import { SettingsSheet } from "../../app/SettingsSheet";
import { GAMES } from "../../games";
import type { GameModule } from "../../games/interface";
import { type Key, t } from "../../text";
import { isLocal } from "../../transport/api";
import { Button, Choice, Icon, type IconName, Sheet, toastError } from "../../ui";
import type { Pace, View } from "../../wire";
import { InvitePanel, SwitchDevice } from "../lobby/Invite";
import { RulesInForce } from "../lobby/Options";
import { atRest, useTable } from "./context";
import { Log, PlainSentence } from "./Log";
import { People } from "./People";
import { ReactionSheet } from "./Reactions";
import { ScoresSheet } from "./Scores";
import { AskToCallOff, boundSeats } from "./Stakes";
import "./sheets.css";
import { peopleAt } from "./useJuniorTurn";

/** The sheets that have a title from the catalog and a plain body. */
type PlainSheet = "log" | "people" | "rules" | "invite" | "switch" | "leave" | "end";
export type SheetName = PlainSheet | "menu" | "react" | "scores" | "settings";

const PACES = ["slow", "normal", "fast"] as const;

type Open = (sheet: SheetName | null) => void;

interface SheetsProps {
  name: SheetName | null;
  open: Open;
  game: GameModule<View>;
}

/** Whichever sheet is open over the table. */
export function Sheets({ name, open, game }: SheetsProps) {
  const at = useTable();
  const { table, connection, mine } = at;
  const close = () => open(null);
  const resigns = name === "end" ? table.stakes.bound.length > 0 : boundSeats(at).length > 0;

  async function leave() {
    for (const seat of mine) await connection.command({ type: "leave" }, seat);
    navigate("/");
  }

  async function end() {
    await connection.hostCommand({ type: "end" });
    open("scores");
  }

  if (name === null) return null;
  if (name === "react") return <ReactionSheet onClose={close} />;
  if (name === "scores") return <ScoresSheet game={game} onClose={close} />;
  if (name === "settings") {
    return (
      <SettingsSheet onClose={close} people={peopleAt(at)} more={game.Options && <game.Options />}>
        <PaceChoice />
      </SettingsSheet>
    );
  }
  const title = name === "menu" ? GAMES[table.game].title : t(`table-sheet-${name}`);
  return (
    <Sheet key={name} title={title} onClose={close} wide={name === "rules"}>
      {name === "menu" && <Menu open={open} />}
      {name === "log" && <Log Sentence={game.Sentence ?? PlainSentence} />}
      {name === "people" && <People onSeated={close} />}
      {name === "menu" && table.stakes.rated && <p class="soft">{t("table-rated")}</p>}
      {name === "menu" && boundSeats(at).length > 0 && !table.settings.clock && (
        <p class="soft">{t("clock-rated-week")}</p>
      )}
      {name === "rules" && <RulesInForce />}
      {name === "invite" && <InvitePanel />}
      {name === "switch" && <SwitchDevice />}
      {(name === "leave" || name === "end") && (
        <>
          <p>{t(`table-${name}-note`)}</p>
          {resigns && <strong>{t(`table-${name}-resigns`)}</strong>}
          <Button tone="red" onClick={name === "leave" ? leave : end}>
            {t(resigns ? `table-${name}-resign` : `table-${name}-confirm`)}
          </Button>
          <AskToCallOff onAsked={close} />
        </>
      )}
    </Sheet>
  );
}

function Menu({ open }: { open: Open }) {
  const { table, connection, host, mine } = useTable();
  const playing = table.status === "playing";
  const seated = mine.length > 0;
  const others = table.seats.some(({ kind }, seat) => kind === "human" && !mine.includes(seat));
  // A night has its own ways to invite, to change phones and to leave.
  const canLink = !isLocal(table.id) && !table.night;
  // Alone, and with no clock or stand-in, the game already waits for its player.
  const mayPause =
    others ||
    mine.length !== 1 ||
    table.paused ||
    table.settings.clock ||
    table.seats.some(({ stand_in }) => stand_in);
  const toggle = table.paused ? "resume" : "pause";

  function togglePause() {
    open(null);
    connection.hostCommand({ type: toggle }).catch(toastError);
  }
  const item = (icon: IconName, label: Key, action: SheetName | (() => void)) => (
    <li>
      <button
        class="row sunk"
        type="button"
        onClick={typeof action === "string" ? () => open(action) : action}
      >
        <Icon name={icon} />
        {t(label)}
      </button>
    </li>
  );

  return (
    <ul class="menu">
      {item("book", "table-menu-rules", "rules")}
      {item("trophy", "table-menu-scores", "scores")}
      {item("people", "table-menu-people", "people")}
      {item("settings", "app-settings", "settings")}
      {canLink && item("share", "table-menu-invite", "invite")}
      {canLink && seated && !table.ended && item("phone", "table-menu-switch", "switch")}
      {host &&
        mayPause &&
        !atRest(table) &&
        item(table.paused ? "play" : "pause", `table-menu-${toggle}`, togglePause)}
      {host && playing && item("close", "table-menu-end", "end")}
      {seated && playing && others && !table.night && item("leave", "table-menu-leave", "leave")}
      {table.night
        ? item("crown", "night-title", () => navigate(`/n/${table.night}`))
        : item("screen", "big-title", () => navigate(`/t/${table.id}/screen`))}
      {item("home", "app-home", () => navigate("/"))}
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
      label={t("table-pace")}
      options={PACES.map((pace) => [pace, t(`table-pace-${pace}`)])}
      value={table.settings.pace}
      onChange={choose}
    />
  );
}
