"""`cowcards join`."""

from typing import Annotated

import typer

from cowcards._cli.options import ColoursOption, described, look
from cowcards._text import say


@described(say("usage-join"))
def join(
    link: Annotated[str, typer.Argument(help=say("usage-link"))],
    name: Annotated[str | None, typer.Option(help=say("usage-name"))] = None,
    watch: Annotated[bool, typer.Option("--watch", help=say("usage-watch"))] = False,
    colours: ColoursOption = False,
) -> None:
    from cowcards._hosts.terminal import joined
    from cowcards._hosts.terminal.prompter import QuitError
    from cowcards._hosts.terminal.remote import RefusedError, parse_link
    from cowcards._hosts.terminal.screens import SCREENS
    from cowcards._hosts.terminal.seating import find_table, take_seat
    from cowcards._hosts.terminal.terminal import Terminal

    terminal, access = Terminal(), None
    try:
        parsed = parse_link(link)
        table = find_table(parsed)
        access = table if watch else take_seat(terminal, table, name, parsed.seat_pass)
        joined.play(terminal, SCREENS[access.game](look(colours)), access)
    except RefusedError as refusal:
        terminal.refuse(refusal)
        raise typer.Exit(1) from None
    except (QuitError, EOFError, KeyboardInterrupt):
        if access and access.token:
            terminal.say(say("terminal-to-return"))
            terminal.say_command(f"join {access.link}")
