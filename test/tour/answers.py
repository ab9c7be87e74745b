"""The right answer to each task, as the text of its file."""

import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
sys.path.append(str(HERE.parents[1] / "source/course/tools"))
from tasks import ROOT, TOUR  # noqa: E402


def answer_to(task):
    if not task.name.isdigit():
        return (HERE / "assignments" / task.file.name).read_text()
    diff = (TOUR / "answers" / f"{task.name}.diff").read_text()
    lines = task.file.read_text().splitlines()
    for hunk in diff.split(f"\n--- {task.file.relative_to(ROOT)}\n")[1].split("@@\n"):
        old = [line[1:].split() for line in hunk.splitlines() if line[0] != "+"]
        words = [line.split() for line in lines]
        [place] = [at for at in range(len(lines)) if words[at:at + len(old)] == old]
        lines[place:place + len(old)] = [line[1:] for line in hunk.splitlines() if line[0] != "-"]
    return "\n".join(lines) + "\n"


def spoiled(text, *changes):
    """Replaces each old part with the new one that follows it."""
    for old, new in zip(changes[::2], changes[1::2]):
        assert old in text, f"the answer has no {old!r}"
        text = text.replace(old, new)
    return text
