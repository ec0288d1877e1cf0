"""What a token may do at a night. Every token here is a digest."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from cowcards._runtime.nights.night import Entrant, Grant, Night, Role
from cowcards._runtime.tables.holding import Holder, Owner


class Visitor(NamedTuple):
    """The roles that a token holds. With nothing set, a spectator."""

    host: bool = False
    entrant: Entrant | None = None
    grant: Grant = Grant()
    """How the token obtained the entrant's role."""

    @property
    def is_known(self) -> bool:
        return self.host or self.entrant is not None


def visitor(
    night: Night, owners: Mapping[str, Owner], token: str | None, holder: Holder | None = None
) -> Visitor:
    """Finds the token's roles. `holder` is set if the token is a player's token."""
    host = holds(night.host, owners, token, holder) is not None
    for entrant in night.entrants.values():
        if (grant := holds(entrant.role, owners, token, holder)) is not None:
            return Visitor(host or entrant is night.organiser, entrant, grant)
    return Visitor(host)


def holds(
    role: Role, owners: Mapping[str, Owner], token: str | None, holder: Holder | None
) -> Grant | None:
    grant, owner = role.grants.get(token or ""), owners.get(role.player or "")
    if role.player is None:
        return grant
    if owner and holder and owner.id == holder.player:
        return Grant(holder.device)
    if owner is None or grant is None:
        return None
    # A token with no device came from a pass, so it ends when the player revokes any device.
    lasts = (
        grant.device in owner.devices if grant.device else grant.revocations == owner.revocations
    )
    return grant if lasts else None


def holder_fields(holder: Holder | None) -> dict[str, Any]:
    """Returns the player and device fields for an entry that grants a token."""
    return {"player": holder.player, "device": holder.device} if holder else {}
