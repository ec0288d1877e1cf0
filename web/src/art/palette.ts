/** Printed colours: a card looks the same in the light and the dark theme, as a real one would. */
export const INK = "#35231c";
export const PAPER = "#fffaf0";
export const WHITE = "#ffffff";
export const PINK = "#f9b9ae";
export const HORN = "#f7dfa8";
export const GOLD = "#ffc933";
export const RED = "#e0392f";
export const NIGHT = "#3a2a5c";

/** The outline that every drawing shares. */
export const PEN = {
  stroke: INK,
  "stroke-width": 1.6,
  "stroke-linejoin": "round",
  "stroke-linecap": "round",
} as const;

/** From dark to light. `dusk` is the mat's colour in the dark theme. */
export const SCENE_COLOURS = {
  barn: { deep: "#c22f28", dusk: "#d75649", mid: "#f08672", pale: "#ffd9cd" },
  fence: { deep: "#7d4f22", dusk: "#a2733d", mid: "#cf9f5e", pale: "#f7e4bb" },
  field: { deep: "#27793a", dusk: "#4d9c4b", mid: "#7cc75f", pale: "#dcf3bf" },
  sky: { deep: "#1b68bd", dusk: "#4790d6", mid: "#7cc0f4", pale: "#cfeaff" },
  none: { deep: NIGHT, dusk: "#665392", mid: "#9c86d4" },
} as const;
