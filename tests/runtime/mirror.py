"""A client of protocol 2, which keeps the table that its messages add up to."""


class Mirror:
    def __init__(self):
        self.table, self.history, self.story, self.results = None, [], [], {}

    def receive(self, message):
        if message["type"] == "state":
            self.table = dict(message)
            del self.history[message["history_from"] :], self.story[message["history_from"] :]
        else:
            changed = message.get("table", {})
            if "game_number" in changed:
                self.history, self.story = [], []
            self.table |= changed | {key: message[key] for key in ("version", "status", "legal")}
            if "view" in message:
                self.table["view"] = (self.table["view"] or {}) | message["view"]
            for name, items in message.get("extend", {}).items():
                self.table["view"][name] = self.table["view"][name] + items
        self.history += message.get("events", [])
        self.story += message.get("story", [])
        self.results |= {result["number"]: result for result in self.table["standings"]["results"]}

    def assert_shows(self, state):
        """`state` is the same viewer's, as HTTP gives it."""
        view = state["view"] or {"history": [], "legal": []}
        assert self.history == view["history"]
        assert len(self.story) == len(self.history)
        assert {move if "play" in move else move.split()[0] for move in self.table["legal"]} == {
            move if "play" in move else move.split()[0] for move in view["legal"]
        }
        left_out = ("legal", "reasons", "history", "history_length")
        assert (self.table["view"] or {}) == {k: v for k, v in view.items() if k not in left_out}
        for name in state.keys() - {"view", "log", "now", "history_from", "standings"}:
            assert self.table[name] == state[name], name
        assert self.table["standings"]["champions"] == state["standings"]["champions"]
        assert {result["number"] for result in state["standings"]["results"]} <= self.results.keys()
