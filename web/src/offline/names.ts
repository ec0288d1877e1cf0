/** The cache key of the kept release's page. It is stored last, after all its files. */
export const KEPT_PAGE = "kept-page";

/** Scopes a storage, lock or channel name to the site at `rootPath`, as an origin shares them. */
export const nameAt = (rootPath: string, name: string): string =>
  rootPath === "/" ? `cowcards.${name}` : `cowcards.${name}@${rootPath}`;
/** With this query, the service worker opens the kept page and not the host's. */
export const OPEN_KEPT = "?kept";
