import { expect, test } from "vitest";

import { GAME_NAMES, GAMES } from "./games";

const sources = import.meta.glob(
  ["./**/*.{ts,tsx}", "!**/*.test.*", "!./generated", "!./wire.ts"],
  {
    query: "?raw",
    import: "default",
    eager: true,
  },
);

const isComment = (line) => /^\s*(\/\/|\/?\*)/.test(line);

/** The lines of code that match `pattern`, in the files whose paths pass `isChecked`. */
function linesWith(pattern, isChecked) {
  const files = Object.entries(sources).filter(([path]) => isChecked(path));
  expect(files).not.toEqual([]);
  return files.flatMap(([path, text]) =>
    text
      .split("\n")
      .flatMap((line) => (pattern.test(line) && !isComment(line) ? `${path}: ${line.trim()}` : [])),
  );
}

test("only the remote transport and the fetching of our own files use the network", () => {
  const network = /\bfetch\(|WebSocket|XMLHttpRequest|EventSource|sendBeacon|["'`}]\/api\b|\}api\b/;
  const isRemote = (path) =>
    /^\.\/transport\/(remote|socket)\.ts$|^\.\/(offline\/releases|language)\.ts$/.test(path);
  expect(linesWith(network, isRemote)).not.toEqual([]);
  expect(linesWith(network, (path) => !isRemote(path))).toEqual([]);
});

test("shared layers never ask which game they hold", () => {
  // Pads, puzzles and the daily row belong to particular games.
  const isShared = (path) =>
    !/^\.\/(games\/(\w+\/|index\.ts)|art\/|pages\/(pad|daily|puzzles)\/)/.test(path);
  const names = GAME_NAMES.join("|");
  const options = GAME_NAMES.flatMap((game) => GAMES[game].houseRules.map(({ name }) => name));
  const questions = [
    `["'](${names})["']|\\.(${names})\\b|\\b(${names}):`,
    `games/(${names})\\b`,
    `import .*\\b(${names})(View|Event|Rules|Review)\\b`,
    `" in (\\w+\\.)*view\\b`,
    `\\b(${options.join("|")})\\b|rules\\.scoring`,
  ];
  expect(linesWith(new RegExp(questions.join("|"), "i"), isShared)).toEqual([]);
});

test("only the router and its helpers know a route's address", () => {
  // Use `Link`, `Button`, `navigate`, `replaceRoute`, `currentRoute`, `addressOf` or `root`.
  const address =
    /<a(\s|$)|\blocation\.(?!reload\b)\w|\bhistory\.\w+State\b|\b(src|action)=\{?["`]\/|\bopen\(["`]\//;
  const mayKnow = (path) => /^\.\/(app\/(site|router)\.ts|ui\/Link\.tsx)$/.test(path);
  expect(linesWith(address, mayKnow)).not.toEqual([]);
  expect(linesWith(address, (path) => !mayKnow(path))).toEqual([]);
});
