// Modules translate their labels as they load, so the language must load before the page.
import { loadWords, preferredLanguage } from "./language";
import { setLanguage } from "./text";
import { settings } from "./ui/settings";

const language = preferredLanguage([settings.get().language, ...navigator.languages]);
setLanguage(language);
document.documentElement.lang = language;
void loadWords("first").then(() => import("./main"));
