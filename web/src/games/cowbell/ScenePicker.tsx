import { readCard, SCENES, sceneTitle } from "../../art/cards";
import { Backdrop, SceneIcon } from "../../art/scenes";
import { Button, classes } from "../../ui";
import "./picker.css";
import type { CowbellView } from "../../wire";

interface PickerProps {
  view: CowbellView;
  pointed: string | null;
  onMove: (move: string) => void;
  onClose: () => void;
}

/** It is not modal, and leaves the hand in sight: the hand is what the choice depends on. */
export function ScenePicker({ view, pointed, onMove, onClose }: PickerProps) {
  return (
    <fieldset class="cb-picker panel" aria-label="Call a scene">
      <h2>Call a scene</h2>
      <div class="cb-picker-scenes">
        {SCENES.map((scene) => {
          const move = `call ${scene}`;
          const allowed = view.legal.includes(move);
          const held = view.hand.filter((card) => readCard(card).scene === scene).length;
          return (
            <button
              key={scene}
              type="button"
              class={classes(`cb-${scene}`, move === pointed && "cb-pointed")}
              data-call={scene}
              data-playable={allowed || undefined}
              onClick={() => onMove(move)}
            >
              <svg viewBox="4 8 92 70" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
                <Backdrop scene={scene} />
              </svg>
              <span>
                <b>
                  <SceneIcon scene={scene} />
                  {sceneTitle(scene)}
                </b>{" "}
                <small>{allowed ? `${held} in hand` : "the scene now"}</small>
              </span>
            </button>
          );
        })}
      </div>
      <Button tone="quiet" icon="close" label="Look at the table" onClick={onClose} />
    </fieldset>
  );
}
