import { useState } from "preact/hooks";
import { limits } from "../../rulebook/chickens-boards.json";
import { t } from "../../text";
import { Choice, Switch } from "../../ui";
import {
  BOARD_NAMES,
  type BoardName,
  boardName,
  describeBoard,
  isShort,
  type MatchChoice,
  NAMED_BOARDS,
  targetFor,
} from "./choice";
import type { BoardSize } from "./size";

const SCORINGS = ["standard", "alternative"] as const;

interface MatchOptionsProps {
  choice: MatchChoice;
  onChange: (changes: Partial<MatchChoice>) => void;
}

/** The ways to play a match, wherever one is set up. */
export function MatchOptions({ choice, onChange }: MatchOptionsProps) {
  const { scoring, equal_rounds: fair } = choice;
  const short = isShort(choice);
  return (
    <>
      <Choice
        label={t("match-kind")}
        options={[
          [false, t("match-printed")],
          [true, t("match-fair")],
        ]}
        note={t(fair ? "match-fair-note" : "match-printed-note")}
        value={fair}
        onChange={(equal_rounds) => onChange({ equal_rounds })}
      />
      <Switch
        label={t("match-short")}
        note={t("match-short-note", {
          target: targetFor(scoring, true),
          usual: targetFor(scoring, false),
        })}
        value={short}
        onChange={(on) => onChange({ target: on ? targetFor(scoring, true) : null })}
      />
      <BoardOptions size={choice} onChange={onChange} />
      <Switch
        label={t("match-strict")}
        note={t("match-strict-note")}
        value={choice.strict}
        onChange={(strict) => onChange({ strict })}
      />
      <Choice
        label={t("game-chickens-scoring")}
        options={SCORINGS.map((each) => [
          each,
          t("match-target", { target: targetFor(each, short) }),
        ])}
        note={t(`game-chickens-${scoring}-note`)}
        value={scoring}
        onChange={(each) =>
          onChange({ scoring: each, target: short ? targetFor(each, true) : null })
        }
      />
    </>
  );
}

interface BoardOptionsProps {
  size: BoardSize;
  onChange: (changes: Partial<BoardSize>) => void;
}

/** The named boards, and controls for a custom board. */
export function BoardOptions({ size, onChange }: BoardOptionsProps) {
  const [custom, setCustom] = useState(!boardName(size));
  const name = (!custom && boardName(size)) || "custom";

  function choose(chosen: BoardName | "custom") {
    setCustom(chosen === "custom");
    if (chosen !== "custom") onChange(NAMED_BOARDS[chosen]);
  }

  /** Without repeats, each place needs its own suit, so the other control is adjusted to fit. */
  function turn(changes: Partial<BoardSize>) {
    const { places, suits, repeats } = { ...size, ...changes };
    setCustom(true);
    if (repeats || places <= suits) onChange(changes);
    else onChange({ ...changes, ...(changes.suits ? { places: suits } : { suits: places }) });
  }

  return (
    <>
      <Choice
        label={t("match-boards")}
        options={[...BOARD_NAMES, "custom" as const].map((each) => [
          each,
          t(`match-board-${each}`),
        ])}
        note={describeBoard(size)}
        value={name}
        onChange={choose}
      />
      {name === "custom" && (
        <>
          {(["places", "suits", "guesses"] as const).map((dial) => (
            <Choice
              key={dial}
              label={t(`match-dial-${dial}`)}
              options={numbersIn(limits[dial])}
              value={size[dial]}
              onChange={(value) => turn({ [dial]: value })}
            />
          ))}
          <Switch
            label={t("match-repeats")}
            note={t("match-repeats-note")}
            value={size.repeats}
            onChange={(repeats) => turn({ repeats })}
          />
        </>
      )}
    </>
  );
}

const numbersIn = ([least = 0, most = 0]: number[]) =>
  Array.from(
    { length: most - least + 1 },
    (_, step) => [least + step, String(least + step)] as const,
  );
