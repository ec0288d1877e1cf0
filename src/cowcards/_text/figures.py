"""Figures as the reader's language writes them, for a table's cell or a message's argument."""

from cowcards._text import languages


def decimal(value: float, places: int, *, signed: bool = False) -> str:
    from babel.numbers import format_decimal  # slow to load

    digits = "#,##0" + f".{'0' * places}".rstrip(".")
    pattern = f"+{digits};-{digits}" if signed else digits
    return format_decimal(round(value, places) or 0, pattern, _locale())


def percent(share: float, places: int = 1) -> str:
    from babel import Locale
    from babel.numbers import format_percent

    usual = Locale.parse(_locale()).percent_formats[None].pattern
    return format_percent(share, usual.replace("0", f"0.{'0' * places}".rstrip(".")), _locale())


def _locale() -> str:
    return languages.current().replace("-", "_")
