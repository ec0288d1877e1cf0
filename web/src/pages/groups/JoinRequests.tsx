import { Page } from "../../app/Page";
import { Face, shownName } from "../../players";
import { t } from "../../text";
import { Button } from "../../ui";
import type { GroupProps } from "./groups";
import { Note } from "./Note";

/** The newcomers whom an owner has yet to answer. */
export function JoinRequests({ group, api, refresh }: GroupProps) {
  if (group.requests.length === 0) return null;
  return (
    <Note title={t("group-requests")} paper="yellow">
      <ul class="group-rows">
        {group.requests.map(({ id, face, ...person }) => (
          <li key={id} class="group-row row">
            <Face face={face} />
            <span class="group-words">
              <b class="name">{shownName(person)}</b>
            </span>
            <Button
              tone="green"
              icon="tick"
              label={t("group-approve", { name: shownName(person) })}
              onClick={() => api.post(`/requests/${id}`).finally(refresh)}
            />
            <Button
              icon="close"
              label={t("group-turn-away", { name: shownName(person) })}
              onClick={() => api.delete(`/requests/${id}`).finally(refresh)}
            />
          </li>
        ))}
      </ul>
    </Note>
  );
}

/** What a newcomer sees until an owner answers. */
export function AwaitingApproval({
  name,
  onWithdraw,
}: {
  name: string;
  onWithdraw: () => unknown;
}) {
  return (
    <Page title={name}>
      <div class="group-door">
        <Note title={t("group-requests")} paper="yellow">
          <p role="status">{t("group-waiting")}</p>
          <Button onClick={onWithdraw}>{t("group-withdraw-request")}</Button>
        </Note>
      </div>
    </Page>
  );
}
