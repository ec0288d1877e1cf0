import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { useTitle } from "../../app/router";
import { GAMES } from "../../games";
import type { GameModule } from "../../games/interface";
import { sound } from "../../sound";
import { readOut, useAlone } from "../../speech";
import { t, words } from "../../text";
import { announce, clearNotices, toast } from "../../ui";
import type { View } from "../../wire";
import { useTable } from "./context";

/** After a long absence, only the latest sentences are read out. The log has them all. */
const MOST_SPOKEN = 12;

/** Shows what the table announces from now on, such as a freed seat. */
export function useNotices(): void {
  const { table, mine } = useTable();
  const seen = useRef(table.version);
  useEffect(() => {
    const allHere = table.seats.every(({ kind }, seat) => kind === "bot" || mine.includes(seat));
    for (const { version, message } of table.notices) {
      if (version <= seen.current) continue;
      // A toast would cover the Undo button, to tell its player what they have just done.
      if (allHere && message.key === "notice-undo") announce(words(message));
      else toast(words(message));
    }
    seen.current = table.version;
  }, [table.notices]);
}

/** Reads out each new sentence of the log once, and then says when it has become your turn. */
export function useNarration({ spoken = String, publicText }: GameModule<View>): void {
  const { table, mover, shared } = useTable();
  const { log, game_number: game, view, you } = table;
  const told = useRef({ game, length: log.length });
  useAlone(!shared && table.seats.every(({ kind }, seat) => seat === you.seat || kind === "bot"));

  // Notices that were shown or spoken to one player must not stay for the next player.
  useLayoutEffect(
    () => (shared && you.seat !== null ? clearNotices : undefined),
    [shared, you.seat],
  );

  useLayoutEffect(() => {
    if (!view) return;
    const from = told.current.game === game ? told.current.length : 0;
    told.current = { game, length: log.length };
    for (const [index, text] of [...log.entries()].slice(from).slice(-MOST_SPOKEN)) {
      announce(spoken(text), "never");
      readOut(spoken(text), spoken(publicText?.(view, index, text) ?? ""));
    }
  }, [game, log.length]);

  const yours = mover !== null && mover === you.seat;
  useEffect(() => {
    if (!yours) return;
    // The game's screen reads out its own prompt.
    announce(t("table-your-turn"), "never");
    sound("turn", 350);
  }, [yours, game]);
  const { title } = GAMES[table.game];
  useTitle(
    t("app-page-title", {
      title: mover === null ? title : t("table-title-your-turn", { game: title }),
    }),
  );
}
