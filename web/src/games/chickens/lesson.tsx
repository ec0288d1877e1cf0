import { useEffect } from "preact/hooks";
import type { ChickensView } from "../../wire";
import type { ScreenProps } from "../interface";
import "./lesson.css";
import { Screen as TableScreen } from "./Screen";

export { Sentence, spoken } from "./Sentence";

export function Screen({ view, lesson, ...props }: ScreenProps<ChickensView>) {
  useEffect(() => {
    if (lesson?.mistakes) document.querySelector<HTMLElement>(".cc-send")?.focus();
  }, [lesson?.mistakes]);
  return (
    <TableScreen
      {...props}
      lesson={lesson}
      // A mistake remounts the screen, which clears the wrong row for the learner.
      key={lesson?.mistakes}
      // A lesson is one round, so there is no next one to offer.
      view={lesson?.done ? { ...view, phase: "over" } : view}
    />
  );
}
