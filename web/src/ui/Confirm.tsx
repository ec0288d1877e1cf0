import { useState } from "preact/hooks";
import { t } from "../text";
import { Button, type ButtonProps, useWorking } from "./Button";
import { Sheet } from "./Sheet";

interface Question {
  title: string;
  text: string | undefined;
  yes: string;
  no?: string;
  onYes: () => unknown;
}

/** Asks before something is lost. The harmless answer has the focus. */
export function ConfirmSheet(props: Question & { onNo: () => void }) {
  const { title, text, yes, no = t("app-keep"), onYes, onNo } = props;
  // Once the answer is on its way, it can't be taken back.
  const [working, run] = useWorking();
  return (
    <Sheet title={title} onClose={onNo}>
      <p>{text}</p>
      <Button tone="red" disabled={working} onClick={() => run(onYes)}>
        {yes}
      </Button>
      <Button autofocus disabled={working} onClick={onNo}>
        {no}
      </Button>
    </Sheet>
  );
}

/** A button that asks before it removes an item. The question closes when the item is removed. */
export function RemoveButton(props: Question & ButtonProps) {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button {...props} onClick={() => setAsking(true)} />
      {asking && <ConfirmSheet {...props} onNo={() => setAsking(false)} />}
    </>
  );
}
