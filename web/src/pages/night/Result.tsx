import { useEffect, useRef, useState } from "preact/hooks";
import { canShare, copy, share } from "../../app/share";
import { useLoaded } from "../../app/useLoaded";
import { exchange } from "../../players";
import { t } from "../../text";
import { get, isLocal } from "../../transport/api";
import { Button, Sheet } from "../../ui";
import type { NightState } from "../../wire";
import { Podium } from "./Podium";
import { nightPath } from "./useNight";
import { dateOf, faceOf, figure, rowOf, titleOf } from "./wording";

const MEDALS = ["🥇", "🥈", "🥉"];

const captionOf = (night: NightState): string =>
  t("night-caption", { title: titleOf(night), date: dateOf(night.created_at) });

export function NightPodium({ night }: { night: NightState }) {
  const champion = rowOf(night, night.champion);
  const placed = champion ? night.standings : [];
  return (
    <Podium
      heading={champion ? t("night-champion", { name: champion.name }) : t("night-over")}
      caption={captionOf(night)}
      tieBreak={champion?.tie_break ? t(`night-tie-${champion.tie_break}`) : undefined}
      people={placed.map((row, index) => ({ name: row.name, face: faceOf(row), place: index + 1 }))}
    />
  );
}

/** The podium, with buttons to share and print the result. */
export function Result({ night }: { night: NightState }) {
  const [isCopying, setCopying] = useState(false);
  const field = useRef<HTMLTextAreaElement>(null);
  const { value: url } = useLoaded(
    async () => !isLocal(night.id) && (await get(`${nightPath(night.id)}/invite`)).url,
  );
  // Fetches the night's games into the players' records.
  useEffect(() => void (isLocal(night.id) || exchange()), []);
  const lines = night.standings.map(({ name, score, final }, index) =>
    t(final === null ? "night-share-line" : "night-share-finalist", {
      place: MEDALS[index] ?? `${index + 1}.`,
      name,
      score: figure(score),
      final: final ?? 0,
    }),
  );
  const text = [captionOf(night), ...lines, url].filter(Boolean).join("\n");
  return (
    <>
      <NightPodium night={night} />
      {night.champion && (
        <div class="night-buttons wrap">
          <Button
            tone="green"
            icon="share"
            onClick={() => (canShare ? share({ text }) : setCopying(true))}
          >
            {t("app-share")}
          </Button>
          <Button icon="log" onClick={() => print()}>
            {t("night-print")}
          </Button>
        </div>
      )}
      {isCopying && (
        <Sheet title={t("app-share")} onClose={() => setCopying(false)}>
          <textarea
            ref={field}
            class="input"
            aria-label={t("night-standings")}
            rows={8}
            value={text}
            readOnly
          />
          <Button tone="green" icon="copy" onClick={() => field.current && copy(field.current)}>
            {t("night-copy")}
          </Button>
        </Sheet>
      )}
    </>
  );
}
