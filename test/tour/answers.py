"""The right answer to each task, as the text of its file."""

import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
sys.path.append(str(HERE.parents[1] / "source/course/tools"))
from diffs import patched  # noqa: E402
from tasks import TOUR  # noqa: E402


def answer_to(task):
    if not task.name.isdigit():
        return (HERE / "assignments" / task.file.name).read_text()
    diff = (TOUR / "answers" / f"{task.name}.diff").read_text()
    return patched({task.file.name: task.file.read_text()}, diff)[task.file.name]


def spoiled(text, *changes):
    """Replaces each old part with the new one that follows it."""
    for old, new in zip(changes[::2], changes[1::2]):
        assert old in text, f"the answer has no {old!r}"
        text = text.replace(old, new)
    return text
