import { useEffect, useState } from "preact/hooks";
import { Awaited, ErrorPage, Loading } from "../../app/Page";
import { type RouteProps, replaceRoute } from "../../app/router";
import { currentRoute, isStatic } from "../../app/site";
import { useLoaded } from "../../app/useLoaded";
import { type Account, Face, players, serverStates, shownName, switchTo } from "../../players";
import { exchange, heard } from "../../players/exchange";
import { t } from "../../text";
import { failedWith, isAbsent } from "../../transport/api";
import { reachable } from "../../transport/remote";
import { Button, useStore } from "../../ui";
import { Door } from "./Door";
import { groupApi, monthQuery, useFresh } from "./groups";
import "./groups.css";
import { Join } from "./Join";
import { AwaitingApproval } from "./JoinRequests";
import { useMembership } from "./membership";
import { NeedsServer } from "./NeedsServer";

export function GroupPage({ params: { id = "" } }: RouteProps) {
  const { me } = useMembership();
  const invite = useInvite();
  const answering = useStore(reachable);
  // The browser's cookies may bring back a player whom its storage has lost.
  const checked = useLoaded(async () => isStatic || me || (await heard()) || true, answering);
  if (isStatic || (!me && !answering)) return <NeedsServer />;
  if (!me && !checked.value && !checked.error) return <Loading />;
  return <AsPlayer id={id} me={me} invite={invite} />;
}

/** The group for a member, or only its name for a newcomer who has `asked` to join. */
async function groupOrRequest(id: string, me: Account) {
  const api = groupApi(id, me);
  try {
    return { group: await api.get(monthQuery()) };
  } catch (error) {
    if (!failedWith(error, 403)) throw error;
    const asked = await api.get(`/requests/${me.id}`).catch((failure) => {
      throw isAbsent(failure) ? error : failure;
    });
    return { asked };
  }
}

function AsPlayer({ id, me, invite }: { id: string; me: Account | null; invite: string | null }) {
  const answering = useStore(reachable);
  const { value, error, refresh } = useFresh(
    async () => me && { me, ...(await groupOrRequest(id, me)) },
    `${me?.token} ${answering}`,
  );
  const latest = value?.me.token === me?.token ? value : null;
  const shown = latest?.group ? { me: latest.me, group: latest.group } : null;
  // A link that a member opens may be meant for someone else who shares the device.
  const [spare, setSpare] = useState<{ invite: string; isOpen: boolean } | null>(null);
  const [isJoining, setJoining] = useState(false);
  useEffect(() => {
    if (!shown || !invite) return;
    if (!isJoining) setSpare({ invite, isOpen: false });
    // A bookmark of the page should not let others in.
    replaceRoute(`/g/${id}`);
  }, [!shown, invite]);

  // An owner may have let this player in since the device last asked for their groups.
  const isListed = useMembership().groups.some((each) => each.id === id);
  useEffect(() => void (shown && !isListed && exchange()), [!shown]);

  const join = (link: string) => (
    <Join
      id={id}
      invite={link}
      onBegin={() => setJoining(true)}
      onJoined={() => refresh().then(() => setSpare(null))}
    />
  );
  if (spare?.isOpen) return join(spare.invite);
  if (shown) {
    const onJoin = spare ? () => setSpare({ ...spare, isOpen: true }) : undefined;
    return <Door {...shown} api={groupApi(id, shown.me)} refresh={refresh} onJoin={onJoin} />;
  }
  if (!answering) return <NeedsServer />;
  if (latest?.asked) {
    const withdraw = () =>
      groupApi(id, latest.me).delete(`/requests/${latest.me.id}`).finally(refresh);
    return <AwaitingApproval name={latest.asked.name} onWithdraw={withdraw} />;
  }
  const isOutside = value === null || failedWith(error, 401, 403);
  // Joining may change the current player, and the form must stay while the group is reloaded.
  if (invite && (isOutside || isJoining)) return join(invite);
  if (isOutside) return <Shut id={id} />;
  return <Awaited error={error} title={t("group-missing")} />;
}

/** Opening another link to the same group changes only the fragment, which loads no page. */
function useInvite(): string | null {
  const [, setChanges] = useState(0);
  useEffect(() => {
    const changed = () => setChanges((count) => count + 1);
    addEventListener("hashchange", changed);
    return () => removeEventListener("hashchange", changed);
  }, []);
  return new URLSearchParams(currentRoute().hash.slice(1)).get("invite");
}

/** The page for a non-member. It offers a switch to any member among the device's players. */
function Shut({ id }: { id: string }) {
  const { me } = useMembership();
  const states = useStore(serverStates);
  const members = useStore(players).filter(
    ({ key }) => states[key]?.id !== me?.id && states[key]?.groups.some((group) => group.id === id),
  );
  const action = members.map((player) => (
    <Button key={player.key} class="group-as" onClick={() => switchTo(player.key)}>
      <Face face={player.face} />
      <span class="name">{t("group-switch", { name: shownName(player) })}</span>
    </Button>
  ));
  return (
    <ErrorPage title={t("group-private-title")} action={members.length > 0 ? action : undefined}>
      {t("group-private")}
    </ErrorPage>
  );
}
