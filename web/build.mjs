// Bundles the client into the Python package. The same sources always give the same bytes.

import { createHash } from "node:crypto";
import { mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { basename, dirname, join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { awaitLaterParts, withoutLaterParts } from "./later-parts.mjs";
import { tooNewForSafari } from "./safari.mjs";
import { wordFiles } from "./word-files.mjs";
import { wordedHtml, wordedJson } from "./worded-files.mjs";

const web = dirname(fileURLToPath(import.meta.url));
const out = join(web, "../src/cowcards/_hosts/server/static");

const options = {
  absWorkingDir: web,
  outdir: join(out, "assets"),
  entryNames: "[name]-[hash]",
  chunkNames: "[name]-[hash]",
  assetNames: "[name]-[hash]",
  loader: { ".woff2": "file" },
  target: ["es2022", "safari16"],
  // Safari has long had these. It lacks only the newest Unicode properties.
  supported: { "regexp-unicode-property-escapes": true },
  format: "esm",
  bundle: true,
  minify: true,
  metafile: true,
  write: false,
  logLevel: "warning",
  // Otherwise such a pattern is quietly left to fail when it runs.
  logOverride: { "unsupported-regexp": "error" },
};

// Pyodide needs a newer browser than the page does, so the worker is not held to Safari 16.0.
const runtime = await build({ ...options, entryPoints: ["worker/runtime.ts"] });
const { outputFiles, metafile } = await build({
  ...options,
  entryPoints: ["src/boot.ts"],
  splitting: true,
  plugins: [awaitLaterParts],
  inject: ["src/laterParts.ts"],
}).catch(() => process.exit(1));
const firstPage = await build({
  ...options,
  entryPoints: { first: "src/main.tsx" },
  plugins: [withoutLaterParts],
});
const firstStyles = firstPage.outputFiles.find(({ path }) => path.endsWith(".css"));

for (const { path, text } of outputFiles.filter((file) => file.path.endsWith(".js"))) {
  const found = tooNewForSafari(text);
  if (found.length > 0) throw new Error(`Safari 16.0 can't run ${basename(path)}: ${found}`);
}

const outputOf = (source) =>
  Object.entries(metafile.outputs).find(([, output]) => output.entryPoint === source);
const [[script, entry], [mainScript, main]] = ["src/boot.ts", "src/main.tsx"].map(outputOf);
const imported = [...entry.imports, ...main.imports].filter(
  ({ kind }) => kind === "import-statement",
);
const preloads = [...new Set([mainScript, ...imported.map(({ path }) => path)])];
// A server puts its own root in place of each "./" in the page.
const url = (path) => `./assets/${basename(path)}`;
const files = new Map();

const textOf = (path) => outputFiles.find((file) => file.path === join(web, path)).text;

for (const { path, contents } of [...outputFiles, ...runtime.outputFiles]) {
  if (!path.endsWith(".css")) files.set(path, contents);
}
files.set(firstStyles.path, firstStyles.contents);
// The entry's stylesheet holds every chunk's styles in order. A font declared twice would blink.
const allStyles = textOf(entry.cssBundle).replace(/@font-face\{[^}]*\}/g, "");
files.set(join(web, entry.cssBundle), Buffer.from(allStyles));
const sha256 = (contents) => createHash("sha256").update(contents).digest("hex");

const words = wordFiles(preloads.map(textOf).join());
const wordsVersion = sha256([...words.values()].join()).slice(0, 8);
const wordsName = (name) => `words-${name}-${wordsVersion}.json`;
for (const [name, text] of words)
  files.set(join(out, "assets", wordsName(name)), Buffer.from(text));

const assets = JSON.stringify({
  files: [...files].map(([path, bytes]) => ({
    name: basename(path),
    size: bytes.length,
    sha256: sha256(bytes),
  })),
});
const assetsPath = `assets/files-${sha256(assets).slice(0, 8)}.json`;
files.set(join(out, assetsPath), assets);

for (const name of await readdir(join(web, "public"))) {
  files.set(join(out, name), await readFile(join(web, "public", name)));
}
const manifest = join(out, "manifest.webmanifest");
files.set(manifest, wordedJson(String(files.get(manifest))));

const { dependencies } = JSON.parse(await readFile(join(web, "package.json"), "utf8"));
const licences = Object.keys(dependencies).map(async (name) => {
  const folder = join(web, "node_modules", name);
  const file = (await readdir(folder)).find((each) => each.startsWith("LICENSE"));
  const { license } = JSON.parse(await readFile(join(folder, "package.json"), "utf8"));
  // Some packages only name their licence.
  const text = file ? await readFile(join(folder, file)) : `https://spdx.org/licenses/${license}\n`;
  return `${name}\n\n${text}`;
});
files.set(join(out, "licences.txt"), (await Promise.all(licences)).join("\n\n"));

const fonts = [...files.keys()].filter((path) => path.endsWith(".woff2"));
const shell = [script, firstStyles.path, ...fonts, ...preloads, wordsName("{language}-first")].map(
  url,
);
const routes = await readFile(join(web, "src/app/routes.ts"), "utf8");
const pages = [...new Set(Array.from(routes.matchAll(/^ {2}"\/(\w*)/gm), ([, start]) => start))];
const worker = await build({
  absWorkingDir: web,
  entryPoints: ["worker/sw.ts"],
  define: { SHELL_FILES: JSON.stringify(shell), PAGES: JSON.stringify(pages) },
  bundle: true,
  minify: true,
  write: false,
});
files.set(join(out, "sw.js"), worker.outputFiles[0].contents);

const tags = [
  `<meta name="cowcards-assets" content="${assetsPath}">`,
  `<meta name="cowcards-words" content="${wordsVersion}">`,
  `<meta name="cowcards-styles" content="assets/${basename(entry.cssBundle)}">`,
  `<link rel="stylesheet" href="${url(firstStyles.path)}">`,
  ...preloads.map((path) => `<link rel="modulepreload" href="${url(path)}">`),
  `<script type="module" src="${url(script)}"></script>`,
];
const page = wordedHtml(await readFile(join(web, "index.html"), "utf8"));
files.set(join(out, "index.html"), page.replace("<!-- bundle -->", tags.join("\n    ")));

await rm(out, { recursive: true, force: true });
await mkdir(join(out, "assets"), { recursive: true });
for (const [path, contents] of files) await writeFile(path, contents);
console.log(`Wrote ${files.size} files to ${relative(process.cwd(), out)}`);
