"""Whatever is asked of a table, in any order, it stays hosted, playable, secret and replayable."""

import json
import random
import re
import sys
from collections import Counter, defaultdict
from functools import partial
from itertools import count
from typing import get_args

from hypothesis import seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)

from cowcards import _seals, cowbell
from cowcards._runtime import tokens
from cowcards._runtime.refusals import RefusalError
from cowcards._runtime.tables import (
    claims,
    clocks,
    dispatch,
    duties,
    holding,
    lobby,
    moves,
    render,
    seating,
    snapshots,
    undoing,
)
from cowcards._runtime.tables.archive import Excerpt
from cowcards._runtime.tables.change import Receipt
from cowcards._runtime.tables.live import LiveTable, Viewer
from cowcards._runtime.tables.presence import NOBODY
from cowcards._runtime.tables.table import Actor
from cowcards._runtime.wire import commands
from cowcards._runtime.wire.requests import Hello, MoveRequest
from tests.runtime.bad_loser import check_escape_fails
from tests.runtime.mirror import Mirror
from tests.seeding import SEED

# Each of these is in the deck once, so its name tells whose it is.
COWS = re.compile("|".join(card for card in cowbell.DECK if card.kind == "cow"))
COMMANDS = {
    tag: command
    for command in get_args(commands.AnyCommand)
    for tag in get_args(command.__annotations__["type"])
}
HARMLESS = [["played"], ["called"], ["stopped"], ["row-set"]]
NAMES = ["Ann", "ann", "Bo", "Daisy", "x" * 22 + " 2"]
carried_out, chance = Counter(), random.Random()


def as_json(value):
    return json.loads(json.dumps(value))


