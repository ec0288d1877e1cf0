import { Choice, Switch } from "../../ui";
import { look, useLook } from "./look";

export function Options() {
  const { faces, answers, typing } = useLook();
  return (
    <>
      <Choice
        label="Play with"
        options={[
          ["suits", "Suits"],
          ["colours", "Colours"],
        ]}
        value={faces}
        onChange={(value) => look.patch({ faces: value })}
      />
      <Choice
        label="Answer with"
        options={[
          ["cards", "Cards"],
          ["chips", "Chips"],
        ]}
        value={answers}
        onChange={(value) => look.patch({ answers: value })}
      />
      <Switch
        label="Type to lay cards"
        note="1 to 4, or each one's first letter. Enter sends the row."
        on={typing}
        onChange={(on) => look.patch({ typing: on })}
      />
    </>
  );
}
