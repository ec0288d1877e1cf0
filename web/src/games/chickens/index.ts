export { Options } from "./Options";
export { Outcome } from "./Outcome";
export { Screen } from "./Screen";
export { Sentence, spoken } from "./Sentence";
