import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { useTitle } from "../../app/router";
import { t } from "../../text";
import { Button, classes, useRootFlag } from "../../ui";
import { useWakeLock } from "../../ui/useWakeLock";
import "./big.css";
import { useShrinkToFit } from "./useShrinkToFit";

/** The stage is laid out at about this size, and then scaled to fill the screen. */
const [LONG_SIDE, SHORT_SIDE] = [960, 540];
const TOOLS_SHOWN_FOR = 4000;

interface StageProps {
  title: string;
  status?: string;
  /** At the top right, such as the code by which to join. */
  corner?: ComponentChildren;
  /** The route of the ordinary page for the same night, table or pad. */
  back: string;
  children: ComponentChildren;
}

/** Fills a television, and stays awake. The buttons are hidden while there is no input. */
export function Stage({ title, status, corner, back, children }: StageProps) {
  useRootFlag("big");
  const [width, height] = useWindowSize();
  const isTall = height > width;
  const scale = Math.min(Math.max(width, height) / LONG_SIDE, Math.min(width, height) / SHORT_SIDE);
  const isInUse = useRecentInput();
  const main = useShrinkToFit();
  useTitle(t("app-page-title", { title }));
  useWakeLock(true);
  return (
    <div
      class={classes("big felt", isTall && "tall", !isInUse && "idle")}
      style={{ width: width / scale, height: height / scale, scale: String(scale) }}
    >
      {!("wakeLock" in navigator) && <BlankVideo />}
      <header class="big-head row">
        <h1 class="name">{title}</h1>
        <p class="name" role="status">
          {status}
        </p>
        {corner}
      </header>
      <main class="big-main" ref={main}>
        {children}
      </main>
      <nav class="big-tools wrap">
        <Button icon="home" label={t("app-home")} href="/" />
        <Button icon="back" label={t("app-back")} href={back} />
        {document.fullscreenEnabled && (
          <Button icon="screen" label={t("big-full-screen")} onClick={toggleFullScreen} />
        )}
      </nav>
    </div>
  );
}

const toggleFullScreen = () =>
  document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();

function useWindowSize(): [number, number] {
  const [, setChanges] = useState(0);
  useEffect(() => {
    const changed = () => setChanges((count) => count + 1);
    addEventListener("resize", changed);
    return () => removeEventListener("resize", changed);
  }, []);
  return [innerWidth, innerHeight];
}

function useRecentInput(): boolean {
  const [isRecent, setRecent] = useState(true);
  useEffect(() => {
    let timer = 0;
    function note() {
      setRecent(true);
      clearTimeout(timer);
      timer = setTimeout(() => setRecent(false), TOOLS_SHOWN_FOR);
    }
    const listening = new AbortController();
    for (const name of ["pointermove", "pointerdown", "keydown"]) {
      addEventListener(name, note, { signal: listening.signal });
    }
    note();
    return () => {
      listening.abort();
      clearTimeout(timer);
    };
  }, []);
  return isRecent;
}

/** Plain HTTP has no wake lock, but browsers keep the screen on while a video plays. */
function BlankVideo() {
  const video = useRef<HTMLVideoElement>(null);
  useEffect(() => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 16, height: 9 });
    if (!video.current || !canvas.captureStream) return;
    // A stream has a frame only when its canvas is drawn on.
    const draw = () => canvas.getContext("2d")?.fillRect(0, 0, 16, 9);
    draw();
    video.current.srcObject = canvas.captureStream();
    video.current.play().catch(() => {});
    const timer = setInterval(draw, 5000);
    return () => clearInterval(timer);
  }, []);
  return <video ref={video} class="big-awake" muted playsInline tabIndex={-1} aria-hidden="true" />;
}
