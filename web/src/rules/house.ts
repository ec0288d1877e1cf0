import chickens from "../rulebook/chickens-house-rules.json";
import cowbell from "../rulebook/cowbell-house-rules.json";

export const HOUSE_RULES = { cowbell, chickens };

/** What a rule's switch says when off. Without its reason, nobody would choose equal rounds. */
export const offered = ({ name, off, why }: { name: string; off: string; why: string | null }) =>
  name === "equal_rounds" ? `${off} ${why}` : off;
