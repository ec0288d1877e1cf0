// Not `crypto.subtle`, which the plain HTTP of home Wi-Fi doesn't have.
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import type { Replay, Seal } from "../../wire";
import { wasWitnessed } from "../record/seals";

const opens = ({ commitment, opening }: Seal) =>
  bytesToHex(sha256(utf8ToBytes(opening ?? ""))) === commitment;

/** Whether the hidden cards were fixed before play. This browser checks the hashes itself. */
export function Seals({ replay: { seals, check } }: { replay: Replay }) {
  if (check.verdict === "unsealed") return null;
  const broken = check.verdict === "broken" || !seals.every(opens);
  const seen = seals.filter(wasWitnessed).length;
  const witness =
    seen === 0
      ? "This device didn't see them during play, so compare them with what a player saw."
      : `This device saw ${seen === seals.length ? "the same" : `${seen} of them`} during play.`;
  return (
    <details class="panel seals" open={broken}>
      <summary>{broken ? "A seal is broken!" : "The seals are sound"}</summary>
      <div class="stack soft">
        {broken ? (
          <p>{check.verdict === "broken" ? check.text : "An opening doesn't match its seal."}</p>
        ) : (
          <p>
            {check.text} {witness} A seal proves that the hidden cards didn't change after it was
            shown. It can't prove that the server picked them fairly, or told nobody.
          </p>
        )}
        {seals.map(({ commitment }) => (
          <code key={commitment}>{commitment}</code>
        ))}
      </div>
    </details>
  );
}
