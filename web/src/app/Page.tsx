import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { t } from "../text";
import { Avatar, Button, classes } from "../ui";
import { HeaderPicture } from "./HeaderPicture";
import "./page.css";
import { previousPath, useTitle } from "./router";

/** For a page's heading: it takes the focus that the page before has dropped. */
export function useInitialFocus<T extends HTMLElement>() {
  const ref = useRef<T>(null);
  useEffect(() => {
    if (document.activeElement === document.body) ref.current?.focus({ preventScroll: true });
  }, []);
  return ref;
}

interface PageProps {
  title: string;
  /** Buttons at the top right. */
  actions?: ComponentChildren;
  wide?: boolean;
  /** For a page that people step aside to: it offers the way back to where they were. */
  aside?: boolean;
  children: ComponentChildren;
}

/** An ordinary page: a strip of farm with a way home, and a column under it. */
export function Page({ title, actions, wide, aside, children }: PageProps) {
  useTitle(`${title} · cowcards`);
  return (
    <>
      <header class="page-sky">
        <HeaderPicture />
        <div class={classes("page-head", wide && "wide")}>
          {aside && (previousPath() ?? "/") !== "/" ? (
            <Button icon="back" label={t("app-back")} onClick={() => history.back()} />
          ) : (
            <Button icon="home" label="Home" href="/" />
          )}
          <h1 ref={useInitialFocus<HTMLHeadingElement>()} tabIndex={-1}>
            {title}
          </h1>
          {actions}
        </div>
      </header>
      <main class={classes("page stack", wide && "wide")}>{children}</main>
    </>
  );
}

interface ErrorPageProps {
  title: string;
  action?: ComponentChildren;
  children: ComponentChildren;
}

/** A dead end, with a way out. */
export function ErrorPage({ title, action, children }: ErrorPageProps) {
  return (
    <Page title={title}>
      <div class="panel stack trouble">
        <Avatar seat={0} />
        <p>{children}</p>
        {action ?? (
          <Button tone="gold" href="/">
            Back to the farm
          </Button>
        )}
      </div>
    </Page>
  );
}

export const NotFound = () => (
  <ErrorPage title="Nothing in this field">There is no page at this address.</ErrorPage>
);

/** Part of the page would not load or run, most often because the server was upgraded. */
export function LoadFailed() {
  const reload = (
    <Button tone="gold" icon="again" onClick={() => location.reload()}>
      Reload
    </Button>
  );
  return (
    <ErrorPage title="A gate is stuck" action={reload}>
      This page didn't load properly. Check your connection and reload: your games are safe.
    </ErrorPage>
  );
}

/** Shows only if the wait is long enough to notice. */
export function Loading({ children = "Loading…" }: { children?: ComponentChildren }) {
  return (
    <div class="waiting" role="status">
      <Avatar seat={1} />
      {children}
    </div>
  );
}
