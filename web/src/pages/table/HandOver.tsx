import { useEffect } from "preact/hooks";
import { Pointer, useJunior } from "../../junior";
import { useSpokenPrompt } from "../../speech";
import { rich, t } from "../../text";
import { isDoneWith } from "../../transport/holder";
import { Avatar, announce, Button } from "../../ui";
import { Countdown } from "./Countdown";
import { nameOf, turnOf, useTable } from "./context";
import { useFocusOnMount } from "./useFocusRescue";

/** Hides a shared device's cards once its holder is done, and whenever the page is hidden. */
export function useHandOver(settled: boolean): void {
  const { table, mine, connection } = useTable();
  const done = settled && isDoneWith(table, mine);
  useEffect(() => {
    if (done) connection.cover();
  }, [done]);

  useEffect(() => {
    const coverIfHidden = () => document.hidden && connection.cover();
    document.addEventListener("visibilitychange", coverIfHidden);
    return () => {
      document.removeEventListener("visibilitychange", coverIfHidden);
      connection.cover();
    };
  }, [connection]);
}

/** The hand-over screen. It asks for the player on turn, and otherwise lets anyone here look. */
export function HandOver() {
  const { table, connection, mine, mover } = useTable();
  const turn = turnOf(table);
  const name = mover === null ? null : nameOf(table, mover);
  const junior = useJunior();
  const pass = name === null ? "" : t("table-pass-spoken", { name });
  useEffect(() => announce(pass || t("table-covered"), "never"), [pass]);
  useSpokenPrompt(pass, pass);

  return (
    // The focus is not on a button: the last player's Enter must not uncover the next one's cards.
    <section class="hand-over message" ref={useFocusOnMount()} tabIndex={-1}>
      {mover === null ? (
        <>
          <h2>{t("table-covered")}</h2>
          <p>{turn !== null && t("table-turn", { name: nameOf(table, turn) })}</p>
        </>
      ) : (
        <>
          <Avatar seat={mover} seats={table.seats} />
          <h2>{rich("table-pass", { name: <bdi>{name}</bdi> })}</h2>
          <p>{t("table-no-peeking")}</p>
        </>
      )}
      {table.deadline && <Countdown deadline={table.deadline} sentence="clock-left" />}
      <div class="hand-over-people wrap">
        {(mover === null ? mine : [mover]).map((seat) => (
          <Button
            key={seat}
            tone={mover === null ? "plain" : "gold"}
            large={mover !== null}
            icon={junior ? undefined : "eye"}
            onClick={() => connection.uncover(seat)}
          >
            {junior && <Avatar seat={seat} seats={table.seats} />}
            <span class="name">{t("table-i-am", { name: nameOf(table, seat) })}</span>
            {mover !== null && <Pointer />}
          </Button>
        ))}
      </div>
    </section>
  );
}
