/** The junior look: big cards, pictures for prompts, and a pointer at each pressable control. */
import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";
import { classes } from "../ui";
import { INKED } from "../ui/Avatar";
import "./junior.css";

const JuniorContext = createContext(false);

export const useJunior = (): boolean => useContext(JuniorContext);

/** While `on`, all that is inside has the junior look. */
export function Junior({ on, children }: { on: boolean; children: ComponentChildren }) {
  return (
    <JuniorContext.Provider value={on}>
      <div class={classes("junior-scope", on && "junior")}>{children}</div>
    </JuniorContext.Provider>
  );
}

/** In a lesson, the one move that the script takes next. */
export const ScriptedMove = createContext<string | null>(null);

/**
 * A pointing hand, placed inside a button. Put one in every legal choice, or it becomes a hint.
 * Given the button's `move`, it is hidden if the lesson would refuse that move.
 */
export function Pointer({ move }: { move?: string }) {
  const scripted = useContext(ScriptedMove);
  if (!useJunior() || (move && scripted && move !== scripted)) return null;
  return (
    <i class="pointer" aria-hidden="true">
      <svg viewBox="0 0 32 40" aria-hidden="true" {...INKED}>
        <path
          fill="#fff"
          d="M9 22V5a3.3 3.3 0 0 1 6.6 0v9.5q4.4-2 5 2 4.4-1.5 4.7 2.3 4.7-.8 4.7 4.2 0 6-3.5 10H12Q6 29 2.5 22.5q-1-4.5 3.5-3.5z"
        />
        <path fill="none" d="M15.6 14v6M20.6 17v4M25.3 19v3" stroke-width="1.5" />
        <path fill="#ffc83d" d="M10.5 33H28v5.5H10.5z" />
      </svg>
    </i>
  );
}

/** A prompt's pictures. Screen readers have its words instead. */
export function Pictures({ children }: { children: ComponentChildren }) {
  return (
    <span class="pictures" aria-hidden="true">
      {children}
    </span>
  );
}
