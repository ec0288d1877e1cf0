import { useEffect, useState } from "preact/hooks";
import { FullScreenPage } from "../../app/FullScreenPage";
import { Board } from "../../games/chickens/board/Board";
import { useDraft } from "../../games/chickens/board/draft";
import { Keypad } from "../../games/chickens/board/Keypad";
import { writeNotes } from "../../games/chickens/board/notes";
import { CardRow } from "../../games/chickens/cards";
import { lastChoice } from "../../games/chickens/choice";
import { Layout } from "../../games/chickens/Layout";
import { RoundEnd } from "../../games/chickens/Outcome";
import { Points } from "../../games/chickens/Points";
import { roundShortNote } from "../../games/chickens/score";
import { sizeOf } from "../../games/chickens/size";
import { rich, t } from "../../text";
import { announce, Button } from "../../ui";
import type { ChickensView } from "../../wire";
import { PlayerBadge } from "../table/PlayerBadge";
import { entriesIn, guessesBefore } from "./entries";
import { PadToolbar } from "./PadToolbar";
import { type PadProps, startPad } from "./pads";

/** One device for both players: the setter enters a row, and the device answers the guesses. */
export function Referee({ pad, edit, view, night }: PadProps & { view: ChickensView }) {
  const { names = [] } = pad.setup;
  const { phase, last_round: last, winner, rows } = view;
  const [seen, setSeen] = useState(-1);
  const [chosen, setChosen] = useState<{ index: number; version: number } | null>(null);
  // Once the pad has changed, the index may stand for another entry.
  const correcting = chosen?.version === pad.version ? chosen.index : null;
  const cancel = () => setChosen(null);
  const size = sizeOf(view.rules);
  const notesKey = `${pad.id}/${view.round}`;
  const takesNotes = phase === "guess" && correcting === null;
  const draft = useDraft(`${pad.version}/${correcting}`, size, takesNotes ? notesKey : undefined);
  const moves = entriesIn(view.history);
  const corrected = correcting === null ? undefined : moves[correcting];
  const hiding = corrected ? corrected.type === "row-set" : phase === "set";
  const reveal =
    !corrected && phase !== "guess" && (winner !== null || seen !== pad.version) && last;
  const made = correcting === null ? rows : guessesBefore(moves, correcting);
  const laying = pad.yours && !reveal;

  useEffect(() => {
    const event = moves.at(-1);
    if (event?.type === "guessed")
      announce(t("pad-answer-spoken", { red: event.red, blue: event.blue }));
  }, [pad.version]);

  // After an undo or a fresh start, the round's number is reused for another row.
  useEffect(() => {
    if (phase === "set") writeNotes(notesKey, null);
  }, [phase, notesKey]);

  const roundShort = reveal && roundShortNote(view, names);
  function startFairMatch() {
    lastChoice.patch({ equal_rounds: true });
    // The other player starts, as in a table's rematch.
    return startPad({ ...pad.setup, names: [...names].reverse(), equal_rounds: true });
  }

  function send(row: string) {
    const entry = { type: hiding ? "set" : "guess", row } as const;
    return edit({ type: "put", index: correcting ?? pad.entries, entry });
  }

  function prompt(): string {
    const of = (seat: number) => ({ name: names[seat] ?? "" });
    if (corrected) return t(hiding ? "pad-row-again" : "pad-guess-again", of(corrected.seat));
    if (winner !== null) return t("pad-match-won", of(winner));
    if (reveal) return t(reveal.found ? "pad-found" : "pad-missed", of(reveal.guesser));
    if (hiding) return t("pad-hide-prompt", of(view.setter));
    return t("pad-guess-prompt", {
      ...of(view.guesser),
      number: rows.length + 1,
      most: size.guesses,
    });
  }

  const corrections = moves.map((move, index) => ({
    entry: (
      <>
        <bdi>{names[move.seat]}</bdi>
        {move.type === "guessed" ? <CardRow row={move.row} /> : t("pad-hid-row")}
      </>
    ),
    label: t("pad-correct-entry", { number: index + 1 }),
    correct: () => setChosen({ index, version: pad.version }),
  }));

  return (
    <FullScreenPage
      title={night?.table ?? t("pad-title-referee")}
      actions={
        <PadToolbar
          pad={pad}
          edit={edit}
          night={night}
          tone="quiet"
          corrections={corrections.reverse()}
          onUndo={corrected && cancel}
        />
      }
      strip={
        corrected && (
          <div class="banner cluster pad-correcting">
            <p>
              {corrected.type === "guessed"
                ? rich("pad-correcting-guess", {
                    number: made.length + 1,
                    row: <CardRow row={corrected.row} />,
                  })
                : t("pad-correcting-row")}
            </p>
            <Button onClick={cancel}>{t("pad-cancel")}</Button>
          </div>
        )
      }
    >
      <Layout
        draft={laying ? draft : undefined}
        head={names.map((name, seat) => (
          <PlayerBadge key={seat} player={{ seat, name }} active={seat === view.turn}>
            <Points view={view} seat={seat} figures />
          </PlayerBadge>
        ))}
        board={
          <Board
            size={size}
            hidden={reveal ? reveal.hidden : null}
            rows={reveal ? reveal.rows : made}
            draft={laying ? draft : undefined}
            draftIn={hiding ? "barn" : "guess"}
          />
        }
        prompt={prompt()}
        now
      >
        {laying && (
          <Keypad
            draft={draft}
            action={t(hiding ? "pad-hide" : "pad-guess")}
            made={made}
            onSend={send}
          />
        )}
        {roundShort && (
          <div class="cc-round-end cluster">
            <p>{roundShort}</p>
            {pad.yours && (
              <Button tone="gold" onClick={startFairMatch}>
                {t("board-rematch-fair")}
              </Button>
            )}
          </div>
        )}
        {reveal && !roundShort && (
          <RoundEnd
            view={view}
            names={names}
            onNext={pad.yours && winner === null ? () => setSeen(pad.version) : undefined}
          />
        )}
      </Layout>
    </FullScreenPage>
  );
}
