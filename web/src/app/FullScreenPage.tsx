import type { ComponentChildren } from "preact";
import "../pages/table/frame.css";
import { Button } from "../ui";
import { useInitialFocus } from "./Page";
import { useTitle } from "./router";

interface FullScreenPageProps {
  title: string;
  /** Buttons for the bar. */
  actions?: ComponentChildren;
  /** A strip above the felt. */
  strip?: ComponentChildren;
  children: ComponentChildren;
}

/** A whole screen of felt, for a game's screen that has no table behind it. */
export function FullScreenPage({ title, actions, strip, children }: FullScreenPageProps) {
  useTitle(`${title} · cowcards`);
  return (
    <div class="frame stage felt">
      <header class="frame-bar">
        <Button tone="quiet" icon="home" label="Home" href="/" />
        <h1 class="name">{title}</h1>
        {actions}
      </header>
      <main class="frame-main" ref={useInitialFocus<HTMLElement>()} tabIndex={-1}>
        <div>{strip}</div>
        <div class="frame-table">{children}</div>
      </main>
    </div>
  );
}
