"""Builds a check and an answer into one program, against the libraries of a debug build."""

import os
import re
import signal
import subprocess
import tempfile
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

from proofs import check_with_proofs
from sandbox import Job, Launcher
from tasks import COURSE, ROOT, TASKS, Task, Use

CHECKS = COURSE / "checks"
HEADERS = list((ROOT / "headers").rglob("*.h"))
STEP_TABLE = ROOT / "source/controller/step/StepTable.cpp"
BUILD_SECONDS = 120
LIMITED = ("prlimit", f"--as={4 << 30}", f"--fsize={256 << 20}")

# The assertions, with the sanitizer on a student's code, turn a silent misuse of memory into a crash at its line.
FLAGS = ("-std=c++20", "-ffp-contract=off", "-D_GLIBCXX_ASSERTIONS", "-Wall", "-Wextra",
         "-Wno-unused-parameter", "-Werror=return-type", "-fmax-errors=1", "-pipe")


class BuildError(Exception):
    """Holds what the compiler said, or nothing if it ran out of time."""


def run_tool(command: list[str], folder: Path, launcher: Launcher = Launcher(), *, reads: Iterable[Path] = (),
             text: str = "") -> str:
    """Gives it the text, and returns what it printed."""
    with tempfile.TemporaryFile() as output:
        started = launcher.start(Job(command, folder, output, output, reads, subprocess.PIPE, is_tool=True))
        with started.process as tool:
            try:
                tool.communicate(text.encode(), timeout=BUILD_SECONDS)
            except subprocess.TimeoutExpired:
                raise BuildError("") from None
            finally:
                if tool.returncode is None:
                    os.killpg(tool.pid, signal.SIGKILL)
        output.seek(0)
        said = output.read(1 << 20).decode(errors="replace")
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

    def __init__(self, game: Path, launcher: Launcher) -> None:
        self.launcher = launcher  # For whatever touches an answer.
        self.game = game.resolve()
        self.folder = self.game.parent
        self.kept = self.folder / "checks"
        self.secret = secret_in(self.kept)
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
        with ThreadPoolExecutor() as pool:
            objects = [pool.submit(self.kept_object, task, source) for source in self.shared_sources(task)]
            warnings = "" if task.use is Use.READ else self.compile_answer(task, answer)
            parts = [*(str(part.result()) for part in objects), *map(str, scratch.glob("answer.o")),
                     *map(self.kept_library, self.libraries)]
        # The libraries hold the original of a file that is stood in for. Of two definitions, the first counts.
        link = [self.compiler, "-fsanitize=address", "-Wl,--allow-multiple-definition", *parts, "-o", "check"]
        kept = [Path(part) for part in parts if Path(part).is_relative_to(self.kept)]
        run_tool([*LIMITED, *link], scratch, self.launcher, reads=kept)
        return scratch / "check", warnings

    def compile_answer(self, task: Task, answer: Path) -> str:
        unit = {Use.INCLUDED: task.check, Use.STAND_IN: answer, Use.STEP: CHECKS / "StudentStep.cpp",
                Use.RULE: CHECKS / "StudentRule.cpp"}[task.use]
        # Only this unit has lines: with two that have, the sanitizer loses some.
        return self.compile(task, unit, answer.parent / "answer.o", self.launcher, "-g1", "-fsanitize=address",
                            f"-iquote{answer.parent}", f"-DSTEP_CLASS={answer.stem}", f'-DSTEP_HEADER="{answer.name}"')

    def shared_sources(self, task: Task) -> list[Path]:
        sources = [CHECKS / "main.cpp", *([] if task.use is Use.INCLUDED else [task.check])]
        if task.use is Use.STEP:
            newest = max(STEP_TABLE.stat().st_mtime, Path(__file__).stat().st_mtime)
            sources.append(keep(self.kept / STEP_TABLE.name, newest,
                                lambda part: part.write_text(step_table(), encoding="utf-8")))
        return sources

    def kept_object(self, task: Task, source: Path) -> Path:
        inputs = (source, *HEADERS, *CHECKS.glob("*.h"), self.kept / "secret")
        return keep(self.kept / f"{source.stem}.o", max(path.stat().st_mtime for path in inputs),
                    lambda part: self.compile(task, source, part, Launcher()))

    def kept_library(self, word: str) -> str:
        """With no lines in them, the game's libraries link in half the time."""
        library = self.folder / word
        if not word.startswith("source/"):
            return word
        return str(keep(self.kept / library.name, library.stat().st_mtime,
                        lambda part: run_tool(["strip", "--strip-debug", word, "-o", str(part)], self.folder)))

    def compile(self, task: Task, source: Path, output: Path, launcher: Launcher, *more: str) -> str:
        folders = (ROOT / "headers", CHECKS)
        # The check's proofs come through a pipe, and so lie in no file that an answer could include.
        text = check_with_proofs(self.secret, task) if source == task.check else ""
        command = [self.compiler, *FLAGS, *more, *(f"-I{folder}" for folder in folders), "-o", str(output),
                   "-xc++", "-c", "-" if text else str(source)]
        # The compiler looks first in the folder where it runs, and would name the answer without its path.
        with tempfile.TemporaryDirectory(dir=output.parent) as empty:
            return run_tool([*LIMITED, "env", f"--chdir={empty}", *command], output.parent, launcher, reads=folders,
                            text=text)


def secret_in(folder: Path) -> bytes:
    """Made once, even if two checks begin at once."""
    folder.mkdir(exist_ok=True)
    with tempfile.NamedTemporaryFile(dir=folder, buffering=0) as new, suppress(FileExistsError):
        new.write(os.urandom(32))
        os.link(new.name, folder / "secret")
    return (folder / "secret").read_bytes()


def step_table() -> str:
    """The game's own, with a row for StudentStep.cpp in place of any that a student has added."""
    steps = [task.file.stem for task in TASKS if task.use is Use.STEP]
    lines = STEP_TABLE.read_text(encoding="utf-8").splitlines(keepends=True)
    table = "".join(line for line in lines if not any(step in line for step in steps))
    declared = "StepType DescribeStudentStep();\nstd::unique_ptr<Step> MakeStudentStep(const StepCall&);\n"
    table = table.replace("namespace {", declared + "namespace {", 1)
    return re.sub(r",?\s*\};(?=\n// clang-format on)", ", StepRow{DescribeStudentStep, MakeStudentStep}};", table)
