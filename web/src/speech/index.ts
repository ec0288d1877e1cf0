/**
 * "Read to me". A voice carries across a room, so text is private unless its caller says otherwise.
 * Private text is spoken only on a page that has called `useAlone(true)`.
 */
import { useEffect, useLayoutEffect } from "preact/hooks";
import { announce } from "../ui/notices";
import { useSettings } from "../ui/settings";
import { isReading, reader } from "./reader";

let alone = false;

/** Says that no other person is playing, so that the reader's cards and rows may be named. */
export function useAlone(isAlone: boolean): void {
  useLayoutEffect(() => {
    if (!isAlone) return;
    alone = true;
    return () => {
      alone = false;
      reader.stop();
    };
  }, [isAlone]);
}

/** Reads out some news: `text` to someone who plays alone, and `inCompany` to anyone else. */
export function readOut(text: string, inCompany = ""): void {
  reader.tell(alone ? text : inCompany);
}

/** Narrates one move's events as a single piece of news, so that none of them is skipped. */
export function narrate(sentences: string[]): void {
  for (const sentence of sentences) announce(sentence, "never");
  readOut(sentences.join(" "));
}

/** Reads out a notice. A private notice is dropped as soon as there is something newer to say. */
export function readNotice(text: string, isPublic: boolean): void {
  if (isPublic) reader.tell(text);
  else if (alone) reader.remark(text);
}

/** Reads out what the player is asked to do. It breaks off if the text or `key` changes. */
export function useSpokenPrompt(text: string, inCompany: string, key?: unknown): void {
  const reading = isReading(useSettings());
  useEffect(() => reader.prompt(alone ? text : inCompany), [text, inCompany, key, reading]);
}
