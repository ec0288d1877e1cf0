import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { offline } from "../offline/state";
import { t } from "../text";
import { isLocal, isUnanswered } from "../transport/api";
import { reachable } from "../transport/remote";
import { Avatar, Button, classes, useRootFlag, useStore } from "../ui";
import { HeaderPicture } from "./HeaderPicture";
import "./page.css";
import { path, previousPath, reopenPage, useTitle } from "./router";
import { isStatic } from "./site";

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
  useRootFlag("page");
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

/** Says why a page can't be shown, with a button to go elsewhere. */
export function ErrorPage({ title, action, children }: ErrorPageProps) {
  useRootFlag("error-page");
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

interface AwaitedProps {
  error?: Error;
  /** The heading if the runtime refuses, or says that the thing is not there. */
  title: string;
  /** What is being waited for. */
  children?: ComponentChildren;
}

/** Shown in place of a page until its content loads. It explains a failure, and links home. */
export function Awaited({ error, title, children }: AwaitedProps) {
  if (!error) return <Loading>{children}</Loading>;
  if (isUnanswered(error)) return <Unanswered>{error.message}</Unanswered>;
  return <ErrorPage title={title}>{error.message}</ErrorPage>;
}

/** Offers a retry. The page also retries by itself when the server is reachable again. */
function Unanswered({ children }: { children: ComponentChildren }) {
  const isAway = !useStore(reachable);
  const wasAway = useRef(isAway);
  useEffect(() => {
    if (wasAway.current && !isAway) reopenPage();
    wasAway.current = isAway;
  }, [isAway]);
  const retry = (
    <Button tone="gold" icon="again" onClick={reopenPage}>
      {t("transport-retry")}
    </Button>
  );
  return (
    <ErrorPage title={t("transport-unanswered-title")} action={retry}>
      {children}
    </ErrorPage>
  );
}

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

/** Shows only if the wait is long enough to notice. A longer wait also shows its cause. */
export function Loading({ children = t("app-loading") }: { children?: ComponentChildren }) {
  const cause = useCauseOfWait();
  return (
    <div class="loading message">
      <Avatar seat={1} />
      <div class="message" role="status">
        {children}
        {cause && <p class="soft">{cause}</p>}
      </div>
      <Button icon="home" href="/">
        {t("app-go-home")}
      </Button>
    </div>
  );
}

const LONG_WAIT = 4000;

function useCauseOfWait(): string {
  const { problem, progress } = useStore(offline);
  const isAnswering = useStore(reachable);
  const isOnDevice = isLocal(useStore(path)) || isStatic;
  const [isLong, setLong] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setLong(true), LONG_WAIT);
    return () => clearTimeout(timer);
  }, []);

  // The engine's download shows its own progress.
  if (isOnDevice) return problem || (isLong && progress === null ? t("transport-slow-device") : "");
  if (!isAnswering) return t("transport-unreachable");
  return isLong ? t("transport-slow") : "";
}
