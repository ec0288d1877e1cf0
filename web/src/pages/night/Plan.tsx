import { t } from "../../text";
import { isLocal } from "../../transport/api";
import { Choice, Switch, toastError } from "../../ui";
import type { PlanNight } from "../../wire";
import type { AtNight } from "./useNight";

/** The most tables that a night can have, so that every table uses real cards. */
export const ALL_DECKS = 32;
const MOST_ROUNDS = 20;
const ROUNDS_OFFERED = 7;

interface OptionProps<T> {
  value: T;
  onChange: (value: T) => void;
}

export const FinalSwitch = (props: OptionProps<boolean>) => (
  <Switch label={t("night-final-option")} note={t("night-final-note")} {...props} />
);

export function DecksChoice(props: OptionProps<number>) {
  const some = [0, 1, 2, 3, 4].map((count) => [count, String(count)] as const);
  const options = [...some, [ALL_DECKS, t("night-decks-all")] as const];
  return <Choice<number> label={t("night-decks")} options={options} {...props} />;
}

/** The organiser's choices for the rounds still to come. Each takes effect at once. */
export function Plan({ night, command }: AtNight) {
  const change = (changes: Omit<PlanNight, "type">) =>
    command({ type: "configure", ...changes }).catch(toastError);
  const fewest = Math.max(1, night.round);
  const counts = Array.from({ length: ROUNDS_OFFERED }, (_, more) => fewest + more);
  return (
    <>
      <Choice<number>
        label={t("night-rounds")}
        options={counts.filter((n) => n <= MOST_ROUNDS).map((n) => [n, String(n)] as const)}
        value={night.rounds}
        onChange={(rounds) => change({ rounds })}
      />
      <FinalSwitch value={night.final} onChange={(final) => change({ final })} />
      {!isLocal(night.id) && (
        <DecksChoice value={night.decks} onChange={(decks) => change({ decks })} />
      )}
    </>
  );
}
