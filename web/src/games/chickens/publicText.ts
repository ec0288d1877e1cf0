import { t } from "../../text";
import type { ChickensView } from "../../wire";

/** Returns the text that is safe to read aloud in company, which omits the seat's hidden row. */
export function publicText({ history }: ChickensView, index: number, text: string): string {
  const event = history[index];
  if (!event) return "";
  return event.type === "row-set" && event.row ? t("chickens-you-set") : text;
}
