"""Reads a lesson's stops from its own page, so that the page and the debugger cannot disagree."""

import re
from dataclasses import dataclass
from pathlib import Path

TOUR = Path(__file__).resolve().parents[3] / "docs/tour"
TABLE_HEAD = "| # | Break in | Values | What to see |"
CHINESE_TABLE_HEAD = "| # | 断点 | 值 | 看什么 |"
USUAL_GAME = "replay data/replays/lesson.yaml"


@dataclass
class Stop:
    number: int
    function: str
    condition: str  # Empty if the first call will do.
    values: list  # Pairs of an expression and what it prints; "..." stands for any text.
    advice: str
    change: str = ""  # What the tour sets there, as with `set var`.
    question: str = ""  # What to predict before it.


def page_of(number, language="en"):
    pages = sorted((TOUR / "zh" if language == "zh" else TOUR).glob(f"{number:02}-*.md"))
    if not pages:
        raise ValueError(f"there is no lesson {number}")
    return pages[0]


def arguments_of(page: Path) -> list[str]:
    """A lesson that plays another game than the usual one gives its command."""
    command = re.search(r"`hit-ufo ([^`]+)`", page.read_text(encoding="utf-8"))
    return (command[1] if command else USUAL_GAME).split()


def stops_of(page):
    text = page.read_text(encoding="utf-8")
    _, _, rest = text.replace(CHINESE_TABLE_HEAD, TABLE_HEAD).partition(TABLE_HEAD + "\n")
    rows = rest.split("\n\n")[0].splitlines()[1:]
    if not rows:
        raise ValueError(f"{page.name} has no table headed {TABLE_HEAD}")
    stops = [_stop_of(page, number, row) for number, row in enumerate(rows, 1)]
    for number, question in re.findall(r"^> \*\*(?:Predict stop|先猜第) (\d+)[^*]*\*\* (.+)$", text, re.MULTILINE):
        stops[int(number) - 1].question = question
    return stops


def _stop_of(page, number, row):
    cells = re.fullmatch(
        rf"\| {number} \| `([\w:~]+)`(?: (?:if|当) `([^`]+)`)?(?: (?:set|令) `([^`]+)`)? \| (.+) \| (.+) \|", row
    )
    if cells:
        values = [re.fullmatch(r"`([^`]+)` (?:is|是) `([^`]+)`", one) for one in cells[4].split("<br>")]
        if all(values):
            return Stop(number, cells[1], cells[2] or "", [v.groups() for v in values], cells[5], cells[3] or "")
    raise ValueError(
        f"{page.name}: row {number} of the stops should read "
        f"| {number} | `Function` if `condition` | `a` is `1`<br>`b` is `2` | Advice |"
    )


def agrees(expected, printed):
    pattern = ".*".join(re.escape(part) for part in expected.split("..."))
    return re.fullmatch(pattern, printed, re.DOTALL) is not None
