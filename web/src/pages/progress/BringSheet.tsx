import { useId, useState } from "preact/hooks";
import { myName } from "../../players";
import { bringPlayer } from "../../players/moving";
import { t } from "../../text";
import { Button, Sheet, toast, useWorking } from "../../ui";
import "./progress.css";

/** Asks for a recovery phrase, or a link that could not be opened here. */
export function BringSheet({
  onArrived,
  onClose,
}: {
  onArrived?: () => unknown;
  onClose: () => void;
}) {
  const id = useId();
  const [typed, setTyped] = useState("");
  const [problem, setProblem] = useState("");
  const [working, run] = useWorking();

  async function bring() {
    try {
      await bringPlayer(typed);
    } catch (error) {
      return setProblem((error as Error).message);
    }
    onClose();
    onArrived?.();
    toast(t("player-arrived", { name: myName() }));
  }

  function submit(event: Event) {
    event.preventDefault();
    run(bring);
  }

  return (
    <Sheet title={t("player-bring")} onClose={onClose}>
      <p>{t("player-bring-note")}</p>
      <form class="stack tight" onSubmit={submit}>
        <div>
          <label class="label" for={id}>
            {t("player-bring-label")}
          </label>
          <textarea
            id={id}
            class="input phrase-input"
            rows={3}
            value={typed}
            onInput={(event) => {
              setTyped(event.currentTarget.value);
              setProblem("");
            }}
            onKeyDown={(event) => event.key === "Enter" && typed.trim() && submit(event)}
            maxLength={500}
            required
            autocapitalize="none"
            autocomplete="off"
            spellcheck={false}
            aria-invalid={problem !== ""}
            aria-describedby={`${id}-problem`}
          />
        </div>
        <p id={`${id}-problem`} class="problem live" role="alert">
          {problem}
        </p>
        <Button tone="gold" submit disabled={working}>
          {t("player-bring-confirm")}
        </Button>
      </form>
    </Sheet>
  );
}
