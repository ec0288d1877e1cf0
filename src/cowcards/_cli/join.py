"""`cowcards join`."""

from functools import partial
from typing import Annotated

import typer

from cowcards._cli.options import ColoursOption, fail, look_notes
from cowcards._cli.tournaments import fail_for_bot
from cowcards._errors import BotError
from cowcards._text import say


def join(
    link: Annotated[str, typer.Argument(help=say("usage-link"))],
    name: Annotated[str | None, typer.Option(help=say("usage-name"))] = None,
    watch: Annotated[bool, typer.Option("--watch", help=say("usage-watch"))] = False,
    bot: Annotated[str | None, typer.Option(metavar="NAME", help=say("cli-join-bot"))] = None,
    colours: ColoursOption = False,
) -> None:
    from cowcards._hosts.terminal import joined

    if bot is None:
        raise typer.Exit(joined.play(link, name, look_notes(colours), watch=watch))
    if watch:
        fail(say("cli-join-bot-and-watch"))

    from cowcards._hosts.terminal import bot_seat
    from cowcards._simulation.seats import SeatedBot

    try:
        status = bot_seat.play(
            link, name, look_notes(colours), bot, partial(SeatedBot, bot.strip())
        )
    except BotError as error:
        fail_for_bot(error)
    raise typer.Exit(status)
