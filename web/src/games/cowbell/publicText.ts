import { t } from "../../text";
import type { CowbellView } from "../../wire";

/** Returns the text that is safe to read aloud in company, which omits the seat's drawn cards. */
export function publicText({ history }: CowbellView, index: number, text: string): string {
  const event = history[index];
  if (!event) return "";
  if (event.type !== "drew" || !event.cards?.length) return text;
  return t(event.phase === "milk" ? "story-you-milked" : "story-you-drew", { count: event.count });
}
