export { Options } from "./Options";
export { Screen } from "./Screen";
export { Sentence, spoken } from "./Sentence";
