"""`cowcards join`."""

from typing import Annotated

import typer

from cowcards._cli.options import ColoursOption


def join(
    link: Annotated[str, typer.Argument(help="The table's invite link.")],
    name: Annotated[str | None, typer.Option(help="What the others see.")] = None,
    watch: Annotated[bool, typer.Option("--watch", help="Take no seat.")] = False,
    colours: ColoursOption = False,
) -> None:
    """Take a seat at a server's table, and play it in the terminal."""
    from cowcards._hosts.terminal.chickens_screen import ChickensScreen
    from cowcards._hosts.terminal.cowbell_screen import CowbellScreen
    from cowcards._hosts.terminal.desk import QuitError
    from cowcards._hosts.terminal.joined import JoinedTable
    from cowcards._hosts.terminal.remote import RefusedError, parse_link
    from cowcards._hosts.terminal.seating import find_table, take_seat
    from cowcards._hosts.terminal.terminal import Terminal

    terminal, place = Terminal(), None
    try:
        parsed = parse_link(link)
        table = find_table(parsed)
        place = table if watch else take_seat(terminal, table, name, parsed.seat_pass)
        if place.game == "cowbell":
            JoinedTable(terminal, CowbellScreen(), place).run()
        else:
            JoinedTable(terminal, ChickensScreen("colours" if colours else "suits"), place).run()
    except RefusedError as refusal:
        terminal.refuse(refusal)
        raise typer.Exit(1) from None
    except (QuitError, EOFError, KeyboardInterrupt):
        if place and place.token:
            terminal.say("To return to this table:")
            terminal.say_command(f"join {place.link}")
