const isText = (node: Node): node is Text => node.nodeType === Node.TEXT_NODE;
const isFont = (node: Node) => node.nodeName === "FONT";

/**
 * A browser's page translation swaps text nodes for <font> elements, and Preact would go on
 * updating the nodes that were taken out. So they are put back, empty, beside their translation.
 * When Preact next changes their element, the translation goes and the browser makes a new one.
 */
export function survivePageTranslation(root: Element): void {
  /** For each translated element, its emptied text nodes and what they said. */
  const emptied = new WeakMap<Node, Map<Text, string>>();

  function putBack(parent: Node, changes: MutationRecord[]) {
    const texts = emptied.get(parent) ?? new Map<Text, string>();
    emptied.set(parent, texts);
    for (const { removedNodes, nextSibling } of changes.reverse()) {
      for (const text of [...removedNodes].filter(isText)) {
        parent.insertBefore(text, nextSibling?.parentNode === parent ? nextSibling : null);
        if (!texts.has(text)) texts.set(text, text.data);
        text.data = "";
      }
    }
  }

  function dropTranslation(parent: Node, changes: MutationRecord[]) {
    const texts = emptied.get(parent);
    if (!texts) return;
    emptied.delete(parent);
    // "Show original" may bring copies of the text nodes, which Preact knows nothing of.
    const reverted = changes.some(({ removedNodes }) => [...removedNodes].some(isFont));
    const added = reverted ? changes.flatMap(({ addedNodes }) => [...addedNodes]) : [];
    for (const copy of added.filter(isText)) if (!texts.has(copy)) copy.remove();
    for (const font of [...parent.childNodes].filter(isFont)) font.remove();
    for (const { target } of changes) if (isText(target)) texts.delete(target);
    for (const [text, words] of texts) text.data = words;
  }

  const observer = new MutationObserver((records) => {
    const byParent = new Map<Node, MutationRecord[]>();
    for (const record of records) {
      const parent = isText(record.target) ? record.target.parentNode : record.target;
      if (!parent || isFont(parent)) continue;
      const changes = byParent.get(parent) ?? [];
      changes.push(record);
      byParent.set(parent, changes);
    }
    for (const [parent, changes] of byParent) {
      const translated = changes.some(({ addedNodes }) => [...addedNodes].some(isFont));
      (translated ? putBack : dropTranslation)(parent, changes);
    }
    // Discard the mutations that this function itself made.
    observer.takeRecords();
  });
  observer.observe(root, { subtree: true, childList: true, characterData: true });
}
