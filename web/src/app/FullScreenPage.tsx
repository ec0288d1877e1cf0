import type { ComponentChildren } from "preact";
import { t } from "../text";
import "../pages/table/frame.css";
import { Button } from "../ui";
import { useInitialFocus } from "./Page";
import { useTitle } from "./router";

interface FullScreenPageProps {
  title: string;
  /** Buttons for the bar. */
  actions?: ComponentChildren;
  /** A message between the bar and the game. */
  strip?: ComponentChildren;
  children: ComponentChildren;
}

/** Fills the window as a table does, for a tutorial, a pad or the daily row. */
export function FullScreenPage({ title, actions, strip, children }: FullScreenPageProps) {
  useTitle(t("app-page-title", { title }));
  return (
    <div class="frame no-table felt">
      <header class="frame-bar row">
        <Button tone="quiet" icon="home" label={t("app-home")} href="/" />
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
