import type { ComponentChildren, Ref } from "preact";
import { classes } from "../../ui";
import { Legend } from "./Board";
import "./screen.css";

interface LayoutProps {
  /** The players, or whatever stands in their place. */
  head: ComponentChildren;
  board: ComponentChildren;
  prompt: ComponentChildren;
  /** The prompt calls for this player. */
  now: boolean;
  root?: Ref<HTMLDivElement>;
  /** The keys, or a button. */
  children?: ComponentChildren;
}

/** Where everything goes on a Cows & Chickens screen. */
export function Layout({ head, board, prompt, now, root, children }: LayoutProps) {
  return (
    <div class="cc" ref={root}>
      <div class="cc-players">{head}</div>
      {board}
      <Legend />
      <div class="cc-controls">
        <h2 class={classes("cc-prompt", now && "now")}>{prompt}</h2>
        {children}
      </div>
    </div>
  );
}
