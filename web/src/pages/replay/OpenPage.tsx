import { useState } from "preact/hooks";
import { Page } from "../../app/Page";
import { navigate } from "../../app/router";
import { t } from "../../text";
import { post } from "../../transport/api";

export function OpenPage() {
  const [problem, setProblem] = useState("");
  async function open(input: HTMLInputElement) {
    const file = input.files?.[0];
    if (!file) return;
    try {
      navigate(`/r/${(await post("/replays", file)).id}`);
    } catch (error) {
      setProblem(t("replay-open-failed", { file: file.name, reason: (error as Error).message }));
      input.value = "";
    }
  }
  return (
    <Page title={t("replay-open")}>
      <div class="panel stack">
        <label for="record">{t("replay-open-prompt")}</label>
        <input id="record" class="input" type="file" onChange={(e) => open(e.currentTarget)} />
        <p class="problem" role="alert">
          {problem}
        </p>
      </div>
    </Page>
  );
}
