"""A group's standings as rows for a spreadsheet."""

from cowcards._runtime import names
from cowcards._runtime.games import GAMES
from cowcards._runtime.spreadsheets import Rows, headings
from cowcards._runtime.wire.groups import GroupState
from cowcards._text import say


def rows(group: GroupState) -> Rows:
    """One row for each member at each game, in the order of the standings for all time."""
    called = {each["id"]: each["name"] or names.shown(names.UNNAMED) for each in group["members"]}
    # A cell that held only the month would be turned into a date.
    monthly = [
        say(key, month=group["month"]) for key in ("runtime-csv-played-in", "runtime-csv-won-in")
    ]
    yield [*headings("game", "member", "rating", "played", "won"), *monthly]
    for game, standings in group["standings"].items():
        in_month = {each["player"]: each for each in group["month_standings"][game]}
        for each in standings:
            member, month = (
                say("runtime-csv-member", name=called[each["player"]]),
                in_month[each["player"]],
            )
            counts = each["played"], each["won"], month["played"], month["won"]
            yield [GAMES[game].title, member, round(each["rating"]), *counts]
