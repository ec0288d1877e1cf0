import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../ui";

interface FormProps {
  action: string;
  onSend: () => Promise<unknown>;
  children: ComponentChildren;
}

/** If it is refused, the reason shows by the button, and what was entered stays. */
export function Form({ action, onSend, children }: FormProps) {
  const [problem, setProblem] = useState("");
  const [working, setWorking] = useState(false);
  async function submit(event: Event) {
    event.preventDefault();
    if (working) return;
    setWorking(true);
    setProblem("");
    await onSend().catch((error) => setProblem(error.message));
    setWorking(false);
  }
  return (
    <form class="stack" onSubmit={submit}>
      {children}
      <p class="problem" role="alert">
        {problem}
      </p>
      <Button tone="gold" large submit disabled={working}>
        {action}
      </Button>
    </form>
  );
}
