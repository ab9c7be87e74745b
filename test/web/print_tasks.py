"""Prints each task's page, its files as handed out and its right answer, as JSON for the pages' tests."""

import json
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "tour"))
from answers import answer_to  # noqa: E402
from diffs import patched  # noqa: E402
from stages import PAGES, STAGES  # noqa: E402
from tasks import TASKS  # noqa: E402

tasks = {}
for stage in STAGES:
    files = {path.name: path.read_text() for path in stage.texts()}
    tasks[stage.name] = {"page": f"stage/{stage.number}", "untouched": files,
                         "right": patched(files, (PAGES / f"answers/{stage.number}.diff").read_text())}
for task in TASKS:
    tasks[task.name] = {"page": f"tour/{task.page('en').stem}", "untouched": {task.file.name: task.file.read_text()},
                        "right": {task.file.name: answer_to(task)}}
print(json.dumps(tasks))
