import type { ComponentType } from "preact";
import { t } from "../../text";
import { useTable } from "./context";

export const PlainSentence = ({ text }: { text: string }) => <>{text}</>;

/** The game in sentences. It opens at its end, and stays there unless it is scrolled back. */
export function Log({ Sentence }: { Sentence: ComponentType<{ text: string }> }) {
  const { log } = useTable().table;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section class="log" tabIndex={0} aria-label={t("table-log-lines")}>
      <ol class="log-lines">
        {log.length === 0 && <li>{t("table-log-empty")}</li>}
        {log.map((text, index) => (
          <li key={index}>
            <Sentence text={text} />
          </li>
        ))}
      </ol>
    </section>
  );
}
