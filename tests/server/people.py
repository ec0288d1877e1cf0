"""Players, groups and their games, as a program makes them."""

from dataclasses import dataclass

from tests.server.sites import Api
from tests.serving import Table


@dataclass
class Person:
    server: Api
    id: str
    name: str
    token: str

    def route(self, tail=""):
        return f"/players/{self.id}{tail}"

    def api(self, path, body=None, key=None):
        return self.server.api(path, body, self.token, key)

    def own(self, tail="", body=None, key=None):
        return self.api(self.route(tail), body, key)

    def status(self, path, body=None, key=None):
        return self.server.call(path, body, self.token, key).status_code

    def delete(self, path):
        headers = {"Authorization": f"Bearer {self.token}"}
        return self.server.client.delete(f"/api{path}", headers=headers).status_code

    def record(self):
        """Games played, won and rated, in Cows & Chickens."""
        record = self.own()["games"]["chickens"]
        return record["played"], record["won"], record["rated"]

    def on_another_device(self, **more):
        secret = self.own("/links", {})["secret"]
        return arrived(self.server, self.server.api("/device/link", {"secret": secret, **more}))

    def exchange(self, facts=(), cursor=""):
        """Sends facts as the page does, and gives the server's news for this player."""
        journal = {"token": self.token, "cursor": cursor, "facts": list(facts)}
        return self.server.api("/device/players", {"journals": [journal]})["journals"][0]

    def shut_out(self, other):
        assert self.delete(self.route(f"/devices/{other.device()}")) == 204

    def load(self, download):
        """Posts a download's bytes, and gives the response."""
        headers = {"Authorization": f"Bearer {self.token}"}
        return self.server.client.post(
            f"/api{self.route('/data')}", content=download, headers=headers
        )

    def device(self):
        return next(each["id"] for each in self.own("/devices")["devices"] if each["yours"])


def arrived(api, access):
    return Person(api, access["id"], access["name"], access["token"])


def people(api, *names):
    return [arrived(api, api.api("/players", {"name": name})) for name in names]


def group_of(owner, *others):
    """The group's path."""
    made = owner.api("/groups", {"name": "Famille Zoë 🐄"})
    for other in others:
        other.api(f"/groups/{made['id']}/members", {"invite": made["invite"]})
    return f"/groups/{made['id']}"


def tally(who, group, game="chickens", which="standings"):
    state = who.api(group)
    names = {member["id"]: member["name"] for member in state["members"]}
    return [(names[row["player"]], row["played"], row["won"]) for row in state[which][game]]


class Scorepad:
    """A player's COWBELL pad. Each `write` gives its response's status."""

    def __init__(self, owner, *names):
        made = owner.api("/pads", {"kind": "cowbell", "names": names, "games": 99})
        self.owner, self.id, self.token, self.seats = owner, made["id"], made["token"], len(names)
        self.path = f"/pads/{self.id}"

    def state(self):
        return self.owner.server.api(self.path)

    def write(self, edit, token=None):
        body = {"version": self.state()["version"], "edit": edit}
        return self.owner.server.call(
            f"{self.path}/edits", body, token or self.owner.token
        ).status_code

    def put(self, index, winner, token=None):
        hands = [0 if seat == winner else 5 for seat in range(self.seats)]
        entry = {"type": "game", "winner": winner, "hands": hands}
        return self.write({"type": "put", "index": index, "entry": entry}, token)


def short_match(api, winner, loser):
    table = table_of(api, winner, loser, rules={"equal_rounds": True, "target": 1}, first=1)
    table.play("set SSSS", "guess CCCC", "guess SSSS", "set SSSS", "guess SSSS")
    return table


def sit(table, seat, who, token=None):
    body = {"name": who} if isinstance(who, str) else {"name": who.name, "player": who.token}
    table.tokens[seat] = table.server.api(table.route("/seats"), body | {"seat": seat}, token)[
        "token"
    ]


def table_of(api, *seated, game="chickens", **options):
    """A fair match, unless `rules` says otherwise. Lower-case text is a bot or an open seat."""
    kinds = [who if isinstance(who, str) and who.islower() else None for who in seated]
    rules = {"equal_rounds": True} if game == "chickens" else {}
    body = {"game": game, "seats": [kind or "human" for kind in kinds], "rules": rules}
    made = api.api("/tables", body | {"pace": "instant"} | options)
    table = Table(api, made["id"])
    table.host_token = made["host_token"]
    for seat, who in enumerate(seated):
        if not kinds[seat]:
            sit(table, seat, who, None if table.tokens else table.host_token)
    return table


def finish(table, winner=0):
    """`winner` finds each row at once, and another person at the second guess."""
    while (view := table.state()["view"])["winner"] is None:
        seat = view["turn"]
        if seat not in table.tokens:
            table.server.wait(0)
        elif view["phase"] == "set":
            table.play("set SSSS")
        else:
            table.play("guess SSSS" if seat == winner or view["rows"] else "guess CCCC")
    return table


def match(api, winner, loser, **options):
    return finish(table_of(api, winner, loser, **options))
