/**
 * Calls `ask` now, and `pause` milliseconds after each answer, until it returns "done" or the
 * returned function is called. A hidden tab waits, and asks as soon as it is shown. `ask` must not
 * reject.
 */
export function poll(ask: () => Promise<"again" | "done">, pause: number): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let state: "waiting" | "asking" | "stopped" = "waiting";

  async function run() {
    if (state !== "waiting" || document.hidden) return;
    clearTimeout(timer);
    state = "asking";
    if ((await ask()) === "done") stop();
    if (state !== "asking") return;
    state = "waiting";
    timer = setTimeout(run, pause);
  }

  function stop() {
    state = "stopped";
    clearTimeout(timer);
    document.removeEventListener("visibilitychange", run);
  }

  document.addEventListener("visibilitychange", run);
  void run();
  return stop;
}
