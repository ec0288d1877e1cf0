import type { ComponentChildren } from "preact";
import { t } from "../../text";
import { Button, Sheet } from "../../ui";

interface ConfirmSheetProps {
  title: string;
  yes: string;
  no?: string;
  onYes: () => unknown;
  onNo: () => void;
  children: ComponentChildren;
}

/** Asks before something is lost. The harmless answer has the focus. */
export function ConfirmSheet({
  title,
  yes,
  no = t("pad-keep"),
  onYes,
  onNo,
  children,
}: ConfirmSheetProps) {
  return (
    <Sheet title={title} onClose={onNo}>
      <p>{children}</p>
      <Button tone="red" onClick={onYes}>
        {yes}
      </Button>
      <Button autofocus onClick={onNo}>
        {no}
      </Button>
    </Sheet>
  );
}
