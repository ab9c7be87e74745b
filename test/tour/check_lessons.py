"""Checks the tour's pages against the code.

check_lessons.py pages              listings, links and the parts of each lesson
check_lessons.py spoiled GAME       a batch run fails on a missed stop and on a wrong value
"""

import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
TOUR = ROOT / "docs/tour"
COURSE = ROOT / "source/course"
sys.dont_write_bytecode = True
sys.path.insert(0, str(COURSE / "debugger"))
import lesson

PARTS = ("**Pattern:**", "## The problem", "](pictures/", "## The code", "## In the debugger", "> **Predict stop",
         "## The naive version", "## When not to use it", "## Exercise", "Hint 2", "](answers/")
BLOCK = re.compile(r"^([^\n]*)\n\n```(cpp|yaml)\n(.*?)^```", re.MULTILINE | re.DOTALL)


def read(path):
    return path.read_text(encoding="utf-8")


def squeezed(text):
    return "".join(text.split())


def check_listings(text):
    """Each block names its file or is marked as naive. `// ...` skips any amount of the file."""
    blocks = BLOCK.findall(text)
    if len(blocks) != len(re.findall("```(cpp|yaml)", text)):
        yield "a listing does not follow a blank line"
    for caption, _, code in blocks:
        named = re.fullmatch(r"From \[`(.+)`\]\(\.\./\.\./\1\):", caption)
        if not named:
            if not code.startswith("// Naive"):
                yield f"a listing names no file: {code.splitlines()[0]}"
            continue
        path = ROOT / named[1]
        rest = squeezed(read(path)) if path.is_file() else ""
        for piece in code.split("// ...\n"):
            _, found, rest = rest.partition(squeezed(piece))
            if not found:
                yield f"{named[1]} does not hold this listing:\n{piece}"
                break


def check_lesson(page):
    text = read(page)
    yield from (f"it lacks '{part}'" for part in PARTS if part not in text)
    if not (COURSE / "checks" / f"{page.name[:2]}.cpp").is_file():
        yield "its exercise has no check"
    if f"]({page.name})" not in read(TOUR / "README.md"):
        yield "README.md does not list it"
    try:
        lesson.stops_of(page)
    except ValueError as error:
        yield str(error)


def check_links(page):
    for target in re.findall(r"\]\((?!https:)([^)#\s]+)[^)\s]*\)", read(page)):
        if not (page.parent / target).exists():
            yield f"it links to {target}, which is not there"


def check_pages():
    lessons = sorted(TOUR.glob("[0-9][0-9]-*.md"))
    stages = sorted((ROOT / "docs/stages").glob("*.md"))
    for page in lessons + stages + [TOUR / "README.md", ROOT / "docs/architecture.md", ROOT / "docs/glossary.md",
                           ROOT / "docs/examples/README.md"]:
        faults = list(check_listings(read(page)))
        faults += check_lesson(page) if page in lessons else []
        yield from (f"{page.name}: {fault}" for fault in faults)
    for page in [*ROOT.glob("README*.md"), *(ROOT / "docs").rglob("*.md")]:
        yield from (f"{page.relative_to(ROOT)}: {fault}" for fault in check_links(page))
    for source in (ROOT / "source").rglob("*.cpp"):
        for name in re.findall(r'"(\d\d-[\w-]+\.md)"', read(source)):
            if not (TOUR / name).is_file():
                yield f"{source.name} names the lesson {name}, which is not there"


def check_spoiled(game):
    for row, complaint in (
        ("`Director::EndFrame` if `0` | `1` is `1`", "was not reached"),
        ("`Director::NoSuchFunction` | `1` is `1`", "was not reached"),
        ("`GameLoop::Run` | `1 + 1` is `3`", "1 + 1 is 2, not 3"),
    ):
        with tempfile.TemporaryDirectory() as scratch:
            tour = Path(scratch) / "docs/tour"
            tour.mkdir(parents=True)
            course = shutil.copytree(COURSE, Path(scratch) / "source/course")
            shutil.copytree(ROOT / "data/replays", Path(scratch) / "data/replays")
            (tour / "01-spoiled.md").write_text(f"{lesson.TABLE_HEAD}\n|-|\n| 1 | {row} | Look. |\n")
            run = subprocess.run([course / "debugger/start", game, "1", "--batch"],
                                 capture_output=True, text=True)
            if run.returncode != 1 or complaint not in run.stderr:
                yield f"the stop {row} should fail with '{complaint}':\n{run.stdout}{run.stderr}"


if __name__ == "__main__":
    checks = {"pages": check_pages, "spoiled": check_spoiled}
    if len(sys.argv) < 2 or sys.argv[1] not in checks:
        sys.exit(__doc__)
    sys.exit("\n".join(checks[sys.argv[1]](*sys.argv[2:])) or 0)
