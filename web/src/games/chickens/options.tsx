import { t } from "../../text";
import { Choice, Switch, stored, useFields } from "../../ui";

export const options = stored("chickens", {
  faces: "suits" as "suits" | "colours",
  answers: "cards" as "cards" | "chips",
  /** Whether single keys enter cards. Speech input and some screen readers need this off. */
  typing: true,
});

export function Options() {
  const field = useFields(options);
  return (
    <>
      <Choice
        label={t("board-option-faces")}
        options={(["suits", "colours"] as const).map((each) => [each, t(`board-faces-${each}`)])}
        {...field("faces")}
      />
      <Choice
        label={t("board-option-answers")}
        options={(["cards", "chips"] as const).map((each) => [each, t(`board-answers-${each}`)])}
        {...field("answers")}
      />
      <Switch
        label={t("board-option-typing")}
        note={t("board-option-typing-note")}
        {...field("typing")}
      />
    </>
  );
}
