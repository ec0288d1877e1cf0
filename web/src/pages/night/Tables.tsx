import { t } from "../../text";
import { Button, RemoveButton } from "../../ui";
import type { NightTable } from "../../wire";
import { goTo, routeOfTable } from "./follow";
import { TableCard } from "./TableCard";
import type { AtNight } from "./useNight";
import { rowOf, tableName } from "./wording";

/** One round's tables, with what this device may do at each. */
export function Tables({ at, tables }: { at: AtNight; tables: NightTable[] }) {
  const { night } = at;
  const bye = tables === night.tables && rowOf(night, night.bye);
  return (
    <>
      <ul class="night-tables">
        {tables.map((table) => (
          <TableCard key={table.id} night={night} table={table}>
            <Actions at={at} table={table} />
          </TableCard>
        ))}
      </ul>
      {bye && <p class="name">{t("night-bye", { name: bye.name })}</p>}
    </>
  );
}

function Actions({ at, table }: { at: AtNight; table: NightTable }) {
  const { night, host, mine, command } = at;
  const open = () => goTo(at, routeOfTable(night, table));
  if (table.deck) {
    if (!at.tokenAmong(table.entrants)) return null;
    return (
      <Button icon="edit" onClick={open}>
        {t(table.scores ? "night-correct" : "night-enter-scores")}
      </Button>
    );
  }
  if (table.scores) return null;
  const isOwn = mine.some(({ entrant }) => table.entrants.includes(entrant));
  return (
    <div class="night-buttons wrap">
      <Button icon={isOwn ? "play" : "eye"} onClick={open}>
        {t(isOwn ? "night-play" : "night-watch")}
      </Button>
      {host && (
        <RemoveButton
          icon="more"
          label={t("night-to-deck-title", { table: tableName(night, table) })}
          title={t("night-to-deck-title", { table: tableName(night, table) })}
          text={t("night-to-deck-text")}
          yes={t("night-to-deck")}
          no={t("night-play-on")}
          onYes={() => command({ type: "deck", table: table.id })}
        />
      )}
    </div>
  );
}
