"""Records each lesson in gdb, with the game's picture at each stop, for the course's pages.

record.py GAME FOLDER
"""

import json
import os
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from start import debug
from tasks import COURSE, ROOT, TASKS, TOUR, Task


def record(game: Path, task: Task, folder: Path) -> None:
    file = folder / f"{task.name}.json"
    sources = [game, task.page("en"), task.page("zh"), *COURSE.glob("*/*.py"), *TOUR.glob("*.yaml"),
               *(ROOT / "data").rglob("lesson.yaml")]
    if file.exists() and file.stat().st_mtime > max(source.stat().st_mtime for source in sources):
        return
    part = file.with_suffix(".part")
    if debug(game, [f"tour-record {task.name} {part}"], is_batch=True, is_quiet=True) != 0:
        sys.exit(f"lesson {task.name} does not run as its page says")

    recording = json.loads(part.read_text(encoding="utf-8"))
    with tempfile.TemporaryDirectory() as profile:
        for step in recording["steps"]:
            step["pictures"] = {language: f"{recording['game']}-{step['frames']}-{language}.png"
                                for language in ("en", "zh") if step["frames"]}
            for language, name in step["pictures"].items():
                if not (folder / name).exists() or (folder / name).stat().st_mtime < game.stat().st_mtime:
                    subprocess.run([game, *recording["arguments"], "--mute", "--lang", language, "--window", "640x360",
                                    "--frames", str(step["frames"]), "--screenshot", Path(profile) / name],
                                   cwd=ROOT, check=True, stdout=subprocess.DEVNULL,
                                   env={**os.environ, "SDL_VIDEODRIVER": "dummy", "XDG_DATA_HOME": profile})
                    (folder / name).write_bytes((Path(profile) / name).read_bytes())
    file.write_text(json.dumps(recording, ensure_ascii=False), encoding="utf-8")
    part.unlink()


def main(game: Path, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        list(pool.map(lambda task: record(game, task, folder), (task for task in TASKS if task.name.isdigit())))


if __name__ == "__main__":
    main(*(Path(word).resolve() for word in sys.argv[1:]))
