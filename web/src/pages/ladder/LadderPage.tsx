import { useEffect, useState } from "preact/hooks";
import { Loading, Page } from "../../app/Page";
import { navigate } from "../../app/router";
import { GAME_NAMES, GAMES } from "../../games";
import {
  exchange,
  Face,
  type Played,
  players,
  shownName,
  useFacts,
  usePlayer,
} from "../../players";
import { LOCALE, t } from "../../text";
import { Button, Choice, classes, Fold, Icon, useStore } from "../../ui";
import type { GameName } from "../../wire";
import { useSummaries } from "../home/summaries";
import { BADGES, badgesOf } from "./badges";
import { challenge } from "./challenge";
import { BadgeItem, styleOf } from "./parts";
import { heightIn, isBeaten, type Rival, rivalAt, rivalsIn } from "./rungs";

export function LadderPage() {
  const results = useFacts("result");
  useEffect(() => void exchange(), []);
  return results ? <Ladder results={results} /> : <Loading />;
}

function Ladder({ results }: { results: Played[] }) {
  const name = shownName(usePlayer());
  const title = useStore(players).length > 1 ? t("ladder-title-of", { name }) : t("ladder-title");
  const [chosen, choose] = useState<GameName>();
  const game = chosen ?? lastClimbed(results);
  const tables = useSummaries();

  const rivals = rivalsIn(game);
  const height = heightIn(game, results);
  const next = rivals[height];
  const earned = badgesOf(results);
  const tableWith = ({ level, series }: Rival) =>
    tables.find(
      ({ status, levels, games }) =>
        status === "playing" && levels.includes(level) && games >= series,
    );

  function play(rival: Rival) {
    const unfinished = tableWith(rival);
    return unfinished ? navigate(`/t/${unfinished.id}`) : challenge(rival);
  }

  return (
    <Page title={title}>
      <Choice
        label={t("ladder-game")}
        hideLabel
        options={GAME_NAMES.map((each) => [each, GAMES[each].title] as const)}
        value={game}
        onChange={choose}
      />
      <section class="panel message ladder-next">
        {next ? (
          <>
            <Face face={next.face} />
            <h2>{next.name}</h2>
            <p>{styleOf(next)}</p>
            <Button tone="gold" large icon="play" onClick={() => play(next)}>
              {t(tableWith(next) ? "ladder-carry-on" : "ladder-play", { name: next.name })}
            </Button>
            <p class="soft">
              {next.series > 1
                ? t("ladder-terms-series", { games: next.series })
                : t(`ladder-terms-${game}`)}
            </p>
            {!next.allowsHelp && <p class="soft">{t("ladder-terms-unaided")}</p>}
          </>
        ) : (
          <>
            <Icon name="crown" />
            <h2>{t("ladder-done")}</h2>
            <p>{t("ladder-done-note")}</p>
          </>
        )}
      </section>
      <section class="panel stack">
        <h2>{t("ladder-progress", { beaten: height, rivals: rivals.length })}</h2>
        <ol class="ladder-rungs">
          {rivals.map((rival) => (
            <Rung
              key={rival.level}
              rival={rival}
              state={
                isBeaten(rival, results) ? "beaten" : rival.rung > height + 1 ? "shut" : "open"
              }
              play={() => play(rival)}
            />
          ))}
        </ol>
        <p class="soft">{t(`ladder-baseline-${game}`)}</p>
      </section>
      <Fold
        class="panel"
        title={t("ladder-badges", { earned: earned.length, badges: BADGES.length })}
      >
        <ul class="stack tight">
          {BADGES.map((badge) => (
            <BadgeItem key={badge.name} badge={badge} earned={earned.includes(badge)} />
          ))}
        </ul>
      </Fold>
    </Page>
  );
}

/** The game of the latest result against a rival. */
function lastClimbed(results: Played[]): GameName {
  const climbs = results.filter(({ game, level }) => rivalAt(game, level));
  const [latest] = climbs.sort((a, b) => (b.at ?? 0) - (a.at ?? 0));
  return latest?.game ?? (GAME_NAMES[0] as GameName);
}

interface RungProps {
  rival: Rival;
  state: "beaten" | "open" | "shut";
  play: () => unknown;
}

function Rung({ rival, state, play }: RungProps) {
  const { name, face, strength, series } = rival;
  const share = new Intl.NumberFormat(LOCALE, { style: "percent" }).format(strength);
  return (
    <li class={classes("ladder-rung row", state)}>
      <span class="ladder-face">
        <Face face={face} />
        {state === "beaten" && <Icon name="trophy" />}
      </span>
      <span class="ladder-words">
        <span class="wrap spread">
          <b>{name}</b>
          <span class="soft">{t("ladder-strength", { share })}</span>
        </span>
        <span class="ladder-meter" style={{ "--share": strength }} />
        {series > 1 && <span class="soft">{t("ladder-series", { games: series })}</span>}
        {state !== "open" && <span class="sr-only">{t(`ladder-rung-${state}`)}</span>}
      </span>
      {state !== "shut" && <Button icon="play" label={t("ladder-play", { name })} onClick={play} />}
    </li>
  );
}
