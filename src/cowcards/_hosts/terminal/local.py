"""What each game adds to a sitting, and the way into and out of one."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from cowcards import chickens, cowbell
from cowcards._errors import BotError
from cowcards._hosts.terminal import chickens_review, cowbell_review, saves
from cowcards._hosts.terminal.chickens_screen import ChickensScreen, look_of
from cowcards._hosts.terminal.cowbell_screen import CowbellScreen, scoreboard
from cowcards._hosts.terminal.desk import Command, QuitError
from cowcards._hosts.terminal.rules import house_rules
from cowcards._hosts.terminal.sitting import Setup, Sitting, SwitchError
from cowcards._hosts.terminal.terminal import Terminal
from cowcards._text import say
from cowcards._words import tidied
from cowcards.cowbell.internal import live_rollouts

INTERRUPTED = 130


class Entrants(NamedTuple):
    """The way to COWBELL bots other than the plain levels, such as `expert:500` or a file's."""

    make: Callable[[str, int | None], cowbell.Bot]
    is_file: Callable[[str], bool]


class CowbellSitting(Sitting[cowbell.View]):
    def __init__(
        self, terminal: Terminal, setup: Setup, series: cowbell.Series, entrants: Entrants
    ) -> None:
        super().__init__(terminal, CowbellScreen(), setup)
        self.series = series
        self._bots = {
            seat: cowbell.bot(level, self.next_seed(), live_rollouts(level))
            if level in cowbell.BOTS
            else entrants.make(level, self.next_seed())
            for seat, level in enumerate(self.levels)
            if level
        }

    def view(self, seat: int | None) -> cowbell.View:
        return self.series.view(seat)

    def bot_move(self, seat: int) -> str:
        return str(self._bots[seat].choose(self.view(seat)))

    def hint(self, view: cowbell.View) -> tuple[str, str]:
        hint = cowbell.hint(view)
        return str(hint.move), hint.reason

    def introduce(self) -> None:
        self.terminal.say(
            "Shed your hand. You can play your last card only if you hold the COWBELL."
        )
        if (length := self.series.length) > 1:
            self.terminal.say(f"The fewest cow chips over {length} games makes the champion.")
        for sentence in house_rules("cowbell", self.series.game.rules.to_dict()):
            self.terminal.say(f"House rule: {sentence}")

    def play_to_the_end(self) -> None:
        while True:
            self.play_game()
            standing = self.series.standing()
            self.terminal.show()
            self.terminal.show(scoreboard(self.desk.names, standing.chips, standing.champions))
            if self.series.over:
                return
            self.terminal.show()
            if self.people:
                review = Command("go over that game with the coach", lambda _: self.review())
                question = f"Press Enter for game {standing.number + 1}, or type review:"
                self.desk.ask(question, str, {"review": review})
            self.series.deal()
            self.save()
            self.desk.start_game()

    def rematch(self) -> cowbell.Series:
        game, series = self.series.game, self.series
        return cowbell.Series(
            game.players, series.length, game.rules, self.next_seed(), series.next_dealer
        )

    def review(self) -> None:
        cowbell_review.show_review(self.terminal, self.series.game, self.desk.names, self.people)


class ChickensSitting(Sitting[chickens.View]):
    def __init__(self, terminal: Terminal, setup: Setup, match: chickens.Match) -> None:
        self.screen = ChickensScreen(look_of(setup.record), setup.seed)
        super().__init__(terminal, self.screen, setup)
        self.match = match
        self._bots = {
            seat: chickens.bot(level, self.next_seed())
            for seat, level in enumerate(self.levels)
            if level
        }

    def view(self, seat: int | None) -> chickens.View:
        return self.match.view(seat)

    def bot_move(self, seat: int) -> str:
        return str(self._bots[seat].choose(self.view(seat)))

    def hint(self, view: chickens.View) -> tuple[str, str]:
        hint = chickens.hint(view, self.next_seed())
        return str(hint.move), hint.reason

    def introduce(self) -> None:
        self.terminal.show(self.screen.explanation(self.view(None)))
        if self._can_even_up() and self.people:
            self.terminal.say(
                "Guessing first is a big edge: between careful players it wins 5–4. Type equal "
                "before the first guess for equal rounds, with a tie going to fewer guesses."
            )

    def _can_even_up(self) -> bool:
        return not self.match.equal_rounds and not any(self.view(None).guesses_used)

    def commands_at(self, view: chickens.View) -> dict[str, Command]:
        commands = super().commands_at(view)
        commands["equal"] = Command("before the first guess: play equal rounds", self._even_up)
        return commands

    def _even_up(self, _: str) -> None:
        if self._can_even_up():
            played = self.match.to_record()
            played["rules"]["equal_rounds"] = True
            self.match = chickens.Match.from_record(played)
            self.record = replace(self.record, play=self.match)
            self.save()
        if self.match.equal_rounds:
            self.terminal.say("Equal rounds: the match ends only when both have guessed as often.")
        else:
            self.terminal.refuse("The match has begun. Start one with --equal-rounds.")

    def play_to_the_end(self) -> None:
        self.play_game()

    def rematch(self) -> chickens.Match:
        match = self.match
        return chickens.Match(
            match.scoring, match.equal_rounds, first_setter=1 - match.first_setter
        )

    def review(self) -> None:
        names = self.desk.names
        chickens_review.show_review(self.terminal, self.screen, self.match, names, self.people)


def sitting_for(
    terminal: Terminal, setup: Setup, entrants: Entrants
) -> CowbellSitting | ChickensSitting:
    """A `ValueError` means that the record names a bot that isn't here."""
    game = setup.record.play
    if isinstance(game, chickens.Match):
        return ChickensSitting(terminal, setup, game)
    if setup.resumed:
        for bot in filter(entrants.is_file, dict.fromkeys(filter(None, setup.record.bots))):
            _ask_to_run(terminal, bot)
    return CowbellSitting(terminal, setup, game, entrants)


def _ask_to_run(terminal: Terminal, bot: str) -> None:
    """A saved game can come from anyone, so code that it names runs only on the player's word."""
    terminal.say(say("terminal-bot-file", bot=bot))
    try:
        agreed = tidied(terminal.ask(say("terminal-bot-file-question"))).lower() == "yes"
    except EOFError:
        agreed = False
    if not agreed:
        raise BotError(say("terminal-bot-file-declined"))


def play(terminal: Terminal, first: Setup, entrants: Entrants) -> int:
    """Play, with any rematches and switches, until the players leave. Returns the exit status."""
    setup: Setup | None = first
    status = 0
    while setup:
        try:
            sitting = sitting_for(terminal, setup, entrants)
        except ValueError as reason:
            terminal.refuse(reason)
            return 1
        try:
            setup = sitting.run()
        except SwitchError as switch:
            setup = switch.setup
            if sitting.shared:
                terminal.wipe()
        except BotError as fault:
            terminal.refuse(fault)
            setup, status = None, 1
        except (QuitError, EOFError, KeyboardInterrupt) as leaving:
            setup = None
            status = INTERRUPTED if isinstance(leaving, KeyboardInterrupt) else 0
            if sitting.shared and not sitting.record.play.over:
                terminal.wipe()
        terminal.show()
    if sitting.save_fault:
        terminal.refuse(f"The game could not be saved: {sitting.save_fault.strerror}.")
        return 1
    file = saves.as_argument(sitting.setup.path)
    if sitting.record.play.over:
        terminal.say("Saved. To step through it (or, with review, to have it graded):")
        terminal.say_command(f"replay {file}")
    else:
        terminal.say("Saved. To carry on:")
        terminal.say_command(f"play resume {file}")
    return status
