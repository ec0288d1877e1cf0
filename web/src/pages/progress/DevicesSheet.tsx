import { useState } from "preact/hooks";
import { useLoaded } from "../../app/useLoaded";
import { type Player, requireAccount, serverStates, shownName } from "../../players";
import { devicesOf, leaveDevice, shutOut } from "../../players/moving";
import { LOCALE, t } from "../../text";
import { RemoveButton, Sheet, toast, useStore } from "../../ui";
import type { Device } from "../../wire";

const dayOf = (seconds: number) =>
  new Date(seconds * 1000).toLocaleDateString(LOCALE, { dateStyle: "medium" });

export function DevicesSheet({ player, onClose }: { player: Player; onClose: () => void }) {
  const [gone, setGone] = useState<string[]>([]);
  const { value, error } = useLoaded(() => requireAccount(player.key).then(devicesOf));
  const devices = value?.filter(({ id }) => !gone.includes(id)) ?? [];
  const hasPhrase = useStore(serverStates)[player.key]?.has_phrase;
  const name = shownName(player);

  async function shut({ id }: Device) {
    await shutOut(await requireAccount(player.key), id);
    setGone([...gone, id]);
    toast(t(hasPhrase ? "player-shut-done-phrase" : "player-shut-done"));
  }

  return (
    <Sheet title={t("player-devices")} onClose={onClose}>
      {!value && <p class="soft">{error?.message ?? t("app-loading")}</p>}
      <ul class="stack tight">
        {devices.map((device) => {
          const label = device.label ?? t("player-device-unnamed");
          const dates = { added: dayOf(device.created_at), used: dayOf(device.active_at) };
          return (
            <li key={device.id} class="device cluster spread sunk">
              <span>
                <b class="name">{label}</b>
                <span class="soft">
                  {device.yours ? t("player-device-this") : t("player-device-dates", dates)}
                </span>
              </span>
              {!device.yours && (
                <RemoveButton
                  title={t("player-shut-title", { label })}
                  text={t("player-shut-text", { name })}
                  yes={t("player-shut")}
                  onYes={() => shut(device)}
                >
                  {t("player-shut")}
                </RemoveButton>
              )}
            </li>
          );
        })}
      </ul>
      {value &&
        (hasPhrase || devices.length > 1 ? (
          <RemoveButton
            icon="leave"
            title={t("player-leave-title", { name })}
            text={t("player-leave-text")}
            yes={t("player-leave")}
            onYes={() => leaveDevice(player.key)}
          >
            {t("player-leave")}
          </RemoveButton>
        ) : (
          <p class="soft">{t("player-leave-last", { name })}</p>
        ))}
    </Sheet>
  );
}
