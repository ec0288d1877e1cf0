import { useState } from "preact/hooks";
import { GAMES } from "../../games";
import { t } from "../../text";
import { Button, Choice, Switch } from "../../ui";
import type { NewPad } from "../../wire";
import { PadForm } from "./PadForm";

const SCORINGS = ["standard", "alternative"] as const;

interface SetupProps {
  initial: NewPad;
  /** Given if the pad exists. Its players can then be renamed, but not added. */
  version?: number;
  onSave: (setup: NewPad, version?: number) => Promise<void>;
}

export function SetupForm({ initial, version, onSave }: SetupProps) {
  const exists = version !== undefined;
  const [setup, setSetup] = useState(initial);
  const { kind, names = [], games = 3, scoring = "standard", equal_rounds = false } = setup;
  const change = (changes: Partial<NewPad>) => setSetup({ ...setup, ...changes });
  const role = t(kind === "cowbell" ? "pad-deals-first" : "pad-hides-first");
  const named = names.filter((name) => exists || name.trim());

  return (
    <PadForm
      action={t(exists ? "app-save" : "pad-start")}
      version={version}
      onSend={(known) => onSave({ ...setup, names: named }, known)}
    >
      {names.map((name, seat) => (
        <label key={seat} class="label">
          {t("pad-player", { number: seat + 1 })} {seat === 0 && <span class="soft">{role}</span>}
          <input
            class="input"
            value={name}
            required={exists || seat < 2}
            autocomplete="off"
            onInput={({ currentTarget: { value } }) =>
              change({ names: names.map((old, index) => (index === seat ? value : old)) })
            }
          />
        </label>
      ))}
      {kind === "cowbell" && !exists && names.length < 4 && (
        <Button icon="plus" onClick={() => change({ names: [...names, ""] })}>
          {t("pad-add-player")}
        </Button>
      )}
      {kind === "cowbell" ? (
        <div class="cluster pad-length">
          <Button
            icon="minus"
            label={t("pad-games-fewer")}
            disabled={games <= 1}
            onClick={() => change({ games: games - 1 })}
          />
          <output>{t("pad-games", { games })}</output>
          <Button
            icon="plus"
            label={t("pad-games-more")}
            onClick={() => change({ games: games + 1 })}
          />
        </div>
      ) : (
        <>
          <Choice
            label={t("pad-scoring")}
            options={SCORINGS.map((each) => [each, t(`pad-scoring-${each}`)])}
            value={scoring}
            onChange={(value) => change({ scoring: value })}
          />
          {GAMES.chickens.houseRules.map((rule) => (
            <Switch
              key={rule.name}
              label={rule.title}
              note={`${rule.on} ${rule.why ?? ""}`}
              value={equal_rounds}
              onChange={(value) => change({ equal_rounds: value })}
            />
          ))}
        </>
      )}
    </PadForm>
  );
}
