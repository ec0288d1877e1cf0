import { useState } from "preact/hooks";
import { LEVEL_NOTES, LEVELS, myName, type Opponents, opponents } from "../../app/players";
import { navigate } from "../../app/router";
import { GAMES } from "../../games";
import { openTable } from "../../transport/keyring";
import { Button, Choice, Icon, Sheet, useStore } from "../../ui";
import type { GameName, NewTable } from "../../wire";
import { Cover } from "./Cover";

export function GameCard({ game }: { game: GameName }) {
  const { title, pitch, mostSeats, load } = GAMES[game];
  const { [game]: bots, pace } = useStore(opponents);
  const [choosing, setChoosing] = useState(false);
  const botSeats = ["human" as const, ...Array.from({ length: bots.count }, () => bots.level)];
  const choose = (changes: Partial<Opponents>) =>
    opponents.patch({ [game]: { ...bots, ...changes } });

  async function open(options: Omit<NewTable, "game">) {
    // The screen loads while the table is made. If that fails, the table's page says so.
    load().catch(() => {});
    navigate(`/t/${await openTable({ game, pace, ...options }, myName())}`);
  }
  // Against a bot, guessing first is the livelier start.
  const play = () => open({ seats: botSeats, first: game === "chickens" ? 0 : null });
  const invite = () => open({ seats: Array(mostSeats).fill("human"), wait_for_host: true });

  return (
    <section class={`panel game-card ${game}`} aria-label={title}>
      <div class="game-cover">
        <div>
          <h2>{title}</h2>
          <p>{pitch}</p>
        </div>
        <Cover game={game} />
      </div>
      <div class="game-actions">
        <Button tone="gold" large icon="play" label={`Play ${title}`} onClick={play}>
          Play
        </Button>
        <Button large icon="people" label={`Invite friends to ${title}`} onClick={invite}>
          Invite friends
        </Button>
      </div>
      <div class="game-links">
        <button type="button" onClick={() => setChoosing(true)} aria-haspopup="dialog">
          <Icon name="bot" />
          {bots.count} {bots.level} {bots.count === 1 ? "bot" : "bots"}
          <span class="sr-only">: change</span>
          <Icon name="down" />
        </button>
        <a href={`/learn/${game}`} aria-label={`Learn ${title}`}>
          <Icon name="hint" />
          Learn
        </a>
        <a href={`/rules/${game}`} aria-label={`Rules of ${title}`}>
          <Icon name="book" />
          Rules
        </a>
      </div>
      {choosing && (
        <Sheet title="Choose your rivals" onClose={() => setChoosing(false)}>
          <Choice
            label="Level"
            options={LEVELS}
            note={LEVEL_NOTES[bots.level]}
            value={bots.level}
            onChange={(level) => choose({ level })}
          />
          {mostSeats > 2 && (
            <Choice
              label="Bots"
              options={[
                [1, "One"],
                [2, "Two"],
                [3, "Three"],
              ]}
              value={bots.count}
              onChange={(count) => choose({ count })}
            />
          )}
          <Button tone="gold" large icon="play" onClick={play}>
            Play
          </Button>
          <Button icon="settings" onClick={() => open({ seats: botSeats, wait_for_host: true })}>
            House rules and more
          </Button>
        </Sheet>
      )}
    </section>
  );
}
