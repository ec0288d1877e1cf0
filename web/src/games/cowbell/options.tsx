import { t } from "../../text";
import { Choice, Switch, stored, useStore } from "../../ui";

export type Order = "scene" | "cow";

export const options = stored("cowbell", {
  order: "scene" as Order,
  drawUntilPlayable: true,
  confirmTouch: true,
});

export function Options() {
  const { order, drawUntilPlayable, confirmTouch } = useStore(options);
  return (
    <>
      <Choice
        label={t("screen-option-order")}
        options={(["scene", "cow"] as const).map((each) => [each, t(`screen-order-${each}`)])}
        value={order}
        onChange={(order) => options.patch({ order })}
      />
      <Switch
        label={t("screen-option-draw")}
        note={t("screen-option-draw-note")}
        on={drawUntilPlayable}
        onChange={(drawUntilPlayable) => options.patch({ drawUntilPlayable })}
      />
      <Switch
        label={t("screen-option-confirm")}
        note={t("screen-option-confirm-note")}
        on={confirmTouch}
        onChange={(confirmTouch) => options.patch({ confirmTouch })}
      />
    </>
  );
}
