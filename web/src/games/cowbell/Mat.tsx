import { Card, CardBack } from "../../art/Card";
import { cardTitle, sceneTitle } from "../../art/cards";
import { Bell } from "../../art/mascots";
import { SceneIcon, sceneStyle } from "../../art/scenes";
import { Pointer } from "../../junior";
import { rich, t } from "../../text";
import { classes, Icon } from "../../ui";
import "./mat.css";
import type { CowbellView } from "../../wire";
import { isCalling, type NameOf, whereabouts } from "./wording";

const PILE_TILTS = [-5, 7, -1, 4, -8, 2];
const PILE_SHOWN = 4;
export const COMBO_LENGTH = 3;

interface MatProps {
  view: CowbellView;
  name: NameOf;
  /** The hint is to draw. */
  hinted: boolean;
  onDraw: () => void;
}

/** The deck and the pile on a mat in the scene's colours, with the signs around the mat. */
export function Mat({ view, name, hinted, onDraw }: MatProps) {
  const { scene, direction, pile, deck_size } = view;
  const over = view.phase === "over";
  const title = scene ? sceneTitle(scene) : t(over ? "screen-game-over" : "screen-any-scene");
  const canDraw = view.legal.includes("draw");
  const top = pile.at(-1);
  return (
    <section class="cb-mat-area stack" style={sceneStyle(scene)} aria-label={t("screen-table")}>
      <div class={`cb-mat row ${direction}`}>
        {["left", "right"].map((side) => (
          <span key={side} class={`cb-arrow centre ${side}`}>
            <Icon name="next" />
          </span>
        ))}
        <p class="cb-scene bubble row" key={scene}>
          {scene && <SceneIcon scene={scene} />}
          {scene && <span class="sr-only">{t("screen-scene-label")} </span>}
          {scene && isCalling(view) ? t("screen-scene-in-doubt", { scene: title }) : title}
        </p>
        <button
          type="button"
          class={classes("cb-deck", canDraw && "ready", hinted && "cb-hinted")}
          aria-label={t("screen-deck", { count: deck_size })}
          tabIndex={-1}
          data-deck
          onClick={onDraw}
        >
          {deck_size > 0 && <CardBack />}
          <b class="cb-count centre">{deck_size}</b>
          {canDraw && <Pointer move="draw" />}
        </button>
        <div
          class="cb-pile"
          role="img"
          aria-label={top ? t("screen-pile", { card: cardTitle(top) }) : t("screen-pile-empty")}
          data-pile
        >
          {[...pile.entries()].slice(-PILE_SHOWN).map(([i, card]) => (
            <span
              key={`${i} ${card}`}
              class="layer"
              style={{ "--tilt": PILE_TILTS[i % PILE_TILTS.length] }}
            >
              <Card card={card} />
            </span>
          ))}
        </div>
        <Alerts view={view} />
      </div>
      <p class="cb-signs wrap">
        <span class={`cb-sign row ${direction}`}>
          <Icon name="again" />
          <span class="name">{t(`screen-direction-${direction}`)}</span>
        </span>
        {!over && (
          <span class={classes("cb-sign row", view.bell_seen === null && "unknown")}>
            <Bell class="icon" />
            <span class="sr-only">{t("screen-bell-label")} </span>
            <span class="name" data-whereabouts>
              {whereabouts(view, name)}
            </span>
          </span>
        )}
      </p>
    </section>
  );
}

function Alerts({ view: { penalty, combo, phase } }: { view: CowbellView }) {
  const owed = <b>{t("screen-penalty-amount", { count: penalty })}</b>;
  const count = combo ?? 0;
  const laid = (
    <b>
      {count > COMBO_LENGTH ? count : t("screen-combo-amount", { count, length: COMBO_LENGTH })}
    </b>
  );
  return (
    <p class="cb-alerts row">
      {penalty > 0 && (
        <span class="cb-alert bubble urgent" key={penalty}>
          {rich("screen-penalty", { amount: owed })}
        </span>
      )}
      {combo !== null && (
        <span class="cb-alert bubble" key={`combo ${combo}`}>
          {rich("screen-combo", { amount: laid })}
        </span>
      )}
      {phase === "cover" && <span class="cb-alert bubble urgent">{t("screen-uncovered")}</span>}
    </p>
  );
}
