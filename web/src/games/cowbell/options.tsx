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
      <Choice<Order>
        label="Sort my hand"
        options={[
          ["scene", "By scene"],
          ["cow", "By cow"],
        ]}
        value={order}
        onChange={(order) => options.patch({ order })}
      />
      <Switch
        label="Keep drawing for me"
        note="One tap draws until you have a card to play."
        on={drawUntilPlayable}
        onChange={(drawUntilPlayable) => options.patch({ drawUntilPlayable })}
      />
      <Switch
        label="Tap twice to play"
        note="On a touch screen, the first tap only lifts a card."
        on={confirmTouch}
        onChange={(confirmTouch) => options.patch({ confirmTouch })}
      />
    </>
  );
}
