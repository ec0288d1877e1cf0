import type { ComponentChildren } from "preact";
import { timeLeft } from "../../app/spans";
import { t } from "../../text";
import { classes, Icon } from "../../ui";
import { Face, faceAt } from "../../ui/Avatar";
import { useNow } from "./timers";
import "./badge.css";
import type { Occupant } from "../../games/interface";

const HURRY_SECONDS = 10;
/** A longer name is set smaller, so that it wraps onto fewer lines. */
const SHORT_NAME = 10;

interface BadgeProps {
  player: Occupant;
  /** It is this player's turn. */
  active?: boolean;
  /** This is the viewer's own seat. */
  you?: boolean;
  /** Where a reaction appears. */
  bubble?: "below" | "above";
  /** A second line, such as a card count or a score. */
  children?: ComponentChildren;
}

/** A player at the table: face, name, turn glow, clock, absence and reactions. */
export function PlayerBadge(props: BadgeProps) {
  const { player, active, you, bubble = "below", children } = props;
  const { seat, name, bot, away, standIn, helped, reaction, clock } = player;
  const absence = standIn ? "stand-in" : away ? "away" : null;
  return (
    <div class={classes("badge", active && "active", absence && "absent")}>
      <span class="badge-face">
        <Face face={player.face ?? faceAt(seat)} />
        {(bot || standIn) && (
          <span class="badge-bot">
            <Icon name="bot" />
          </span>
        )}
        {helped && !standIn && (
          <span class="badge-bot badge-helped">
            <Icon name="hint" />
          </span>
        )}
        {clock && <TurnClock endsAt={clock.endsAt} seconds={clock.seconds} />}
      </span>
      <span class="badge-words">
        <span class={classes("badge-name name", name.length > SHORT_NAME && "long")}>
          {name}
          <span class="sr-only">
            {you && t("table-badge-you")}
            {bot && t("table-badge-bot", { level: bot })}
            {helped && t("table-badge-helped")}
            {active && t("table-badge-active")}
          </span>
        </span>
        {children && <span class="badge-line">{children}</span>}
      </span>
      {absence && <span class="badge-absence">{t(`table-badge-${absence}`)}</span>}
      {reaction && (
        <span key={reaction.id} class={`badge-bubble bubble ${bubble}`} aria-hidden="true">
          {reaction.text}
        </span>
      )}
    </div>
  );
}

function TurnClock({ endsAt, seconds }: { endsAt: number; seconds: number }) {
  const left = Math.min(seconds, Math.max(0, (endsAt - useNow()) / 1000));
  return (
    <span
      class={classes("badge-clock layer", left <= HURRY_SECONDS && "hurry")}
      style={{ "--left": left / seconds }}
      role="timer"
    >
      <b class="centre" aria-hidden="true">
        {t("clock-dial", timeLeft(left))}
      </b>
      <span class="sr-only">{t("clock-left", timeLeft(left))}</span>
    </span>
  );
}
