"""Builds a check and an answer into one program, against the libraries of a debug build."""

import os
import re
import resource
import signal
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

from tasks import ROOT, TOUR, Task, Use

BUILD_SECONDS = 120
COMPILER_BYTES = 4 << 30

# The sanitizer and the assertions turn a silent misuse of memory into a crash at its line.
FLAGS = ("-std=c++20", "-g1", "-ffp-contract=off", "-fsanitize=address", "-D_GLIBCXX_ASSERTIONS", "-Wall", "-Wextra",
         "-Wno-unused-parameter", "-Werror=return-type", "-Wfatal-errors", "-Wno-deprecated-declarations")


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


class Builder:
    def __init__(self, game: Path) -> None:
        self.game = game.resolve()
        self.folder = self.game.parent
        cache = (self.folder / "CMakeCache.txt").read_text(encoding="utf-8")
        self.compiler = re.findall(r"^CMAKE_CXX_COMPILER:\w+=(.*)$", cache, re.MULTILINE)[0]
        link = run_tool(["ninja", "-t", "commands", "-s", "hit-ufo"], self.folder)
        self.libraries = [word for word in link.split() if re.search(r"\.(a|so[.0-9]*)$|^-l", word)]

    def refresh(self, task: Task) -> None:
        """Builds the game again if any file has changed but the task's own, which its check compiles."""
        plan = run_tool(["ninja", "-d", "explain", "-n", "hit-ufo"], self.folder)
        if set(re.findall(r"older than most recent input (/\S.*?) \(", plan)) - {str(task.file)}:
            subprocess.run(["cmake", "--build", str(self.folder), "--target", "hit-ufo"], stdout=2, check=True)

    def build(self, task: Task, answer: Path) -> tuple[Path, str]:
        """`answer` lies alone in a folder that may be filled. Returns the program, and any warnings."""
        scratch = answer.parent
        own = {Use.INCLUDED: task.check, Use.STAND_IN: answer, Use.STEP: scratch / "StepTable.cpp"}[task.use]
        if task.use is Use.STEP:
            own.write_text(step_table_with(answer.stem), encoding="utf-8")
        shared = [source for source in (task.check, TOUR / "checks/main.cpp") if source != own]
        with ThreadPoolExecutor() as pool:
            kept = pool.map(self.kept_object, shared)
            # An answer of release 1.0 has a main of its own.
            warnings = self.compile(own, scratch / "answer.o", "-Dmain=FirstReleaseMain", f"-iquote{scratch}")
            objects = [str(path) for path in (scratch / "answer.o", *kept)]
        run_tool([self.compiler, "-fsanitize=address", *objects, *self.libraries, "-o", str(scratch / "check")],
                 self.folder)
        return scratch / "check", warnings

    def kept_object(self, source: Path) -> Path:
        """What holds nothing of a student's is compiled once for each build of the game."""
        kept = self.folder / "checks" / f"{source.stem}.o"
        newest = max(path.stat().st_mtime for path in (self.game, source, *source.parent.glob("*.h")))
        if not kept.exists() or kept.stat().st_mtime < newest:
            kept.parent.mkdir(exist_ok=True)
            part = kept.with_suffix(f".{os.urandom(4).hex()}")
            self.compile(source, part)
            part.replace(kept)
        return kept

    def compile(self, source: Path, output: Path, *more: str) -> str:
        # compat/ has the header names of release 1.0.
        folders = (self.folder / "compat", ROOT / "headers", TOUR / "checks")
        return run_tool([self.compiler, *FLAGS, *more, *(f"-I{folder}" for folder in folders), "-c", str(source),
                         "-o", str(output)], self.folder)


def step_table_with(step: str) -> str:
    """The game's own table with one more row, whether or not the student has added it there."""
    lines = (ROOT / "source/controller/step/StepTable.cpp").read_text(encoding="utf-8").splitlines(keepends=True)
    table = "".join(line for line in lines if step not in line)
    return f'#include "{step}.h"\n' + table.replace(",\n};", f",\n    Row<{step}>(),\n}};", 1)
