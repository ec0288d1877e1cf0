import type { ComponentChildren } from "preact";
import { Awaited } from "../../app/Page";
import type { RouteProps } from "../../app/router";
import { listed, t } from "../../text";
import { get, isAbsent } from "../../transport/api";
import { faceAt } from "../../ui/Avatar";
import type { ChipScores, PadState } from "../../wire";
import { Scoreboard } from "../big/Scoreboard";
import { Stage } from "../big/Stage";
import { useFresh } from "../groups/groups";
import { nightPath, REFRESH_EVERY } from "../night/useNight";
import { GuessHelper } from "./GuessHelper";
import "./pad.css";
import { padTitle, usePad } from "./pads";
import { Referee } from "./Referee";

const MOST_GAMES_SHOWN = 5;

/** A scorepad on the big screen. It is read-only, even on the writer's device. */
export function BigPadPage({ params: { id = "" } }: RouteProps) {
  const { pad, error } = usePad(id);
  if (!pad || isAbsent(error)) return <Awaited error={error} title={t("pad-missing")} />;
  const { cowbell: scores, setup } = pad;
  const { names = [], games = 0 } = setup;
  const status =
    scores?.champions.length === 0
      ? t("pad-next-game", {
          number: scores.games.length + 1,
          games,
          dealer: names[scores.next_dealer] ?? "",
        })
      : "";
  return (
    <Stage title={padTitle(setup.kind)} status={status} back={`/pad/${id}`}>
      {scores ? <Chips names={names} scores={scores} /> : <Followed pad={pad} />}
    </Stage>
  );
}

/** A night's real-deck table: its referee's board if it has one, and otherwise `children`. */
export function BigNightPad(props: { night: string; pad: string; children: ComponentChildren }) {
  const load = () => get(`${nightPath(props.night)}/pads/${props.pad}`);
  const { value: pad } = useFresh(load, props.pad, REFRESH_EVERY);
  return pad?.referee ? <Followed pad={pad} /> : props.children;
}

function Followed({ pad }: { pad: PadState }) {
  const props = { pad: { ...pad, yours: false }, edit: async () => {} };
  return (
    <div class="big-pad">
      {pad.referee && <Referee {...props} view={pad.referee.view} />}
      {pad.helper && <GuessHelper {...props} help={pad.helper} />}
    </div>
  );
}

function Chips({ names, scores }: { names: string[]; scores: ChipScores }) {
  const { chips, totals, champions } = scores;
  const winners = listed(champions.map((seat) => names[seat] ?? ""));
  return (
    <Scoreboard
      people={names.map((name, seat) => ({
        name,
        face: faceAt(seat),
        games: chips.slice(-MOST_GAMES_SHOWN).map((game) => game[seat] ?? 0),
        total: totals[seat] ?? 0,
        isChampion: champions.includes(seat),
      }))}
      played={chips.length}
      scoring={{ name: t("game-cowbell-score"), lowestWins: true }}
      verdict={winners && t("pad-champions", { names: winners, count: champions.length })}
    />
  );
}
