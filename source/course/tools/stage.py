"""./run stage: builds and opens a stage or its naive version, checks its task, or gives a hint."""

import argparse
import os
import signal
import subprocess
import sys
from typing import NoReturn

from builder import BuildError
from diffs import MisfitError
from slips import slip_in
from stages import STAGES, Stage, StageBuilder, build_to_play
from tasks import ROOT
from telling import give_hint, report
from verdict import LARGEST_KIB, judge_files, start_of, text_of
from words import LANGUAGES, say, usual_language


def parser() -> argparse.ArgumentParser:
    words = argparse.ArgumentParser(prog="./run stage", description="Builds and opens stage N.")
    words.add_argument("stage", metavar="N", nargs="?", help="from 1 to 8")
    words.add_argument("--lang", choices=LANGUAGES, default=usual_language(), help="zh: 使用中文")
    words.add_argument("--display", metavar="HZ", type=int, help="imitate a display of 10 to 144 Hz")
    way = words.add_mutually_exclusive_group()
    way.add_argument("--naive", metavar="K", type=int, nargs="?", const=1, help="open its naive version, or number K")
    way.add_argument("--check", action="store_true", help="check your answer to its task")
    way.add_argument("--hint", metavar="K", type=int, nargs="?", const=1, help="give the first hint, or hint K")
    words.add_argument("--json", action="store_true", help="with --check: print the verdict as JSON")
    return words


def refuse(cause: str) -> NoReturn:
    print(f"stage: {cause}", file=sys.stderr)
    sys.exit(2)


def files_to_play(stage: Stage, naive: int | None, language: str) -> dict[str, str]:
    files = {}
    for path in stage.texts():
        text = text_of(start_of(path.open("rb")))
        files[path.name] = text if text is not None else refuse(f"{path}: {say(language, 'unreadable', LARGEST_KIB)}")
    if naive is None:
        return files
    if not 1 <= naive <= len(stage.cures()):
        refuse(say(language, "no naive", len(stage.cures())))
    try:
        return stage.naive(files, naive)
    except MisfitError as error:
        refuse(say(language, "misfit", stage.folder.relative_to(ROOT) / str(error)))


def play(stage: Stage, options: argparse.Namespace) -> int:
    files = files_to_play(stage, options.naive, options.lang)
    # With no display, SDL would play unseen.
    if sys.platform == "linux" and not any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER"))):
        refuse(say(options.lang, "no display"))
    try:
        program, warnings = build_to_play(stage, files, options.display)
    except BuildError as error:
        print(error, file=sys.stderr)
        refuse(f"{say(options.lang, 'unbuilt')} {slip_in(str(error), options.lang)}".strip())
    print(warnings, end="", file=sys.stderr)
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl+C is for the game.
    status = subprocess.run([program], cwd=stage.folder).returncode
    if status < 0:
        print(f"stage: {say(options.lang, 'crash')} ({signal.strsignal(-status)})", file=sys.stderr)
    return 0 if status == 0 else 1


def check(stage: Stage, options: argparse.Namespace) -> int:
    if not options.json:
        print(say(options.lang, "checking", stage.folder.relative_to(ROOT)), flush=True)
    files = {path.name: start_of(path.open("rb")) for path in stage.texts()}
    return report(stage, judge_files(StageBuilder(), stage, files, options.lang), options.lang, as_json=options.json)


def main(words: list[str]) -> int:
    options = parser().parse_args(words)
    if options.json and not options.check:
        parser().error("--json goes with --check")
    if options.display is not None and not 10 <= options.display <= 144:
        parser().error("--display takes 10 to 144")
    stage = next((stage for stage in STAGES if options.stage in (str(stage.number), stage.folder.name)), None)
    if stage is None:
        refuse("\n  ".join([say(options.lang, "which stage"), *(stage.title(options.lang) for stage in STAGES)]))
    if options.hint is not None:
        return give_hint(stage, options.hint, options.lang)
    return check(stage, options) if options.check else play(stage, options)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
