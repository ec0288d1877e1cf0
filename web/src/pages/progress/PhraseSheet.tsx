import { useRef, useState } from "preact/hooks";
import { copy } from "../../app/share";
import { exchange, type Player, requireAccount, serverStates, shownName } from "../../players";
import { t } from "../../text";
import { post } from "../../transport/api";
import { Button, Sheet, useStore } from "../../ui";
import "./progress.css";

/** A new phrase revokes the old one, so it is made by a button and not by opening the sheet. */
export function PhraseSheet({ player, onClose }: { player: Player; onClose: () => void }) {
  const [phrase, setPhrase] = useState("");
  const field = useRef<HTMLInputElement>(null);
  const hasOne = useStore(serverStates)[player.key]?.has_phrase;

  async function make() {
    const { id, token } = await requireAccount(player.key);
    setPhrase((await post(`/players/${id}/phrases`, undefined, token)).phrase);
    void exchange();
  }

  return (
    <Sheet title={t("player-phrase")} onClose={onClose}>
      {phrase ? (
        <>
          <p role="status">{t("player-phrase-keep")}</p>
          <ol class="phrase sunk" translate={false} lang="en">
            {phrase.split(" ").map((word, place) => (
              <li key={place}>{word}</li>
            ))}
          </ol>
          <div class="with-button wrap">
            <input
              ref={field}
              class="input"
              aria-label={t("player-phrase")}
              value={phrase}
              readOnly
            />
            <Button icon="copy" onClick={() => field.current && copy(field.current)}>
              {t("player-phrase-copy")}
            </Button>
          </div>
        </>
      ) : (
        <>
          <p>{t("player-phrase-note", { name: shownName(player) })}</p>
          {hasOne && <p>{t("player-phrase-exists")}</p>}
          <Button tone="gold" onClick={make}>
            {t(hasOne ? "player-phrase-replace" : "player-phrase-make")}
          </Button>
        </>
      )}
    </Sheet>
  );
}
