import { useId, useState } from "preact/hooks";
import { Page } from "../../app/Page";
import { atFriendsServer, enginePath, friendsServer, isStatic } from "../../app/site";
import { GAME_NAMES, GAMES } from "../../games";
import { t } from "../../text";
import { reachable } from "../../transport/remote";
import { Button, Choice, Fold, Icon, Link, RemoveButton, Switch, useStore } from "../../ui";
import type { NewNight } from "../../wire";
import { startNight, startNightOnDevice, USUAL_ROUNDS } from "./entering";
import { heldNights } from "./held";
import "./night.css";
import { ALL_DECKS, DecksChoice, FinalSwitch } from "./Plan";
import { dateOf, titleOf } from "./wording";

/** A game takes about a quarter of an hour, and so does the final. */
const LENGTHS = [
  [1, "night-length-short"],
  [USUAL_ROUNDS, "night-length-usual"],
  [5, "night-length-long"],
  [7, "night-length-longest"],
] as const;
const CLOCKS = [null, 15, 30, 60];

export function NewNightPage() {
  const [plan, setPlan] = useState<Required<NewNight>>({
    game: GAME_NAMES[0] as NewNight["game"],
    rounds: USUAL_ROUNDS,
    final: true,
    name: null,
    rules: {},
    clock: null,
    decks: 0,
  });
  const [wantsDecks, setWantsDecks] = useState(false);
  const hasServer = useStore(reachable) && !isStatic;
  const onlyDecks = wantsDecks || !hasServer;
  const change = (changes: Partial<NewNight>) => setPlan({ ...plan, ...changes });

  function start() {
    const named = { ...plan, name: plan.name?.trim() || null };
    if (!onlyDecks) return startNight(named);
    const decks = { ...named, rules: {}, clock: null, decks: ALL_DECKS };
    return enginePath ? startNightOnDevice(decks) : startNight(decks);
  }

  return (
    <Page title={t("night-title")}>
      <section class="panel stack">
        <p>{t("night-pitch")}</p>
        <Choice
          label={t("night-game")}
          options={GAME_NAMES.map((game) => [game, GAMES[game].title] as const)}
          value={plan.game}
          onChange={(game) => change({ game, rules: {} })}
        />
        <Choice<number>
          label={t("night-length")}
          options={LENGTHS.map(([rounds, key]) => [rounds, t(key)] as const)}
          note={t(plan.final ? "night-plan-final" : "night-plan", { count: plan.rounds })}
          value={plan.rounds}
          onChange={(rounds) => change({ rounds })}
        />
        {hasServer ? (
          <Choice<boolean>
            label={t("night-play-with")}
            options={[
              [false, t("night-with-phones")],
              [true, t("night-real-cards")],
            ]}
            note={t(onlyDecks ? "night-decks-note" : "night-phones-note")}
            value={onlyDecks}
            onChange={setWantsDecks}
          />
        ) : (
          <p class="soft">{t("night-no-server")}</p>
        )}
        <Fold title={t("night-more-options")}>
          <MoreOptions plan={plan} change={change} onlyDecks={onlyDecks} />
        </Fold>
        <Button tone="gold" large icon="trophy" onClick={start}>
          {t("night-create")}
        </Button>
        {friendsServer && (
          <Button icon="phone" href={atFriendsServer("/night")}>
            {t("night-at-server")}
          </Button>
        )}
      </section>
      <OwnNights />
    </Page>
  );
}

interface MoreOptionsProps {
  plan: Required<NewNight>;
  change: (changes: Partial<NewNight>) => void;
  onlyDecks: boolean;
}

function MoreOptions({ plan, change, onlyDecks }: MoreOptionsProps) {
  const id = useId();
  const { houseRules, namesHouseRules } = GAMES[plan.game];
  const clockName = (seconds: number | null) =>
    seconds ? t("lobby-clock-seconds", { seconds }) : t("lobby-clock-none");
  return (
    <>
      <div>
        <label class="label" for={id}>
          {t("night-name")}
        </label>
        <input
          id={id}
          class="input"
          value={plan.name ?? ""}
          placeholder={titleOf({ name: null, game: plan.game })}
          onInput={(event) => change({ name: event.currentTarget.value })}
        />
      </div>
      <FinalSwitch value={plan.final} onChange={(final) => change({ final })} />
      {!onlyDecks && (
        <>
          <DecksChoice value={plan.decks} onChange={(decks) => change({ decks })} />
          <Choice
            label={t("lobby-clock")}
            options={CLOCKS.map((seconds) => [seconds, clockName(seconds)] as const)}
            note={plan.clock ? t("lobby-clock-note") : undefined}
            value={plan.clock}
            onChange={(clock) => change({ clock })}
          />
          {!namesHouseRules &&
            houseRules.map((rule) => (
              <Switch
                key={rule.name}
                label={rule.title}
                note={rule.on}
                value={(plan.rules[rule.name] ?? rule.default) === true}
                onChange={(on) => change({ rules: { ...plan.rules, [rule.name]: on } })}
              />
            ))}
        </>
      )}
    </>
  );
}

function OwnNights() {
  const nights = Object.entries(useStore(heldNights))
    .flatMap(([id, held]) => (held?.listed ? [{ id, ...held.listed }] : []))
    .sort((a, b) => b.at - a.at);
  if (nights.length === 0) return null;
  return (
    <section class="panel stack tight">
      <h2>{t("night-yours")}</h2>
      <ul class="night-list">
        {nights.map((night) => (
          <li key={night.id} class="row">
            <Link class="row" href={`/n/${night.id}`}>
              <Icon name="trophy" />
              <span>
                <b class="name">{titleOf(night)}</b>
                <span class="soft">{dateOf(night.at)}</span>
              </span>
            </Link>
            <RemoveButton
              tone="quiet"
              icon="close"
              label={t("night-forget-label", { title: titleOf(night) })}
              title={t("night-forget-title")}
              text={t("night-forget-text")}
              yes={t("pad-remove")}
              onYes={() => heldNights.patch({ [night.id]: undefined })}
            />
          </li>
        ))}
      </ul>
    </section>
  );
}
