import { isStatic } from "../app/site";
import { useLoaded } from "../app/useLoaded";
import { t } from "../text";
import { Button, useStore } from "../ui";
import { needsCopy, noteCopy, remindersOf } from "./reminders";
import { usePlayer } from "./roster";

/** Reminds a player to download their data, which on a static site only the browser holds. */
export function CopyReminder() {
  const { key } = usePlayer();
  const { copied } = useStore(remindersOf(key));
  const { value } = useLoaded(async () => isStatic && needsCopy(key), `${key} ${copied}`);
  if (!value) return null;
  const download = async () => (await import("./download")).downloadData(key);
  return (
    <section class="panel stack tight" aria-label={t("player-copy-save")}>
      <p>{t("player-copy-note")}</p>
      <div class="cluster">
        <Button icon="download" onClick={download}>
          {t("player-copy-save")}
        </Button>
        <Button tone="quiet" onClick={() => noteCopy(key)}>
          {t("player-not-now")}
        </Button>
      </div>
    </section>
  );
}