class AnyCommands(RuleBasedStateMachine):
    @initialize(seed=st.integers(0, 2**32), game=st.sampled_from(["cowbell", "chickens"]))
    def make_table(self, seed, game):
        # Hypothesis chooses the steps. Their details come from here, so that most are accepted.
        chance.seed(seed)
        self.now, self.numbers = 1000.0, count()
        self.seen = defaultdict(set)
        players = chance.randint(2, 4) if game == "cowbell" else 2
        request = commands.NewTable(
            game=game,
            seats=["human", *chance.choices(["human", "human", "easy"], k=players - 1)],
            games=2 if game == "cowbell" else 1,
            rules={} if game == "cowbell" else {"equal_rounds": True},
            hints=True,
            undo=chance.random() < 0.8,
            clock=chance.choice([None, 30]),
            wait_for_host=chance.random() < 0.5,
        )
        self.tokens = ["host"]
        change = lobby.create("t", request, tokens.digest("host"), self.now)
        self.log, self.snapshot, self.last = as_json(change.recorded), None, None
        self.live, self.mirrors = LiveTable(change.table), {}
        self.connect(None)
        self.join("host")
        for tag in ("add_seat", "set_seat", "remove_seat", "remove_seat", "configure", "leave"):
            if chance.random() < 0.5:
                self.command(tag)
        for _ in range(chance.randrange(4)):
            self.join()

    @property
    def table(self):
        return self.live.table

    def ask(self, decide, token=None, receipt=None):
        """What a host does: begin, store, push. Gives whether the request was accepted."""
        receipt = receipt or Receipt(f"key {next(self.numbers)}", "request")
        change = self.live.begin(self.now, token and tokens.digest(token), receipt)
        before = self.table.game and self.table.game_number, self.table.turn, self.position()
        try:
            decide(change)
        except RefusalError:
            assert not change.recorded
            return False
        self.log += as_json(change.recorded)
        if change.recorded:
            self.last = decide, token, receipt
            if self.table.dealt == self.table.version:
                self.snapshot = json.loads(snapshots.take(self.table))
        self.note_cards_seen(*before)
        self.push()
        return True

    def push(self):
        for viewers, message in list(self.live.pushes(self.now)):
            for viewer in viewers:
                if message["type"] == "error":
                    self.disconnect_viewer(viewer)
                else:
                    self.assert_keeps_secrets(self.table.holder(viewer.token).seat, message)
                    if viewer.lean:
                        self.mirrors[viewer].receive(as_json(message))
        if any(viewer.sent.presence != self.live.presence for viewer in self.mirrors):
            self.push()

    def position(self):
        is_cowbell = self.table.game and self.table.definition.name == "cowbell"
        return self.table.game.game.position() if is_cowbell else None

    def note_cards_seen(self, game_number, mover, before):
        """Worked out from the hidden state, apart from the code that builds views."""
        if (after := self.position()) is None:
            return
        players = len(after["hands"])
        if game_number != self.table.game_number:
            self.seen.clear()
            dealt = self.table.game.game.to_record()
            for index, card in enumerate(dealt["deck"][: 7 * players]):
                self.seen[(dealt["dealer"] + 1 + index) % players].add(card)
        else:
            self.seen[mover] |= set(before["deck"]) - set(after["deck"])
        self.seen[None] |= set(after["pile"])
        for seat, hand in enumerate(after["hands"]):
            self.seen[seat] |= set(hand)

    def assert_keeps_secrets(self, seat, message):
        game, text = self.table.game, json.dumps(message)
        if game is None or game.winner is not None:
            return
        if self.position():
            assert set(COWS.findall(text)) <= self.seen[None] | self.seen[seat]
        elif game.match.phase == "guess" and seat != 1 - game.turn:
            hidden = game.match.view(1 - game.turn).hidden
            played = [move.row for move in game.match.moves]
            assert played.count(hidden) > 1 or f'{hidden}"' not in re.sub(
                r'"(set|guess) \w+"', "", text
            )

    def new_token(self):
        self.tokens.append(f"token {next(self.numbers)}")
        return tokens.digest(self.tokens[-1])

    def token_of(self, wanted):
        """Mostly a token that fits, and now and then any."""
        actors = {token: self.table.holder(tokens.digest(token)) for token in self.tokens}
        fitting = [token for token, actor in actors.items() if actor and wanted(actor)]
        return chance.choice(fitting if fitting and chance.random() < 0.9 else self.tokens)

    def any_seat(self):
        return chance.randrange(len(self.table.seats))

    def connect(self, token):
        viewer, protocol = Viewer(), chance.choice([1, 2, 2])
        try:
            self.live.greet(viewer, Hello(token=token, protocol=protocol))
        except RefusalError:
            return
        self.mirrors[viewer] = Mirror()
        self.live.recount(self.now)
        self.push()

    def disconnect_viewer(self, viewer):
        self.live.viewers.remove(viewer)
        del self.mirrors[viewer]
        self.live.recount(self.now)

    @rule()
    def join(self, token=None):
        name, new = chance.choice(NAMES), self.new_token()
        holder = holding.Holder(holding.Owner(new), "phone") if chance.random() < 0.8 else None
        if self.ask(lambda change: seating.join(change, name, None, new, holder), token):
            self.connect(self.tokens[-1])

    @rule()
    def claim_a_seat(self):
        seat, new = self.any_seat(), self.new_token()
        if self.ask(lambda change: claims.make(change, seat, "Me", new)):
            self.connect(self.tokens[-1])
            self.command(chance.choice(["answer_claim", "withdraw_claim", "set_pace"]))

    @rule()
    def add_a_device(self):
        token, new = self.token_of(lambda actor: actor.seat is not None), self.new_token()
        self.ask(lambda change: seating.issue_pass(change, "secret"), token)
        self.ask(lambda change: seating.redeem_pass(change, "secret", new))

    @rule(tag=st.sampled_from(sorted(COMMANDS.keys() - {"end"})))
    def command(self, tag):
        command = COMMANDS[tag]
        choices = {
            "type": tag,
            "seat": self.any_seat(),
            "player": chance.choice(["human", "easy"]),
            "fill": chance.choice([None, "easy"]),
            "level": "easy",
            "name": chance.choice(NAMES),
            "pace": chance.choice(["slow", "instant"]),
            "clock": chance.choice([None, 10]),
            "now": chance.random() < 0.3,
            "claim": chance.choice([0, *self.table.claims, *self.table.claims]),
            "agree": chance.random() < 0.5,
            "on": chance.random() < 0.3,
            "allow": chance.random() < 0.7,
        }
        given = {k: v for k, v in choices.items() if k in command.__dataclass_fields__}
        anyone = tag in (
            "rename",
            "set_pace",
            "skip",
            "ready",
            "rematch",
            "stand_in",
            "take_back",
            "undo",
            "leave",
            "call_off",
        )
        token = self.token_of(
            lambda actor: actor.claim if tag == "withdraw_claim" else anyone or actor.host
        )
        carried_out[tag] += self.ask(partial(dispatch.run, command(**given)), token)

    @rule(tags=st.lists(st.sampled_from(sorted(COMMANDS.keys() - {"end"})), min_size=3, max_size=6))
    def several_commands(self, tags):
        for tag in tags:
            self.command(tag)
            self.a_table_with_people_has_a_host()

    @rule()
    def now_and_then_end(self):
        if chance.random() < 0.1:
            self.command("end")

    @rule(most=st.sampled_from([1, 5, 20]))
    def play(self, most):
        for _ in range(most):
            if (seat := self.table.turn) is None:
                return
            if self.table.seats[seat].bot or self.table.seats[seat].open:
                if not self.do_duty():
                    return
                continue
            move = self.any_move()
            request = MoveRequest(version=self.table.version, move=move, until_playable=most < 9)
            self.ask(partial(moves.move, request), self.token_of(lambda a, s=seat: a.seat == s))

    @rule()
    def move_and_undo(self):
        """It restores every view. Among people, the move has taught its player nothing."""
        table, seat = self.table, self.table.turn
        if seat is None or not table.seats[seat].name or table.repeating:
            return
        token = self.token_of(lambda actor: actor.seat == seat)
        views = lambda: [table.game.view(n).to_dict() for n in range(len(table.seats))]  # noqa: E731
        before, seals = views(), table.game.seals()
        request = MoveRequest(version=table.version, move=self.any_move())
        if not self.ask(partial(moves.move, request), token):
            return
        events = views()[seat]["history"][len(before[seat]["history"]) :]
        offered = undoing.undoing_seat(table) == seat
        assert self.ask(partial(dispatch.run, commands.Undo(type="undo")), token) == offered
        carried_out["undo"] += offered
        if not offered:
            assert table.several_people or table.game_over
            return
        assert (views(), table.game.seals()) == (before, seals)
        assert table.stakes.seats[seat].aided
        if table.several_people:
            assert [event["type"] for event in events] in HARMLESS
            assert undoing.undoing_seat(table) in (seat, None)

    @rule()
    def finish_and_play_again(self):
        self.command("start")
        self.play(300)
        if self.table.game_over:
            excerpt = Excerpt(self.table, self.table.game_number)
            record = excerpt.record(self.log[excerpt.after : excerpt.until])
            assert _seals.check(record)
            assert record.play.view(0).history == self.table.game.view(0).history
        for tag in ["ready", "rematch"] * 2:
            self.command(tag)

    @rule()
    def a_loser_cannot_escape(self):
        """No commands leave a loser better off than playing on, or take another's win."""
        self.command("start")
        self.play(12 if self.position() else 2)
        if self.table.stakes.binding:
            for _ in range(3):
                carried_out["escape"] += check_escape_fails(self.log, self.any_move, chance)
            self.command("call_off")

    def any_move(self, game=None):
        game = game or self.table.game
        hidden = not self.position() and game.view(1 - game.turn).hidden
        if hidden and chance.random() < 0.5:
            return f"guess {hidden}"
        return str(chance.choice(game.view(game.turn).legal))

    def do_duty(self, by=float("inf")):
        due = filter(None, [duties.next_duty(self.table), self.live.presence_duty()])
        duty = min(due, key=lambda duty: duty.at, default=None)
        if duty is None or duty.at > by:
            return False
        self.now, version = max(self.now, duty.at), self.table.version
        move = self.any_move() if duty.level else ""
        assert self.ask(partial(self.live.carry_out, duty, move))
        assert self.table.version > version
        self.last = None
        return True

    @rule(seconds=st.sampled_from([1, 31, 130]))
    def wait(self, seconds):
        until = self.now + seconds
        for _ in range(20):
            if not self.do_duty(until):
                self.now = until
                return

    @rule()
    def come_or_go(self):
        if self.mirrors and chance.random() < 0.7:
            self.disconnect_viewer(chance.choice(list(self.mirrors)))
            self.push()
        else:
            self.connect(chance.choice(self.tokens))

    @rule()
    def repeat_the_last_request(self):
        if self.last and self.last[2].key in self.table.receipts | self.table.move_receipts:
            length = len(self.log)
            self.ask(*self.last)
            assert {entry["type"] for entry in self.log[length:]} <= {"token", "issue_pass"}

    @rule(down=st.sampled_from([0, 600, -600]))
    def restart(self, down):
        deadline, stopped = self.table.deadline, self.now
        self.live, self.mirrors = LiveTable(snapshots.replay("t", self.log)[0]), {}
        self.now += down
        self.ask(partial(clocks.correct, [(stopped, self.now)]))
        self.last = None
        if deadline and down >= 0:
            assert abs((self.table.deadline - self.now) - (deadline - stopped)) < 0.01
        for token in chance.choices(self.tokens, k=2):
            self.connect(token)

    def teardown(self):
        """Hypothesis may leave any rule out, so every run ends by trying each command."""
        if hasattr(self, "live") and not sys.exception():
            self.a_loser_cannot_escape()
            self.move_and_undo()
            self.claim_a_seat()
            self.several_commands(chance.sample(sorted(COMMANDS.keys() - {"end"}), 12))
            self.finish_and_play_again()
            self.command("end")
            self.every_viewer_has_its_own_view_and_no_more()
            self.the_log_replays_to_the_same_state()

    @invariant()
    def a_table_with_people_has_a_host(self):
        table = self.table
        if any(seat.name for seat in table.seats):
            assert table.host_seat in table.seats
            assert table.host_seat.name
            assert table.host_seat.access.tokens
        assert len(set(table.names())) == len(table.seats)

    @invariant()
    def play_can_go_on(self):
        table = self.table
        if table.status != "playing" or table.paused or duties.next_duty(table):
            return
        if table.between_games:
            awaited = [seat for seat in table.seats if not seat.ready and not seat.bot]
            assert awaited
        else:
            seat = table.seats[table.turn]
            assert seat.open or seat.access.tokens
            assert table.game.view(table.turn).legal

    @invariant()
    def every_viewer_has_its_own_view_and_no_more(self):
        for viewer, mirror in self.mirrors.items():
            actor = self.table.holder(viewer.token)
            state = render.state(self.table, actor, self.live.presence, None, self.now)
            self.assert_keeps_secrets(actor.seat, state)
            if viewer.lean:
                mirror.assert_shows(as_json(state))

    @invariant()
    def the_log_replays_to_the_same_state(self):
        copies = [snapshots.replay("t", as_json(self.log))[0]]
        if self.snapshot:
            version = snapshots.version_of(self.snapshot)
            copies.append(snapshots.restore(as_json(self.snapshot), self.log[version - 1 :]))
        for copy in copies:
            assert self.everything(copy) == self.everything(self.table)

    def everything(self, table):
        seat = Actor(table.game and table.game.turn)
        holders = [table.holder(tokens.digest(token)) for token in self.tokens]
        shown = render.state(table, seat, NOBODY, None, self.now), render.results(table)
        return shown, holders, duties.next_duty(table), table.receipts, table.move_receipts


def test_any_commands_in_any_order(monkeypatch):
    monkeypatch.setattr("secrets.token_hex", lambda size: chance.randbytes(size).hex())
    monkeypatch.setattr("secrets.randbelow", chance.randrange)
    monkeypatch.setattr("secrets.choice", chance.choice)
    # A batch may miss a rare command by chance, so more are run until each has been carried out.
    for batch in range(20):
        machine = seed(f"{SEED} {batch}")(AnyCommands)
        run_state_machine_as_test(
            machine, settings=settings(max_examples=30, stateful_step_count=25)
        )
        missed = [tag for tag in COMMANDS if not carried_out[tag]]
        if not missed and carried_out["escape"] >= 10:
            break
    assert carried_out["escape"] >= 10
    assert missed == []
