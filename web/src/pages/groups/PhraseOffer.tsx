import { useState } from "preact/hooks";
import { serverStates, usePlayer } from "../../players";
import { remindersOf } from "../../players/reminders";
import { t } from "../../text";
import { Button, useStore } from "../../ui";
import { PhraseSheet } from "../progress/PhraseSheet";
import { Note } from "./Note";

/** Offers a recovery phrase, as a member who loses their only device loses their membership. */
export function PhraseOffer() {
  const player = usePlayer();
  const reminders = remindersOf(player.key);
  const { noPhrase } = useStore(reminders);
  const lacksOne = useStore(serverStates)[player.key]?.has_phrase === false;
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      {lacksOne && !noPhrase && (
        <Note title={t("group-phrase-title")}>
          <p>{t("group-phrase-note")}</p>
          <div class="stack tight">
            <Button icon="book" onClick={() => setOpen(true)}>
              {t("player-phrase")}
            </Button>
            <Button tone="quiet" onClick={() => reminders.patch({ noPhrase: true })}>
              {t("player-not-now")}
            </Button>
          </div>
        </Note>
      )}
      {isOpen && <PhraseSheet player={player} onClose={() => setOpen(false)} />}
    </>
  );
}
