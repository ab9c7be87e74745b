"""./run tour: steps through a lesson in gdb, checks an answer, or gives a hint."""

import argparse
import os
import signal
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NoReturn

from builder import Builder
from sandbox import Launcher
from tasks import COURSE, ROOT, TASKS, Task, task_named
from telling import give_hint, report
from verdict import judge, start_of
from words import LANGUAGES, say, usual_language


def parser() -> argparse.ArgumentParser:
    words = argparse.ArgumentParser(prog="./run tour", description="Steps through lesson N in gdb.")
    words.add_argument("lesson", metavar="N", nargs="?", help="a lesson from 0, or an assignment: A1, A2 or A3")
    words.add_argument("--lang", choices=LANGUAGES, default=usual_language(), help="zh: 使用中文")
    words.add_argument("--window", action="store_true", help="watch the game as you go")
    way = words.add_mutually_exclusive_group()
    way.add_argument("--batch", action="store_true", help="run through, and compare each stop with the page")
    way.add_argument("--check", action="store_true", help="check your answer to the exercise")
    way.add_argument("--try", dest="experiment", action="store_true", help="run the lesson's experiment")
    way.add_argument("--hint", metavar="K", type=int, nargs="?", const=1, help="give the first hint, or hint K")
    words.add_argument("--json", action="store_true", help="with --check: print the verdict as JSON")
    return words


def refuse(cause: str, language: str) -> NoReturn:
    titles = [task.title(language) for task in TASKS]
    print(f"tour: {cause}\n{parser().format_usage()}{say(language, 'lessons')}", *titles, sep="\n  ", file=sys.stderr)
    sys.exit(2)


def debug(game: Path, commands: list[str], *, is_batch: bool, has_window: bool = False, is_quiet: bool = False) -> int:
    # The game saves a profile. This one is thrown away, so the player's own is not touched.
    with tempfile.TemporaryDirectory() as profile:
        environment = {**os.environ, "XDG_DATA_HOME": profile, **({} if has_window else {"SDL_VIDEODRIVER": "dummy"})}
        options = ["--quiet", "-iex", "set debuginfod enabled off", "-x", str(COURSE / "debugger/tour.py")]
        options += ["--batch", "--nx"] if is_batch else []
        options += [word for command in commands for word in ("-ex", command)]
        return subprocess.run(["gdb", *options, str(game)], env=environment,
                              stdout=subprocess.DEVNULL if is_quiet else None).returncode


def step_through(game: Path, task: Task, options: argparse.Namespace) -> int:
    if not task.name.isdigit():
        refuse(say(options.lang, "no stops", task.name, task.page(options.lang).relative_to(ROOT)), options.lang)
    commands = ["tour-pace"] if options.window else []
    lesson = f"{task.name} {options.lang}"
    commands += [f"tour-batch {lesson}"] if options.batch else [f"tour {lesson}", "run"]
    if not options.batch:
        signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl+C is for gdb, which stops the game.
    return debug(game, commands, is_batch=options.batch, has_window=options.window)


def experiment(game: Path, task: Task, language: str) -> int:
    if task.experiment is None:
        lessons = ", ".join(str(int(other.name)) for other in TASKS if other.experiment)
        print(f"tour: {say(language, 'no experiment', lessons)}", file=sys.stderr)
        return 2
    target = f"try-{task.name}"
    if subprocess.run(["cmake", "--build", str(game.parent), "--target", target], stdout=2).returncode != 0:
        return 2
    return subprocess.run([game.with_name(target)]).returncode


def check(game: Path, task: Task, options: argparse.Namespace) -> int:
    if not options.json:
        print(say(options.lang, "checking", task.file.relative_to(ROOT)), flush=True)
    builder = Builder(game, Launcher())
    try:
        builder.refresh(task)
    except subprocess.CalledProcessError:
        print(f"tour: {say(options.lang, 'game unbuilt')}", file=sys.stderr)
        return 2
    verdict = judge(builder, task, start_of(task.file.open("rb")) if task.file.is_file() else None, options.lang)
    return report(task, verdict, options.lang, as_json=options.json)


def main(game: Path, words: list[str]) -> int:
    options = parser().parse_args(words)
    if options.json and not options.check:
        parser().error("--json goes with --check")
    if options.window and (options.check or options.hint is not None):
        parser().error("--window goes with neither --check nor --hint")
    if options.lesson is None:
        refuse(say(options.lang, "which lesson"), options.lang)
    task = task_named(options.lesson)
    if task is None:
        refuse(say(options.lang, "no lesson", options.lesson), options.lang)

    if options.experiment:
        return experiment(game, task, options.lang)
    if options.hint is not None:
        return give_hint(task, options.hint, options.lang)
    return check(game, task, options) if options.check else step_through(game, task, options)


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]).resolve(), sys.argv[2:]))
