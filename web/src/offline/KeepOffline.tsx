import { t } from "../text";
import { Button, Icon, useStore } from "../ui";
import "./offline.css";
import { keep } from "./start";
import { canKeep, offline } from "./state";

/** Shows the progress of saving the games for offline play, or else offers to save them. */
export function KeepOffline({ offers = true }: { offers?: boolean }) {
  const { ready, progress, problem } = useStore(offline);
  if (!ready && !(canKeep && (offers || progress !== null || problem))) return null;

  function ask() {
    // Otherwise a browser that is short of space may clear the games.
    void navigator.storage?.persist?.();
    return keep();
  }

  return (
    <div class="keep-offline stack tight" aria-live="polite">
      {ready ? (
        <p class="soft cluster">
          <Icon name="download" />
          {t("offline-ready")}
        </p>
      ) : progress !== null ? (
        <EngineProgress share={progress} />
      ) : (
        <>
          <Button tone="quiet" icon="download" onClick={ask}>
            {t("offline-keep")}
          </Button>
          <p class={problem ? "problem" : "soft"}>{problem || t("offline-keep-note")}</p>
        </>
      )}
    </div>
  );
}

export const EngineProgress = ({ share }: { share: number }) => (
  <label class="engine-progress stack tight">
    {t("offline-fetching")}
    <progress value={share} />
  </label>
);
