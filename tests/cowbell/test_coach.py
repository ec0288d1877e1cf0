"""The coach says only what it measured, about the rivals that are really there."""

import re

import pytest

from cowcards import chickens, cowbell, records
from cowcards.cowbell._bots.search import START, Lookahead
from cowcards.cowbell._coach.choices import grade
from cowcards.cowbell._coach.facts import Tally, advantages
from cowcards.cowbell._coach.review import review_in_parts
from cowcards.cowbell._coach.rivals import known_levels
from cowcards.cowbell._coach.seats import accuracy_of
from cowcards.cowbell._core import bot_layout as counted
from tests.cowbell.tables import finished, play, random_steps, table
from tests.needs import need

SLOW = "Without a C compiler this would take many minutes."
OTHER = "sea-cow-fence sea-cow-field cash-cow-field"


@pytest.mark.parametrize("seed", range(6))
def test_every_legal_move_has_a_chance_and_a_hint_lists_the_best(seed):
    for game in random_steps(seed, most=30 if cowbell.COMPILED else 6):
        if game.over:
            break
        view = game.view(game.turn)
        chances = cowbell.evaluate(view, "hard", seed, rollouts=40)
        assert set(chances) == set(view.legal)
        assert [*chances.values()] == sorted(chances.values(), reverse=True)
        assert all(0 <= chance <= 1 for chance in chances.values())
        hint = cowbell.hint(view, seed, 40, "hard")
        assert [(each.move, each.chance) for each in hint.options] == [*chances.items()][:3]
        assert hint.move == hint.options[0].move
        assert all(each.worse for each in hint.options if each.facts)


def test_a_forced_draw_keeps_the_chance_that_it_leads_to():
    view = table("mad-cow-sky cat-cow-sky", "cowbell sea-cow-barn").view(0)
    search = Lookahead(view, 1, [counted.EXPERT] * 2)
    draw = search.trial(search.best_ending(START))
    search.roll_out([draw], 60)
    chance = cowbell.evaluate(view, "expert", rollouts=60)[cowbell.Draw()]
    assert chance == pytest.approx(sum(draw.results) / 60 / 10_000, abs=0.15)


def test_chances_fall_as_the_rival_gets_better():
    view = cowbell.Game(2, seed=1, dealer=1).view(0)
    easy, person, expert = (
        max(cowbell.evaluate(view, rivals, rollouts=200).values())
        for rivals in ("easy", None, ["expert"])
    )
    assert easy > person > expert
    assert person == max(cowbell.evaluate(view, "medium", rollouts=200).values())
    assert "people play like the medium bot" in cowbell.hint(view, rollouts=0).assumed
    assert "people" not in cowbell.hint(view, rollouts=0, rivals=[None, "easy"]).assumed


@pytest.mark.parametrize(
    ("rivals", "words"),
    [("genius", "no bot called"), (3, "no bot called"), ([], "list of 1"), ([["easy"]], "no bot")],
)
def test_unknown_rivals_are_refused(rivals, words):
    with pytest.raises(ValueError, match=words):
        cowbell.evaluate(cowbell.Game(2, seed=1, dealer=1).view(0), rivals)


def test_a_hint_gives_the_fact_that_decides():
    game = table("magnet-barn mad-cow-barn cowbell", "magnet-sky cat-cow-barn")
    hint = cowbell.hint(game.view(0), rollouts=200)
    assert str(hint.move) == "play magnet-barn"
    assert hint.options[1].facts[0] == "You go out this turn in 10 deals of 10, against 0."
    assert hint.reason.endswith(hint.options[1].facts[0])


def test_a_fact_is_what_happens_in_real_games():
    need(cowbell.COMPILED, SLOW)
    view = table("milk-it-barn holy-cow-sky mad-cow-sky cowbell", OTHER).view(0)
    search = Lookahead(view, 0, [counted.EXPERT, counted.RANDOM])
    for move, ending in search.moves_from(START).items():
        search.roll_out([trial := search.trial(ending)], 2000)
        drew = 0
        for seed in range(300):
            game, rival = cowbell.Game.from_view(view, seed), cowbell.bot("random", seed)
            game.play(move)
            while game.turn == 1 and not game.over:
                game.play(rival.choose(game.view(1)))
            drew += cowbell.Draw() in game.moves
        assert trial.counts[counted.NEXT_DRAWS] / 2000 == pytest.approx(drew / 300, abs=0.08)


@pytest.mark.parametrize(
    ("own", "other", "said"),
    [
        (320, 120, "8 deals of 10, against 3"),
        (396, 120, "99 deals of 100, against 30"),
        (399, 120, "399 deals of 400, against 120"),
        (40, 4, "10 deals of 100, against 1"),
        (210, 190, None),
        (120, 320, None),
    ],
)
def test_a_fact_is_told_only_if_it_is_beyond_the_noise_and_favours_the_move(own, other, said):
    def tally(count):
        return Tally(400, [count * (n == counted.HOLDS) for n in range(counted.FACTS)])

    told = [re.search(r"\d.*\d", str(fact))[0] for fact in advantages(tally(own), tally(other))]
    assert told == [said] * (said is not None)


