import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../text";
import { failedWith } from "../../transport/api";
import { Button, ConfirmSheet, useWorking } from "../../ui";

interface PadFormProps {
  action: string;
  /** The pad's version now, if there is a pad yet. */
  version?: number;
  /** What saving would replace, in words. */
  saved?: string;
  /** Saves the form. It receives the last version of the pad that the writer has seen. */
  onSend: (version?: number) => Promise<unknown>;
  children: ComponentChildren;
}

/**
 * A form for a pad. If saving is refused, the reason shows by the button and the input stays. If
 * the pad has changed since the form was opened, the form asks before it saves.
 */
export function PadForm({ action, version, saved, onSend, children }: PadFormProps) {
  const [opened] = useState(version);
  const [problem, setProblem] = useState("");
  const [working, run] = useWorking();
  const [conflict, setConflict] = useState(false);

  async function send(known?: number) {
    setProblem("");
    setConflict(false);
    await onSend(known).catch((error) =>
      failedWith(error, 409) ? setConflict(true) : setProblem(error.message),
    );
  }

  // A refusal is outdated once the input changes.
  const clear = () => setProblem("");

  function submit(event: Event) {
    event.preventDefault();
    run(() => send(opened));
  }

  return (
    <form class="stack" onSubmit={submit} onInput={clear} onClickCapture={clear}>
      {children}
      <p class="problem" role="alert">
        {problem}
      </p>
      <Button tone="gold" large submit disabled={working}>
        {action}
      </Button>
      {conflict && (
        <ConfirmSheet
          title={t("pad-changed-title")}
          yes={t("pad-changed-save")}
          no={t("pad-changed-keep")}
          onYes={() => run(() => send(version))}
          onNo={() => setConflict(false)}
          text={`${t("pad-changed-text")} ${saved ?? ""}`}
        />
      )}
    </form>
  );
}
