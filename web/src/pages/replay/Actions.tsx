import { useState } from "preact/hooks";
import { DownloadButton } from "../../app/DownloadButton";
import { LinkPanel } from "../../app/LinkPanel";
import { LEVELS, opponents } from "../../app/players";
import { navigate } from "../../app/router";
import { isStatic } from "../../app/site";
import { asSitter } from "../../players/seats";
import { t } from "../../text";
import { get, isLocal, post } from "../../transport/api";
import { tablePath } from "../../transport/tokens";
import { Button, Choice, Sheet } from "../../ui";
import type { Link, PracticeRequest, Replay } from "../../wire";

/** What can be done with a replay: playing on from it, sharing it and keeping it. */
export function Actions({ replay, step }: { replay: Replay; step: number }) {
  const [open, setOpen] = useState<"try" | "share" | null>(null);
  const { id, steps } = replay;
  const view = steps[step]?.view;
  const close = () => setOpen(null);
  return (
    <div class="replay-actions cluster spread">
      <Button
        tone="gold"
        icon="play"
        disabled={view?.winner !== null}
        onClick={() => setOpen("try")}
      >
        {t("replay-try")}
      </Button>
      {!isStatic && <Button icon="share" label={t("app-share")} onClick={() => setOpen("share")} />}
      <DownloadButton label={t("replay-download")} path={`/replays/${id}/record`} />
      {open === "try" && view && (
        <Sheet title={t("replay-try")} onClose={close}>
          <PracticeForm replay={replay} step={step} turn={view.turn} />
        </Sheet>
      )}
      {open === "share" && (
        <Sheet title={t("replay-share")} onClose={close}>
          <LinkPanel
            load={() => linkTo(id)}
            title={t("replay-share-title")}
            note={t("replay-share-note")}
          />
        </Sheet>
      )}
    </div>
  );
}

/** A game that was played on this device goes to the server only when it is shared. */
async function linkTo(id: string): Promise<Link> {
  if (!isLocal(id)) return get(`/replays/${id}/invite`);
  const { text } = await get(`/replays/${id}/record`);
  return get(`/replays/${(await post("/replays", new Blob([text]))).id}/invite`);
}

interface PracticeStart extends Pick<PracticeRequest, "step" | "seat" | "level"> {
  /** The first move to make at the new table. */
  move?: string;
}

/** Goes to a new table that plays on from a step. */
export async function playOn({ id, number }: Replay, { move, ...start }: PracticeStart) {
  const request: PracticeRequest = { ...start, number, pace: opponents.get().pace };
  const { id: table, token } = await asSitter(id, undefined, (who) =>
    post(`/replays/${id}/tables`, { ...request, ...who }),
  );
  if (move) {
    const { version } = await get(tablePath(table), token);
    await post(`${tablePath(table)}/moves`, { version, move }, token);
  }
  navigate(`/t/${table}`);
}

function PracticeForm({ replay, step, turn }: { replay: Replay; step: number; turn: number }) {
  const { game, players } = replay;
  const [seat, setSeat] = useState(replay.seat ?? turn);
  const [level, setLevel] = useState(opponents.get()[game].level);
  const start = () => playOn(replay, { step, seat, level });
  return (
    <>
      <Choice
        label={t("replay-try-seat")}
        options={players.map((name, index) => [index, name] as const)}
        value={seat}
        onChange={setSeat}
      />
      <Choice label={t("replay-try-level")} options={LEVELS} value={level} onChange={setLevel} />
      <Button tone="gold" large icon="play" onClick={start}>
        {t("replay-try-start")}
      </Button>
    </>
  );
}
