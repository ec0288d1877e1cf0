import { useState } from "preact/hooks";
import { linkIn } from "../../app/links";
import { navigate } from "../../app/router";
import { t } from "../../text";
import { get } from "../../transport/api";
import { Button } from "../../ui";
import type { Found } from "../../wire";

export function JoinByCode() {
  const [code, setCode] = useState("");
  const [problem, setProblem] = useState("");

  async function join(event: Event) {
    event.preventDefault();
    // People paste the whole link here too.
    const linked = linkIn(code);
    const letters = code.replace(/[^\p{L}\p{N}]/gu, "");
    if (linked) return navigate(linked);
    if (!letters) return setProblem(t("home-code-empty"));
    try {
      const { id } = await get<Found>(`/codes/${encodeURIComponent(letters)}`);
      navigate(`/t/${id}`);
    } catch (error) {
      setProblem((error as Error).message);
    }
  }

  return (
    <form class="home-join" onSubmit={join}>
      <label for="code">{t("home-code")}</label>
      <div class="with-button wrap">
        <input
          id="code"
          class="input"
          value={code}
          onInput={(event) => {
            setCode(event.currentTarget.value);
            setProblem("");
          }}
          placeholder={t("home-code-example")}
          autocapitalize="characters"
          autocomplete="off"
          spellcheck={false}
          enterkeyhint="go"
          aria-invalid={problem !== ""}
          aria-describedby="code-problem"
        />
        <Button tone="green" submit>
          {t("home-join")}
        </Button>
      </div>
      <p id="code-problem" class="problem" role="alert">
        {problem}
      </p>
    </form>
  );
}
