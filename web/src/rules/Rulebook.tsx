import { useId, useState } from "preact/hooks";
import { Card } from "../art/Card";
import { cardTitle, SCENES } from "../art/cards";
import { Answer, CardRow } from "../chickens/pieces";
import chickens from "../rulebook/chickens.json";
import cowbell from "../rulebook/cowbell.json";
import type { GameName } from "../wire";
import { HOUSE_RULES } from "./house";
import "./rules.css";

type Book = Pick<typeof cowbell, "summary" | "quick" | "tips" | "sections" | "questions" | "cows">;
const BOOKS: Record<GameName, Book> = { cowbell, chickens };

interface RulebookProps {
  game: GameName;
  /** A table's options. Without them, every house rule shows at its default. */
  rules?: Record<string, boolean | string> | undefined;
  /** The level of its headings. */
  level: "h2" | "h3";
}

const plain = (text: string) =>
  text
    .toLowerCase()
    .replace(/['’]/g, "")
    .replace(/[^\p{L}\p{N}]+/gu, " ");

/** A game's whole rules, which a search narrows down. */
export function Rulebook({ game, rules, level: Heading }: RulebookProps) {
  const id = useId();
  const [search, setSearch] = useState("");
  const book = BOOKS[game];
  const words = plain(search).split(" ").filter(Boolean);
  const fits = (...texts: (string | null)[]) => {
    const text = ` ${plain(texts.join(" "))}`;
    return words.every((word) => text.includes(` ${word.replace(/(?<=...)s$/, "")}`));
  };

  const house = HOUSE_RULES[game].map((rule) => {
    const chosen = rules?.[rule.name] ?? rule.default;
    return { ...rule, changed: chosen !== rule.default, text: chosen ? rule.on : rule.off, chosen };
  });
  const questions = book.questions.filter((each) => fits(each.question, each.answer));
  const sections = book.sections
    .map((part) => ({ ...part, rules: part.rules.filter((r) => fits(part.title, r.id, r.text)) }))
    .filter((part) => part.rules.length > 0);
  const options = house.filter((rule) => fits("house rules", rule.title, rule.on, rule.off));
  const tips = book.tips.filter((tip) => fits("strategy tips", tip));
  const cows = book.cows.filter((cow) => fits(cow.name, cow.about));
  const found = [questions, options, tips, cows, ...sections.map((part) => part.rules)].flat();

  const asked = questions.length > 0 && (
    <section>
      <Heading>Settle an argument</Heading>
      <dl>
        {questions.map(({ question, answer, rule, ours, option }) => {
          const changed = house.find((each) => each.name === option && each.changed);
          return (
            <div key={question}>
              <dt>{question}</dt>
              <dd>
                {changed && <mark>At this table: {changed.text}</mark>}
                {changed && " Usually: "}
                {answer} <span class="rule-id">{rule}</span> {ours && <Ours />}
              </dd>
            </div>
          );
        })}
      </dl>
    </section>
  );

  return (
    <div class="rulebook stack">
      <search>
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
          {words.length > 0 &&
            (found.length > 0 ? `${found.length} found` : "Nothing found. Try fewer words.")}
        </p>
      </search>
      {words.length > 0 ? (
        asked
      ) : (
        <section>
          <Heading>In a nutshell</Heading>
          <p>{book.summary}</p>
          <Bullets lines={book.quick} />
          <p class="soft">
            <Ours /> marks a point that the published rules leave open, and that we settled.
          </p>
        </section>
      )}
      {sections.map((part) => (
        <section key={part.id}>
          <Heading>{part.title}</Heading>
          <Pictures game={game} cards={part.cards} />
          {part.rules.map(({ id, text, ours }) => (
            <p key={text}>
              {id && <span class="rule-id">{id}</span>} {text}
              {ours && (
                <span class="rule-why soft">
                  <Ours /> {ours}
                </span>
              )}
            </p>
          ))}
        </section>
      ))}
      {words.length === 0 && asked}
      {options.length > 0 && (
        <section>
          <Heading>House rules</Heading>
          <dl>
            {options.map(({ name, title, chosen, changed, text, on, off, why }) => (
              <div key={name}>
                <dt>
                  {title}: {chosen ? "on" : "off"} {changed && <mark>at this table</mark>}
                </dt>
                <dd>
                  {text}
                  <span class="rule-why soft">
                    {chosen ? `When off: ${off}` : `When on: ${on}`} {why}
                  </span>
                </dd>
              </div>
            ))}
          </dl>
        </section>
      )}
      {tips.length > 0 && (
        <section>
          <Heading>Tips</Heading>
          <Bullets lines={tips} />
        </section>
      )}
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
