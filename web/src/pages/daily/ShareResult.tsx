import { useRef } from "preact/hooks";
import { canShare, copy, share } from "../../app/share";
import { addressOf, isStatic } from "../../app/site";
import { useLoaded } from "../../app/useLoaded";
import { t } from "../../text";
import { get, isServerAway } from "../../transport/api";
import { Button } from "../../ui";
import type { AttemptState } from "../../wire";

/** An address that others can open, or null if only this machine can reach the server. */
async function sharedAddress(route: string): Promise<string | null> {
  if (isStatic || isServerAway()) return addressOf(route);
  const { url } = await get("/network");
  return url && url + route;
}

interface ShareResultProps {
  attempt: AttemptState;
  heading: string;
  notes?: string[];
  route: string;
}

/** Shares the answers but not the guesses, so that the row is not revealed. */
export function ShareResult({
  attempt: { board, rows },
  heading,
  notes = [],
  route,
}: ShareResultProps) {
  const field = useRef<HTMLTextAreaElement>(null);
  const address = useLoaded(() => sharedAddress(route), route).value;
  const lines = [
    heading,
    ...rows.map(
      ({ red, blue }) =>
        "🔴".repeat(red) + "🔷".repeat(blue) + "⚪".repeat(board.places - red - blue),
    ),
    ...notes,
    ...(address ? [address] : []),
  ];
  const text = lines.join("\n");
  return (
    <>
      <textarea
        ref={field}
        class="input daily-share"
        aria-label={t("daily-share-label")}
        rows={lines.length + 1}
        value={text}
        readOnly
      />
      <Button
        tone="green"
        icon={canShare ? "share" : "copy"}
        onClick={() => (canShare ? share({ text }) : field.current && copy(field.current))}
      >
        {t(canShare ? "daily-share" : "daily-copy")}
      </Button>
    </>
  );
}
