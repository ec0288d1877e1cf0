import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { LinkPanel } from "../../app/LinkPanel";
import { t } from "../../text";
import { get } from "../../transport/api";
import { Button, Sheet, toast } from "../../ui";
import type { Link } from "../../wire";
import { ConfirmSheet } from "./ConfirmSheet";
import { PAD_TITLES, type PadProps } from "./pads";
import { SetupForm } from "./SetupForm";

interface PadToolbarProps extends PadProps {
  tone?: "quiet";
  /** A list of the entries to correct, which calls `close` once one is chosen. */
  corrections?: (close: () => void) => ComponentChildren;
  /** Stands in for Undo while something is half done. */
  onUndo?: () => void;
}

/** The buttons that every scorepad has. */
export function PadToolbar({ pad, edit, tone, corrections, onUndo }: PadToolbarProps) {
  const [open, setOpen] = useState<"menu" | "share" | "setup" | "clear" | null>(null);
  const { id, setup, yours } = pad;
  const close = () => setOpen(null);
  const title = PAD_TITLES[setup.kind];
  return (
    <>
      {yours && (
        <Button
          tone={tone}
          icon="again"
          label="Undo"
          disabled={!pad.can_undo && !onUndo}
          onClick={onUndo ?? (() => edit({ type: "undo" }).then(() => toast(t("pad-undone"))))}
        />
      )}
      <Button tone={tone} icon="menu" label="Menu" onClick={() => setOpen("menu")} />
      {open === "menu" && (
        <Sheet title={title} onClose={close}>
          {yours && pad.can_redo && (
            <Button icon="next" onClick={() => edit({ type: "redo" }).then(close)}>
              {t("pad-redo")}
            </Button>
          )}
          <Button icon="share" onClick={() => setOpen("share")}>
            Let others follow
          </Button>
          <Button icon="download" href={`/api/pads/${id}/csv`}>
            Export as CSV
          </Button>
          {yours && setup.kind !== "helper" && (
            <Button icon="settings" onClick={() => setOpen("setup")}>
              Names and options
            </Button>
          )}
          {yours && pad.entries > 0 && (
            <>
              <Button icon="erase" onClick={() => setOpen("clear")}>
                Start afresh
              </Button>
              {corrections && <h3>Correct an entry</h3>}
              {corrections?.(close)}
            </>
          )}
        </Sheet>
      )}
      {open === "clear" && (
        <ConfirmSheet
          title={t("pad-clear-title")}
          yes={t("pad-clear")}
          onYes={() => edit({ type: "clear" }).then(close)}
          onNo={close}
        >
          {t("pad-clear-text")}
        </ConfirmSheet>
      )}
      {open === "share" && (
        <Sheet title="Let others follow" onClose={close}>
          <LinkPanel
            load={() => get<Link>(`/pads/${id}/invite`)}
            title={title}
            note="They see it change as you write. Only this device can write on it."
          />
        </Sheet>
      )}
      {open === "setup" && (
        <Sheet title="Names and options" onClose={close}>
          <SetupForm
            initial={setup}
            version={pad.version}
            onSave={(changed, known) => edit({ type: "set_up", setup: changed }, known).then(close)}
          />
        </Sheet>
      )}
    </>
  );
}
