import { useId, useState } from "preact/hooks";
import { useLoaded } from "../../app/useLoaded";
import { GAMES } from "../../games";
import type { Book } from "../../games/book";
import type { Game, RulesModule } from "../../games/interface";
import { rich, t } from "../../text";
import { useRootFlag } from "../../ui";
import type { GameName } from "../../wire";
import "./rules.css";
import { type NumberedRule, type Passage, searchRules } from "./search";

/** A house rule at a table. `text` describes the rule in force, and `other` the alternative. */
type HouseRule = Game["houseRules"][number] & {
  changed: boolean;
  text: string;
  other: string;
};

interface RulebookProps {
  game: GameName;
  /** A table's options. Without them, every house rule shows at its default. */
  rules?: Record<string, boolean | number | string> | undefined;
  /** The level of its headings. */
  level: "h2" | "h3";
}

/** A game's whole rules, or the parts that answer a search. */
export function Rulebook({ game, rules, level }: RulebookProps) {
  useRootFlag("rulebook");
  const id = useId();
  const [search, setSearch] = useState("");
  const { value: module, error } = useLoaded(GAMES[game].loadRules);
  if (!module) return error ? <p role="alert">{t("app-load-failed")}</p> : null;

  const found = search.trim() ? searchRules(game, module.book, search) : null;
  const house = GAMES[game].houseRules.map((rule) => {
    const chosen = rules?.[rule.name] ?? rule.default;
    const [text, other] = chosen ? [rule.on, rule.off] : [rule.off, rule.on];
    return { ...rule, changed: chosen !== rule.default, text, other };
  });

  return (
    <div class="rulebook stack">
      {/* biome-ignore lint/a11y/noRedundantRoles: Safari 16 doesn't know the element */}
      <search role="search">
        <label class="sr-only" for={id}>
          {t("rules-search")}
        </label>
        <input
          id={id}
          class="input"
          type="search"
          placeholder={t("rules-search")}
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
        <WholeBook {...module} game={game} house={house} level={level} />
      )}
    </div>
  );
}

function Result({ passage, house }: { passage: Passage; house: HouseRule[] }) {
  if (passage.kind === "question") return <Question asked={passage.question} house={house} />;
  const option = house.find(({ name }) => name === passage.cites);
  if (option) return <HouseRuleEntry rule={option} />;
  return (
    <div>
      <dt>{passage.title}</dt>
      <dd>{passage.kind === "rule" ? <Rule rule={passage.rule} house={house} /> : passage.text}</dd>
    </div>
  );
}

function WholeBook(props: RulebookProps & RulesModule & { house: HouseRule[] }) {
  const { game, house, level: Heading, Picture, Appendix } = props;
  const { summary, quick, sections, questions, tips } = props.book;
  return (
    <>
      <section>
        <Heading>{t("rules-nutshell")}</Heading>
        <p>{summary}</p>
        <Bullets lines={quick} />
        <p class="soft">{rich("rules-ruling-explained", { mark: <OurRuling /> })}</p>
      </section>
      {sections.map((part) => (
        <section key={part.id}>
          <Heading>{part.title}</Heading>
          {part.cards.length > 0 && (
            <div class={`rule-pictures ${game} felt`}>
              {part.cards.map((card) => (
                <Picture key={card} notation={card} />
              ))}
            </div>
          )}
          {part.rules.map((rule) => (
            <p key={rule.text}>
              <Rule rule={rule} house={house} />
            </p>
          ))}
        </section>
      ))}
      <section>
        <Heading>{t("rules-questions")}</Heading>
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
            <HouseRuleEntry key={rule.name} rule={rule} />
          ))}
        </dl>
      </section>
      <section>
        <Heading>{t("rules-tips")}</Heading>
        <Bullets lines={tips} />
      </section>
      {Appendix && <Appendix Heading={Heading} />}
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
          <OurRuling /> {ours}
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
        <span class="rule-id">{rule}</span> {ours && <OurRuling />}
      </dd>
    </div>
  );
}

function HouseRuleEntry({ rule }: { rule: HouseRule }) {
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

const OurRuling = () => <span class="rule-ours">{t("rules-ruling")}</span>;

const Bullets = ({ lines }: { lines: string[] }) => (
  <ul>
    {lines.map((line) => (
      <li key={line}>{line}</li>
    ))}
  </ul>
);
