import { readCard, SCENES, sceneTitle } from "../../art/cards";
import { Backdrop, SceneIcon, sceneStyle } from "../../art/scenes";
import { Pointer } from "../../junior";
import { t } from "../../text";
import { Button, classes } from "../../ui";
import "./picker.css";
import type { CowbellView } from "../../wire";

interface PickerProps {
  view: CowbellView;
  hinted: string | null;
  onMove: (move: string) => void;
  onClose: () => void;
}

/** Asks which scene to call. It is not modal, because the choice depends on seeing the hand. */
export function ScenePicker({ view, hinted, onMove, onClose }: PickerProps) {
  return (
    <fieldset class="cb-picker layer panel" aria-label={t("screen-call")}>
      <h2>{t("screen-call")}</h2>
      <div class="cb-picker-scenes">
        {SCENES.map((scene) => {
          const move = `call ${scene}`;
          const allowed = view.legal.includes(move);
          const count = view.hand.filter((card) => readCard(card).scene === scene).length;
          return (
            <button
              key={scene}
              type="button"
              class={classes(move === hinted && "cb-hinted")}
              style={sceneStyle(scene)}
              data-playable={allowed || undefined}
              onClick={() => onMove(move)}
            >
              <svg viewBox="4 8 92 70" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
                <Backdrop scene={scene} />
              </svg>
              <span>
                <b class="row">
                  <SceneIcon scene={scene} />
                  {sceneTitle(scene)}
                </b>{" "}
                <small>{t(allowed ? "screen-call-held" : "screen-call-current", { count })}</small>
              </span>
              {allowed && <Pointer move={move} />}
            </button>
          );
        })}
      </div>
      <Button tone="quiet" icon="close" label={t("screen-call-close")} onClick={onClose} />
    </fieldset>
  );
}
