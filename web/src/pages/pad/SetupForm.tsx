import { useState } from "preact/hooks";
import { choiceOf, lastChoice } from "../../games/chickens/choice";
import { BoardOptions, MatchOptions } from "../../games/chickens/MatchOptions";
import { sizeOf } from "../../games/chickens/size";
import { t } from "../../text";
import { Button } from "../../ui";
import type { NewPad } from "../../wire";
import { PadForm } from "./PadForm";

interface SetupProps {
  initial: NewPad;
  /** The pad's version, if the pad exists. Its players can then be renamed, but not added. */
  version?: number;
  onSave: (setup: NewPad, version?: number) => Promise<unknown>;
}

export function SetupForm({ initial, version, onSave }: SetupProps) {
  const exists = version !== undefined;
  const [setup, setSetup] = useState(initial);
  const { kind, names = [], games = 3 } = setup;
  const change = (changes: Partial<NewPad>) => setSetup({ ...setup, ...changes });
  const role = t(kind === "cowbell" ? "pad-deals-first" : "pad-hides-first");
  const named = names.filter((name) => exists || name.trim());

  async function save(known?: number) {
    await onSave({ ...setup, names: named }, known);
    if (kind === "referee" && !exists) lastChoice.set(choiceOf(setup));
  }

  return (
    <PadForm action={t(exists ? "app-save" : "pad-start")} version={version} onSend={save}>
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
      ) : kind === "helper" ? (
        <BoardOptions size={sizeOf(setup)} onChange={change} />
      ) : (
        <MatchOptions choice={choiceOf(setup)} onChange={change} />
      )}
    </PadForm>
  );
}
