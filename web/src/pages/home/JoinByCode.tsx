import { useEffect, useState } from "preact/hooks";
import { linkIn } from "../../app/links";
import { navigate, replaceRoute } from "../../app/router";
import { atFriendsServer, currentRoute, friendsServer } from "../../app/site";
import { t } from "../../text";
import { get } from "../../transport/api";
import { Button } from "../../ui";

export function JoinByCode() {
  // A static site sends its visitors here with the code that they typed.
  const [code, setCode] = useState(new URLSearchParams(currentRoute().search).get("code") ?? "");
  const [problem, setProblem] = useState("");

  useEffect(() => {
    if (!code) return;
    replaceRoute("/");
    void join();
  }, []);

  async function join(event?: Event) {
    event?.preventDefault();
    // People paste the whole link here too.
    const linked = linkIn(code);
    const letters = code.replace(/[^\p{L}\p{N}]/gu, "");
    if (linked) return navigate(code.includes("#/") ? linked : atFriendsServer(linked));
    if (!letters) return setProblem(t("home-code-empty"));
    if (friendsServer) return navigate(atFriendsServer(`/?code=${letters}`));
    try {
      const { id, night } = await get(`/codes/${encodeURIComponent(letters)}`);
      navigate(night ? `/n/${id}` : `/t/${id}`);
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
        {code && (
          <Button tone="green" submit>
            {t("home-join")}
          </Button>
        )}
      </div>
      <p id="code-problem" class="problem" role="alert">
        {problem}
      </p>
    </form>
  );
}
