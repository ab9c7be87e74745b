"""./run grade: checks a folder of students' answers, and prints CSV. It runs their code."""

import argparse
import csv
import os
import re
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from builder import Builder
from tasks import TASKS, Task, task_named
from verdict import judge, text_of
from words import LANGUAGES, say, usual_language

COLUMNS = ("student", "task", "status", "passed", "claims", "file", "line", "cause")
# What a tool makes, and the course's own checks and answers in a whole copy of the project.
PASSED_OVER = {"build", "node_modules", "__MACOSX", "checks", "samples"}


@dataclass(frozen=True)
class Paper:
    student: Path
    task: Task
    file: Path | None


def as_text(cell: str) -> str:
    """A spreadsheet would run =1+1, drop the zeros of 007, and take 3-12 or May 5 for a date."""
    is_name = re.match(r"[^\W\d_]|\d{5,}[ _-]?[^\W\d_eE]{2}", cell)  # Or a student's number, and then a name.
    is_value = re.fullmatch(r"(?i)true|false|[a-z]{3,9}[-/. ]*\d[-/., \d]*", cell)
    return cell if (is_name and not is_value) or not cell else f"'{cell}"


def printable(path: Path | str) -> str:
    """A zip from Chinese Windows leaves names in GBK."""
    try:
        return os.fsencode(path).decode()
    except UnicodeError:
        return os.fsencode(path).decode("gb18030", "replace")


def files_of(student: Path) -> list[Path]:
    found = []
    for folder, folders, names in os.walk(student):
        folders[:] = [name for name in folders if name not in PASSED_OVER and not name.startswith(".")]
        found += [Path(folder) / name for name in names]
    return sorted(found, key=lambda path: (len(path.parts), path))


def papers_of(student: Path, tasks: list[Task]) -> list[Paper]:
    """An answer has its task's file name, in any case and at any depth. A changed copy beats an untouched one."""
    files = [file for file in files_of(student) if file.is_file() and os.access(file, os.R_OK)]
    papers = []
    for task in tasks:
        # A download may have made it "HatTrick (1).h".
        named = [file for file in files if re.sub(r" ?\(\d+\)", "", file.name.lower()) == task.file.name.lower()]
        named.sort(key=lambda file: text_of(file) == text_of(task.file))
        papers.append(Paper(student, task, named[0] if named else None))
    return papers


def row_of(builder: Builder, paper: Paper, language: str) -> list[object]:
    verdict = judge(builder, paper.task, paper.file, language)
    failed = [claim.text for claim in verdict.claims if claim.holds is False]
    errors = re.findall(r"error: (.*)", verdict.compiler)
    causes = [*errors, verdict.cause, *(say(language, "failed claim", text) for text in failed)]
    cause = next((one for one in causes if one), "")
    file = printable(paper.file.relative_to(paper.student)) if paper.file else ""
    return [as_text(printable(paper.student.name)), paper.task.name, verdict.status.value, verdict.passed,
            len(verdict.claims), as_text(file), verdict.line or "", as_text(cause)]


def main(game: Path, words: list[str]) -> None:
    parser = argparse.ArgumentParser(prog="./run grade", description=__doc__)
    parser.add_argument("folder", type=Path, help="it holds one subfolder for each student")
    parser.add_argument("--tasks", metavar="4,A1", help="by default, each task that anybody has handed in")
    parser.add_argument("--lang", choices=LANGUAGES, default=usual_language(), help="of the last column")
    options = parser.parse_args(words)
    if not options.folder.is_dir():
        parser.error(f"there is no folder '{options.folder}'")
    entries = sorted(entry for entry in options.folder.iterdir()
                     if not entry.name.startswith(".") and entry.name != "__MACOSX")
    students = [entry for entry in entries if entry.is_dir()]
    if not students:
        parser.error(f"'{options.folder}' has no subfolders. Give each student one, named after them.")
    for stray in (entry for entry in entries if entry not in students):
        print(f"grade: '{printable(stray.name)}' is not a folder, and is left out", file=sys.stderr)

    tasks = list(TASKS)
    if options.tasks is not None:
        tasks = [task_named(word.strip()) or parser.error(f"there is no task '{word}'")
                 for word in options.tasks.split(",")]
    papers = [paper for student in students for paper in papers_of(student, tasks)]
    if options.tasks is None:
        handed_in = {paper.task for paper in papers if paper.file}
        papers = [paper for paper in papers if paper.task in handed_in]
    if not papers:
        parser.error("no file there is named as an answer is: " + ", ".join(task.file.name for task in TASKS))

    builder = Builder(game)
    # Excel takes CSV for UTF-8 only after a byte order mark.
    with open(sys.stdout.fileno(), "w", encoding="utf-8-sig", newline="", closefd=False) as out:
        table = csv.writer(out)
        table.writerow(COLUMNS)
        pool = ThreadPoolExecutor(os.cpu_count())
        try:
            for row in pool.map(lambda paper: row_of(builder, paper, options.lang), papers):
                table.writerow(row)
                out.flush()
        finally:
            pool.shutdown(cancel_futures=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2:])
