"""CSV that is safe and right in a spreadsheet.

Callers must begin no cell with a name. With words first, a spreadsheet keeps "=1+1" or "007"
as typed.

A spreadsheet that splits lines at another separator ignores our quotes, and would start a cell
inside a name. Where that cell would be a formula, an apostrophe goes before it.
"""

import csv
import io
import re
from collections.abc import Iterator

from cowcards._text import say
from cowcards._text.figures import decimal

Rows = Iterator[list[str | int]]

_SEPARATORS = ",;\t"
_FORMULA = r'[\s"]*[-=+@\uff0d\uff1d\uff0b\uff20]'


def as_csv(rows: Rows) -> bytes:
    text = io.StringIO()
    # Where the decimal mark is a comma, spreadsheets split lines at semicolons.
    separator = ";" if "," in decimal(0.5, 1) else ","
    csv.writer(text, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC).writerows(rows)
    others = _SEPARATORS.replace(separator, "")
    safe = re.sub(f"(?<=[{others}])(?={_FORMULA})", "'", text.getvalue())
    return safe.encode("utf-8-sig")  # without the byte order mark, Excel mangles accents


def headings(*columns: str) -> list[str | int]:
    return [say(f"runtime-heading-{column}") for column in columns]
