import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { saveFile } from "../../app/DownloadButton";
import { LinkPanel } from "../../app/LinkPanel";
import { isStatic } from "../../app/site";
import { useLoaded } from "../../app/useLoaded";
import { exchange } from "../../players";
import { t } from "../../text";
import { get } from "../../transport/api";
import { Button, ConfirmSheet, Sheet, toast } from "../../ui";
import { ChooseGroup } from "../groups/EnterPad";
import { useMembership } from "../groups/membership";
import { entriesOf, startNextPad } from "../groups/padEntries";
import { askPad, type PadProps, padTitle } from "./pads";
import { SetupForm } from "./SetupForm";

interface PadToolbarProps extends PadProps {
  tone?: "quiet";
  /** The entries that can be corrected, each with the label of its button. */
  corrections?: { entry: ComponentChildren; label: string; correct: () => void }[];
  /** Replaces Undo while a correction is half made. */
  onUndo?: () => void;
}

/** The buttons that every scorepad has. */
export function PadToolbar({ pad, edit, night, tone, corrections, onUndo }: PadToolbarProps) {
  const [open, setOpen] = useState<"menu" | "share" | "setup" | "clear" | "group" | null>(null);
  const { me, groups, isKnown } = useMembership();
  const { id, setup, yours } = pad;
  const isMenuOpen = open === "menu";
  const mayCount = !!me && yours && !night && setup.kind !== "helper";
  const { value: entries, error } = useLoaded(
    async () => (isMenuOpen && me && mayCount ? entriesOf(id, groups, me) : []),
    `${isMenuOpen} ${isKnown}`,
  );
  // A group may count this pad, so without the server's answer it is not offered for clearing.
  const isUnsure = mayCount && (!isKnown || !!error);
  const saveCsv = async () => saveFile(await askPad(id, "/csv", { method: "GET", isFile: true }));
  const close = () => setOpen(null);
  const title = padTitle(setup.kind);
  const setupTitle = t(setup.kind === "helper" ? "pad-setup-board" : "pad-setup");
  return (
    <>
      {yours && (
        <Button
          tone={tone}
          icon="again"
          label={t("pad-undo")}
          disabled={!pad.can_undo && !onUndo}
          onClick={onUndo ?? (() => edit({ type: "undo" }).then(() => toast(t("pad-undone"))))}
        />
      )}
      {night && (
        <Button tone={tone} icon="trophy" label={t("night-title")} href={`/n/${night.id}`} />
      )}
      <Button tone={tone} icon="menu" label={t("pad-menu")} onClick={() => setOpen("menu")} />
      {open === "menu" && (
        <Sheet title={title} onClose={close}>
          {yours && pad.can_redo && (
            <Button icon="next" onClick={() => edit({ type: "redo" }).then(close)}>
              {t("pad-redo")}
            </Button>
          )}
          {night && yours && (
            <Button icon="edit" onClick={() => [close(), night.typeScores()]}>
              {t("night-type-scores")}
            </Button>
          )}
          {!isStatic && !night && (
            <Button icon="share" onClick={() => setOpen("share")}>
              {t("pad-share")}
            </Button>
          )}
          {mayCount && !isUnsure && groups.length > 0 && (
            <Button icon="people" onClick={() => setOpen("group")}>
              {t("group-pad-count")}
            </Button>
          )}
          {!night && (
            <>
              <Button icon="screen" href={`/pad/${id}/screen`}>
                {t("big-title")}
              </Button>
              <Button icon="download" onClick={saveCsv}>
                {t("pad-export")}
              </Button>
            </>
          )}
          {yours && !night && (
            <Button icon="settings" onClick={() => setOpen("setup")}>
              {setupTitle}
            </Button>
          )}
          {yours && pad.entries > 0 && (
            <>
              {me && (isUnsure || entries?.length) ? (
                <Button icon="plus" onClick={() => startNextPad(setup, entries ?? [], me)}>
                  {t("group-pad-next")}
                </Button>
              ) : (
                <Button icon="erase" disabled={!entries} onClick={() => setOpen("clear")}>
                  {t("pad-start-afresh")}
                </Button>
              )}
              {corrections && <h3>{t("pad-corrections")}</h3>}
              {corrections && (
                <ul class="pad-entries stack">
                  {corrections.map(({ entry, label, correct }) => (
                    <li key={label} class="cluster">
                      {entry}
                      <Button icon="edit" label={label} onClick={() => [close(), correct()]} />
                    </li>
                  ))}
                </ul>
              )}
            </>
          )}
          {isUnsure && <p class="soft">{t("group-pad-later")}</p>}
        </Sheet>
      )}
      {open === "clear" && (
        <ConfirmSheet
          title={t("pad-clear-title")}
          yes={t("pad-clear")}
          onYes={() => edit({ type: "clear" }).then(close)}
          onNo={close}
          text={t("pad-clear-text")}
        />
      )}
      {open === "group" && me && <ChooseGroup groups={groups} me={me} pad={id} onClose={close} />}
      {open === "share" && (
        <Sheet title={t("pad-share")} onClose={close}>
          <LinkPanel
            load={() => exchange().then(() => get(`/pads/${id}/invite`))}
            title={title}
            note={t("pad-share-note")}
          />
        </Sheet>
      )}
      {open === "setup" && (
        <Sheet title={setupTitle} onClose={close}>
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
