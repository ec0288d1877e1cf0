export { Outcome } from "./Outcome";
export { Options } from "./options";
export { publicText } from "./publicText";
export { Screen } from "./Screen";
export { moveName } from "./wording";
