import { useEffect, useState } from "preact/hooks";
import { GAMES } from "../../games";
import { t } from "../../text";
import { post } from "../../transport/api";
import { forgetTable, keyring, leaveLobby } from "../../transport/keyring";
import { Avatar, Button, classes, Sheet, useStore } from "../../ui";
import type { Summaries, Summary } from "../../wire";
import { noteResults } from "../record/record";

const MOST_TABLES = 50;
const SHORT_LIST = 2;
const REFRESH_EVERY = 15_000;

/** Kept between visits, so that coming home doesn't shift the page under a thumb. */
let lastSummaries: Summary[] = [];

/** This browser's tables, those that wait for you first, and then the latest. */
export function useSummaries(): Summary[] {
  const keys = useStore(keyring);
  const [summaries, setSummaries] = useState(lastSummaries);

  useEffect(() => {
    const tables = Object.entries(keys)
      .flatMap(([id, held]) => (held ? [{ id, ...held }] : []))
      .sort((a, b) => b.added - a.added)
      .slice(0, MOST_TABLES)
      .map(({ id, tokens }) => ({ id, token: tokens[0] }));
    if (tables.length === 0) return;

    async function refresh() {
      if (document.hidden) return;
      // While the server is away the list stays as it is, and the next refresh tries again.
      const answer = await post<Summaries>("/summaries", { tables }).catch(() => null);
      if (!answer) return;
      for (const { id, game, seat, levels, standings } of answer.tables) {
        const alone = seat !== null && keys[id]?.tokens.length === 1;
        if (alone) noteResults({ id, game, seat, levels }, standings.results);
      }
      lastSummaries = answer.tables.sort(
        (a, b) => Number(b.your_turn) - Number(a.your_turn) || b.updated - a.updated,
      );
      setSummaries(lastSummaries);
    }
    void refresh();
    const timer = setInterval(refresh, REFRESH_EVERY);
    document.addEventListener("visibilitychange", refresh);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", refresh);
    };
  }, [keys]);

  return summaries.filter(({ id }) => keys[id]);
}

export function TableList({ title, tables }: { title: string; tables: Summary[] }) {
  const [all, setAll] = useState(false);
  const [forgetting, setForgetting] = useState<Summary | null>(null);
  if (tables.length === 0) return null;

  async function forget({ id, status }: Summary) {
    if (status === "waiting") await leaveLobby(id);
    forgetTable(id);
    setForgetting(null);
  }

  return (
    <section class="home-section" aria-label={title}>
      <div class="home-section-head">
        <h2>{title}</h2>
        {tables.length > SHORT_LIST && (
          <Button tone="quiet" onClick={() => setAll(!all)}>
            {all ? "Show fewer" : `Show all ${tables.length}`}
          </Button>
        )}
      </div>
      <ul class="home-list">
        {tables.slice(0, all ? undefined : SHORT_LIST).map((table) => (
          <li key={table.id} class="home-item">
            <a href={`/t/${table.id}`}>
              <Avatar seat={table.game === "cowbell" ? 0 : 1} />
              <span class="home-item-words">
                <b class="name">{GAMES[table.game].title}</b>
                <span class="soft name">
                  <span class={classes("home-standing", table.your_turn && "now")}>
                    {standing(table)}
                  </span>{" "}
                  {company(table)}
                </span>
              </span>
            </a>
            <Button
              tone="quiet"
              icon="close"
              label={`Forget ${GAMES[table.game].title} ${company(table)}`}
              onClick={() => setForgetting(table)}
            />
          </li>
        ))}
      </ul>
      {forgetting && (
        <Sheet title="Forget this table?" onClose={() => setForgetting(null)}>
          <p>{t(`table-forget-${forgetting.status}`)}</p>
          <Button tone="red" onClick={() => forget(forgetting)}>
            Forget it
          </Button>
        </Sheet>
      )}
    </section>
  );
}

function company({ names, seat }: Summary): string {
  const others = names.filter((name, index) => name && index !== seat);
  return others.length > 0 ? `with ${others.join(", ")}` : "";
}

function standing({ status, your_turn, paused, ended, seat, standings }: Summary): string {
  if (ended) return "Ended";
  if (status === "waiting") return "Not started";
  if (status === "playing") return paused ? "Paused" : your_turn ? "Your turn" : "Playing";
  if (seat === null) return "Finished";
  return standings.champions.includes(seat) ? "You won" : "Played";
}
