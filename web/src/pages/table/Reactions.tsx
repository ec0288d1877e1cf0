import { useEffect, useState } from "preact/hooks";
import type { Player } from "../../games/interface";
import { sound } from "../../sound";
import { announce, Button, Sheet, toastError } from "../../ui";
import type { Reaction } from "../../wire";
import { nameOf, useTable } from "./context";

const WORDS: Record<Reaction, string> = {
  moo: "Moo!",
  nice: "Nice one!",
  oops: "Oops!",
  wow: "Holy cow!",
  thinking: "Hmm…",
  "good-game": "Good game!",
};
const SHOWN_FOR = 3000;

type Bubbles = Record<number, Player["reaction"]>;

/** What each seat is calling out just now. */
export function useReactions(): Bubbles {
  const { connection } = useTable();
  const [bubbles, setBubbles] = useState<Bubbles>({});

  useEffect(() => {
    let count = 0;
    return connection.reactions.subscribe(() => {
      const { table } = connection.live.get();
      const heard = connection.reactions.get();
      if (!table || !heard) return;
      const { seat, reaction } = heard;
      const bubble = { id: ++count, text: WORDS[reaction] };
      setBubbles((old) => ({ ...old, [seat]: bubble }));
      setTimeout(
        () => setBubbles((old) => (old[seat] === bubble ? { ...old, [seat]: null } : old)),
        SHOWN_FOR,
      );
      announce(`${nameOf(table, seat)} says: ${bubble.text}`);
      sound(reaction === "moo" ? "moo" : "cluck");
    });
  }, [connection]);
  return bubbles;
}

export function ReactionSheet({ onClose }: { onClose: () => void }) {
  const { connection } = useTable();
  function react(reaction: Reaction) {
    onClose();
    connection.post("reactions", { reaction }).catch(toastError);
  }
  return (
    <Sheet title="Say something" onClose={onClose}>
      <div class="reactions">
        {Object.entries(WORDS).map(([reaction, words]) => (
          <Button
            key={reaction}
            large
            tone={reaction === "moo" ? "gold" : "plain"}
            autofocus={reaction === "moo"}
            onClick={() => react(reaction as Reaction)}
          >
            {words}
          </Button>
        ))}
      </div>
    </Sheet>
  );
}
