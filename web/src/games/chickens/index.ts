export { Outcome, RematchOffer } from "./Outcome";
export { Options } from "./options";
export { publicText } from "./publicText";
export { Screen } from "./Screen";
export { Sentence, spoken } from "./Sentence";
export { SoloScores } from "./Solo";
