import { path } from "../app/router";
import { settings } from "../ui";
import { readNoticesWith } from "../ui/notices";
import { readNotice } from ".";
import { isReading, reader } from "./reader";
import { synthesis } from "./voices";

export function startSpeech(): void {
  readNoticesWith(readNotice);
  const allow = () => reader.allow();
  const stop = () => reader.stop();
  addEventListener("click", allow, true);
  // Browsers don't count Escape as a user gesture.
  addEventListener("keydown", ({ key }) => key !== "Escape" && allow(), true);
  addEventListener("pagehide", stop);
  document.addEventListener("visibilitychange", () => (document.hidden ? stop() : reader.resume()));
  path.subscribe(stop);

  // Accessing the synthesiser starts the system's speech service, so wait until speech is wanted.
  const resume = () => reader.resume();
  const follow = () =>
    isReading() ? synthesis()?.addEventListener("voiceschanged", resume) : stop();
  settings.subscribe(follow);
  follow();
}
