"""The exercises and assignments: which file a student changes, and how a check gets at it."""

import re
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path

COURSE = Path(__file__).resolve().parent.parent
ROOT = COURSE.parent.parent
TOUR = ROOT / "docs/tour"


class Use(Enum):
    READ = auto()  # The check reads the file when it runs.
    INCLUDED = auto()  # The check includes the file.
    STAND_IN = auto()  # A file of the game. Linked ahead of the libraries, it replaces the original.
    STEP = auto()  # A kind of step, whose class is named as its file is. It joins the StepTable.
    RULE = auto()  # checks/StudentRule.cpp includes the file, and is quicker to compile than the check.
    STAGE = auto()  # The main.cpp of a whole program, which the check plays. See stages.py.


@dataclass(frozen=True)
class Task:
    name: str
    file: Path
    use: Use

    @property
    def command(self) -> str:
        """What follows ./run."""
        return f"tour {self.name.removeprefix('0')}"

    @property
    def check(self) -> Path:
        return COURSE / "checks" / f"{self.name}.cpp"

    @property
    def experiment(self) -> Path | None:
        return next((TOUR / "experiments").glob(f"{self.name}-*.cpp"), None)

    def page(self, language: str) -> Path:
        folder = TOUR / "zh" if language == "zh" else TOUR
        return next(folder.glob(f"{self.name}-*.md"))

    def title(self, language: str) -> str:
        return self.page(language).read_text(encoding="utf-8").partition("\n")[0].lstrip("# ")

    def hints(self, language: str) -> list[str]:
        text = self.page(language).read_text(encoding="utf-8")
        return re.findall(r"<summary>(?:Hint|提示) \d</summary>\s*(.*?)\s*</details>", text, re.DOTALL)


TASKS = (
    Task("00", TOUR / "exercises/00-cpp.cpp", Use.INCLUDED),
    Task("01", ROOT / "source/controller/GameRunner.cpp", Use.STAND_IN),
    Task("02", ROOT / "source/view/field/GameScreen.cpp", Use.STAND_IN),
    Task("03", ROOT / "source/engine/pool/ObjectPoolBase.cpp", Use.STAND_IN),
    Task("04", TOUR / "exercises/04-actions.cpp", Use.INCLUDED),
    Task("05", ROOT / "source/controller/flight/KinematicFlight.cpp", Use.STAND_IN),
    Task("06", TOUR / "exercises/06-lifecycle.cpp", Use.INCLUDED),
    Task("07", ROOT / "source/controller/flight/MotionSystem.cpp", Use.STAND_IN),
    Task("08", TOUR / "exercises/08-post-office.cpp", Use.INCLUDED),
    Task("09", TOUR / "exercises/09-spatial.cpp", Use.INCLUDED),
    Task("10", ROOT / "source/view/hand/FanLayout.cpp", Use.STAND_IN),
    Task("11", TOUR / "exercises/11-data.yaml", Use.READ),
    Task("12", ROOT / "source/controller/rules/ScoreController.cpp", Use.STAND_IN),
    Task("13", TOUR / "exercises/ReverseStep.h", Use.STEP),
    Task("A1", TOUR / "assignments/BrakeStep.h", Use.STEP),
    Task("A2", TOUR / "assignments/HatTrick.h", Use.RULE),
    Task("A3", TOUR / "assignments/catch/Catch.h", Use.INCLUDED),
)


def task_named(word: str) -> Task | None:
    """Takes 4, 04, a1 or A1."""
    return next((task for task in TASKS if task.name == word.upper().zfill(2)), None)
