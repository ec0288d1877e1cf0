import { useEffect, useState } from "preact/hooks";
import { Stage } from "../app/Stage";
import { Board, GUESSES } from "../chickens/Board";
import { useDraft } from "../chickens/draft";
import { Keys } from "../chickens/Keys";
import { Layout } from "../chickens/Layout";
import { CardRow } from "../chickens/pieces";
import { PlayerBadge } from "../table/PlayerBadge";
import { announce, Button, toastError } from "../ui";
import type { ChickensView } from "../wire";
import { PAD_TITLES, type PadProps } from "./pads";
import { Tools } from "./Tools";

/** One device for both players: the setter enters a row, and it then answers the guesses. */
export function Referee({ pad, edit, view }: PadProps & { view: ChickensView }) {
  const { names = [] } = pad.setup;
  const { phase, last_round: last, winner, rows } = view;
  const [seen, setSeen] = useState(-1);
  const [correcting, setCorrecting] = useState<number | null>(null);
  const [busy, setBusy] = useState(false);
  const draft = useDraft(`${pad.version}/${correcting}`);
  const moves = view.history.filter((e) => e.type === "row-set" || e.type === "guessed");
  const mended = correcting === null ? undefined : moves[correcting];
  const hiding = mended ? mended.type === "row-set" : phase === "set";
  const reveal = !mended && phase !== "guess" && (winner !== null || seen !== pad.version) && last;
  const laying = pad.yours && !reveal;

  useEffect(() => {
    const event = moves.at(-1);
    if (event?.type === "guessed") announce(`${event.red} red and ${event.blue} blue.`);
  }, [pad.version]);

  async function send(row: string) {
    setBusy(true);
    const entry = { type: hiding ? "set" : "guess", row } as const;
    await edit({ type: "put", index: correcting ?? pad.entries, entry }).catch(toastError);
    setCorrecting(null);
    setBusy(false);
  }

  function prompt(): string {
    if (mended) return `Lay ${names[mended.seat]}'s ${hiding ? "row" : "guess"} again`;
    if (winner !== null) return `${names[winner]} wins the match!`;
    if (reveal) return `${names[reveal.guesser]} ${reveal.found ? "found it" : "missed it"}!`;
    if (hiding) return `${names[view.setter]}: hide a row, in secret`;
    return `${names[view.guesser]}: guess ${rows.length + 1} of ${GUESSES}`;
  }

  const corrections = (close: () => void) => (
    <ul class="pad-entries">
      {moves
        .map((move, index) => (
          <li key={index}>
            <span class="name">{names[move.seat]}</span>
            {move.type === "guessed" ? <CardRow row={move.row} /> : "hid a row"}
            <Button
              icon="edit"
              label={`Correct entry ${index + 1}`}
              onClick={() => [setCorrecting(index), close()]}
            />
          </li>
        ))
        .reverse()}
    </ul>
  );

  return (
    <Stage
      title={PAD_TITLES.referee}
      actions={<Tools pad={pad} edit={edit} tone="quiet" corrections={corrections} />}
      strip={
        mended && (
          <div class="banner">
            Correcting an entry. <Button onClick={() => setCorrecting(null)}>Cancel</Button>
          </div>
        )
      }
    >
      <Layout
        head={names.map((name, seat) => (
          <PlayerBadge key={seat} player={{ seat, name }} active={seat === view.turn}>
            {view.scores[seat]} of {view.target}
          </PlayerBadge>
        ))}
        board={
          <Board
            hidden={reveal ? reveal.hidden : null}
            rows={mended ? [] : reveal ? reveal.rows : rows}
            draft={laying ? draft : undefined}
            draftIn={hiding ? "barn" : "guess"}
          />
        }
        prompt={prompt()}
        now
      >
        {laying && (
          <Keys draft={draft} action={hiding ? "Hide" : "Guess"} busy={busy} onSend={send} />
        )}
        {pad.yours && reveal && winner === null && (
          <Button class="cc-next" tone="gold" large onClick={() => setSeen(pad.version)}>
            Next round
          </Button>
        )}
      </Layout>
    </Stage>
  );
}
