/** What a rated game would cost its player, and the ways to call it off or to get it moving. */
import { t } from "../../text";
import { Button } from "../../ui";
import { Banner } from "./Banner";
import { type AtTable, nameOf, useTable } from "./context";
import { useReached } from "./timers";

/** This device's seats that would resign by leaving. */
export const boundSeats = ({ table, mine }: AtTable): number[] =>
  mine.filter((seat) => table.stakes.bound.includes(seat));

/** Whether the host would resign by removing this seat's player. */
export const costsHost = ({ table, mine }: AtTable, seat: number): boolean =>
  table.stakes.bound.includes(seat) && !mine.includes(seat);

/** Whether this device may end the pause, or give the present turn to a bot. */
export const useOverdue = (at: AtTable): boolean =>
  useReached(at.table.overdue_at, at.skew) && boundSeats(at).length > 0;

/** Says how a resigned game counts, as play may go on to another winner. */
export function resignation({ table, mine }: AtTable): string | undefined {
  const { resigned = [], awarded = [] } = table.stakes;
  const [me, first] = [mine.length === 1 ? (mine[0] ?? -1) : -1, resigned[0]];
  if (first === undefined) return undefined;
  if (resigned.includes(me)) return t("table-resigned-you");
  const name = nameOf(table, first);
  return t(awarded.includes(me) ? "table-resigned-won" : "table-resigned", { name });
}

async function callOff(at: AtTable) {
  for (const seat of boundSeats(at)) await at.connection.command({ type: "call_off" }, seat);
}

/** Asks to call off a rated game at no cost, if there are other people who could agree. */
export function AskToCallOff({ onAsked }: { onAsked: () => void }) {
  const at = useTable();
  if (boundSeats(at).length === 0 || at.table.stakes.bound.length < 2) return null;
  return <Button onClick={() => callOff(at).then(onAsked)}>{t("table-call-off-ask")}</Button>;
}

export function CallOffBanner() {
  const at = useTable();
  const asking = at.table.stakes.calling_off;
  const own = boundSeats(at);
  const playOn = () => at.connection.command({ type: "call_off", agree: false }, own[0]);
  const asked = own.every((seat) => asking.includes(seat));
  const name = nameOf(at.table, asking[0] ?? 0);
  return (
    <Banner
      icon="help"
      text={asked ? t("table-call-off-waiting") : t("table-call-off-question", { name })}
    >
      {!asked && <Button onClick={() => callOff(at)}>{t("table-call-off-agree")}</Button>}
      <Button onClick={playOn}>{t("table-call-off-refuse")}</Button>
    </Banner>
  );
}
