import { useState } from "preact/hooks";
import { Awaited, Page } from "../../app/Page";
import { useLoaded } from "../../app/useLoaded";
import { exchange, requireAccount, serverStates } from "../../players";
import type { Sitter } from "../../players/seats";
import { WhoForm } from "../../players/WhoForm";
import { t } from "../../text";
import { post } from "../../transport/api";
import { Button, Sheet } from "../../ui";
import { BringSheet } from "../progress/BringSheet";
import { groupApi } from "./groups";
import { Note } from "./Note";

interface JoinProps {
  id: string;
  invite: string;
  onBegin: () => void;
  onJoined: () => Promise<unknown>;
}

export function Join({ id, invite, onBegin, onJoined }: JoinProps) {
  const preview = (name?: string) =>
    post(`/groups/${encodeURIComponent(id)}/preview`, { invite, name });
  const { value: group, error } = useLoaded(preview, invite);
  const [asking, setAsking] = useState<{ name: string; answer: (isOther: boolean) => void }>();
  const [isBringing, setBringing] = useState(false);

  /** Someone who types a member's name may be that member, on a new device. */
  async function isNewcomer(typed: string): Promise<boolean> {
    onBegin();
    const { namesake: name } = await preview(typed);
    const isHere = Object.values(serverStates.get()).some(
      (state) => state?.name === name && state.groups.some((each) => each.id === id),
    );
    if (!name || isHere) return true;
    const isOther = await new Promise<boolean>((answer) => setAsking({ name, answer }));
    setAsking(undefined);
    return isOther;
  }

  async function join(who: Sitter) {
    if ("key" in who)
      await groupApi(id, await requireAccount(who.key)).post("/members", { invite });
    await Promise.all([onJoined(), exchange()]);
  }

  function bring() {
    asking?.answer(false);
    setBringing(true);
  }

  if (!group) return <Awaited error={error} title={t("group-missing")} />;
  return (
    <Page title={t("group-invited")}>
      <div class="group-door">
        <Note title={group.name} paper="yellow">
          <p>{t("group-invited-note", { count: group.members })}</p>
          <WhoForm
            action={t(group.approval ? "group-ask" : "group-join")}
            allows={isNewcomer}
            onChoose={join}
          />
          <p class="soft">{t("group-invited-privacy")}</p>
        </Note>
      </div>
      {asking && (
        <Sheet
          title={t("player-who-is", { name: asking.name })}
          onClose={() => asking.answer(false)}
        >
          <p>{t("group-namesake", { name: asking.name })}</p>
          <Button tone="gold" icon="phone" onClick={bring}>
            {t("group-namesake-yes")}
          </Button>
          <Button onClick={() => asking.answer(true)}>{t("group-namesake-no")}</Button>
        </Sheet>
      )}
      {isBringing && <BringSheet onArrived={onJoined} onClose={() => setBringing(false)} />}
    </Page>
  );
}
