"""Reads a lesson's stops from its own page, so that the page and the debugger cannot disagree."""

import re
from dataclasses import dataclass
from pathlib import Path

TOUR = Path(__file__).resolve().parent.parent
TABLE_HEAD = "| # | Break in | Values | What to see |"


@dataclass
class Stop:
    number: int
    function: str
    condition: str  # Empty if the first call will do.
    values: list  # Pairs of an expression and what it prints; "..." stands for any text.
    advice: str


def page_of(number):
    pages = sorted(TOUR.glob(f"{number:02}-*.md"))
    if not pages:
        raise ValueError(f"there is no lesson {number}")
    return pages[0]


def stops_of(page):
    _, _, rest = page.read_text(encoding="utf-8").partition(TABLE_HEAD + "\n")
    rows = rest.split("\n\n")[0].splitlines()[1:]
    if not rows:
        raise ValueError(f"{page.name} has no table headed {TABLE_HEAD}")
    return [_stop_of(page, number, row) for number, row in enumerate(rows, 1)]


def _stop_of(page, number, row):
    cells = re.fullmatch(rf"\| {number} \| `([\w:]+)`(?: if `([^`]+)`)? \| (.+) \| (.+) \|", row)
    if cells:
        values = [re.fullmatch(r"`([^`]+)` is `([^`]+)`", one) for one in cells[3].split("<br>")]
        if all(values):
            return Stop(number, cells[1], cells[2] or "", [v.groups() for v in values], cells[4])
    raise ValueError(
        f"{page.name}: row {number} of the stops should read "
        f"| {number} | `Function` if `condition` | `a` is `1`<br>`b` is `2` | Advice |"
    )


def agrees(expected, printed):
    pattern = ".*".join(re.escape(part) for part in expected.split("..."))
    return re.fullmatch(pattern, printed, re.DOTALL) is not None
