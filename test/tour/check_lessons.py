"""Checks the tour's pages against the code.

check_lessons.py pages              listings, solutions, links and the parts of each lesson
check_lessons.py exercise GAME N    exercise N fails as it stands, and passes with its solution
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
sys.dont_write_bytecode = True
sys.path.insert(0, str(TOUR / "debugger"))
import lesson

PARTS = ("## The problem", "```text", "## The code", "## In the debugger", "## The naive version",
         "## When not to use it", "## Exercise", "<details>")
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


def solution_of(text):
    """The file that a lesson's folded diff changes, and its text afterwards."""
    diff = re.search(r"<details>.*```diff\n--- (\S+)\n(.*?)^```", text, re.MULTILINE | re.DOTALL)
    if not diff or not (ROOT / diff[1]).is_file():
        raise ValueError("it has no folded diff of a file that exists")
    lines = read(ROOT / diff[1]).splitlines()
    for hunk in diff[2].split("@@\n"):
        old = [squeezed(line[1:]) for line in hunk.splitlines() if line[0] != "+"]
        new = [line[1:] for line in hunk.splitlines() if line[0] != "-"]
        bare = [squeezed(line) for line in lines]
        places = [i for i in range(len(bare)) if bare[i : i + len(old)] == old]
        if len(places) != 1:
            raise ValueError(f"this part of the solution fits {diff[1]} {len(places)} times:\n{hunk}")
        lines[places[0] : places[0] + len(old)] = new
    return Path(diff[1]), "\n".join(lines) + "\n"


def check_lesson(page):
    text = read(page)
    yield from (f"it lacks '{part}'" for part in PARTS if part not in text)
    if not (TOUR / "exercises" / f"{page.stem}.cpp").is_file():
        yield "its exercise has no check"
    if f"]({page.name})" not in read(TOUR / "README.md"):
        yield "README.md does not list it"
    try:
        lesson.stops_of(page)
        solution_of(text)
    except ValueError as error:
        yield str(error)


def check_links(page):
    for target in re.findall(r"\]\((?!https:)([^)#\s]+)[^)\s]*\)", read(page)):
        if not (page.parent / target).exists():
            yield f"it links to {target}, which is not there"


def check_pages():
    lessons = sorted(TOUR.glob("[0-9][0-9]-*.md"))
    for page in lessons + [TOUR / "README.md", ROOT / "docs/architecture.md", ROOT / "docs/glossary.md",
                           ROOT / "docs/examples/README.md"]:
        faults = [*check_listings(read(page)), *check_links(page)]
        faults += check_lesson(page) if page in lessons else []
        yield from (f"{page.name}: {fault}" for fault in faults)
    for source in (ROOT / "source").rglob("*.cpp"):
        for name in re.findall(r'"(\d\d-[\w-]+\.md)"', read(source)):
            if not (TOUR / name).is_file():
                yield f"{source.name} names the lesson {name}, which is not there"


def check_exercise(game, number):
    page = lesson.page_of(int(number))
    if subprocess.run([TOUR / "debugger/start", game, number, "--check"]).returncode != 1:
        yield "before it is solved, the exercise should build and fail"
    changed, text = solution_of(read(page))
    with tempfile.TemporaryDirectory() as scratch:
        copy = Path(shutil.copytree(TOUR / "exercises", Path(scratch) / "exercises"))
        (copy / changed.name).write_text(text, encoding="utf-8")
        sources = [copy / f"{page.stem}.cpp"]
        # Linked ahead of the libraries, a changed file of the game stands in for the original.
        if changed.parts[0] == "source":
            sources.append(copy / changed.name)
        if subprocess.run([TOUR / "exercises/check", game, *sources]).returncode != 0:
            yield "with its solution, the exercise should pass"


def check_spoiled(game):
    for row, complaint in (
        ("`Director::EndFrame` if `0` | `1` is `1`", "was not reached"),
        ("`Director::NoSuchFunction` | `1` is `1`", "was not reached"),
        ("`GameLoop::Run` | `1 + 1` is `3`", "1 + 1 is 2, not 3"),
    ):
        with tempfile.TemporaryDirectory() as scratch:
            tour = Path(scratch) / "docs/tour"
            shutil.copytree(TOUR / "debugger", tour / "debugger")
            shutil.copytree(ROOT / "data/replays", Path(scratch) / "data/replays")
            (tour / "01-spoiled.md").write_text(f"{lesson.TABLE_HEAD}\n|-|\n| 1 | {row} | Look. |\n")
            run = subprocess.run([tour / "debugger/start", game, "1", "--batch"],
                                 capture_output=True, text=True)
            if run.returncode != 1 or complaint not in run.stderr:
                yield f"the stop {row} should fail with '{complaint}':\n{run.stdout}{run.stderr}"


if __name__ == "__main__":
    checks = {"pages": check_pages, "exercise": check_exercise, "spoiled": check_spoiled}
    if len(sys.argv) < 2 or sys.argv[1] not in checks:
        sys.exit(__doc__)
    sys.exit("\n".join(checks[sys.argv[1]](*sys.argv[2:])) or 0)
