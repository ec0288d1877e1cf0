/** The ladder's part of the scores, at a table against a rival. */
import { useEffect, useRef } from "preact/hooks";
import { Face, switchTo, useFacts, usePlayer } from "../../players";
import { t } from "../../text";
import { Button } from "../../ui";
import { useTable } from "../table/context";
import { type Badge, badgesOf } from "./badges";
import { challenge } from "./challenge";
import { BadgeItem, styleOf } from "./parts";
import { isBeaten, type Rival, rivalAt, rivalsIn, wonRung } from "./rungs";

interface Climb {
  /** The key of the player whose game it was. */
  player: string;
  won: boolean;
  /** Whether help keeps this try from winning a rung that the player still lacks. */
  helped: boolean;
  rival: Rival;
  /** After a win, the rival on the next rung. */
  next: Rival | undefined;
  /** The badges that this game earned. */
  badges: Badge[];
}

/** Null unless the last game was against a rival, and is among the player's results. */
export function useClimb(): Climb | null {
  const { table, connection, mine } = useTable();
  const current = usePlayer().key;
  const player = (mine[0] === undefined ? null : connection.playerIn(mine[0])) ?? current;
  const hasRival = table.seats.some(({ level }) => rivalAt(table.game, level));
  const results = useFacts("result", hasRival ? "" : null, player) ?? [];
  const result = results.find((each) => each.result === `${table.id}/${table.game_number}`);
  const rival = result && rivalAt(result.game, result.level);
  if (!result || !rival) return null;
  const had = badgesOf(results.filter((each) => each !== result));
  return {
    player,
    rival,
    won: wonRung(result),
    helped: result.rung === "helped" && !isBeaten(rival, results),
    next: wonRung(result) ? rivalsIn(rival.game)[rival.rung] : undefined,
    badges: badgesOf(results).filter((badge) => !had.includes(badge)),
  };
}

export function NextRival({ player, won, helped, rival, next, badges }: Climb) {
  const { table, connection } = useTable();
  const note = useRef<HTMLParagraphElement>(null);
  // The result reaches the journal just after the scores have opened and focused on Rematch.
  useEffect(() => {
    const scores = note.current?.closest("dialog");
    scores?.querySelector<HTMLElement>("[data-autofocus]")?.focus({ preventScroll: true });
  }, []);

  function goOn(rival: Rival) {
    // Another tab may have switched to another player, who has not earned this rung.
    switchTo(player);
    return challenge(rival);
  }

  async function startAgain() {
    await connection.hostCommand({ type: "end" });
    await goOn(rival);
  }

  return (
    <>
      {next && (
        <>
          <Button tone="gold" large icon="play" autofocus onClick={() => goOn(next)}>
            {t("ladder-play-next", { name: next.name })}
          </Button>
          <p ref={note} class="ladder-coming row soft">
            <Face face={next.face} />
            {styleOf(next)}
          </p>
        </>
      )}
      {helped && <p class="ladder-coming soft">{t("ladder-helped")}</p>}
      {helped && table.between_games && (
        <Button icon="again" onClick={startAgain}>
          {t("ladder-start-again")}
        </Button>
      )}
      {won && !next && <p class="ladder-coming">{t("ladder-done")}</p>}
      {badges.length > 0 && (
        <section class="stack tight">
          <h3>{t("ladder-new-badges", { count: badges.length })}</h3>
          <ul class="stack tight">
            {badges.map((badge) => (
              <BadgeItem key={badge.name} badge={badge} earned />
            ))}
          </ul>
        </section>
      )}
    </>
  );
}
