import type { ComponentChildren } from "preact";
import { Face } from "../../players";
import { t } from "../../text";
import { classes, Icon } from "../../ui";
import type { NightState, NightTable } from "../../wire";
import "./tableCard.css";
import { faceOf, rowsAt, tableName } from "./wording";

interface TableCardProps {
  night: NightState;
  table: NightTable;
  /** The card's buttons. */
  children?: ComponentChildren;
}

/** A table's people and their progress or scores. Set `font-size` to scale the card. */
export function TableCard({ night, table, children }: TableCardProps) {
  const { scores, progress, winners, turn, deck } = table;
  const state = scores
    ? t("night-table-done")
    : t(deck ? "night-real-cards" : `night-progress-${night.game}`);
  return (
    <li class={classes("night-table", scores && "done")}>
      <div class="night-table-head wrap spread">
        <h3>{tableName(night, table)}</h3>
        <span>{state}</span>
      </div>
      <ul class="night-seats">
        {rowsAt(night, table).map((row, seat) => (
          <li key={row.entrant} class={classes("row", turn === seat && "turn")}>
            <Face face={faceOf(row)} />
            <span class="name">{row.name}</span>
            {winners.includes(seat) && <Icon name="crown" />}
            <b>{(scores ?? progress)?.[seat]}</b>
          </li>
        ))}
      </ul>
      {children}
    </li>
  );
}
