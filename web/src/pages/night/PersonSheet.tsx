import { useState } from "preact/hooks";
import { LinkPanel } from "../../app/LinkPanel";
import { t } from "../../text";
import { isLocal, post } from "../../transport/api";
import { Button, RemoveButton, Sheet } from "../../ui";
import type { NightCommand } from "../../wire";
import { type AtNight, nightPath } from "./useNight";
import { rowOf } from "./wording";

interface PersonSheetProps {
  at: AtNight;
  entrant: string;
  onClose: () => void;
}

/** Actions for one entrant, offered to the organiser and to that entrant. */
export function PersonSheet({ at, entrant, onClose }: PersonSheetProps) {
  const { night, host, mine } = at;
  const [isMoving, setMoving] = useState(false);
  const row = rowOf(night, entrant);
  const token = at.tokenAmong([entrant]);
  if (!row || !token) return null;
  const { name, away, phone } = row;
  const run = (command: NightCommand) => at.command(command, token).then(onClose);
  const hasPhones = !isLocal(night.id);
  const isOrganiser = mine.some((own) => own.entrant === entrant && own.token === host);

  if (isMoving) {
    return (
      <Sheet title={name} onClose={onClose}>
        <LinkPanel
          load={() => post(`${nightPath(night.id)}/passes`, { entrant }, token)}
          title={t("night-new-phone")}
          note={t("night-new-phone-note", { name })}
        />
      </Sheet>
    );
  }
  return (
    <Sheet title={name} onClose={onClose}>
      {away ? (
        <Button tone="gold" icon="plus" onClick={() => run({ type: "return", entrant })}>
          <span class="name">{t("night-is-back", { name })}</span>
        </Button>
      ) : (
        <>
          <Button icon="leave" onClick={() => run({ type: "leave", entrant })}>
            <span class="name">{t("night-is-leaving", { name })}</span>
          </Button>
          {night.status === "playing" && <p class="soft">{t("night-leaving-note")}</p>}
        </>
      )}
      {hasPhones && (
        <Button icon="phone" onClick={() => setMoving(true)}>
          {t("night-new-phone")}
        </Button>
      )}
      {hasPhones && !away && (phone || row.has_device) && (
        <Button icon="edit" onClick={() => run({ type: "phone", entrant, phone: !phone })}>
          {t(phone ? "night-use-deck" : "night-use-phone")}
        </Button>
      )}
      {host && phone && !away && !isOrganiser && (
        <RemoveButton
          icon="crown"
          title={t("night-hand-on")}
          text={t("night-hand-on-text", { name })}
          yes={t("night-hand-on")}
          no={t("pad-cancel")}
          onYes={() => run({ type: "pass_host", entrant })}
        >
          {t("night-hand-on")}
        </RemoveButton>
      )}
    </Sheet>
  );
}
