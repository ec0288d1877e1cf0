export { Outcome } from "./Outcome";
export { Options } from "./options";
export { Screen } from "./Screen";
export { Sentence, spoken } from "./Sentence";
