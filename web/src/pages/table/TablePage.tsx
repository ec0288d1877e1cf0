import { useEffect, useMemo } from "preact/hooks";
import { Awaited, ErrorPage, LoadFailed, Loading } from "../../app/Page";
import { type RouteProps, replaceRoute } from "../../app/router";
import { currentRoute } from "../../app/site";
import { useLoaded } from "../../app/useLoaded";
import { GAMES } from "../../games";
import { Junior } from "../../junior";
import { useDismissal } from "../../notifications/useDismissal";
import { exchange } from "../../players";
import { keepToken } from "../../players/seats";
import { t } from "../../text";
import { isAbsent, isLocal, post } from "../../transport/api";
import { Connection } from "../../transport/connection";
import { tablePath } from "../../transport/tokens";
import { toast, toastError, useStore } from "../../ui";
import { Lobby } from "../lobby/Lobby";
import { useMissedSeat } from "../lobby/useMissedSeat";
import { witness } from "../progress/seals";
import { useNotices } from "./announcements";
import { TableContext, useTable } from "./context";
import { InPlay } from "./InPlay";
import { useFocusRescue } from "./useFocusRescue";
import { useJuniorTurn } from "./useJuniorTurn";

export function TablePage({ params: { id = "" } }: RouteProps) {
  const connection = useMemo(() => new Connection(id), [id]);
  const live = useStore(connection.live);
  useEffect(() => () => connection.close(), [connection]);
  useSeatPass(id);
  useDismissal(id);

  const { table, error } = live;
  if (error || !table) {
    return (
      <Awaited
        error={error}
        title={t(isAbsent(error) ? "table-gone" : "transport-unanswered-title")}
      >
        {t("table-finding")}
      </Awaited>
    );
  }
  return (
    <TableContext.Provider value={{ ...live, table, connection }}>
      <LobbyOrGame />
    </TableContext.Provider>
  );
}

function LobbyOrGame() {
  const { table } = useTable();
  // Loading starts in the lobby, so that the deal never waits for it.
  const { value: game, error } = useLoaded(GAMES[table.game].load);
  useNotices();
  useEffect(() => witness(table.seals), [table.seals]);
  // Fetch the journals when a game is settled, as the server has just added its result.
  const settled = [table.standings.results.length, table.stakes.rated, table.ended].join();
  useEffect(() => void (table.game_number > 0 && !isLocal(table.id) && exchange()), [settled]);
  useFocusRescue();
  const missedSeat = useMissedSeat();
  const junior = useJuniorTurn();

  if (table.status === "waiting") return <Lobby missedSeat={missedSeat} />;
  if (table.game_number === 0) {
    return <ErrorPage title={t("table-closed")}>{t("table-ended")}</ErrorPage>;
  }
  if (error) return <LoadFailed />;
  return game ? (
    <Junior on={junior}>
      <InPlay game={game} missedSeat={missedSeat} />
    </Junior>
  ) : (
    <Loading>{t("table-dealing")}</Loading>
  );
}

/** Redeems a seat pass in the page's link, which came from another device. */
function useSeatPass(id: string): void {
  useEffect(() => {
    async function redeem() {
      const { pathname, hash } = currentRoute();
      const secret = new URLSearchParams(hash.slice(1)).get("pass");
      // On a static site, a link to another table also changes only the fragment.
      if (!secret || !pathname.includes(id)) return;
      replaceRoute(pathname);
      const { token } = await post(`${tablePath(id)}/passes/redeem`, { secret });
      keepToken(id, token);
      toast(t("table-seat-arrived"));
    }
    const tryRedeem = () => redeem().catch(toastError);
    void tryRedeem();
    addEventListener("hashchange", tryRedeem);
    return () => removeEventListener("hashchange", tryRedeem);
  }, [id]);
}
