import type { ComponentChildren } from "preact";
import { Choice, Sheet, Switch, settings, useSettings } from "../ui";

interface SettingsProps {
  onClose: () => void;
  /** Rows for the table or the game at hand. */
  children?: ComponentChildren;
}

export function SettingsSheet({ onClose, children }: SettingsProps) {
  const { theme, motion, sound } = useSettings();
  return (
    <Sheet title="Settings" onClose={onClose}>
      {children}
      <Switch label="Sound" on={sound} onChange={(on) => settings.patch({ sound: on })} />
      <Choice
        label="Theme"
        options={[
          ["system", "Auto"],
          ["light", "Day"],
          ["dark", "Night"],
        ]}
        value={theme}
        onChange={(value) => settings.patch({ theme: value })}
      />
      <Choice
        label="Motion"
        options={[
          ["system", "Auto"],
          ["full", "Full"],
          ["reduced", "Reduced"],
        ]}
        value={motion}
        onChange={(value) => settings.patch({ motion: value })}
      />
    </Sheet>
  );
}
