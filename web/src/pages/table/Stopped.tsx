import { useEffect } from "preact/hooks";
import { t } from "../../text";
import { announce, Button, Icon } from "../../ui";
import { useTable } from "./context";
import { resignation, useOverdue } from "./Stakes";
import { useFocusOnMount } from "./useFocusRescue";
import "./waiting.css";

/** Replaces the game's screen while it is nobody's turn, as that screen always names someone. */
export function Stopped({ onScores }: { onScores: () => void }) {
  const at = useTable();
  const { table, host } = at;
  const calledOff = table.notices.some(({ message }) => message.key === "notice-called-off");
  const text = t(calledOff ? "notice-called-off" : table.ended ? "table-ended" : "table-paused");
  const overdue = useOverdue(at);
  const resigned = resignation(at);
  useEffect(() => announce(text, "public"), [text]);
  return (
    <section class="hand-over message stop-notice layer" ref={useFocusOnMount()} tabIndex={-1}>
      <Icon name={table.ended ? "trophy" : "pause"} />
      <h2>{text}</h2>
      {resigned && <p>{resigned}</p>}
      {table.ended ? (
        <Button tone="gold" large onClick={onScores}>
          {t("table-menu-scores")}
        </Button>
      ) : (
        (host || overdue) && <Resume large />
      )}
    </section>
  );
}

export function Resume({ large }: { large?: boolean }) {
  const { connection } = useTable();
  return (
    <Button tone="gold" large={large} onClick={() => connection.hostCommand({ type: "resume" })}>
      {t("table-menu-resume")}
    </Button>
  );
}
