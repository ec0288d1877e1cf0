// In the pseudo-language, lists the words on the page that did not come from the catalog.
({ padding, names }) => {
  // The browser itself puts dates and lists into the reader's language.
  const days = Array.from({ length: 84 }, (_, at) => new Date(2001, at % 12, 1 + (at % 7)));
  const dates = ["long", "short"].flatMap((form) => {
    const { format } = new Intl.DateTimeFormat("en-GB", { weekday: form, month: form });
    return days.map(format);
  });
  const wordsOf = (text) => text.match(/\p{L}{2,}/gu) ?? [];
  const allowed = new Set(wordsOf([...names, ...dates, "and"].join(" ")));

  const faults = new Set();
  function check(text) {
    const bare = text.replace(new RegExp(`\\S+${padding}|https?://\\S+`, "g"), " ");
    const missed = wordsOf(bare).filter((word) => !allowed.has(word));
    if (missed.length) faults.add(`"${missed.slice(0, 8).join(" ")}" is not from the catalog`);
  }
  // The build writes the last two from the catalog, so the test's server doesn't pad them.
  const unread = "script, style, noscript, .not-started";
  for (const element of document.body.querySelectorAll(`:not(${unread})`)) {
    if (element.closest("code, [translate=no], [lang]:not(html)")) continue;
    for (const node of element.childNodes) if (node instanceof Text) check(node.data);
    for (const name of ["aria-label", "aria-valuetext", "alt", "placeholder", "title"]) {
      check(element.getAttribute(name) ?? "");
    }
  }
  return [...faults];
}
