import { useState } from "preact/hooks";
import { Page } from "../../app/Page";
import { listed, t } from "../../text";
import { Avatar, Button, Icon, RemoveButton, Sheet } from "../../ui";
import type { ChipScores, GameEntry } from "../../wire";
import { draftOf, type GameDraft, GameForm } from "./GameForm";
import { PadToolbar } from "./PadToolbar";
import type { PadProps } from "./pads";

export function ChipsPad({ pad, edit, scores }: PadProps & { scores: ChipScores }) {
  const [form, setForm] = useState<{ index: number; draft: GameDraft } | null>(null);
  // What was entered for the next game is kept, in case a stray tap closes its sheet.
  const [unsaved, setUnsaved] = useState<typeof form>(null);
  const { names = [], games: length = 0 } = pad.setup;
  const { games, chips, totals, champions, next_dealer } = scores;
  const over = champions.length > 0;
  const winners = listed(champions.map((seat) => names[seat] ?? ""));

  const open = (index: number) =>
    setForm(
      unsaved?.index === index && !games[index]
        ? unsaved
        : { index, draft: draftOf(names, games[index]) },
    );

  function close() {
    if (form && !games[form.index]) setUnsaved(form);
    setForm(null);
  }

  async function put(index: number, entry: GameEntry | null, version?: number) {
    await edit({ type: "put", index, entry }, version);
    if (unsaved?.index === index) setUnsaved(null);
    setForm(null);
  }

  function savedScores(index: number): string | undefined {
    const row = chips[index]?.map((chips, seat) =>
      t("pad-score", { name: names[seat] ?? "", chips }),
    );
    return row && t("pad-game-reads", { number: index + 1, scores: listed(row) });
  }

  return (
    <Page title={t("pad-title-cowbell")} actions={<PadToolbar pad={pad} edit={edit} />}>
      <section class="panel stack">
        <h2 class="pad-news name" aria-live="polite">
          {over && <Icon name="crown" />}
          {over
            ? t("pad-champions", { names: winners, count: champions.length })
            : t("pad-next-game", {
                number: games.length + 1,
                games: length,
                dealer: names[next_dealer] ?? "",
              })}
        </h2>
        <div class={`pad-scores of-${names.length}`}>
          <ul class="pad-key" aria-hidden="true">
            {names.map((name, seat) => (
              <li key={name} class="row">
                <Avatar seat={seat} />
                <span class="name">{name}</span>
              </li>
            ))}
          </ul>
          <table class="figures pad-chips">
            <thead>
              <tr>
                <th scope="col">{t("pad-game-column")}</th>
                {names.map((name, seat) => (
                  <th key={name} scope="col" aria-label={name}>
                    <Avatar seat={seat} />
                    <span class="name">{name}</span>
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
                        label={t("pad-correct-game", { number: at + 1 })}
                        onClick={() => open(at)}
                      >
                        {at + 1}
                      </Button>
                    ) : (
                      at + 1
                    )}
                  </th>
                  {row.map((count, seat) => (
                    <td key={seat}>
                      {count || <span class="grade best">{t("pad-went-out")}</span>}
                    </td>
                  ))}
                </tr>
              ))}
            </tbody>
            <tfoot>
              <tr>
                <th scope="row">{t("pad-total")}</th>
                {totals.map((total, seat) => (
                  <td key={seat}>{total}</td>
                ))}
              </tr>
            </tfoot>
          </table>
        </div>
        <p class="soft">
          {t("pad-fewest-wins")} {!pad.yours && t("pad-following-note")}
        </p>
        {pad.yours && !over && (
          <Button tone="gold" large icon="plus" onClick={() => open(games.length)}>
            {t("pad-score-game", { number: games.length + 1 })}
          </Button>
        )}
      </section>
      {form && (
        <Sheet title={t("pad-game-number", { number: form.index + 1 })} onClose={close}>
          <GameForm
            names={names}
            draft={form.draft}
            version={pad.version}
            saved={savedScores(form.index)}
            onChange={(draft) => setForm({ ...form, draft })}
            onSave={(entry, version) => put(form.index, entry, version)}
          />
          {games[form.index] && (
            <RemoveButton
              title={t("pad-remove-game-title", { number: form.index + 1 })}
              text={savedScores(form.index)}
              yes={t("pad-remove")}
              onYes={() => put(form.index, null)}
            >
              {t("pad-remove-game")}
            </RemoveButton>
          )}
        </Sheet>
      )}
    </Page>
  );
}
