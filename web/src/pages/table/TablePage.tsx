import { useEffect, useMemo } from "preact/hooks";
import { ErrorPage, LoadFailed, Loading } from "../../app/Page";
import type { RouteProps } from "../../app/router";
import { useLoaded } from "../../app/useLoaded";
import { GAMES } from "../../games";
import { post } from "../../transport/api";
import { Connection } from "../../transport/connection";
import { addToken, tablePath, tokensFor } from "../../transport/keyring";
import { toast, toastError, useStore } from "../../ui";
import type { Seated } from "../../wire";
import { Lobby } from "../lobby/Lobby";
import { useMissedSeat } from "../lobby/useMissedSeat";
import { useKeepsakes } from "../record/useKeepsakes";
import { TableContext, useTable } from "./context";
import { Frame } from "./Frame";
import { useFocusRescue } from "./useFocusRescue";
import { useNotices } from "./useNews";

export function TablePage({ params: { id = "" } }: RouteProps) {
  const connection = useMemo(() => new Connection(id), [id]);
  const live = useStore(connection.live);
  useEffect(() => () => connection.close(), [connection]);
  usePass(id);

  const { table, gone } = live;
  if (gone) return <ErrorPage title="No table here">{gone}</ErrorPage>;
  if (!table) return <Loading>Finding your table…</Loading>;
  return (
    <TableContext.Provider value={{ ...live, table, connection }}>
      <Room />
    </TableContext.Provider>
  );
}

function Room() {
  const { table } = useTable();
  // Loading starts in the lobby, so that the deal never waits for it.
  const { value: game, error } = useLoaded(GAMES[table.game].load);
  useNotices();
  useKeepsakes();
  useFocusRescue();
  const missedSeat = useMissedSeat();

  if (table.status === "waiting") return <Lobby missedSeat={missedSeat} />;
  if (table.game_number === 0) {
    return <ErrorPage title="Table closed">The host ended this table.</ErrorPage>;
  }
  if (error) return <LoadFailed />;
  return game ? <Frame game={game} missedSeat={missedSeat} /> : <Loading>Shuffling…</Loading>;
}

/** Takes the seat that a link from another device carries. */
function usePass(id: string): void {
  useEffect(() => {
    async function redeem() {
      const secret = new URLSearchParams(location.hash.slice(1)).get("pass");
      if (!secret) return;
      history.replaceState(null, "", location.pathname);
      const held = tokensFor(id).length;
      const { token } = await post<Seated>(`${tablePath(id)}/passes/redeem`, { secret });
      addToken(id, token);
      if (held === 0) toast("Your seat is on this device now too.");
    }
    const tryRedeem = () => redeem().catch(toastError);
    void tryRedeem();
    addEventListener("hashchange", tryRedeem);
    return () => removeEventListener("hashchange", tryRedeem);
  }, [id]);
}
