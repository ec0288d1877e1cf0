import { useState } from "preact/hooks";
import { Card } from "../../art/Card";
import { cardTitle } from "../../art/cards";
import { t } from "../../text";
import { Button, Sheet } from "../../ui";

export const cardIn = (move: string): string => move.replace("play ", "");

interface HelpProps {
  /** What help costs, if anything. */
  note: string | undefined;
  solution: string[];
  onHint: () => Promise<void>;
  onSolution: () => Promise<void>;
  onClose: () => void;
}

export function Help({ note, solution, onHint, onSolution, onClose }: HelpProps) {
  const [shown, setShown] = useState(false);
  const show = () => onSolution().then(() => setShown(true));
  return shown ? (
    <Sheet key="solution" title={t("puzzle-solution")} onClose={onClose}>
      <p>{t("puzzle-solution-note")}</p>
      <ol class="puzzle-solution">
        {solution.map(cardIn).map((card, index) => (
          <li key={index}>
            <Card card={card} />
            <span class="sr-only">{cardTitle(card)}</span>
          </li>
        ))}
      </ol>
      <Button tone="gold" onClick={onClose}>
        {t("puzzle-solution-play")}
      </Button>
    </Sheet>
  ) : (
    <Sheet key="choice" title={t("puzzle-help")} onClose={onClose}>
      {note && <p>{note}</p>}
      <Button tone="gold" icon="hint" onClick={onHint}>
        {t("puzzle-hint")}
      </Button>
      <Button icon="eye" onClick={show}>
        {t("puzzle-show-solution")}
      </Button>
    </Sheet>
  );
}
