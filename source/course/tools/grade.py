"""./run grade: checks a folder of students' answers, and prints CSV. Their code runs in a sandbox."""

import argparse
import csv
import os
import re
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from builder import Builder
from papers import Paper, name_of, papers_of, printable
from sandbox import Sandbox, SandboxError
from tasks import TASKS, task_named
from verdict import judge
from words import LANGUAGES, say, usual_language

COLUMNS = ("student", "task", "status", "passed", "claims", "file", "line", "cause")


def as_text(cell: str) -> str:
    """A spreadsheet would run =1+1, drop the zeros of 007, and take 3-12 or May 5 for a date."""
    is_name = re.match(r"[^\W\d_]|\d{5,}[ _-]?[^\W\d_eE]{2}", cell)  # Or a student's number, and then a name.
    months = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec"
    is_value = re.fullmatch(rf"(?i)true|false|({months})[a-z]*[-/., \d]*\d", cell)
    return cell if (is_name and not is_value) or not cell else f"'{cell}"


def row_of(builder: Builder, paper: Paper, language: str) -> list[object]:
    verdict = judge(builder, paper.task, paper.file.data if paper.file else None, language)
    failed = [claim.text for claim in verdict.claims if claim.holds is False]
    errors = re.findall(r"error: (.*)", verdict.compiler)
    # After its first words, the cause of a compiler's error may hold a hint.
    causes = errors[:1] + [verdict.cause.removeprefix(say(language, "unbuilt")).strip() if errors else verdict.cause]
    if paper.is_untouched:
        causes = [say(language, "untouched")]
    elif failed and not verdict.cause:
        causes = [say(language, "failed claim", failed[0])]
    if paper.others:
        causes.append(say(language, "other versions" if paper.file else "unopened", ", ".join(paper.others[:5])))
    cause = " | ".join(filter(None, causes))
    return [as_text(paper.student), paper.task.name, verdict.status.value, verdict.passed, len(verdict.claims),
            as_text(paper.file.name if paper.file else ""), verdict.line or "", as_text(cause)]


def main(game: Path, words: list[str]) -> None:
    parser = argparse.ArgumentParser(prog="./run grade", description=__doc__)
    parser.add_argument("folder", type=Path, help="it holds one subfolder or zip for each student")
    parser.add_argument("--tasks", metavar="4,A1", help="by default, each task that anybody has handed in")
    parser.add_argument("--lang", choices=LANGUAGES, default=usual_language(), help="of the last column")
    options = parser.parse_args(words)
    if not options.folder.is_dir():
        parser.error(f"there is no folder '{options.folder}'")
    entries = sorted(entry for entry in options.folder.iterdir()
                     if not entry.name.startswith(".") and entry.name != "__MACOSX")
    students = [entry for entry in entries if name_of(entry)]
    if not students:
        parser.error(f"'{options.folder}' has no subfolders. Give each student one, named after them.")
    for stray in (entry for entry in entries if entry not in students):
        name = printable(os.fsencode(stray.name))
        print(f"grade: '{name}' is no folder, no zip and no answer with a student's name, and is left out",
              file=sys.stderr)

    tasks = list(TASKS)
    if options.tasks is not None:
        tasks = [task_named(word.strip()) or parser.error(f"there is no task '{word}'")
                 for word in options.tasks.split(",")]
    papers = [paper for name in dict.fromkeys(map(name_of, students))
              for paper in papers_of(name, [entry for entry in students if name_of(entry) == name], tasks)]
    if options.tasks is None:
        handed_in = {paper.task for paper in papers if paper.file}
        papers = [paper for paper in papers if paper.task in handed_in]
    if not papers:
        parser.error("no file there is named as an answer is: " + ", ".join(task.file.name for task in TASKS))

    if doubled := dict.fromkeys(paper.student for paper in papers if paper.copies > 1):
        print(f"grade: {say(options.lang, 'copies', ', '.join(doubled))}", file=sys.stderr)

    try:
        builder = Builder(game, Sandbox())
    except SandboxError as error:
        sys.exit(f"grade: {say(options.lang, 'no sandbox', error)}")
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
