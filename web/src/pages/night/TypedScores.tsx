import { useState } from "preact/hooks";
import { GAMES } from "../../games";
import { Face } from "../../players";
import { t } from "../../text";
import type { NightTable } from "../../wire";
import { PadForm } from "../pad/PadForm";
import type { AtNight } from "./useNight";
import { faceOf, rowsAt } from "./wording";

interface TypedScoresProps {
  at: AtNight;
  table: NightTable;
  onSaved: () => void;
}

/** A real deck's result as plain numbers, for a game that was stopped or kept on paper. */
export function TypedScores({ at, table, onSaved }: TypedScoresProps) {
  const rows = rowsAt(at.night, table);
  const [typed, setTyped] = useState(rows.map((_, seat) => String(table.scores?.[seat] ?? "")));

  async function save() {
    const missing = rows.find((_, seat) => !/^\d{1,4}$/.test(typed[seat]?.trim() ?? ""));
    if (missing) throw new Error(t("night-type-score", { name: missing.name }));
    const scores = typed.map(Number);
    await at.command({ type: "score", table: table.id, scores }, at.tokenAmong(table.entrants));
    onSaved();
  }

  return (
    <PadForm action={t("app-save")} onSend={save}>
      <h3>{GAMES[at.night.game].scoring.name}</h3>
      {rows.map((row, seat) => (
        <label key={row.entrant} class="night-typed row">
          <Face face={faceOf(row)} />
          <span class="name">{row.name}</span>
          <input
            class="input"
            inputMode="numeric"
            value={typed[seat]}
            onInput={({ currentTarget: { value } }) =>
              setTyped(typed.map((old, other) => (other === seat ? value : old)))
            }
          />
        </label>
      ))}
    </PadForm>
  );
}
