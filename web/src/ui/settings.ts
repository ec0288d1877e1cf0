import { stored } from "./storage";
import { useStore } from "./store";

export interface Settings {
  name: string;
  /** The chosen language. While it is empty, the page follows the browser's language. */
  language: string;
  theme: "system" | "light" | "dark";
  motion: "system" | "reduced" | "full";
  sound: boolean;
  /** "Read to me". It is silent while `sound` is off. */
  readAloud: boolean;
}

/** What this device prefers in every game. A game keeps its own options with `stored`. */
export const settings = stored<Settings>("settings", {
  name: "",
  language: "",
  theme: "system",
  motion: "system",
  sound: true,
  readAloud: false,
});

export const useSettings = (): Settings => useStore(settings);

const systemDark = matchMedia("(prefers-color-scheme: dark)");
const systemReduced = matchMedia("(prefers-reduced-motion: reduce)");

/** Whether motion is reduced. CSS animations stop by themselves, but scripts must check this. */
export function reducedMotion(): boolean {
  const { motion } = settings.get();
  return motion === "system" ? systemReduced.matches : motion === "reduced";
}

/** Keeps `data-theme` and `data-motion` on the root element in step with the settings. */
export function applySettings(): void {
  const apply = () => {
    const { theme } = settings.get();
    const { dataset } = document.documentElement;
    dataset.theme = theme === "system" ? (systemDark.matches ? "dark" : "light") : theme;
    dataset.motion = reducedMotion() ? "reduced" : "full";
  };
  apply();
  settings.subscribe(apply);
  systemDark.addEventListener("change", apply);
  systemReduced.addEventListener("change", apply);
}
