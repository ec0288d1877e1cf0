import { useState } from "preact/hooks";
import { NameForm } from "../../app/NameForm";
import { navigate } from "../../app/router";
import { NotifySwitch } from "../../notifications/NotifySwitch";
import { exchange, Face, shownName } from "../../players";
import { t } from "../../text";
import { failedWith } from "../../transport/api";
import { Button, RemoveButton, Sheet, toast } from "../../ui";
import { ChoosePad } from "./EnterPad";
import type { GroupProps } from "./groups";

export function GroupMenu(props: GroupProps & { onClose: () => void }) {
  const { group, me, api, refresh, onClose } = props;
  const [choosingPad, setChoosingPad] = useState(false);
  const isOwner = group.owner === me.id;
  const heir = group.members.find(({ id }) => id !== me.id);

  /** The member may already be gone, through another device or an attempt whose answer was lost. */
  const takeOut = (id: string) =>
    api.delete(`/members/${id}`).catch((error) => {
      if (!failedWith(error, 404) && !(id === me.id && failedWith(error, 403))) throw error;
    });

  async function rename(name: string) {
    await api.post("/edits", { name });
    await Promise.all([refresh(), exchange()]);
    toast(t("group-renamed"));
  }

  async function leave() {
    await takeOut(me.id);
    await exchange();
    navigate("/groups", { replace: true });
  }

  if (choosingPad) return <ChoosePad {...props} />;
  return (
    <Sheet title={t("group-menu-title")} onClose={onClose}>
      <Button icon="edit" onClick={() => setChoosingPad(true)}>
        {t("group-pad-enter")}
      </Button>
      <NotifySwitch />
      <h3>{t("group-members")}</h3>
      <ul class="group-rows">
        {group.members
          .map((each) => ({ ...each, name: shownName(each) }))
          .map(({ id, name, face }) => (
            <li key={id} class="group-row row">
              <Face face={face} />
              <span class="group-words">
                <b class="name">{name}</b>
                {id === group.owner && <span class="soft">{t("group-owner")}</span>}
              </span>
              {isOwner && id !== me.id && (
                <RemoveButton
                  tone="quiet"
                  icon="close"
                  label={t("group-remove-label", { name })}
                  title={t("group-remove-title")}
                  text={t("group-remove-text", { name })}
                  yes={t("group-remove")}
                  no={t("group-remove-no")}
                  onYes={() => takeOut(id).then(refresh)}
                />
              )}
            </li>
          ))}
      </ul>
      {isOwner && (
        <NameForm
          label={t("group-name")}
          initial={group.name}
          action={t("app-save")}
          focus={false}
          onSubmit={rename}
        />
      )}
      <Button icon="people" href="/groups">
        {t("group-all")}
      </Button>
      <RemoveButton
        icon="leave"
        title={t("group-leave-title")}
        text={
          heir
            ? t(isOwner ? "group-leave-owner" : "group-leave-text", { name: shownName(heir) })
            : t("group-leave-last")
        }
        yes={t("group-leave")}
        no={t("group-stay")}
        onYes={leave}
      >
        {t("group-leave")}
      </RemoveButton>
    </Sheet>
  );
}
