import { useId, useState } from "preact/hooks";
import { Card } from "../../art/Card";
import { cardTitle, SCENES } from "../../art/cards";
import { Answer, CardRow } from "../../games/chickens/cards";
import { t } from "../../text";
import type { GameName } from "../../wire";
import { BOOKS, type Book, type NumberedRule } from "./books";
import { HOUSE_RULES } from "./house";
import "./rules.css";
import { type Passage, searchRules } from "./search";

/** A house rule as it stands at a table: `text` is what holds, and `other` what doesn't. */
type HouseRule = (typeof HOUSE_RULES)[GameName][number] & {
  changed: boolean;
  text: string;
  other: string;
};

interface RulebookProps {
  game: GameName;
  /** A table's options. Without them, every house rule shows at its default. */
  rules?: Record<string, boolean | string> | undefined;
  /** The level of its headings. */
  level: "h2" | "h3";
}

/** A game's whole rules, or the parts that answer a search. */
export function Rulebook({ game, rules, level }: RulebookProps) {
  const id = useId();
  const [search, setSearch] = useState("");
  const found = search.trim() ? searchRules(game, search) : null;
  const house = HOUSE_RULES[game].map((rule) => {
    const chosen = rules?.[rule.name] ?? rule.default;
    const [text, other] = chosen ? [rule.on, rule.off] : [rule.off, rule.on];
    return { ...rule, changed: chosen !== rule.default, text, other };
  });

  return (
    <div class="rulebook stack">
      {/* biome-ignore lint/a11y/noRedundantRoles: Safari 16 doesn't know the element */}
      <search role="search">
        <label class="sr-only" for={id}>
          Search the rules
        </label>
        <input
          id={id}
          class="input"
          type="search"
          placeholder="Search the rules"
          value={search}
          onInput={(event) => setSearch(event.currentTarget.value)}
        />
        <p class="soft" role="status">
          {found &&
            (found.length > 0 ? t("rules-found", { count: found.length }) : t("rules-none-found"))}
        </p>
      </search>
      {found?.length ? (
        <dl>
          {found.map((passage) => (
            <Result key={passage.title + passage.text} passage={passage} house={house} />
          ))}
        </dl>
      ) : (
        <Whole game={game} house={house} level={level} />
      )}
    </div>
  );
}

function Result({ passage, house }: { passage: Passage; house: HouseRule[] }) {
  if (passage.kind === "question") return <Question asked={passage.question} house={house} />;
  const option = house.find(({ name }) => name === passage.cites);
  if (option) return <Option rule={option} />;
  return (
    <div>
      <dt>{passage.title}</dt>
      <dd>{passage.kind === "rule" ? <Rule rule={passage.rule} house={house} /> : passage.text}</dd>
    </div>
  );
}

function Whole({ game, house, level: Heading }: RulebookProps & { house: HouseRule[] }) {
  const { summary, quick, sections, questions, tips, cows } = BOOKS[game];
  return (
    <>
      <section>
        <Heading>{t("rules-nutshell")}</Heading>
        <p>{summary}</p>
        <Bullets lines={quick} />
        <p class="soft">
          <Ours /> marks a point that the published rules leave open, and that we settled.
        </p>
      </section>
      {sections.map((part) => (
        <section key={part.id}>
          <Heading>{part.title}</Heading>
          <Pictures game={game} cards={part.cards} />
          {part.rules.map((rule) => (
            <p key={rule.text}>
              <Rule rule={rule} house={house} />
            </p>
          ))}
        </section>
      ))}
      <section>
        <Heading>Settle an argument</Heading>
        <dl>
          {questions.map((asked) => (
            <Question key={asked.question} asked={asked} house={house} />
          ))}
        </dl>
      </section>
      <section>
        <Heading>{t("rules-house")}</Heading>
        <dl>
          {house.map((rule) => (
            <Option key={rule.name} rule={rule} />
          ))}
        </dl>
      </section>
      <section>
        <Heading>{t("rules-tips")}</Heading>
        <Bullets lines={tips} />
      </section>
      {cows.length > 0 && (
        <section>
          <Heading>Meet the herd</Heading>
          <ul class="rule-herd">
            {cows.map(({ character, name, about }, index) => (
              <li key={character}>
                <Card card={`${character}-${SCENES[index % SCENES.length]}`} />
                <b>{name}</b>
                <span class="soft">{about}</span>
              </li>
            ))}
          </ul>
        </section>
      )}
    </>
  );
}

const AtThisTable = ({ rule }: { rule: HouseRule }) => (
  <mark>{t("rules-at-this-table", { rule: rule.text })}</mark>
);

function Rule({ rule: { id, text, ours }, house }: { rule: NumberedRule; house: HouseRule[] }) {
  const changes = house.filter(({ changed, changes }) => changed && id && changes.includes(id));
  return (
    <>
      {id && <span class="rule-id">{id}</span>} {text}
      {changes.map((rule) => (
        <span key={rule.name} class="rule-why">
          <AtThisTable rule={rule} />
        </span>
      ))}
      {ours && (
        <span class="rule-why soft">
          <Ours /> {ours}
        </span>
      )}
    </>
  );
}

function Question({ asked, house }: { asked: Book["questions"][number]; house: HouseRule[] }) {
  const { question, answer, rule, ours, option } = asked;
  const changed = house.find((each) => each.name === option && each.changed);
  return (
    <div>
      <dt>{question}</dt>
      <dd>
        {changed && <AtThisTable rule={changed} />}{" "}
        {changed ? t("rules-house-usual", { rule: answer }) : answer}{" "}
        <span class="rule-id">{rule}</span> {ours && <Ours />}
      </dd>
    </div>
  );
}

function Option({ rule }: { rule: HouseRule }) {
  const { topic, changed, text, other, why } = rule;
  return (
    <div>
      <dt>{topic}</dt>
      <dd>
        {changed ? <AtThisTable rule={rule} /> : text}
        <span class="rule-why soft">
          {t(changed ? "rules-house-usual" : "rules-house-other", { rule: other })} {why}
        </span>
      </dd>
    </div>
  );
}

const Ours = () => <span class="rule-ours">Our ruling</span>;

const Bullets = ({ lines }: { lines: string[] }) => (
  <ul>
    {lines.map((line) => (
      <li key={line}>{line}</li>
    ))}
  </ul>
);

/** COWBELL's are cards. Those of Cows & Chickens are rows, with an answer as in `CSDC=1,1`. */
function Pictures({ game, cards }: { game: GameName; cards: string[] }) {
  if (cards.length === 0) return null;
  return (
    <div class={`rule-pictures ${game} felt`}>
      {cards.map((card) => {
        const [row = "", red, blue] = card.split(/[=,]/);
        return game === "cowbell" ? (
          <span key={card} role="img" aria-label={cardTitle(card)}>
            <Card card={card} />
          </span>
        ) : (
          <span key={card}>
            <CardRow row={row} />
            {red ? <Answer red={Number(red)} blue={Number(blue)} /> : "hidden"}
          </span>
        );
      })}
    </div>
  );
}
