import type { ComponentChildren } from "preact";
import { JuniorSwitches } from "../junior/JuniorSwitches";
import type { Person } from "../junior/setting";
import { ReadSwitch } from "../speech/ReadSwitch";
import { t } from "../text";
import { Choice, Fold, Sheet, Switch, settings, useFields } from "../ui";
import { LanguageChoice } from "./LanguageChoice";
import { useLoaded } from "./useLoaded";

const THEMES = (["system", "light", "dark"] as const).map(
  (each) => [each, t(`app-theme-${each}`)] as const,
);
const MOTIONS = (["system", "full", "reduced"] as const).map(
  (each) => [each, t(`app-motion-${each}`)] as const,
);

interface SettingsProps {
  onClose: () => void;
  /** Extra settings rows for the current table or game. */
  children?: ComponentChildren;
  /** At a table, the people who play on this device. */
  people?: Person[];
  /** Rows that few people change. They are folded away, with the theme and motion. */
  more?: ComponentChildren;
}

export function SettingsSheet({ onClose, children, people, more }: SettingsProps) {
  const field = useFields(settings);
  const { value: notifying } = useLoaded(() => import("../notifications/NotifySwitch"));
  return (
    <Sheet title={t("app-settings")} onClose={onClose}>
      <LanguageChoice />
      <Switch label={t("app-sound")} {...field("sound")} />
      <ReadSwitch />
      <JuniorSwitches people={people} />
      {notifying && <notifying.NotifySwitch />}
      {children}
      <Fold title={t("app-settings-more")}>
        {more}
        <Choice label={t("app-theme")} options={THEMES} {...field("theme")} />
        <Choice label={t("app-motion")} options={MOTIONS} {...field("motion")} />
      </Fold>
    </Sheet>
  );
}
