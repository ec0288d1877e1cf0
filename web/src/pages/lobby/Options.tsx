import { useLoaded } from "../../app/useLoaded";
import { t } from "../../text";
import { Button, Choice, Switch, toastError } from "../../ui";
import type { Configure, TableState } from "../../wire";
import { HOUSE_RULES } from "../rules/house";
import { useTable } from "../table/context";

const SCORING_NOTES = {
  standard: "The guesser scores 1 for finding the row.",
  alternative: "The setter scores 1 for each wrong guess, and 5 more if the row is never found.",
};

type Scoring = keyof typeof SCORING_NOTES;

const scoringOf = ({ settings }: TableState) => settings.rules.scoring as Scoring | undefined;

const changedRules = ({ game, settings }: TableState) =>
  HOUSE_RULES[game].filter((rule) => settings.rules[rule.name] !== rule.default);

/** The table's options in a line. */
export function summary(table: TableState): string {
  const { games, clock } = table.settings;
  const scoring = scoringOf(table);
  const changed = changedRules(table).length;
  const length = games === 1 ? "One game" : `${games} games`;
  return [
    scoring ? `First to ${scoring === "standard" ? 5 : 30}` : length,
    clock ? `${clock} seconds a turn` : "no clock",
    ...(changed ? [`${changed} house ${changed === 1 ? "rule" : "rules"}`] : []),
  ].join(", ");
}

/** The host's choices. Each takes effect at once, for everyone in the lobby to see. */
export function Options() {
  const { table, connection } = useTable();
  const { games, clock, hints, rules } = table.settings;
  const scoring = scoringOf(table);
  const configure = (options: Omit<Configure, "type">) =>
    connection.hostCommand({ type: "configure", ...options }).catch(toastError);

  return (
    <>
      {scoring ? (
        <Choice<Scoring>
          label="Scoring"
          options={[
            ["standard", "First to 5"],
            ["alternative", "First to 30"],
          ]}
          note={SCORING_NOTES[scoring]}
          value={scoring}
          onChange={(value) => configure({ rules: { scoring: value } })}
        />
      ) : (
        <Choice
          label="Games in the series"
          options={[1, 2, 3, 5, 7].map((count) => [count, String(count)] as const)}
          note={games > 1 ? "The fewest cow chips in all makes the champion." : undefined}
          value={games}
          onChange={(value) => configure({ games: value })}
        />
      )}
      <Choice
        label="Turn clock"
        options={[
          [null, "None"],
          [15, "15 s"],
          [30, "30 s"],
          [60, "1 min"],
          [120, "2 min"],
        ]}
        note={clock ? "If time runs out, a bot plays that turn." : undefined}
        value={clock}
        onChange={(value) => configure({ clock: value })}
      />
      <Switch
        label="Hints"
        note="Everyone sees when one is used. Alone against bots, you always have them."
        on={hints}
        onChange={(on) => configure({ hints: on })}
      />
      <h3>House rules</h3>
      {HOUSE_RULES[table.game].map((rule) => (
        <Switch
          key={rule.name}
          label={rule.title}
          note={rule.why ? t("lobby-rule-with-reason", { rule: rule.on, why: rule.why }) : rule.on}
          on={rules[rule.name] === true}
          onChange={(on) => configure({ rules: { [rule.name]: on } })}
        />
      ))}
    </>
  );
}

/** What this table plays, and the whole rules. */
export function RulesInForce() {
  const { table } = useTable();
  const { rules, hints } = table.settings;
  const scoring = scoringOf(table);
  const { value: book } = useLoaded(() => import("../rules/Rulebook"));
  const sealed = table.seals.at(-1);
  const query = changedRules(table).map(({ name }) => [name, String(rules[name])]);
  return (
    <>
      <ul class="rules-in-force">
        <li>
          <b>{summary(table)}.</b> {scoring && SCORING_NOTES[scoring]}{" "}
          {hints && "Hints are allowed."}
        </li>
        {changedRules(table).map((rule) => (
          <li key={rule.name}>
            <b>House rule:</b> {rules[rule.name] ? rule.on : rule.off}
          </li>
        ))}
      </ul>
      {sealed && (
        <p class="soft">
          The hidden cards are sealed as <code>{sealed.commitment.slice(0, 16)}…</code> The replay
          checks that they never changed.
        </p>
      )}
      {book && <book.Rulebook game={table.game} rules={rules} level="h3" />}
      <Button href={`/rules/${table.game}?${new URLSearchParams(query)}`}>Printable page</Button>
    </>
  );
}
