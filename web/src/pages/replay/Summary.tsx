import { useState } from "preact/hooks";
import type { KeyMoment, ReplayModule } from "../../games/interface";
import { myName } from "../../players";
import { t } from "../../text";
import { Button, Choice } from "../../ui";
import type { Replay, Review, View } from "../../wire";
import { percentText } from "../table/Chances";
import { Retry } from "./Retry";
import "./summary.css";

interface SummaryProps {
  replay: Replay;
  review: Review;
  module: ReplayModule<View, Review>;
  /** Takes the replay to a step. */
  onShow: (step: number) => void;
}

/** The start of a review: one player's accuracy, and their key moments. */
export function Summary({ replay, review, module, onShow }: SummaryProps) {
  const all = module.momentsOf(review, replay);
  const hasMoments = (seat: number) => all.some((each) => each.seat === seat);
  const judged = replay.players
    .map((name, seat) => [seat, name] as const)
    .filter(([seat]) => review.accuracy[seat] !== null || hasMoments(seat) || !replay.bots[seat]);
  const [seat, setSeat] = useState(replay.seat ?? likelyReader(replay, review));
  const [trying, setTrying] = useState<number | null>(null);
  const accuracy = review.accuracy[seat] ?? null;
  const moments = all.filter((each) => each.seat === seat);
  const tried = trying === null ? undefined : moments[trying];
  return (
    <>
      {accuracy === null ? (
        <p>{t("replay-no-accuracy")}</p>
      ) : (
        <div class="accuracy row">
          <Dial share={accuracy} />
          <p>
            <b class="name">{replay.players[seat]}</b>{" "}
            <span class="soft">{module.accuracyNote}</span>
          </p>
        </div>
      )}
      {moments.length > 0 && <h3>{t("replay-moments")}</h3>}
      {moments.length === 0 && accuracy !== null && <p>{t("replay-no-moments")}</p>}
      {moments.length > 0 && (
        <ol class="stack tight">
          {moments.map((moment, index) => (
            <MomentCard
              key={moment.step}
              moment={moment}
              onTry={() => setTrying(index)}
              onShow={() => onShow(moment.step)}
            />
          ))}
        </ol>
      )}
      {judged.length > 1 && (
        <Choice label={t("replay-whose")} options={judged} value={seat} onChange={setSeat} />
      )}
      {tried && trying !== null && (
        <Retry
          {...{ replay, module }}
          moment={tried}
          onNext={moments[trying + 1] && (() => setTrying(trying + 1))}
          onClose={() => setTrying(null)}
        />
      )}
    </>
  );
}

/** The person with this device's name, or else the first person with a move to judge. */
function likelyReader({ players, bots }: Replay, { accuracy }: Review): number {
  const people = [...players.keys()].filter((seat) => !bots[seat]);
  const named = people.find((seat) => players[seat] === myName());
  return named ?? people.find((seat) => accuracy[seat] !== null) ?? people[0] ?? 0;
}

/** A dial of accuracy, rounded down so that 100% means that no move lost anything. */
function Dial({ share }: { share: number }) {
  const percent = Math.max(0, Math.floor(100 * share + 1e-9));
  return (
    <p class="accuracy-dial centre">
      <svg viewBox="0 0 40 40" aria-hidden="true">
        <circle cx="20" cy="20" r="18" />
        <circle cx="20" cy="20" r="18" pathLength={100} stroke-dasharray={`${percent} 100`} />
      </svg>
      <span class="sr-only">{t("replay-accuracy")} </span>
      <b>{percentText(percent / 100)}</b>
    </p>
  );
}

interface MomentProps {
  moment: KeyMoment;
  onTry: () => void;
  onShow: () => void;
}

function MomentCard({ moment: { title, grade, summary, why }, onTry, onShow }: MomentProps) {
  const [open, setOpen] = useState(false);
  return (
    <li class="moment sunk stack" aria-label={title}>
      <p class="cluster spread">
        <b>{title}</b> <span class={`grade ${grade.tone}`}>{grade.name}</span>
      </p>
      <p>{summary}</p>
      <div class="moment-actions wrap">
        <Button icon="again" onClick={onTry}>
          {t("replay-again")}
        </Button>
        <Button tone="quiet" onClick={() => setOpen(!open)}>
          {t(open ? "replay-hide-why" : "replay-why")}
        </Button>
      </div>
      {open && why()}
      {open && (
        <Button tone="quiet" icon="eye" onClick={onShow}>
          {t("replay-on-table")}
        </Button>
      )}
    </li>
  );
}
