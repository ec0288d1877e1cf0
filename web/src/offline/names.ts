/** Where the kept release's page is stored. It is stored last, so that it never lacks a file. */
export const KEPT_PAGE = "kept-page";

/** A name in storage, locks or channels for the site at `rootPath`. An origin's sites share those. */
export const nameAt = (rootPath: string, name: string): string =>
  rootPath === "/" ? `cowcards.${name}` : `cowcards.${name}@${rootPath}`;
/** With this query, the service worker opens the kept page and not the host's. */
export const OPEN_KEPT = "?kept";
