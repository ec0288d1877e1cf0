import type { ComponentChildren } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { useLoaded } from "../../app/useLoaded";
import { GAMES } from "../../games";
import { t } from "../../text";
import { Connection } from "../../transport/connection";
import { useStore } from "../../ui";
import { type AtTable, TableContext, useTable } from "../table/context";
import { playersAt } from "../table/InPlay";
import { PlainSentence } from "../table/Log";
import { useReactions } from "../table/Reactions";

/** Follows a table with no token, so no hidden card reaches it even if this device has a seat. */
export function useWatched(id: string): { at?: AtTable; error?: Error } {
  const connection = useMemo(() => new Connection(id, { spectator: true }), [id]);
  const live = useStore(connection.live);
  useEffect(() => () => connection.close(), [connection]);
  const { table, error } = live;
  return table && !error ? { at: { ...live, table, connection } } : { error };
}

/** A table's game as it is played. `children` are shown until it has loaded. */
export function WatchedGame({ id, children }: { id: string; children: ComponentChildren }) {
  const { at } = useWatched(id);
  return at ? <LiveGame at={at} /> : children;
}

export function LiveGame({ at }: { at: AtTable }) {
  return (
    <TableContext.Provider value={at}>
      <Game />
    </TableContext.Provider>
  );
}

function Game() {
  const at = useTable();
  const { table } = at;
  const players = playersAt(at, useReactions());
  const { value: game } = useLoaded(GAMES[table.game].load);
  if (!game || !table.view) return null;
  const { Screen, Sentence = PlainSentence } = game;
  return (
    <div class="big-game">
      <div class="frame-table" inert>
        <Screen
          key={table.game_number}
          view={table.view}
          players={players}
          play={async () => false}
          busy
        />
      </div>
      <p class="big-latest">
        {table.paused ? t("table-paused") : <Sentence text={table.log.at(-1) ?? ""} />}
      </p>
    </div>
  );
}
