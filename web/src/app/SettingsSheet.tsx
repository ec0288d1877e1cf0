import type { ComponentChildren } from "preact";
import { t } from "../text";
import { Choice, Sheet, Switch, settings, useSettings } from "../ui";

const THEMES = ["system", "light", "dark"] as const;
const MOTIONS = ["system", "full", "reduced"] as const;

interface SettingsProps {
  onClose: () => void;
  /** Rows for the table or the game at hand. */
  children?: ComponentChildren;
}

export function SettingsSheet({ onClose, children }: SettingsProps) {
  const { theme, motion, sound } = useSettings();
  return (
    <Sheet title={t("app-settings")} onClose={onClose}>
      {children}
      <Switch label={t("app-sound")} on={sound} onChange={(on) => settings.patch({ sound: on })} />
      <Choice
        label={t("app-theme")}
        options={THEMES.map((each) => [each, t(`app-theme-${each}`)])}
        value={theme}
        onChange={(value) => settings.patch({ theme: value })}
      />
      <Choice
        label={t("app-motion")}
        options={MOTIONS.map((each) => [each, t(`app-motion-${each}`)])}
        value={motion}
        onChange={(value) => settings.patch({ motion: value })}
      />
    </Sheet>
  );
}