@pytest.mark.parametrize(
    ("chance", "lead", "margin", "verdict"),
    [
        (0.3196, 0.0245, 0.024, None),  # would read 30% to 32% (±2.4)
        (0.35, 0.05, 0.06, None),
        (0.34, 0.04, 0.024, "doubt"),
        (0.35, 0.05, 0.024, "mistake"),
    ],
)
def test_a_review_grades_only_a_gap_beyond_the_noise(chance, lead, margin, verdict):
    assert grade(chance, lead, margin) == verdict


def test_a_review_blames_a_missed_win_only_if_the_player_could_see_it():
    lapse = ("mad-cow-barn", "cat-cow-barn")
    unseen = play(table("magnet-barn mad-cow-barn", "cowbell cat-cow-barn"), *lapse)
    review = cowbell.review(unseen, effort=0.1)
    assert not any(each.mistake for each in review.decisions)
    assert review.accuracy[1] is None

    seen = table(
        "magnet-barn mad-cow-barn cowbell", "magnet-barn cat-cow-barn sea-cow-barn", turn=1
    )
    review = cowbell.review(play(seen, "magnet-barn", "sea-cow-barn", *lapse), effort=0.1)
    (blunder,) = (each for each in review.decisions if each.seat == 0)
    assert (blunder.step, blunder.mistake, str(blunder.better)) == (2, True, "play magnet-barn")
    (moment,) = (each for each in review.moments if each.seat == 0)
    assert (moment.step, moment.verdict, moment.text) == (2, "mistake", blunder.text)
    assert moment.facts[0] == "You go out this turn in 10 deals of 10, against 0."
    assert review.bell == (0, 1, 1, 1, 1)
    assert [step[1] for step in review.chances[3:]] == [1, 1]


def test_a_review_praises_a_choice_that_mattered():
    game = table("magnet-barn mad-cow-barn cowbell", "magnet-sky cat-cow-barn")
    review = cowbell.review(play(game, "magnet-barn", "mad-cow-barn"), effort=0.1)
    assert [(each.step, each.verdict) for each in review.moments] == [(0, "best")]
    assert (review.accuracy, review.decisions) == ((None, None), ())


def test_a_review_of_a_whole_game_agrees_with_itself():
    need(cowbell.COMPILED, SLOW)
    game, progress = finished(seed=2, players=3), []
    rivals = [None, "easy", "expert"]
    review = cowbell.review(game, on_progress=progress.append, rivals=rivals)
    assert len(review.chances) == len(review.bell) == len(game.moves) + 1
    assert all(sum(step) == pytest.approx(1) for step in review.chances)
    assert progress == sorted(progress)
    assert review.decisions
    assert all(each.lost > each.margin for each in review.decisions)
    blamed = [each.step for each in review.moments if each.verdict != "best"]
    assert blamed == [each.step for each in review.decisions]
    for moment in review.moments:
        moves = [each.move for each in moment.options]
        assert game.moves[moment.step] == moment.move in moves
        assert (moves[0] == moment.move) == (moment.verdict == "best")
        assert sorted(moment.options, key=lambda each: -each.chance) == [*moment.options]
        assert sum(each.seat == moment.seat for each in review.moments) <= 3


@pytest.mark.parametrize(
    ("scores", "accuracy"),
    [
        ([(0.1, 0.1), (0.1, 0)] * 4, 0.5),
        ([(0.01, 0.01), (0.01, 0)] * 10, None),  # many choices, but none mattered
        ([(0.9, 0.9), *[(0.001, 0)] * 10], None),  # one choice would be the whole figure
        ([], None),
    ],
)
def test_a_game_with_too_little_at_stake_has_no_accuracy(scores, accuracy):
    assert accuracy_of(scores) == pytest.approx(accuracy)


def test_moves_that_someone_else_made_are_not_judged():
    need(cowbell.COMPILED, SLOW)
    game = finished(seed=2, players=3)
    first = cowbell.review(game).decisions[0].step
    later = cowbell.review(game, unjudged=range(first + 1))
    assert later.moments
    assert all(each.step > first for each in later.moments)
    assert len(later.chances) == len(game.moves) + 1


def test_the_peoples_moments_come_before_the_rest_of_a_review():
    need(cowbell.COMPILED, SLOW)
    parts = list(review_in_parts(finished(seed=2, players=3), 1, None, (), first=[2]))
    (share, early), (_, whole) = next(part for part in parts if part[1]), parts[-1]
    assert share < 0.5
    assert early.moments == tuple(each for each in whole.moments if each.seat == 2) != ()
    assert early.accuracy[2] == whole.accuracy[2]


def test_an_unfinished_game_is_not_reviewed():
    with pytest.raises(ValueError, match="isn't over"):
        cowbell.review(cowbell.Game(seed=1))


@pytest.mark.parametrize(
    ("rules", "play", "advice"),
    [(cowbell, cowbell.Game, r"use \.play\.game\."), (chickens, chickens.Match, r"use \.play\.$")],
)
def test_reviewing_a_record_says_what_to_pass(rules, play, advice):
    with pytest.raises(TypeError, match=f"not Record.*{advice}"):
        rules.review(records.Record(play(), ["Ann", "Bo"]))


def test_a_saved_games_bots_become_its_rivals():
    assert known_levels(["expert:500", "/home/bot.py:Mine", None]) == ["expert", None, None]
    assert known_levels([]) is None
