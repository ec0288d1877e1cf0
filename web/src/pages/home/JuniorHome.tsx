import type { ComponentChildren } from "preact";
import { navigate } from "../../app/router";
import { GAME_NAMES, GAMES } from "../../games";
import { Junior, Pointer } from "../../junior";
import { useSpokenPrompt } from "../../speech";
import { t } from "../../text";
import { Fold, Icon, useWorking } from "../../ui";
import type { GameName, Summary } from "../../wire";
import { GamePicture } from "./GameCard";
import "./junior.css";
import { play, quickTable } from "./quickPlay";
import { company } from "./TableList";

const MOST_TABLES = 2;

/** A picture for each game, and for tables with other people. `children` are folded away. */
export function JuniorHome({
  tables,
  children,
}: {
  tables: Summary[];
  children: ComponentChildren;
}) {
  const prompt = t("junior-home-prompt");
  useSpokenPrompt(prompt, prompt);
  const [, run] = useWorking();
  const others = tables.filter(({ status, quick_rules }) => status !== "finished" && !quick_rules);
  return (
    <>
      <Junior on>
        <div class="junior-games">
          {others.slice(0, MOST_TABLES).map((table) => (
            <GameButton
              key={table.id}
              game={table.game}
              table={table}
              onPress={() => navigate(`/t/${table.id}`)}
            />
          ))}
          {GAME_NAMES.map((game) => (
            <GameButton
              key={game}
              game={game}
              table={quickTable(tables, game)}
              onPress={() => run(() => play(game, "always"))}
            />
          ))}
        </div>
      </Junior>
      <Fold title={t("junior-home-more")} class="junior-more">
        {children}
      </Fold>
    </>
  );
}

interface GameButtonProps {
  game: GameName;
  /** The game in progress that it leads to. */
  table: Summary | undefined;
  onPress: () => void;
}

function GameButton({ game, table, onPress }: GameButtonProps) {
  const { title } = GAMES[game];
  return (
    <button type="button" class={`game-card junior-game ${game}`} onClick={onPress}>
      <GamePicture game={game} />
      <span class="junior-game-go centre">
        <Icon name="play" />
      </span>
      <span class="junior-game-words">
        <b>{t(table ? "junior-home-resume" : "home-play-game", { title })}</b>
        {table && (
          <span class="junior-game-seats">
            <Icon name={table.levels.filter((level) => !level).length > 1 ? "people" : "bot"} />
            <span class="name">{company(table)}</span>
          </span>
        )}
      </span>
      <Pointer />
    </button>
  );
}
