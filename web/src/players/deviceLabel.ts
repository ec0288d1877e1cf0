import { t } from "../text";

/** The first that fits wins, as each browser also claims to be those after it. */
const BROWSERS = {
  Edge: /Edg/,
  Firefox: /Firefox|FxiOS/,
  Chrome: /Chrome|CriOS/,
  Safari: /Safari/,
};
const SYSTEMS = {
  iPhone: /iPhone/,
  iPad: /iPad/,
  Android: /Android/,
  Chromebook: /CrOS/,
  Mac: /Mac/,
  Windows: /Windows/,
  Linux: /Linux/,
};

const named = (patterns: Record<string, RegExp>) =>
  Object.keys(patterns).find((name) => patterns[name]?.test(navigator.userAgent));

/** This device's label in a player's list of devices. It is short enough to be a valid name. */
export function deviceLabel(): string | null {
  // An iPad says that it is a Mac.
  const system = named(SYSTEMS) === "Mac" && navigator.maxTouchPoints > 1 ? "iPad" : named(SYSTEMS);
  const browser = named(BROWSERS);
  if (!system || !browser) return system ?? browser ?? null;
  const isApp = matchMedia("(display-mode: standalone)").matches;
  return t(isApp ? "player-device-app" : "player-device-browser", { browser, system }).slice(0, 24);
}
