"""The story's keys are built from parts, so the catalog's own checks can't see a missing one."""

import re
from importlib.resources import files

from cowcards import cowbell
from cowcards.cowbell import Card, Direction, Phase, Scene
from cowcards.cowbell.internal import history_length, story

NAMES = ["Ann", "Bo"]
COW, MILK_IT = Card("holy-cow-barn"), Card("milk-it-sky")
EVENTS = [
    *(cowbell.Dealt(dealer, (7, 7), None, (COW,), Scene.BARN) for dealer in (0, None)),
    *(cowbell.Played(0, MILK_IT, phase, drawn=False) for phase in Phase),
    cowbell.Played(0, Card("beef-it-up"), Phase.TURN, drawn=True),
    *(
        cowbell.Drew(0, count, cards, phase)
        for count, cards in ((0, ()), (1, None), (2, (COW, Card("cowbell"))))
        for phase in (Phase.TURN, Phase.MILK)
    ),
    cowbell.Reshuffled(9),
    *(cowbell.TookBell(0, giver) for giver in (1, None)),
    *(cowbell.FoundNoBell(0, held) for held in (True, False)),
    *(cowbell.HandsPassed(direction, None, None) for direction in Direction),
    *(cowbell.Called(0, scene) for scene in Scene),
    *(cowbell.Stopped(0, phase) for phase in Phase),
    cowbell.Won(0, (0, 5)),
]


def test_every_line_of_the_story_is_told_and_reads_the_same_as_a_turn():
    source = files("cowcards._text").joinpath("en/story.ftl").read_text(encoding="utf-8")
    told = set()
    for seat in (0, 1, None):
        for event, line in zip(EVENTS, story(EVENTS, NAMES, seat), strict=True):
            told.add(line.key)
            assert cowbell.tell_turns([event], NAMES, seat) == [str(line)]
    assert told == set(re.findall(r"^(story-\S+) =", source, re.MULTILINE))


def test_a_line_carries_no_english_and_no_name_for_the_reader():
    played = [cowbell.Played(0, COW, Phase.TURN, drawn=False)]
    card = {"key": "card-holy-cow-barn"}
    assert [story(played, NAMES, seat)[0].to_dict() for seat in (0, 1)] == [
        {"key": "story-you-played", "args": {"card": card}},
        {"key": "story-played", "args": {"name": "Ann", "card": card}},
    ]


def test_every_card_has_a_label_made_of_its_caption_and_scene():
    for card in cowbell.DECK:
        assert card.label == (f"{card.caption} ({card.scene})" if card.scene else card.caption)


def test_history_length_is_that_of_every_view():
    game, bot = cowbell.Game(3, seed=2), cowbell.bot("random", 2)
    while not game.over:
        game.play(bot.choose(game.view(game.turn)))
        assert {len(game.view(seat).history) for seat in (0, 1, 2, None)} == {history_length(game)}


def test_a_winning_milk_it_passes_no_penalty_on():
    events = [cowbell.Played(0, MILK_IT, Phase.MILK, drawn=False), cowbell.Won(0, (0, 5))]
    assert cowbell.tell(events, NAMES, 0)[0].startswith("You played")
    assert cowbell.tell_turns(events, NAMES)[0].startswith("Ann played")
