import { useState } from "preact/hooks";
import { Page } from "../app/Page";
import { listed } from "../table/context";
import { Button, Icon, Sheet } from "../ui";
import type { ChipScores, GameEntry } from "../wire";
import { GameForm } from "./GameForm";
import { PAD_TITLES, type PadProps } from "./pads";
import { Tools } from "./Tools";

export function ChipsPad({ pad, edit, scores }: PadProps & { scores: ChipScores }) {
  const [index, setIndex] = useState<number | null>(null);
  const { names = [], games: length } = pad.setup;
  const { games, chips, totals, champions, next_dealer } = scores;
  const over = champions.length > 0;
  const winners = listed(champions.map((seat) => names[seat] ?? ""));
  const put = (at: number, entry: GameEntry | null) =>
    edit({ type: "put", index: at, entry }).then(() => setIndex(null));

  return (
    <Page title={PAD_TITLES.cowbell} actions={<Tools pad={pad} edit={edit} />}>
      <section class="panel stack">
        <h2 class="pad-news" aria-live="polite">
          {over && <Icon name="crown" />}
          {over
            ? `${winners} ${champions.length > 1 ? "share the title" : "is the champion"}!`
            : `Game ${games.length + 1} of ${length}: ${names[next_dealer]} deals`}
        </h2>
        <table class="figures pad-chips">
          <thead>
            <tr>
              <th scope="col">Game</th>
              {names.map((name) => (
                <th key={name} scope="col" class="name">
                  {name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {chips.map((row, at) => (
              <tr key={at}>
                <th scope="row">
                  {pad.yours ? (
                    <Button
                      tone="quiet"
                      icon="edit"
                      label={`Correct game ${at + 1}`}
                      onClick={() => setIndex(at)}
                    >
                      {at + 1}
                    </Button>
                  ) : (
                    at + 1
                  )}
                </th>
                {row.map((count, seat) => (
                  <td key={seat}>{count || <span class="grade best">out</span>}</td>
                ))}
              </tr>
            ))}
          </tbody>
          <tfoot>
            <tr>
              <th scope="row">Total</th>
              {totals.map((total, seat) => (
                <td key={seat}>{total}</td>
              ))}
            </tr>
          </tfoot>
        </table>
        <p class="soft">The fewest cow chips wins. {!pad.yours && "You're following this pad."}</p>
        {pad.yours && !over && (
          <Button tone="gold" large icon="plus" onClick={() => setIndex(games.length)}>
            Score game {games.length + 1}
          </Button>
        )}
      </section>
      {index !== null && (
        <Sheet title={`Game ${index + 1}`} onClose={() => setIndex(null)}>
          <GameForm names={names} initial={games[index]} onSave={(entry) => put(index, entry)} />
          {games[index] && <Button onClick={() => put(index, null)}>Remove this game</Button>}
        </Sheet>
      )}
    </Page>
  );
}
