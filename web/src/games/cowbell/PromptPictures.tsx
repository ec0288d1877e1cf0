import { Card, CardBack } from "../../art/Card";
import { readCard, SCENES } from "../../art/cards";
import { COW_PICTURES } from "../../art/cows";
import { Bell } from "../../art/mascots";
import { SceneIcon, sceneStyle } from "../../art/scenes";
import { t } from "../../text";
import { Icon } from "../../ui";
import { Face } from "../../ui/Avatar";
import type { CowbellView, Scene } from "../../wire";
import { COMBO_LENGTH } from "./Mat";
import { canGoOut, canPlay, isCalling, owedBy } from "./wording";

const SceneTile = ({ scene }: { scene: Scene }) => (
  <span class="cb-tile centre" style={sceneStyle(scene)}>
    <SceneIcon scene={scene} />
  </span>
);

/** All four scenes in one tile, so that it suggests none and isn't mistaken for the picker. */
export const AnyScene = () => (
  <span class="cb-any-scene" aria-hidden="true">
    {SCENES.map((scene) => (
      <span key={scene} style={sceneStyle(scene)}>
        <SceneIcon scene={scene} />
      </span>
    ))}
  </span>
);

/** Why the last card can't be played: the bell is missing, or the card is a magnet. */
function Obstacle({ advice }: { advice: string }) {
  const noBell = advice.includes("no-bell");
  if (!noBell && !advice.includes("last-magnet")) return null;
  return <span class="cb-barred centre">{noBell ? <Bell /> : <Card card="magnet-barn" />}</span>;
}

interface PicturesProps {
  view: CowbellView;
  /** The face of whoever's turn it is. */
  face: string | undefined;
}

/** The prompt, for someone who can't read. */
export function PromptPictures({ view, face }: PicturesProps) {
  const { phase, scene, top, legal, combo } = view;
  if (phase === "over" || legal.length === 0) {
    return (
      <>
        <Face face={face} />
        {phase === "over" ? <Bell class="icon" /> : <Icon name="clock" />}
      </>
    );
  }
  if (isCalling(view)) {
    return (
      <>
        <AnyScene />
        <Icon name="help" />
      </>
    );
  }
  const advice = view.advice?.key ?? "";
  if (canGoOut(view)) {
    return (
      <>
        <Bell class="icon" />
        <Icon name="crown" />
      </>
    );
  }
  if (phase === "milk") {
    return (
      <>
        <Obstacle advice={advice} />
        {top && <Card card={top} />}
        <Icon name="next" />
        <CardBack />
        <b>{t("screen-penalty-amount", { count: owedBy(view) })}</b>
      </>
    );
  }
  if (!canPlay(view)) {
    const draws = legal.includes("draw");
    return (
      <>
        <Obstacle advice={advice} />
        <Icon name={draws ? "plus" : "tick"} />
        {draws && <CardBack />}
      </>
    );
  }
  if (combo !== null && phase !== "cover") {
    return (
      <>
        <Card card="beef-it-up" />
        {Array.from({ length: COMBO_LENGTH }, (_, i) => (
          <span key={i} class="cb-slot centre">
            {i < combo && <Icon name="tick" />}
          </span>
        ))}
      </>
    );
  }
  return (
    <>
      {phase === "cover" && top && <Card card={top} />}
      {phase === "cover" && <Icon name="next" />}
      {scene ? <SceneTile scene={scene} /> : <Face face={face} />}
      {top && readCard(top).kind in COW_PICTURES && <Card card={top} />}
    </>
  );
}
