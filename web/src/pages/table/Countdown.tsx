import { type Key, t } from "../../text";
import { useTable } from "./context";
import { useNow } from "./timers";
import "./waiting.css";

/** A sentence about the `seconds` left until `deadline`, which is in the server's time. */
export function Countdown({ deadline, sentence }: { deadline: number; sentence: Key }) {
  const { skew } = useTable();
  const seconds = Math.max(0, Math.ceil(deadline - (useNow() - skew) / 1000));
  return (
    <span class="countdown" role="timer" aria-live="off">
      {t(sentence, { seconds })}
    </span>
  );
}

/** With a turn clock, the next game of a series is dealt whether or not everyone is ready. */
export function NextDeal() {
  const { between_games, deadline } = useTable().table;
  if (!between_games || !deadline) return null;
  return <Countdown deadline={deadline} sentence="table-next-deal" />;
}
