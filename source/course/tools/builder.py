"""Builds a check and an answer into one program, against the libraries of a debug build."""

import os
import re
import resource
import signal
import subprocess
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

from tasks import COURSE, ROOT, TASKS, Task, Use

CHECKS = COURSE / "checks"
HEADERS = list((ROOT / "headers").rglob("*.h"))
STEP_TABLE = ROOT / "source/controller/step/StepTable.cpp"
BUILD_SECONDS = 120
COMPILER_BYTES = 4 << 30

# The assertions, with the sanitizer on a student's code, turn a silent misuse of memory into a crash at its line.
FLAGS = ("-std=c++20", "-ffp-contract=off", "-D_GLIBCXX_ASSERTIONS", "-Wall", "-Wextra",
         "-Wno-unused-parameter", "-Werror=return-type", "-Wfatal-errors")


class BuildError(Exception):
    """Holds what the compiler said, or nothing if it ran out of time."""


def run_tool(command: list[str], folder: Path) -> str:
    """Returns what it printed."""
    with subprocess.Popen(command, cwd=folder, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE,
                          stderr=subprocess.STDOUT, encoding="utf-8", errors="replace",
                          start_new_session=True) as tool:
        try:
            with suppress(ProcessLookupError):
                resource.prlimit(tool.pid, resource.RLIMIT_AS, (COMPILER_BYTES, COMPILER_BYTES))
            said, _ = tool.communicate(timeout=BUILD_SECONDS)
        except subprocess.TimeoutExpired:
            raise BuildError("") from None
        finally:
            if tool.returncode is None:
                os.killpg(tool.pid, signal.SIGKILL)
    if tool.returncode != 0:
        raise BuildError(said or command[0])
    return said


def keep(kept: Path, newest: float, make: Callable[[Path], object]) -> Path:
    """Makes the file, unless it is newer than that time. Two checks may do so at once."""
    if not kept.exists() or kept.stat().st_mtime < newest:
        kept.parent.mkdir(exist_ok=True)
        part = kept.with_suffix(f".{os.urandom(4).hex()}")
        make(part)
        part.replace(kept)
    return kept


class Builder:
    """What holds nothing of a student's is prepared once, and kept in the build's folder."""

    def __init__(self, game: Path) -> None:
        self.game = game.resolve()
        self.folder = self.game.parent
        self.kept = self.folder / "checks"
        cache = (self.folder / "CMakeCache.txt").read_text(encoding="utf-8")
        self.compiler = re.findall(r"^CMAKE_CXX_COMPILER:\w+=(.*)$", cache, re.MULTILINE)[0]
        link = run_tool(["ninja", "-t", "commands", "-s", "hit-ufo"], self.folder)
        self.libraries = [word for word in link.split() if re.search(r"\.(a|so[.0-9]*)$|^-l", word)]

    def refresh(self, task: Task) -> None:
        """Builds the game again if any file has changed but the task's own, which its check compiles."""
        layers = {header.relative_to(ROOT / "headers").parts[0] for header in HEADERS}
        files = {*HEADERS, *(file for layer in layers for file in (ROOT / "source" / layer).rglob("*.cpp"))}
        files.discard(task.file)
        if max(file.stat().st_mtime for file in files) > self.game.stat().st_mtime:
            subprocess.run(["cmake", "--build", str(self.folder), "--target", "hit-ufo"], stdout=2, check=True)

    def build(self, task: Task, answer: Path) -> tuple[Path, str]:
        """`answer` lies alone in a folder that may be filled. Returns the program, and any warnings."""
        scratch = answer.parent
        unit = {Use.INCLUDED: task.check, Use.STAND_IN: answer, Use.STEP: CHECKS / "StudentStep.cpp",
                Use.RULE: CHECKS / "StudentRule.cpp"}.get(task.use)
        # Only this unit has lines: with two that have, the sanitizer loses some.
        flags = ("-g1", "-fsanitize=address", f"-iquote{scratch}",
                 f"-DSTEP_CLASS={answer.stem}", f'-DSTEP_HEADER="{answer.name}"')
        with ThreadPoolExecutor() as pool:
            objects = pool.map(self.kept_object, self.shared_sources(task))
            warnings = self.compile(unit, scratch / "answer.o", *flags) if unit else ""
            parts = [*scratch.glob("answer.o"), *objects, *map(self.kept_library, self.libraries)]
        # The libraries hold the original of a file that is stood in for. Of two definitions, the first counts.
        run_tool([self.compiler, "-fsanitize=address", "-Wl,--allow-multiple-definition", *map(str, parts),
                  "-o", str(scratch / "check")], self.folder)
        return scratch / "check", warnings

    def shared_sources(self, task: Task) -> list[Path]:
        sources = [CHECKS / "main.cpp", *([] if task.use is Use.INCLUDED else [task.check])]
        if task.use is Use.STEP:
            newest = max(STEP_TABLE.stat().st_mtime, Path(__file__).stat().st_mtime)
            sources.append(keep(self.kept / STEP_TABLE.name, newest, write_step_table))
        return sources

    def kept_object(self, source: Path) -> Path:
        newest = max(path.stat().st_mtime for path in (source, *HEADERS, *CHECKS.glob("*.h")))
        return keep(self.kept / f"{source.stem}.o", newest, lambda part: self.compile(source, part))

    def kept_library(self, word: str) -> str:
        """With no lines in them, the game's libraries link in half the time."""
        library = self.folder / word
        if not word.startswith("source/"):
            return word
        return str(keep(self.kept / library.name, library.stat().st_mtime,
                        lambda part: run_tool(["strip", "--strip-debug", word, "-o", str(part)], self.folder)))

    def compile(self, source: Path, output: Path, *more: str) -> str:
        folders = (ROOT / "headers", CHECKS)
        return run_tool([self.compiler, *FLAGS, *more, *(f"-I{folder}" for folder in folders), "-c", str(source),
                         "-o", str(output)], self.folder)


def write_step_table(file: Path) -> None:
    """The game's own, with a row for StudentStep.cpp in place of any that a student has added."""
    steps = [task.file.stem for task in TASKS if task.use is Use.STEP]
    lines = STEP_TABLE.read_text(encoding="utf-8").splitlines(keepends=True)
    table = "".join(line for line in lines if not any(step in line for step in steps))
    declared = "StepType DescribeStudentStep();\nstd::unique_ptr<Step> MakeStudentStep(const StepCall&);\n"
    table = table.replace("namespace {", declared + "namespace {", 1)
    table = re.sub(r",?\s*\};(?=\n// clang-format on)", ", StepRow{DescribeStudentStep, MakeStudentStep}};", table)
    file.write_text(table, encoding="utf-8")
