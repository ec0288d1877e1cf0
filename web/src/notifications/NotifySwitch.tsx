import { isStatic } from "../app/site";
import { players, shownName, usePlayer } from "../players";
import { t } from "../text";
import { Switch, useStore } from "../ui";
import { useWorking } from "../ui/Button";
import { asked, canNotify } from "./state";
import { turnOff, turnOn } from "./subscription";

/** The switch for notifications. With `explain`, it says why a browser can't have them. */
export function NotifySwitch({ explain = false }: { explain?: boolean }) {
  const player = usePlayer();
  const isShared = useStore(players).length > 1;
  const wanted = useStore(asked)[player.key];
  const [working, run] = useWorking();

  if (!canNotify) {
    const why = t(isSecureContext ? "notify-needs-app" : "notify-needs-https");
    return explain && !isStatic ? <p class="soft">{why}</p> : null;
  }
  const isOn = wanted === true && Notification.permission === "granted";
  return (
    <Switch
      label={isShared ? t("notify-named", { name: shownName(player) }) : t("notify-me")}
      note={t(working && !isOn ? "notify-working" : "notify-note")}
      value={isOn}
      onChange={(on) => run(() => (on ? turnOn : turnOff)(player.key))}
    />
  );
}
