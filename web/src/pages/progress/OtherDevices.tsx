import { useState } from "preact/hooks";
import { LinkPanel } from "../../app/LinkPanel";
import { type Player, requireAccount, shownName } from "../../players";
import { upgradeAgain } from "../../players/start";
import { t } from "../../text";
import { post } from "../../transport/api";
import { Button, Sheet } from "../../ui";
import { BringSheet } from "./BringSheet";
import { DevicesSheet } from "./DevicesSheet";
import { PhraseSheet } from "./PhraseSheet";

/** Ways to add a player to another device, and to list the devices that have the player. */
export function OtherDevices({ player }: { player: Player }) {
  const [open, setOpen] = useState<"link" | "phrase" | "devices" | null>(null);
  const close = () => setOpen(null);
  const name = shownName(player);

  async function link() {
    const { id, token } = await requireAccount(player.key);
    return post(`/players/${id}/links`, undefined, token);
  }

  return (
    <>
      <p class="soft">{t("player-elsewhere-note")}</p>
      <div class="progress-buttons wrap">
        <Button icon="share" onClick={() => setOpen("link")}>
          {t("player-link")}
        </Button>
        <Button icon="book" onClick={() => setOpen("phrase")}>
          {t("player-phrase")}
        </Button>
        {player.account && (
          <Button icon="phone" onClick={() => setOpen("devices")}>
            {t("player-devices")}
          </Button>
        )}
      </div>
      {open === "link" && (
        <Sheet title={t("player-link")} onClose={close}>
          <LinkPanel load={link} title={name} note={t("player-link-note", { name })} />
          <p class="soft">{t("player-link-app")}</p>
        </Sheet>
      )}
      {open === "phrase" && <PhraseSheet player={player} onClose={close} />}
      {open === "devices" && <DevicesSheet player={player} onClose={close} />}
    </>
  );
}

/** For a player whom the server doesn't know, as when it has lost its database. */
export function Unknown({ player }: { player: Player }) {
  const [bringing, setBringing] = useState(false);
  return (
    <section class="panel stack">
      <p>{t("player-unknown-note", { name: shownName(player) })}</p>
      <div class="progress-buttons wrap">
        <Button onClick={() => setBringing(true)}>{t("player-bring-back")}</Button>
        <Button onClick={() => requireAccount(player.key).then(upgradeAgain)}>
          {t("player-afresh")}
        </Button>
      </div>
      {bringing && <BringSheet onClose={() => setBringing(false)} />}
    </section>
  );
}
