import { NameForm } from "../../app/NameForm";
import { shownName } from "../../players";
import { t } from "../../text";
import { Button, RemoveButton, Sheet, Switch, toastError } from "../../ui";
import type { Member, MemberEdit } from "../../wire";
import type { GroupProps } from "./groups";

interface MemberProps extends GroupProps {
  member: Member;
  onRemove: () => Promise<unknown>;
  onClose: () => void;
}

/** What an owner can do about one member. */
export function MemberSheet({ group, me, api, refresh, member, onRemove, onClose }: MemberProps) {
  const { id } = member;
  const name = shownName(member);
  const isFirstOwner = id === group.owner;
  const mayChangeRole = !isFirstOwner || (id === me.id && group.owners.length > 1);
  const edit = (change: MemberEdit) => api.post(`/members/${id}/edits`, change).then(refresh);
  const rename = (name: string) => edit({ name }).then(onClose);
  return (
    <Sheet title={name} onClose={onClose}>
      <NameForm
        label={t("group-nickname")}
        initial={member.name ?? ""}
        action={t("app-save")}
        focus={false}
        onSubmit={rename}
      />
      <p class="soft">{t("group-nickname-note")}</p>
      {member.name !== member.own_name && (
        <Button onClick={() => rename("")}>{t("group-nickname-clear")}</Button>
      )}
      {mayChangeRole && (
        <Switch
          label={t("group-owner")}
          note={t("group-owner-note")}
          value={group.owners.includes(id)}
          onChange={(owner) => edit({ owner }).catch(toastError)}
        />
      )}
      {id !== me.id && !isFirstOwner && (
        <RemoveButton
          icon="close"
          title={t("group-remove-title")}
          text={t("group-remove-text", { name })}
          yes={t("group-remove")}
          no={t("group-remove-no")}
          onYes={onRemove}
        >
          <span class="name">{t("group-remove-label", { name })}</span>
        </RemoveButton>
      )}
    </Sheet>
  );
}
