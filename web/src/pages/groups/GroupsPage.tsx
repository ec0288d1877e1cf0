import { useId, useState } from "preact/hooks";
import { Loading, Page } from "../../app/Page";
import { navigate } from "../../app/router";
import { isStatic } from "../../app/site";
import { exchange, requireAccount, usePlayer } from "../../players";
import { edit } from "../../players/names";
import { t } from "../../text";
import { get, post } from "../../transport/api";
import { reachable } from "../../transport/remote";
import { Button, Icon, Link, useStore, useWorking } from "../../ui";
import { useFresh } from "./groups";
import "./groups.css";
import { useMembership } from "./membership";
import { NeedsServer } from "./NeedsServer";
import { Note } from "./Note";

export function GroupsPage() {
  const { me } = useMembership();
  const answering = useStore(reachable);
  const { value: groups, error } = useFresh(
    async () => (me ? (await get(`/players/${me.id}`, me.token)).groups : []),
    `${me?.token} ${answering}`,
  );
  if (isStatic || !answering) return <NeedsServer />;
  if (!groups && !error) return <Loading />;
  return (
    <Page title={t("group-list-title")}>
      <div class="group-door stack">
        {error && <p class="problem">{error.message}</p>}
        {groups?.[0] && (
          <Note title={t("group-yours")} paper="yellow">
            <ul class="group-rows">
              {groups.map(({ id, name }) => (
                <li key={id}>
                  <Link class="group-row row spread" href={`/g/${id}`}>
                    <b class="name">{name}</b>
                    <Icon name="next" />
                  </Link>
                </li>
              ))}
            </ul>
          </Note>
        )}
        <Note title={t("group-start")}>
          <p>{t("group-pitch")}</p>
          <NewGroup />
          <p class="soft">{t("group-join-note")}</p>
        </Note>
      </div>
    </Page>
  );
}

function NewGroup() {
  const id = useId();
  const player = usePlayer();
  const [needsName] = useState(!player.name);
  const [name, setName] = useState("");
  const [ownName, setOwnName] = useState("");
  const [working, run] = useWorking();

  async function create() {
    if (needsName) await edit(player.key, { name: ownName });
    const { token } = await requireAccount();
    const made = await post("/groups", { name }, token);
    await exchange();
    navigate(`/g/${made.id}`);
  }

  function submit(event: Event) {
    event.preventDefault();
    run(create);
  }

  return (
    <form class="stack tight" onSubmit={submit}>
      <div>
        <label class="label" for={id}>
          {t("group-name")}
        </label>
        <input
          id={id}
          class="input"
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
          placeholder={t("group-name-example")}
          autocomplete="off"
          required
        />
      </div>
      {needsName && (
        <div>
          <label class="label" for={`${id}-own`}>
            {t("app-your-name")}
          </label>
          <input
            id={`${id}-own`}
            class="input"
            value={ownName}
            onInput={(event) => setOwnName(event.currentTarget.value)}
            autocomplete="nickname"
            required
          />
        </div>
      )}
      <Button tone="gold" icon="plus" submit disabled={working}>
        {t("group-create")}
      </Button>
    </form>
  );
}
