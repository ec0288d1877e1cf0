import { Card, CardBack } from "../../art/Card";
import { cardTitle, sceneTitle } from "../../art/cards";
import { Bell } from "../../art/mascots";
import { SceneIcon } from "../../art/scenes";
import { classes, Icon } from "../../ui";
import "./middle.css";
import type { CowbellView } from "../../wire";
import { cardCount, isCalling, type Namer } from "./words";

const PILE_TILTS = [-5, 7, -1, 4, -8, 2];
const PILE_SHOWN = 4;
const COMBO_LENGTH = 3;

interface MiddleProps {
  view: CowbellView;
  name: Namer;
  /** Drawing is the move to point out. */
  pointed: boolean;
  onDraw: () => void;
}

/** The deck and the pile on a mat in the scene's colours, and the signs that stand round it. */
export function Middle({ view, name, pointed, onDraw }: MiddleProps) {
  const { scene, direction, pile, deck_size } = view;
  const over = view.phase === "over";
  const top = pile.at(-1);
  return (
    <section class={`cb-middle cb-${scene ?? "no-scene"}`} aria-label="The table">
      <div class={`cb-mat ${direction}`}>
        {["left", "right"].map((side) => (
          <span key={side} class={`cb-arrow ${side}`}>
            <Icon name="next" />
          </span>
        ))}
        <p class="cb-scene" key={scene} data-scene={scene ?? "none"}>
          {scene && <SceneIcon scene={scene} />}
          {scene && <span class="sr-only">Scene: </span>}
          {scene ? sceneTitle(scene) : over ? "Game over" : "Any scene"}
          {scene && isCalling(view) && "…?"}
        </p>
        <button
          type="button"
          class={classes(
            "cb-deck",
            view.legal.includes("draw") && "ready",
            pointed && "cb-pointed",
          )}
          aria-label={`Deck, ${cardCount(deck_size)}`}
          tabIndex={-1}
          data-deck
          onClick={onDraw}
        >
          {deck_size > 0 && <CardBack />}
          <b class="cb-count">{deck_size}</b>
        </button>
        <div
          class="cb-pile"
          role="img"
          aria-label={top ? `On the pile: ${cardTitle(top)}` : "The pile is empty"}
          data-pile
        >
          {[...pile.entries()].slice(-PILE_SHOWN).map(([i, card]) => (
            <span key={`${i} ${card}`} style={{ "--tilt": PILE_TILTS[i % PILE_TILTS.length] }}>
              <Card card={card} />
            </span>
          ))}
        </div>
        <Alerts view={view} />
      </div>
      <p class="cb-signs">
        <span class={`cb-sign ${direction}`}>
          <Icon name="again" />
          {direction === "cw" ? "Clockwise" : "Anticlockwise"}
        </span>
        {!over && (
          <span class={classes("cb-sign", view.bell_seen === null && "unknown")}>
            <Bell class="icon" />
            <span class="sr-only">COWBELL: </span>
            <span class="name" data-whereabouts>
              {whereabouts(view, name)}
            </span>
          </span>
        )}
      </p>
    </section>
  );
}

function whereabouts({ bell, bell_seen }: CowbellView, name: Namer): string {
  if (bell_seen === null) return "Not seen yet";
  const who = name(bell_seen);
  if (bell === null) return who === null ? "Yours, in secret" : `${who}, in secret`;
  return who === null ? "You have it" : `${who} has it`;
}

function Alerts({ view: { penalty, combo, phase } }: { view: CowbellView }) {
  return (
    <p class="cb-alerts">
      {penalty > 0 && (
        <span class="cb-alert urgent" key={penalty}>
          Penalty <b>+{penalty}</b>
        </span>
      )}
      {combo !== null && (
        <span class="cb-alert" key={`combo ${combo}`}>
          Combo{" "}
          <b>
            {combo}
            {combo <= COMBO_LENGTH && ` of ${COMBO_LENGTH}`}
          </b>
        </span>
      )}
      {phase === "cover" && <span class="cb-alert urgent">Uncovered magnet</span>}
    </p>
  );
}
