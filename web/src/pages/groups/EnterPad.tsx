import { useId, useState } from "preact/hooks";
import { useLoaded } from "../../app/useLoaded";
import { type Account, exchange, shownName } from "../../players";
import { LOCALE, listed, t } from "../../text";
import { failedWith, get } from "../../transport/api";
import { Button, Choice, Icon, Sheet, toast } from "../../ui";
import type { GroupName } from "../../wire";
import { padTitle, usePads } from "../pad/pads";
import { Awaiting } from "./Awaiting";
import { type GroupProps, groupApi, personIn } from "./groups";
import "./groups.css";

/** On a group's page, asks which of this device's scorepads to count. */
export function ChoosePad({ group, me, refresh, onClose }: GroupProps & { onClose: () => void }) {
  const [chosen, setChosen] = useState<string>();
  const own = (usePads() ?? []).filter(({ names }) => names.length > 0);
  return (
    <Sheet title={t("group-pad-enter")} onClose={onClose}>
      {chosen ? (
        <WhoIsWho group={group.id} me={me} pad={chosen} onDone={() => refresh().then(onClose)} />
      ) : (
        <>
          <p>{t(own.length > 0 ? "group-pad-choose" : "group-pad-none")}</p>
          <ul class="group-rows">
            {own.map(({ id, kind, names, added }) => (
              <li key={id}>
                <button type="button" class="group-row row" onClick={() => setChosen(id)}>
                  <span class="group-words">
                    <b class="name">{listed(names)}</b>
                    <span class="soft">
                      {t("group-played", {
                        game: padTitle(kind),
                        day: new Date(added).toLocaleDateString(LOCALE),
                      })}
                    </span>
                  </span>
                  <Icon name="next" />
                </button>
              </li>
            ))}
          </ul>
          <Button icon="plus" href="/pad">
            {t("group-pad-start")}
          </Button>
        </>
      )}
    </Sheet>
  );
}

interface ChooseGroupProps {
  groups: GroupName[];
  me: Account;
  pad: string;
  onClose: () => void;
}

/** In a scorepad's menu, asks which of the player's groups the pad counts for. */
export function ChooseGroup({ groups, me, pad, onClose }: ChooseGroupProps) {
  const [group = "", setGroup] = useState(groups[0]?.id);
  return (
    <Sheet title={t("group-pad-count")} onClose={onClose}>
      {groups.length > 1 && (
        <Choice
          label={t("group-pad-group")}
          options={groups.map(({ id, name }) => [id, name] as const)}
          value={group}
          onChange={setGroup}
        />
      )}
      <WhoIsWho key={group} group={group} me={me} pad={pad} onDone={onClose} />
    </Sheet>
  );
}

interface WhoIsWhoProps {
  group: string;
  me: Account;
  pad: string;
  onDone: () => unknown;
}

function WhoIsWho({ group: groupId, me, pad, onDone }: WhoIsWhoProps) {
  const id = useId();
  const api = groupApi(groupId, me);
  const [changes, setChanges] = useState<Record<number, string | null>>({});
  const { value, error } = useLoaded(() =>
    Promise.all([
      api.get(),
      exchange().then(() => get(`/pads/${pad}`)),
      api.get(`/pads/${pad}`).catch((error) => {
        if (!failedWith(error, 404)) throw error;
      }),
    ]),
  );
  if (!value) return <Awaiting error={error} />;

  const [group, { setup }, entered] = value;
  const names = setup.names ?? [];
  const sameName = new Intl.Collator(LOCALE, { sensitivity: "base" }).compare;
  const players = names.map((name, seat) => {
    if (seat in changes) return changes[seat] ?? null;
    if (entered) return personIn(group, entered.players[seat] ?? null)?.id ?? null;
    const alike = group.members.filter((member) => sameName(shownName(member), name) === 0);
    return alike.length === 1 ? (alike[0]?.id ?? null) : null;
  });

  async function enter() {
    const { games } = await api.post("/pads", { pad, players });
    await onDone();
    toast(t("group-pad-entered", { count: games }));
  }

  return (
    <>
      <p class="name">{t("group-pad-who", { group: group.name })}</p>
      {names.map((name, seat) => (
        <div key={seat}>
          <label class="label name" for={`${id}-${seat}`}>
            {name}
          </label>
          <select
            id={`${id}-${seat}`}
            class="input"
            value={players[seat] ?? ""}
            onChange={({ currentTarget }) =>
              setChanges({ ...changes, [seat]: currentTarget.value || null })
            }
          >
            <option value="">{t("group-pad-guest")}</option>
            {group.members.map((member) => (
              <option key={member.id} value={member.id}>
                {shownName(member)}
              </option>
            ))}
          </select>
        </div>
      ))}
      <p class="soft">{t("group-pad-note")}</p>
      <Button tone="gold" onClick={enter}>
        {t(entered ? "app-save" : "group-pad-confirm")}
      </Button>
    </>
  );
}
