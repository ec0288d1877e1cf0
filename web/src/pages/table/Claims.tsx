import { useEffect } from "preact/hooks";
import { t } from "../../text";
import { Button, toast } from "../../ui";
import type { Claim } from "../../wire";
import { Banner } from "./Banner";
import { type AtTable, nameOf, useTable } from "./context";
import { costsHost } from "./Stakes";

const answererOf = ({ answerers }: Claim, mine: number[]) =>
  answerers.find((seat) => mine.includes(seat));

/** The oldest claim that this device may answer, or else this device's own claim. */
export const claimToShow = ({ table: { claims }, mine, claim }: AtTable): Claim | undefined =>
  claims.find((each) => answererOf(each, mine) !== undefined) ??
  claims.find(({ id }) => id === claim);

export function ClaimBanner() {
  const at = useTable();
  const claim = claimToShow(at);
  if (!claim) return null;
  const answerer = answererOf(claim, at.mine);
  if (answerer === undefined) return <Asking claim={claim} />;

  const answer = (allow: boolean) => () =>
    at.connection.command({ type: "answer_claim", claim: claim.id, allow }, answerer);
  const resigns =
    answerer !== claim.seat && costsHost(at, claim.seat) && at.table.seats[claim.seat]?.present;
  const note = resigns && (
    <small> {t("table-free-resigns", { name: nameOf(at.table, claim.seat) })}</small>
  );
  return (
    <Banner key={claim.id} icon="help" text={question(at, claim)} note={note}>
      <Button onClick={answer(true)}>{t("table-claim-allow")}</Button>
      <Button onClick={answer(false)}>{t("table-claim-refuse")}</Button>
    </Banner>
  );
}

/** Shows a new claim as a toast while a sheet hides its banner. */
export function useClaimNotice(hidden: boolean): void {
  const at = useTable();
  const claim = claimToShow(at);
  useEffect(() => {
    if (hidden && claim && claim.id !== at.claim) toast(question(at, claim));
  }, [claim?.id]);
}

/** Anyone can type the owner's name, as whoever found their phone might, so it proves nothing. */
function question({ table, mine }: AtTable, { name, seat }: Claim): string {
  const owner = nameOf(table, seat);
  return mine.includes(seat) || name === owner
    ? t("table-claim-own", { owner })
    : t("table-claim-question", { name, owner });
}

function Asking({ claim }: { claim: Claim }) {
  const { table, connection } = useTable();
  const { answerers } = claim;
  const here = answerers.filter((seat) => table.seats[seat]?.present);
  const others = answerers.filter((seat) => seat !== claim.seat);
  const names = (seats: number[]) =>
    seats.map((seat) => nameOf(table, seat)).reduce((first, last) => t("list-or", { first, last }));

  function text() {
    if (here.includes(claim.seat)) return t("table-claim-other-device", { name: names(here) });
    if (here.length > 0) return t("table-claim-waiting", { names: names(here) });
    if (others.length > 0)
      return t("table-claim-all-away", { names: names(others), count: others.length });
    return t("table-claim-nobody");
  }
  return (
    <div class="asking">
      <Banner icon="clock" text={text()}>
        <Button onClick={() => connection.withdrawClaim()}>{t("table-claim-cancel")}</Button>
        {here.length === 0 && <Button href="/me">{t("player-bring")}</Button>}
      </Banner>
    </div>
  );
}
