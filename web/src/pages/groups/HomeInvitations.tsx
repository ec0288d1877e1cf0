import { useLoaded } from "../../app/useLoaded";
import { useMembership } from "./membership";

/** Loads the invitations' code, and asks the server, only if the player is in a group. */
export function HomeInvitations() {
  const { me, groups } = useMembership();
  const isMember = groups.length > 0;
  const { value } = useLoaded(async () => (isMember ? import("./Invitations") : null), isMember);
  return value && me ? <value.Invitations key={me.token} me={me} /> : null;
}
