import { useState } from "preact/hooks";
import { Button, Choice, Switch } from "../../ui";
import type { NewPad } from "../../wire";
import { HOUSE_RULES } from "../rules/house";
import { PadForm } from "./PadForm";

interface SetupProps {
  initial: NewPad;
  /** Given if the pad exists. Its players can then be renamed, but not added. */
  version?: number;
  onSave: (setup: NewPad, version?: number) => Promise<void>;
}

export function SetupForm({ initial, version, onSave }: SetupProps) {
  const fixed = version !== undefined;
  const [setup, setSetup] = useState(initial);
  const { kind, names = [], games = 3, scoring = "standard", equal_rounds = false } = setup;
  const change = (changes: Partial<NewPad>) => setSetup({ ...setup, ...changes });
  const role = kind === "cowbell" ? "deals first" : "hides first";
  const named = names.filter((name) => fixed || name.trim());

  return (
    <PadForm
      action={fixed ? "Save" : "Start"}
      version={version}
      onSend={(known) => onSave({ ...setup, names: named }, known)}
    >
      {names.map((name, seat) => (
        <label key={seat} class="label">
          Player {seat + 1} {seat === 0 && <span class="soft">({role})</span>}
          <input
            class="input"
            value={name}
            required={fixed || seat < 2}
            autocomplete="off"
            onInput={({ currentTarget: { value } }) =>
              change({ names: names.map((old, index) => (index === seat ? value : old)) })
            }
          />
        </label>
      ))}
      {kind === "cowbell" && !fixed && names.length < 4 && (
        <Button icon="plus" onClick={() => change({ names: [...names, ""] })}>
          Add the next player clockwise
        </Button>
      )}
      {kind === "cowbell" ? (
        <div class="pad-length">
          <Button
            icon="minus"
            label="One game fewer"
            disabled={games <= 1}
            onClick={() => change({ games: games - 1 })}
          />
          <output>{games === 1 ? "One game" : `${games} games`}</output>
          <Button icon="plus" label="One game more" onClick={() => change({ games: games + 1 })} />
        </div>
      ) : (
        <>
          <Choice
            label="Scoring"
            options={[
              ["standard", "First to 5"],
              ["alternative", "First to 30"],
            ]}
            value={scoring}
            onChange={(value) => change({ scoring: value })}
          />
          {HOUSE_RULES.chickens.map((rule) => (
            <Switch
              key={rule.name}
              label={rule.title}
              note={`${rule.on} ${rule.why ?? ""}`}
              on={equal_rounds}
              onChange={(value) => change({ equal_rounds: value })}
            />
          ))}
        </>
      )}
    </PadForm>
  );
}
