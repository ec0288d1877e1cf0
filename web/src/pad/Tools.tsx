import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { LinkPanel } from "../app/LinkPanel";
import { get } from "../net/api";
import { Button, Sheet, toast } from "../ui";
import type { Link } from "../wire";
import { PAD_TITLES, type PadProps } from "./pads";
import { SetupForm } from "./SetupForm";

interface ToolsProps extends PadProps {
  tone?: "quiet";
  /** A list of the entries to correct, which calls `close` once one is chosen. */
  corrections?: (close: () => void) => ComponentChildren;
}

/** The buttons that every scorepad has. */
export function Tools({ pad, edit, tone, corrections }: ToolsProps) {
  const [open, setOpen] = useState<"menu" | "share" | "setup" | null>(null);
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
          disabled={!pad.can_undo}
          onClick={() => edit({ type: "undo" }).then(() => toast("Undone."))}
        />
      )}
      <Button tone={tone} icon="menu" label="Menu" onClick={() => setOpen("menu")} />
      {open === "menu" && (
        <Sheet title={title} onClose={close}>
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
              <Button icon="erase" onClick={() => edit({ type: "clear" }).then(close)}>
                Start afresh
              </Button>
              {corrections && <h3>Correct an entry</h3>}
              {corrections?.(close)}
            </>
          )}
        </Sheet>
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
            fixed
            onSave={(changed) => edit({ type: "set_up", setup: changed }).then(close)}
          />
        </Sheet>
      )}
    </>
  );
}
