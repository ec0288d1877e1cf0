import { useState } from "preact/hooks";
import { NameForm } from "../../app/NameForm";
import { navigate } from "../../app/router";
import { NotifySwitch } from "../../notifications/NotifySwitch";
import { exchange, Face, shownName } from "../../players";
import { t } from "../../text";
import { failedWith } from "../../transport/api";
import { Button, RemoveButton, Sheet, toast } from "../../ui";
import { ChoosePad } from "./EnterPad";
import { type GroupProps, isOwner } from "./groups";
import { MemberSheet } from "./MemberSheet";

export function GroupMenu(props: GroupProps & { onClose: () => void }) {
  const { group, me, api, refresh, onClose } = props;
  const [choosingPad, setChoosingPad] = useState(false);
  const [chosen, setChosen] = useState<string>();
  const member = group.members.find(({ id }) => id === chosen);
  const owns = isOwner(props);
  const isOnlyOwner = owns && group.owners.length === 1;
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
        {group.members.map((each) => (
          <li key={each.id} class="group-row row">
            <Face face={each.face} />
            <span class="group-words">
              <b class="name">{shownName(each)}</b>
              {(owns || each.id === me.id) && each.own_name && each.own_name !== each.name && (
                <span class="soft name">{t("group-own-name", { name: each.own_name })}</span>
              )}
              {group.owners.includes(each.id) && <span class="soft">{t("group-owner")}</span>}
            </span>
            {owns && (
              <Button
                tone="quiet"
                icon="more"
                label={t("group-member-options", { name: shownName(each) })}
                onClick={() => setChosen(each.id)}
              />
            )}
          </li>
        ))}
      </ul>
      {owns && member && (
        <MemberSheet
          {...props}
          member={member}
          onRemove={() => takeOut(member.id).then(refresh)}
          onClose={() => setChosen(undefined)}
        />
      )}
      {owns && (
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
            ? t(isOnlyOwner ? "group-leave-owner" : "group-leave-text", { name: shownName(heir) })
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
