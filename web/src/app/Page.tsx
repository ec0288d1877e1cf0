import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { t } from "../text";
import { Avatar, Button, classes } from "../ui";
import { HeaderPicture } from "./HeaderPicture";
import "./page.css";
import { previousPath, useTitle } from "./router";

/** Gives an element the focus when its page opens, unless something else has it. */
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
  /** Shows Back in place of Home, if another page led here. */
  offersBack?: boolean;
  children: ComponentChildren;
}

/** An ordinary page: a header with its title, and one column of content. */
export function Page({ title, actions, wide, offersBack, children }: PageProps) {
  useTitle(t("app-page-title", { title }));
  return (
    <>
      <header class="page-sky">
        <HeaderPicture />
        <div class={classes("page-head cluster", wide && "wide")}>
          {offersBack && (previousPath() ?? "/") !== "/" ? (
            <Button icon="back" label={t("app-back")} onClick={() => history.back()} />
          ) : (
            <Button icon="home" label={t("app-home")} href="/" />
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

/** Says why a page can't be shown, with a button that leads on. */
export function ErrorPage({ title, action, children }: ErrorPageProps) {
  return (
    <Page title={title}>
      <div class="panel stack error-page">
        <Avatar seat={0} />
        <p>{children}</p>
        {action ?? (
          <Button tone="gold" href="/">
            {t("app-go-home")}
          </Button>
        )}
      </div>
    </Page>
  );
}

/** Stands in for a page until its content has loaded, or says why it has not. */
export const Awaited = ({ error, title }: { error: Error | undefined; title: string }) =>
  error ? <ErrorPage title={title}>{error.message}</ErrorPage> : <Loading />;

export const NotFound = () => (
  <ErrorPage title={t("app-not-found-title")}>{t("app-not-found")}</ErrorPage>
);

/** Part of the page would not load or run, most often because the server was upgraded. */
export function LoadFailed() {
  const reload = (
    <Button tone="gold" icon="again" onClick={() => location.reload()}>
      {t("app-reload")}
    </Button>
  );
  return (
    <ErrorPage title={t("app-load-failed-title")} action={reload}>
      {t("app-load-failed")}
    </ErrorPage>
  );
}

/** Shows only if the wait is long enough to notice. */
export function Loading({ children = t("app-loading") }: { children?: ComponentChildren }) {
  return (
    <div class="loading message" role="status">
      <Avatar seat={1} />
      {children}
    </div>
  );
}
