export { Options } from "./options";
export { Screen } from "./Screen";
