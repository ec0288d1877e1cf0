import { useState } from "preact/hooks";
import { LEVEL_NOTES, LEVELS, type Opponents, opponents } from "../../app/players";
import { GAMES } from "../../games";
import { t } from "../../text";
import { Button, Choice, Icon, Link, Sheet, useStore } from "../../ui";
import { INKED } from "../../ui/Avatar";
import type { GameName } from "../../wire";
import { againstBots, goToNewTable, play } from "./quickPlay";

interface GameCardProps {
  game: GameName;
  /** Whether the player has an unfinished game that the Play button started. */
  inProgress: boolean;
}

export function GameCard({ game, inProgress }: GameCardProps) {
  const { title, pitch, mostSeats, useRulesName } = GAMES[game];
  const bots = t("home-bots", { ...useStore(opponents)[game] });
  const rules = useRulesName?.();
  const [choosing, setChoosing] = useState(false);
  const invite = () =>
    goToNewTable(game, { seats: Array(mostSeats).fill("human"), wait_for_host: true });

  return (
    <section class={`panel game-card ${game}`} aria-label={title}>
      <div class="game-box">
        <div>
          <h2>{title}</h2>
          <p>{pitch}</p>
        </div>
        <GamePicture game={game} />
      </div>
      <div class="game-actions wrap">
        <Button
          tone="gold"
          large
          icon="play"
          label={t("home-play-game", { title })}
          onClick={() => play(game, "if-as-chosen")}
        >
          {t("home-play")}
        </Button>
        <Button large icon="people" label={t("home-invite-game", { title })} onClick={invite}>
          {t("home-invite")}
        </Button>
      </div>
      <div class="game-links wrap spread">
        <button type="button" onClick={() => setChoosing(true)} aria-haspopup="dialog">
          <Icon name="bot" />
          {rules ? t("home-bots-and-rules", { bots, rules }) : bots}
          <span class="sr-only">{t("home-bots-change")}</span>
          <Icon name="down" />
        </button>
        <Link href={`/rules/${game}`} aria-label={t("home-learn-game", { title })}>
          <Icon name="book" />
          {t("home-learn")}
        </Link>
      </div>
      {choosing && <OptionsSheet {...{ game, inProgress }} onClose={() => setChoosing(false)} />}
    </section>
  );
}

export function GamePicture({ game }: { game: GameName }) {
  const { BoxPicture } = GAMES[game];
  return (
    <svg class="box-picture" viewBox="0 0 140 120" aria-hidden="true" {...INKED}>
      <BoxPicture />
    </svg>
  );
}

function OptionsSheet({ game, inProgress, onClose }: GameCardProps & { onClose: () => void }) {
  const { mostSeats, HomeOptions } = GAMES[game];
  const bots = useStore(opponents)[game];
  const choose = (changes: Partial<Opponents>) =>
    opponents.patch({ [game]: { ...bots, ...changes } });
  const openLobby = () =>
    goToNewTable(game, { seats: againstBots(game).seats, wait_for_host: true });
  return (
    <Sheet title={t("home-rivals")} onClose={onClose}>
      <Choice
        label={t("home-level")}
        options={LEVELS}
        note={LEVEL_NOTES[bots.level]}
        value={bots.level}
        onChange={(level) => choose({ level })}
      />
      {mostSeats > 2 && (
        <Choice
          label={t("home-count")}
          options={([1, 2, 3] as const).map((count) => [count, t(`home-count-${count}`)])}
          value={bots.count}
          onChange={(count) => choose({ count })}
        />
      )}
      <Button tone="gold" large icon="play" onClick={() => play(game, "never")}>
        {t(inProgress ? "home-new-game" : "home-play")}
      </Button>
      {inProgress && <p class="soft">{t("home-new-game-note")}</p>}
      {HomeOptions && <HomeOptions playSolo={(table) => play(game, "if-as-chosen", table)} />}
      <Button tone="quiet" icon="settings" onClick={openLobby}>
        {t("home-more-options")}
      </Button>
    </Sheet>
  );
}
