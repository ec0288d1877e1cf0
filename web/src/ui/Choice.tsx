import { useId } from "preact/hooks";

interface ChoiceProps<T> {
  label: string;
  hideLabel?: boolean;
  /** A line under the options that explains the chosen one. */
  note?: string;
  options: readonly (readonly [value: T, words: string])[];
  value: T;
  onChange: (value: T) => void;
}

/** One of a few options, side by side. */
export function Choice<const T>(props: ChoiceProps<T>) {
  const { label, hideLabel, note, options, value, onChange } = props;
  const group = useId();
  return (
    <fieldset class="choice">
      <legend class={hideLabel ? "sr-only" : undefined}>{label}</legend>
      <div class="choice-options wrap sunk">
        {options.map(([option, words]) => (
          <label key={String(option)} class={option === value ? "chosen" : undefined}>
            <input
              class="layer"
              type="radio"
              name={group}
              checked={option === value}
              onChange={() => onChange(option)}
            />
            <span>{words}</span>
          </label>
        ))}
      </div>
      {note && <p class="soft">{note}</p>}
    </fieldset>
  );
}

interface SwitchProps {
  label: string;
  note?: string;
  value: boolean;
  onChange: (on: boolean) => void;
}

export function Switch({ label, note, value, onChange }: SwitchProps) {
  return (
    <label class="switch row spread">
      <span>
        {label}
        {note && <span class="soft">{note}</span>}
      </span>
      <input type="checkbox" checked={value} onChange={() => onChange(!value)} />
    </label>
  );
}
