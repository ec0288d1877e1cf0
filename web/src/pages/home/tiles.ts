import type { IconName } from "../../ui";

/** The tiles under "Around the farm". */
export const TILES: { title: string; note: string; href: string; icon: IconName }[] = [
  { title: "The daily row", note: "One puzzle a day, for all", href: "/daily", icon: "calendar" },
  { title: "For real cards", note: "Scorepad, referee and helper", href: "/pad", icon: "edit" },
  { title: "Your record", note: "Games, wins and guesses", href: "/record", icon: "trophy" },
  { title: "Open a record", note: "Replay and review a saved game", href: "/open", icon: "chart" },
];
