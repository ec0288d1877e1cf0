/**
 * Loads words and styles that the first page doesn't need. `web/later-parts.mjs` adds the calls.
 */
import { root, stylesPath } from "./app/site";
import { loadWords } from "./language";

let styles: Promise<unknown> | undefined;

function loadStyles(): Promise<unknown> {
  styles ??= new Promise((resolve, reject) => {
    const link = document.createElement("link");
    link.rel = "stylesheet";
    link.href = new URL(stylesPath, root).href;
    link.onload = resolve;
    link.onerror = () => {
      link.remove();
      styles = undefined;
      reject(new Error(link.href));
    };
    document.head.append(link);
  });
  return styles;
}

export const loadLaterParts = (): Promise<unknown> =>
  Promise.all([loadWords("rest"), loadStyles()]);
