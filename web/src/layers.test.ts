import { expect, test } from "vitest";

const sources = import.meta.glob(
  ["./**/*.{ts,tsx}", "!**/*.test.*", "!./generated", "!./wire.ts"],
  {
    query: "?raw",
    import: "default",
    eager: true,
  },
);

/** The lines that match `pattern`, in the files whose paths pass `isChecked`. */
function linesWith(pattern, isChecked) {
  const files = Object.entries(sources).filter(([path]) => isChecked(path));
  expect(files).not.toEqual([]);
  return files.flatMap(([path, text]) =>
    text.split("\n").flatMap((line) => (pattern.test(line) ? `${path}: ${line.trim()}` : [])),
  );
}

test("only the remote transport uses the network", () => {
  const network = /\bfetch\(|WebSocket|XMLHttpRequest|EventSource|sendBeacon|["'`}]\/api\b/;
  const isRemote = (path) => /^\.\/transport\/(remote|socket)\.ts$/.test(path);
  expect(linesWith(network, isRemote)).not.toEqual([]);
  expect(linesWith(network, (path) => !isRemote(path))).toEqual([]);
});
