import { t } from "../../text";
import { Choice, Switch, stored, useFields } from "../../ui";

export type Order = "scene" | "cow";

export const options = stored("cowbell", {
  order: "scene" as Order,
  drawUntilPlayable: true,
  confirmTouch: true,
});

export function Options() {
  const field = useFields(options);
  return (
    <>
      <Choice
        label={t("screen-option-order")}
        options={(["scene", "cow"] as const).map((each) => [each, t(`screen-order-${each}`)])}
        {...field("order")}
      />
      <Switch
        label={t("screen-option-draw")}
        note={t("screen-option-draw-note")}
        {...field("drawUntilPlayable")}
      />
      <Switch
        label={t("screen-option-confirm")}
        note={t("screen-option-confirm-note")}
        {...field("confirmTouch")}
      />
    </>
  );
}
