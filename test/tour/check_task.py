"""check_task.py GAME N: the answer passes, and the untouched file and the wrong answers do not."""

import sys
from pathlib import Path

from answers import answer_to, spoiled
from builder import Builder
from sandbox import Sandbox
from tasks import task_named
from verdict import judge
from wrong_answers import WRONG


def faults_of(game, name):
    task = task_named(name)
    right = answer_to(task)
    cases = [("the answer", "passed", right), ("the untouched file", "failed", task.file.read_text())]
    cases += [(f"the answer with {changes}", status, spoiled(right, *changes)) for status, *changes in WRONG[name]]
    assert len(cases) >= 4

    builder = Builder(Path(game), Sandbox())
    for what, status, text in cases:
        verdict = judge(builder, task, text.encode(), "en")
        if verdict.status.value != status:
            yield f"{what} should have {status}, but: {verdict}"
        elif status in ("crashed", "hung") and not verdict.line:
            yield f"{what} is not explained with its line: {verdict}"


if __name__ == "__main__":
    sys.exit("\n".join(faults_of(*sys.argv[1:])) or 0)
