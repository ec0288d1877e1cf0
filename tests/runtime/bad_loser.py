"""Plays the end of a rated game twice: once fairly, and once with a loser who tries to escape."""

from contextlib import suppress

from cowcards._runtime.players.finished import news_of
from cowcards._runtime.refusals import RefusalError
from cowcards._runtime.tables import claims, dispatch, moves, seating, snapshots
from cowcards._runtime.tables.change import Change
from cowcards._runtime.wire import commands


class Ending:
    """A copy of a table, at which everyone is present. It keeps the games that are counted."""

    def __init__(self, log):
        self.table, self.counted = snapshots.replay("t", log)[0], []

    def do(self, decide, token=None):
        present = {number for number, seat in enumerate(self.table.seats) if seat.name}
        change = Change(self.table, self.table.updated, token, present=present)
        with suppress(RefusalError):
            decide(change)
        if change.recorded and (news := news_of(self.table, change.recorded)):
            self.counted += news.games

    def play(self, move):
        seat = self.table.seats[self.table.game.turn]
        by = "clock" if self.table.timed_out else "bot" if seat.bot or seat.open else "player"
        self.do(lambda change: moves.play(change, move, by))

    def undo(self, token):
        version = self.table.version
        self.do(lambda change: dispatch.run(commands.Undo(type="undo"), change), token)
        return self.table.version > version

    def try_to_escape(self, loser, token, chance):
        seat = chance.randrange(len(self.table.seats))
        command = chance.choice(
            [
                commands.Leave(type="leave"),
                commands.Halt(type="end"),
                commands.Halt(type="pause"),
                commands.CallOff(type="call_off"),
                commands.TakeBack(type="take_back"),
                commands.HelpingHand(type="helping_hand", seat=seat),
                commands.FreeSeat(type="free_seat", seat=seat),
                commands.StandIn(type="stand_in", seat=seat, level="expert"),
                *["hint", "timeout", "claim", "join"],
            ]
        )
        if command == "hint":
            self.do(lambda change: moves.announce_hint(self.table.moved, change), token)
        elif command == "timeout":
            if self.table.turn == loser:
                self.do(lambda change: change.record("timeout"))
        elif command == "claim":
            self.do(lambda change: claims.make(change, seat, "Friend", "a friend's token"))
            allow = commands.AnswerClaim(type="answer_claim", claim=self.table.version, allow=True)
            self.do(lambda change: dispatch.run(allow, change), token)
        elif command == "join":
            self.do(lambda change: seating.join(change, "Friend", None, "another token"))
        else:
            self.do(lambda change: dispatch.run(command, change), token)


def check_escape_fails(log, choose_move, chance):
    """Gives whether the game had a losing player to try it with."""
    fair, line = Ending(log), []
    while not fair.table.game_over:
        line.append(choose_move(fair.table.game))
        fair.play(line[-1])
    if not fair.counted:
        return False
    (expected,), cheated = fair.counted, Ending(log)
    stakes = cheated.table.stakes
    playing = [n for n in stakes.in_play if stakes.seats[n].own_moves]
    losers = [n for n in playing if expected.sides[n].player and n not in expected.winners]
    if not losers:
        return False
    loser = chance.choice(losers)
    for stake in stakes.seats:
        stake.calls_off = False  # nobody agrees
    token = cheated.table.seats[loser].access.tokens[-1]
    start, whole_game = len(cheated.table.played), [each.move for each in fair.table.played]
    attempts = chance.choices(range(len(line)), k=3)
    for number, move in enumerate(line):
        for _ in range(2 * attempts.count(number)):
            cheated.try_to_escape(loser, token, chance)
        if not cheated.table.ended:
            cheated.play(move)
        if number in attempts and cheated.undo(token):
            # Going back must not make leaving free, even at the very start of the game.
            assert cheated.table.stakes.under_way
            cheated.try_to_escape(loser, token, chance)
            while len(cheated.table.played) <= start + number and not cheated.table.ended:
                cheated.play(whole_game[len(cheated.table.played)])

    (got,) = cheated.counted
    assert got.sides[loser].player == expected.sides[loser].player
    assert loser not in got.winners
    assert got.sides[loser].rated >= expected.sides[loser].rated
    for winner in expected.winners:
        assert winner in got.winners
        if not fair.table.stakes.seats[winner].other_moves:
            assert got.sides[winner].player == expected.sides[winner].player
            assert got.sides[winner].rated == expected.sides[winner].rated
    return True
