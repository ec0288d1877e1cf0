import { useState } from "preact/hooks";
import { CardRow } from "../../games/chickens/cards";
import { t } from "../../text";
import { Button, Sheet, stored } from "../../ui";
import type { PadEntry, PadState } from "../../wire";

/** The pad id and version of the merge notice that this device last closed. */
const noticed = stored("pad-merge", { at: "" });

/** Says that two unsynced devices changed the pad, and shows the entries that conflicted. */
export function MergeNotice({ pad }: { pad: PadState }) {
  const at = `${pad.id} ${pad.version}`;
  const [isOpen, setOpen] = useState(noticed.get().at !== at);
  if (!isOpen) return null;

  function close() {
    noticed.patch({ at });
    setOpen(false);
  }

  function describe(entry: PadEntry) {
    if (entry.type === "game")
      return t("pad-aside-game", { name: pad.setup.names?.[entry.winner] ?? "" });
    return entry.type === "set" ? t("pad-aside-row") : <CardRow row={entry.row} />;
  }

  return (
    <Sheet title={t("pad-merged-title")} onClose={close}>
      <p>{t("pad-merged-text")}</p>
      {pad.set_aside.length > 0 && <p>{t("pad-merged-aside")}</p>}
      <ul class="pad-entries stack">
        {pad.set_aside.map((entry, index) => (
          <li key={index} class="cluster">
            {describe(entry)}
          </li>
        ))}
      </ul>
      <Button tone="gold" onClick={close}>
        {t("pad-merged-close")}
      </Button>
    </Sheet>
  );
}
