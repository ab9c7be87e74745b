"""Writes down the tasks for the site, so that a page checks an answer by the same rules as the desktop.

publish.py FOLDER. It gets course.json, and the C++ that source/web/build/Lab.cmake compiles.
"""

import json
import re
import sys
from pathlib import Path

from builder import BUILD_SECONDS, CHECKS, step_table
from papers import ARCHIVES, INNER_ZIP_MIB, INNER_ZIPS, PASSED_OVER
from proofs import check_with
from running import RUN_SECONDS
from slips import SLIPS
from stages import PLAYER, STAGES, Stage, wrapped_by
from tasks import ROOT, TASKS, Task, Use
from verdict import CAUSES, LARGEST_KIB, claims_of
from words import LANGUAGES, PHRASES

# A claim that holds calls this function of the page. For each run, the page gives it a new name that no answer knows.
PROOF = "proof_" + "0" * 32


def write(file: Path, text: str) -> None:
    """Only if it differs, so that nothing is compiled again in vain."""
    file.parent.mkdir(parents=True, exist_ok=True)
    if not file.exists() or file.read_text(encoding="utf-8") != text:
        file.write_text(text, encoding="utf-8")


def check_of(task: Task) -> str:
    return f'extern "C" unsigned {PROOF}(int claim);\n' + check_with(task, lambda claim: f"{PROOF}({claim})")


def including(file: Path) -> str:
    return f'#include "{file.name}"\n'


def checked_by(task: Task) -> str:
    if task.use is Use.INCLUDED:
        return check_of(task)
    if task.use is Use.RULE:
        return (CHECKS / "StudentRule.cpp").read_text(encoding="utf-8")
    if task.use is Use.STEP:
        macros = f'#define STEP_CLASS {task.file.stem}\n#define STEP_HEADER "{task.file.name}"\n'
        return macros + (CHECKS / "StudentStep.cpp").read_text(encoding="utf-8")
    return "" if task.use is Use.READ else including(task.file)


def opens_at(task: Task) -> str:
    """The first method, or else function, of the file that the exercise names."""
    exercise = task.page("en").read_text(encoding="utf-8").partition("## Exercise")[2]
    names = re.findall(r"`([A-Z][\w:]+)`", exercise) if task.use is Use.STAND_IN else []
    calls = [f"{name}(" for name in sorted(names, key=lambda name: "::" not in name)]
    return next((call for call in calls if call in task.file.read_text(encoding="utf-8")), "")


def described(task: Task) -> dict[str, object]:
    """As source/web/lab/tasks.ts reads it."""
    window = task.file.with_name("main.cpp")
    entry: dict[str, object] = {
        "name": task.name, "use": task.use.name.lower(), "folder": str(task.file.parent.relative_to(ROOT)),
        "files": [task.file.name], "title": {language: task.title(language) for language in LANGUAGES},
        "claims": {language: [claim.text for claim in claims_of(task, language)] for language in LANGUAGES},
        "checkedBy": checked_by(task), "playedBy": window.read_text(encoding="utf-8") if window.exists() else "",
        "opensAt": opens_at(task), "cures": [], "libraries": []}
    if isinstance(task, Stage):
        entry |= {"files": [file.name for file in task.texts()], "playedBy": including(task.file),
                  "cures": task.cures(), "libraries": task.libraries}
    return entry


def experiment_of(task: Task, file: Path) -> dict[str, object]:
    return described(task) | {"name": f"try-{task.name}", "use": "experiment", "files": [file.name],
                              "folder": str(file.parent.relative_to(ROOT)), "claims": dict.fromkeys(LANGUAGES, []),
                              "checkedBy": "", "playedBy": including(file)}


def pong() -> dict[str, object]:
    """The experiment of its page, which has no task."""
    file = ROOT / "docs/examples/pong/main.cpp"
    return experiment_of(TASKS[0], file) | {
        "name": "try-examples/README", "files": [file.name, "settings.yaml"], "title": dict.fromkeys(LANGUAGES, "Pong"),
        "playedBy": '#define GAME_FOLDER "."\n' + including(file)}


def write_stages(folder: Path) -> None:
    """Every stage and every naive version as one program, which plays the one that $VERSION names."""
    versions = {}
    for stage in STAGES:
        files = {path.name: path.read_text(encoding="utf-8") for path in stage.texts() if path.suffix != ".yaml"}
        versions[f"{stage.name}_0"] = files
        versions |= {f"{stage.name}_{naive}": stage.naive(files, naive) for naive in range(1, len(stage.cures()) + 1)}

    libraries = set()
    for version, files in versions.items():
        for name, text in files.items():
            write(folder / version / name, text)
            libraries |= set(re.findall(r"^#include <.*>", text, re.MULTILINE))
    lines = ["#define SDL_MAIN_HANDLED", "#include <cstdlib>", "#include <cstring>", *sorted(libraries)]
    lines += [f'namespace {version} {{\n#include "{version}/main.cpp"\n}}' for version in versions]
    for result, function in (("int", "main"), ("bool", "Frame")):
        lines += [f"{result} {function}() {{",
                  *(f'if (!std::strcmp(std::getenv("VERSION"), "{version}")) return {version}::{function}();'
                    for version in versions), "std::abort(); }"]
    write(folder / "Stages.cpp", "\n".join(lines) + "\n")


def main(folder: Path) -> None:
    for task in TASKS + STAGES:
        if task.use is not Use.INCLUDED:
            write(folder / "checks" / f"{task.name}.cpp", check_of(task))
    write(folder / "checks/StepTable.cpp", step_table())
    write_stages(folder / "stages")
    write(folder / "course.json", json.dumps({
        "tasks": [*map(described, STAGES + TASKS),
                  *(experiment_of(task, task.experiment) for task in TASKS if task.experiment), pong()],
        "phrases": PHRASES, "causes": CAUSES, "slips": SLIPS, "proof": PROOF, "seenByPlayer": wrapped_by(PLAYER),
        "passedOver": PASSED_OVER.pattern, "archives": ARCHIVES,
        "limits": {"buildSeconds": BUILD_SECONDS, "runSeconds": RUN_SECONDS, "largestKib": LARGEST_KIB,
                   "innerZips": INNER_ZIPS, "innerZipMib": INNER_ZIP_MIB},
    }, ensure_ascii=False))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
