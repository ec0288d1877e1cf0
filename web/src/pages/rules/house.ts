import chickens from "../../rulebook/chickens-house-rules.json";
import cowbell from "../../rulebook/cowbell-house-rules.json";

export const HOUSE_RULES = { cowbell, chickens };
