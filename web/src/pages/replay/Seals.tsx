// Not `crypto.subtle`, which the plain HTTP of home Wi-Fi doesn't have.

import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { t } from "../../text";
import type { Replay, Seal } from "../../wire";
import { wasWitnessed } from "../progress/seals";

const matchesOpening = ({ commitment, opening }: Seal) =>
  bytesToHex(sha256(utf8ToBytes(opening ?? ""))) === commitment;

/** Whether the hidden cards were fixed before play. This browser checks the hashes itself. */
export function Seals({ replay: { seals, check } }: { replay: Replay }) {
  if (check.verdict === "unsealed") return null;
  const broken = check.verdict === "broken" || !seals.every(matchesOpening);
  const seen = seals.filter(wasWitnessed).length;
  const seenKey = seen === seals.length ? "replay-seals-all-seen" : "replay-seals-some-seen";
  return (
    <details class="panel seals" open={broken}>
      <summary>{broken ? t("replay-seals-broken") : t("replay-seals-sound")}</summary>
      <div class="stack soft">
        {broken ? (
          <p>{check.verdict === "broken" ? check.text : t("replay-seals-mismatch")}</p>
        ) : (
          <p>
            {check.text} {t(seen ? seenKey : "replay-seals-unseen", { seen })}{" "}
            {t("replay-seals-explained")}
          </p>
        )}
        {seals.map(({ commitment }) => (
          <code key={commitment}>{commitment}</code>
        ))}
      </div>
    </details>
  );
}
