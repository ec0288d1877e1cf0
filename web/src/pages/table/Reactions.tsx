import { useEffect, useState } from "preact/hooks";
import type { Occupant } from "../../games/interface";
import { sound } from "../../sound";
import { t } from "../../text";
import { announce, Button, Sheet, toastError } from "../../ui";
import type { Reaction } from "../../wire";
import { nameOf, useTable } from "./context";

const REACTIONS: Reaction[] = ["moo", "nice", "oops", "wow", "thinking", "good-game"];
const SHOWN_FOR = 3000;

type Bubbles = Record<number, Occupant["reaction"]>;

/** Each seat's reaction, for as long as it is on show. */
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
      const bubble = { id: ++count, text: t(`table-reaction-${reaction}`) };
      setBubbles((old) => ({ ...old, [seat]: bubble }));
      setTimeout(
        () => setBubbles((old) => (old[seat] === bubble ? { ...old, [seat]: null } : old)),
        SHOWN_FOR,
      );
      announce(t("table-says", { name: nameOf(table, seat), reaction: bubble.text }));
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
    <Sheet title={t("table-reactions")} onClose={onClose}>
      <div class="reactions">
        {REACTIONS.map((reaction) => (
          <Button
            key={reaction}
            large
            tone={reaction === "moo" ? "gold" : "plain"}
            autofocus={reaction === "moo"}
            onClick={() => react(reaction)}
          >
            {t(`table-reaction-${reaction}`)}
          </Button>
        ))}
      </div>
    </Sheet>
  );
}
