"""Builds copies of the stages outside the project, and plays them through Remote.cpp."""

import json
import os
import re
import shutil
import struct
import subprocess
import sys
import tempfile
import unittest
from collections import namedtuple
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

HERE = Path(__file__).resolve().parent
sys.path.append(str(HERE.parents[1] / "source/course/tools"))
from stages import PLAYER, STAGES, wrapping, write_files  # noqa: E402

STRICT = ["-Wall", "-Wextra", "-Wpedantic", "-Wconversion", "-Wsign-conversion", "-Wshadow", "-Werror"]
Saucer = namedtuple("Saucer", "x y size colour")
Text = namedtuple("Text", "text x y")


def files_of(stage):
    return {path.name: path.read_text() for path in stage.texts()}


class Stopped(Exception):
    """Holds what a stage said as it ended."""


class Game:
    def __init__(self, process, folder):
        self.process, self.folder = process, folder
        self.look()

    def look(self):
        line = self.process.stdout.readline()
        if not line.startswith("[["):
            raise Stopped(f"status {self.process.wait(60)}: {line}{self.process.stdout.read()}")
        saucers, texts = json.loads(line)
        self.saucers, self.texts = [Saucer(*one) for one in saucers], [Text(*one) for one in texts]
        return self

    def do(self, *words):
        print(*words, file=self.process.stdin, flush=True)
        return self.look()

    def text(self, start):
        return next((seen for seen in self.texts if seen.text.startswith(start)), None)

    def number(self, label):
        return int(self.text(f"{label} ").text.split()[1])

    def until(self, is_true, seconds=60):
        for _ in range(seconds * 50):
            if found := is_true():
                return found
            self.do("frame")
        raise AssertionError(f"it never came true: {self.saucers} {self.texts}")

    def next_saucer(self):
        return self.until(lambda: next((one for one in self.saucers if 100 < one.x < 860), None), 10)

    def shoot(self, count=1):
        for _ in range(count):
            self.do("click", *self.next_saucer()[:2])
        return self

    def play_again(self):
        return self.do("click", *self.until(lambda: self.text("Play again"))[1:]).do("frame")

    def photograph(self):
        """Gives the red, green and blue at an x and a y."""
        self.do("photograph")
        data = (self.folder / "photo.bmp").read_bytes()
        start, _, width, height, _, bits = struct.unpack_from("<IIiiHH", data, 10)
        return lambda x, y: struct.unpack_from(
            "3B", data, start + ((height - 1 - int(y)) * width + int(x)) * bits // 8)[::-1]


class Rig(unittest.TestCase):
    """A subclass may name another system's compiler, and what runs its programs."""

    compiler = ["g++"]
    more_libraries = []
    runner = []
    environment = {}

    @classmethod
    def setUpClass(cls):
        cls.built = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        versions = [(stage, naive) for stage in STAGES for naive in range(len(stage.cures()) + 1)]
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            list(pool.map(lambda source: cls.compile(cls.built, *STRICT, f"-I{PLAYER.parent}", "-c", source),
                          (PLAYER, HERE / "Remote.cpp")))
            list(pool.map(lambda version: cls.build(*version), versions))

    @classmethod
    def compile(cls, folder, *words):
        subprocess.run([*cls.compiler, "-std=c++20", *words], cwd=folder, check=True)

    @classmethod
    def build(cls, stage, naive):
        folder = shutil.copytree(stage.folder, cls.built / f"{stage.number}-{naive}")
        if naive:
            write_files(stage.naive(files_of(stage), naive), folder)
        libraries = [*stage.libraries, *cls.more_libraries]
        cls.compile(folder, *STRICT, "-c", "main.cpp")
        if not naive:
            cls.compile(folder, "main.o", "-o", "game.exe", *libraries)
        cls.compile(folder, "-Wl,--allow-multiple-definition", *wrapping(PLAYER), "../Remote.o", "../Player.o",
                    "main.o", "-o", "remote.exe", "-lSDL2_ttf", *libraries)

    def folder_for(self, stage, rules=None):
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        shutil.copytree(STAGES[stage - 1].folder, folder, dirs_exist_ok=True)
        if rules is not None:
            (folder / "rules.yaml").write_bytes(rules if isinstance(rules, bytes) else rules.encode())
        return folder

    def launch(self, program, folder, *words):
        process = self.enterContext(subprocess.Popen(
            [*self.runner, self.built / program, *words], cwd=folder, env=os.environ | self.environment, text=True,
            stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.STDOUT))
        self.addCleanup(process.kill)
        return process

    def start(self, stage, naive=0, seed=1, rules=None):
        folder = self.folder_for(stage, rules)
        return Game(self.launch(f"{stage}-{naive}/remote.exe", folder, str(seed)), folder)


RULES = (STAGES[7].folder / "rules.yaml").read_text()


def one_round(**keys):
    """The usual file's disks, and a round that leaves nothing to chance but the side."""
    keys = {"disks": "[green]", "size": 100, "place": 200, "speed": 300, "angle": 30, "count": 1,
            "flight": "physics"} | keys
    lines = (f"{key}: {[value, value] if isinstance(value, int) else value}" for key, value in keys.items())
    return re.split(r"(?<=^rounds:\n)", RULES, flags=re.MULTILINE)[0] + "  - " + "\n    ".join(lines) + "\n"
