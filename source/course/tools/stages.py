"""The eight stages: their files, their naive versions, and how they are built. They need no build of the game."""

import hashlib
import os
import re
import shutil
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from builder import CHECKS, FLAGS, keep, run_tool, secret_in
from diffs import patched
from proofs import check_with_proofs
from sandbox import Launcher
from tasks import COURSE, ROOT, Task, Use

PAGES = ROOT / "docs/stages"
PLAYER = COURSE / "stages/Player.cpp"
BUILT = ROOT / "build/stages"
COMPILER = os.environ.get("CXX", "g++")


@dataclass(frozen=True)
class Stage(Task):
    @property
    def number(self) -> int:
        return int(self.name[1:])

    @property
    def folder(self) -> Path:
        return self.file.parent

    @property
    def command(self) -> str:
        return f"stage {self.number}"

    @property
    def libraries(self) -> list[str]:
        first_used = {"-lSDL2_ttf": 2, "-lSDL2": 1, "-lbox2d": 7, "-lyaml-cpp": 8}
        return [library for library, stage in first_used.items() if stage <= self.number]

    def page(self, language: str) -> Path:
        return (PAGES / "zh" if language == "zh" else PAGES) / f"{self.folder.name}.md"

    def texts(self) -> list[Path]:
        """All that a student may edit, with main.cpp first."""
        others = (path for path in self.folder.iterdir() if path.suffix in (".h", ".yaml"))
        return [self.file, *sorted(others)]

    def cures(self) -> list[str]:
        """The page's differences. Each, undone, gives a naive version, so the page shows what is compiled."""
        return re.findall(r"^```diff\n(.*?)^```", self.page("en").read_text(encoding="utf-8"), re.MULTILINE | re.DOTALL)

    def naive(self, files: dict[str, str], number: int) -> dict[str, str]:
        return patched(files, self.cures()[number - 1], backwards=True)


STAGES = tuple(Stage(f"S{main.parent.name[0]}", main, Use.STAGE)
               for main in sorted((ROOT / "source/stages").glob("[1-8]-*/main.cpp")))


def wrapped_by(source: Path) -> list[str]:
    return list(dict.fromkeys(re.findall(r"__wrap_(\w+_\w+)\(", source.read_text(encoding="utf-8"))))


def wrapping(source: Path) -> list[str]:
    """The linker's options that put that file between a stage and SDL."""
    return [f"-Wl,--wrap={name}" for name in wrapped_by(source)]


def write_files(files: dict[str, str], folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, text in files.items():
        (folder / name).write_text(text, encoding="utf-8")


def build_to_play(stage: Stage, files: dict[str, str], display_hz: int | None) -> tuple[Path, str]:
    """Returns the program, and any warnings. It is kept until the C++ changes."""
    display = COURSE / "stages/Display.cpp"
    more = [str(display), f"-DDISPLAY_HZ={display_hz}", *wrapping(display)] if display_hz else []
    sources = {name: text for name, text in files.items() if not name.endswith(".yaml")}
    folder = BUILT / stage.folder.name
    program = folder / f"game-{hashlib.sha256(repr((sources, more, COMPILER)).encode()).hexdigest()[:8]}"
    if program.exists():
        return program, ""
    shutil.rmtree(folder, ignore_errors=True)
    write_files(sources, folder)
    return program, run_tool([COMPILER, *FLAGS, "-g", "main.cpp", *more, "-o", program.name, *stage.libraries], folder)


class StageBuilder:
    """Builds a stage and its check into one program. The check's main comes first, and so is the one that runs."""

    def __init__(self) -> None:
        BUILT.mkdir(parents=True, exist_ok=True)
        self.launcher = Launcher()
        self.secret = secret_in(BUILT / "checks")

    def build(self, task: Task, answer: Path) -> tuple[Path, str]:
        assert isinstance(task, Stage)
        for picture in task.folder.glob("*.bmp"):
            shutil.copy(picture, answer.parent)
        with ThreadPoolExecutor() as pool:
            objects = pool.map(lambda source: self.kept_object(task, source), (CHECKS / "main.cpp", PLAYER, task.check))
            warnings = run_tool([COMPILER, *FLAGS, "-g1", "-fsanitize=address", "-c", str(answer), "-o", "answer.o"],
                                answer.parent)
            run_tool([COMPILER, "-fsanitize=address", "-Wl,--allow-multiple-definition", *wrapping(PLAYER), *objects,
                      "answer.o", "-o", "check", "-lSDL2_ttf", *task.libraries], answer.parent)
        return answer.parent / "check", warnings

    def kept_object(self, task: Task, source: Path) -> str:
        text = check_with_proofs(self.secret, task) if source == task.check else source.read_text(encoding="utf-8")
        inputs = (source, CHECKS / "Check.h", PLAYER.with_suffix(".h"), BUILT / "checks/secret")
        command = [COMPILER, *FLAGS, f"-I{CHECKS}", f"-I{PLAYER.parent}", "-xc++", "-c", "-", "-o"]
        return str(keep(BUILT / "checks" / f"{source.stem}.o", max(path.stat().st_mtime for path in inputs),
                        lambda part: run_tool([*command, str(part)], BUILT, text=text)))
