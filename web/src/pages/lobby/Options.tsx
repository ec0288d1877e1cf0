import { useState } from "preact/hooks";
import { DAY, exactly, HOUR, WEEK } from "../../app/spans";
import { useLoaded } from "../../app/useLoaded";
import { GAMES } from "../../games";
import { rich, t } from "../../text";
import { Button, Choice, Fold, Switch, toastError } from "../../ui";
import type { Configure, TableState } from "../../wire";
import { isSlow, useTable } from "../table/context";

const changedRules = ({ game, settings }: TableState) =>
  GAMES[game].houseRules.filter((rule) => settings.rules[rule.name] !== rule.default);

/** The table's options in a line. */
export const summary = (table: TableState): string =>
  t("lobby-summary", {
    length: GAMES[table.game].lengthOf(table.settings).name,
    clock: table.settings.clock ?? 0,
    time: t("clock-span", exactly(table.settings.clock ?? 0)),
    changed: GAMES[table.game].namesHouseRules ? 0 : changedRules(table).length,
  });

function clockName(seconds: number | null): string {
  if (seconds === null) return t("lobby-clock-none");
  if (seconds < 60) return t("lobby-clock-seconds", { seconds });
  if (seconds < HOUR) return t("lobby-clock-minutes", { minutes: seconds / 60 });
  return t("clock-span", exactly(seconds));
}

/** Shows either the quick clocks or the slow clocks, so that the list of choices stays short. */
function ClockChoice({ onChange }: { onChange: (clock: number | null) => void }) {
  const { table } = useTable();
  const { clock } = table.settings;
  const slow = isSlow(table);
  const clocks = slow ? [HOUR, DAY, WEEK] : [null, 15, 30, 60, 120];
  return (
    <>
      <Choice
        label={t("lobby-clock")}
        options={clocks.map((seconds) => [seconds, clockName(seconds)] as const)}
        note={clock ? t("lobby-clock-note") : undefined}
        value={clock}
        onChange={onChange}
      />
      <Switch
        label={t("lobby-slow")}
        note={t("lobby-slow-note")}
        value={slow}
        onChange={(on) => onChange(on ? DAY : null)}
      />
    </>
  );
}

/** The host's choices. Each takes effect at once, for everyone in the lobby to see. */
export function TableOptions() {
  const { table, connection, mine } = useTable();
  const { hints, undo, rules } = table.settings;
  const oneDevice = table.seats.every(({ kind }, seat) => kind === "bot" || mine.includes(seat));
  const { LengthChoice, namesHouseRules } = GAMES[table.game];
  const houseRules = namesHouseRules ? [] : GAMES[table.game].houseRules;
  const [hadHouseRules] = useState(changedRules(table).length > 0);
  const configure = (options: Omit<Configure, "type">) =>
    connection.hostCommand({ type: "configure", ...options }).catch(toastError);

  return (
    <>
      <LengthChoice settings={table.settings} configure={configure} />
      <ClockChoice onChange={(clock) => configure({ clock })} />
      <Switch
        label={t("lobby-hints")}
        note={t("lobby-hints-note")}
        value={hints}
        onChange={(on) => configure({ hints: on })}
      />
      <Switch
        label={t("table-undo")}
        note={t("lobby-undo-note")}
        value={undo ?? oneDevice}
        onChange={(on) => configure({ undo: on })}
      />
      {houseRules.length > 0 && (
        <Fold title={t("lobby-house-rules")} open={hadHouseRules}>
          {houseRules.map((rule) => (
            <Switch
              key={rule.name}
              label={rule.title}
              note={
                rule.why ? t("lobby-rule-with-reason", { rule: rule.on, why: rule.why }) : rule.on
              }
              value={rules[rule.name] === true}
              onChange={(on) => configure({ rules: { [rule.name]: on } })}
            />
          ))}
        </Fold>
      )}
    </>
  );
}

/** What this table plays, and the whole rules. */
export function RulesInForce() {
  const { table } = useTable();
  const { rules, hints, undo } = table.settings;
  const { value: book } = useLoaded(() => import("../rules/Rulebook"));
  const sealed = table.seals.at(-1);
  const query = changedRules(table).map(({ name }) => [name, String(rules[name])]);
  return (
    <>
      <ul class="rules-in-force stack">
        <li class="sunk">
          <b>{t("lobby-summary-sentence", { summary: summary(table) })}</b>{" "}
          {GAMES[table.game].lengthOf(table.settings).note} {hints && t("lobby-hints-allowed")}{" "}
          {undo && t("lobby-undo-allowed")}
        </li>
        {changedRules(table).map((rule) => (
          <li key={rule.name} class="sunk">
            <b>{t("lobby-house-rule")}</b> {rules[rule.name] ? rule.on : rule.off}
          </li>
        ))}
      </ul>
      {sealed && (
        <p class="soft">
          {rich("lobby-sealed", { seal: <code>{sealed.commitment.slice(0, 16)}…</code> })}
        </p>
      )}
      {book && <book.Rulebook game={table.game} rules={rules} level="h3" />}
      <Button href={`/rules/${table.game}?${new URLSearchParams(query)}`}>
        {t("lobby-printable")}
      </Button>
    </>
  );
}
