// esbuild rewrites new syntax, and tsc refuses built-ins later than ES2022 in our own sources.
// Neither sees a pattern made from a string, a browser API or a dependency's calls.
const TOO_NEW = [
  /\(\?<[=!]/,
  /\bAbortSignal\.any\b/,
  /\bArray\.fromAsync\b/,
  /\b(?:Object|Map)\.groupBy\b/,
  /\bPromise\.(?:withResolvers|try)\b/,
  /\bURL\.(?:canParse|parse)\b/,
  /\b(?:requestIdleCallback|OffscreenCanvas|(?:Dec|C)ompressionStream)\(/,
  /\.(?:checkVisibility|(?:show|hide|toggle)Popover|startViewTransition|requestClose)\(/,
  /\.(?:isWellFormed|toWellFormed|isSubsetOf|symmetricDifference)\(/,
  /\.(?:userActivation|wakeLock|adoptedStyleSheets)\./,
];

/** What a script uses, unguarded, that came after Safari 16.0. */
export const tooNewForSafari = (script) => TOO_NEW.flatMap((use) => use.exec(script) ?? []);
