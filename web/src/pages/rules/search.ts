import MiniSearch, { type SearchOptions } from "minisearch";
import { GAMES } from "../../games";
import type { Book } from "../../games/book";
import { t } from "../../text";
import type { GameName } from "../../wire";

export type NumberedRule = Book["sections"][number]["rules"][number];

type Part =
  | { kind: "summary" | "house" | "tip" | "cow" }
  | { kind: "rule"; rule: NumberedRule }
  | { kind: "question"; question: Book["questions"][number] };

/** A piece of a rule book that a search can find. */
export type Passage = Part & {
  title: string;
  text: string;
  /** The number of the rule that it states, or else the name of its part of the book. */
  cites: string;
};

const MOST_RESULTS = 8;
/** A result that scores less than this share of the best one is noise. */
const WEAKEST = 0.2;
/** Each further passage about the same rule is scaled by this, so that other rules appear too. */
const REPEATED = 0.7;
/** A rule ranks above the questions and tips that use the same words. */
const WEIGHTS = { summary: 1, rule: 1, question: 0.8, house: 0.6, tip: 0.5, cow: 0.5 };

const wordsOf = (text: string): string[] =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/ß/g, "ss")
    .replace(/œ/g, "oe")
    .replace(/\b([cdjlmnst]|qu)['’‘`]/g, "$1 ") // as in "l'as", which is two words
    .replace(/['’‘`\p{M}]/gu, "")
    .match(/\+\d|[\p{L}\p{N}]+/gu) ?? [];

/** How a language's words become the terms that are searched. */
function analyser({ ignored: ignoredText, endings }: Book["search"]) {
  const ignored = new Set(wordsOf(ignoredText));

  function stem(word: string): string {
    const [ending = "", instead = ""] =
      endings.find(([end = ""]) => word.endsWith(end) && word.length >= end.length + 3) ?? [];
    return word.slice(0, word.length - ending.length) + instead;
  }

  const termsOf = (text: string) =>
    wordsOf(text)
      .filter((word) => !ignored.has(word))
      .map(stem);
  /** Whole phrases, with a space at each end so that one is never found inside a word. */
  const phraseOf = (text: string) => ` ${wordsOf(text).map(stem).join(" ")} `;
  return { ignored, stem, termsOf, phraseOf };
}

function passagesOf(game: GameName, { summary, sections, questions, tips, cows }: Book): Passage[] {
  return [
    { kind: "summary", title: t("rules-nutshell"), text: summary, cites: "summary" },
    ...sections.flatMap(({ id, title, rules }) =>
      rules.map(
        (rule): Passage => ({ kind: "rule", rule, title, text: rule.text, cites: rule.id ?? id }),
      ),
    ),
    ...questions.map((question): Passage => {
      const { question: title, answer: text, rule: cites } = question;
      return { kind: "question", question, title, text, cites };
    }),
    ...GAMES[game].houseRules.map(({ name, title, on, off }): Passage => {
      return { kind: "house", title, text: `${t("rules-house")} ${on} ${off}`, cites: name };
    }),
    ...tips.map((text): Passage => ({ kind: "tip", title: t("rules-tips"), text, cites: "tips" })),
    ...cows.map(
      ({ name, about }): Passage => ({ kind: "cow", title: name, text: about, cites: "cows" }),
    ),
  ];
}

/** Scores texts by the words that they share with a query, and gives each score by its key. */
function scorer<Key>(texts: [Key, string[]][], tokensOf: (text: string) => string[]) {
  // There is one field, as a word as common as "card" would count as rare among the titles.
  const index = new MiniSearch({
    fields: ["lines"],
    tokenize: (lines) => lines.split("\n").flatMap(tokensOf),
  });
  index.addAll(texts.map(([id, lines]) => ({ id, lines: lines.join("\n") })));
  const options: SearchOptions = {
    // A rule with many topics is long, and must not rank lower for that.
    bm25: { k: 1.2, b: 0.3, d: 0.5 },
    // A word that has synonyms is also counted through them.
    boostTerm: (term) => (tokensOf(term).length > 1 ? 0.5 : 1),
  };
  // MiniSearch multiplies by the number of terms matched, which lets common words outvote a rare one.
  return (query: string) =>
    new Map<Key, number>(
      index
        .search(query, options)
        .map(({ id, score, queryTerms }) => [id, score / queryTerms.length]),
    );
}

function searcher(game: GameName, book: Book): (query: string) => Passage[] {
  const passages = passagesOf(game, book);
  const { ignored, stem, termsOf, phraseOf } = analyser(book.search);
  const { topics } = book.search;
  const synonyms = book.search.synonyms.map((line) => line.split(", ").map(phraseOf));
  /** A text's own terms, and one more for each group of synonyms that it uses. */
  const tokensOf = (text: string) => {
    const phrase = phraseOf(text);
    const lines = synonyms.flatMap((line, number) =>
      line.some((each) => phrase.includes(each)) ? [`#${number}`] : [],
    );
    return [...termsOf(text), ...lines];
  };

  const topicsOf = (cites: string) => topics[cites]?.split(", ") ?? [];
  const scorePassages = scorer(
    passages.map(({ kind, title, text, cites }, id) => {
      const stressed = [title, ...(kind === "question" ? [] : topicsOf(cites))];
      return [id, [text, ...stressed, ...stressed, kind === "rule" ? cites : ""]];
    }),
    tokensOf,
  );
  // A rule is also scored together with its questions, which may each hold a part of the query.
  const scoreRules = scorer(
    [...new Set(passages.map(({ cites }) => cites))].map((rule) => {
      const parts = passages.filter(({ cites }) => cites === rule);
      return [rule, [...parts.flatMap(({ title, text }) => [title, text]), ...topicsOf(rule)]];
    }),
    tokensOf,
  );
  const known = new Set([
    ...passages.flatMap(({ title, text, cites }) => termsOf(`${title} ${text} ${cites}`)),
    ...termsOf(Object.values(topics).join(" ")),
    ...synonyms.flat().flatMap((phrase) => phrase.trim().split(" ")),
  ]);
  const spelling = new MiniSearch({ fields: ["id"] });
  spelling.addAll([...known].map((id) => ({ id })));

  /** Replaces an unknown word by a known one that starts with it, or is a typo or two away. */
  function corrected(word: string): string {
    const term = stem(word);
    if (ignored.has(word) || known.has(term) || term.length < 3) return word;
    const swaps = [...word].map(
      (letter, at) => word.slice(0, at) + word.charAt(at + 1) + letter + word.slice(at + 2),
    );
    const swapped = swaps.find((each) => ignored.has(each) || known.has(stem(each)));
    const fuzzy = word.length < 4 ? false : word.length < 8 ? 1 : 2;
    // A match with a different first letter is more likely to be a different word.
    const near = spelling.search(term, { prefix: true, fuzzy }).find(({ id }) => id[0] === term[0]);
    return swapped ?? near?.id ?? word;
  }

  return (query) => {
    const text = wordsOf(query).map(corrected).join(" ");
    const [own, ofRules] = [scorePassages(text), scoreRules(text)];
    const found = passages.flatMap((passage, id) => {
      const score = (own.get(id) ?? 0) + (ofRules.get(passage.cites) ?? 0);
      return own.has(id) ? [{ passage, score: WEIGHTS[passage.kind] * score }] : [];
    });
    const results = bestFirst(
      bestFirst(found).map(({ passage, score }, at, all) => {
        const earlier = all.slice(0, at).filter((each) => each.passage.cites === passage.cites);
        return { passage, score: score * REPEATED ** earlier.length };
      }),
    );
    return results
      .filter(({ score }) => score >= WEAKEST * (results[0]?.score ?? 0))
      .slice(0, MOST_RESULTS)
      .map(({ passage }) => passage);
  };
}

const bestFirst = <T extends { score: number }>(results: T[]) =>
  [...results].sort((a, b) => b.score - a.score);

const searchers = new Map<Book, ReturnType<typeof searcher>>();

/** The passages of a game's rule book that match a query, best first. */
export function searchRules(game: GameName, book: Book, query: string): Passage[] {
  const search = searchers.get(book) ?? searcher(game, book);
  searchers.set(book, search);
  return search(query);
}
