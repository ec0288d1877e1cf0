import { useState } from "preact/hooks";
import { Page } from "../../app/Page";
import { navigate } from "../../app/router";
import { post } from "../../transport/api";
import type { Found } from "../../wire";

export function OpenPage() {
  const [problem, setProblem] = useState("");
  async function open(input: HTMLInputElement) {
    const file = input.files?.[0];
    if (!file) return;
    try {
      navigate(`/r/${(await post<Found>("/replays", file)).id}`);
    } catch (error) {
      setProblem(`${file.name}: ${(error as Error).message}`);
      input.value = "";
    }
  }
  return (
    <Page title="Open a record">
      <div class="panel stack">
        <label for="record">
          Choose a game that you downloaded from a replay, or that the terminal saved.
        </label>
        <input id="record" class="input" type="file" onChange={(e) => open(e.currentTarget)} />
        <p class="problem" role="alert">
          {problem}
        </p>
      </div>
    </Page>
  );
}
