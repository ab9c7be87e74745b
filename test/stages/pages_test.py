"""Holds the stages to their pages, and to each other. test/tour checks the listings, links and translations."""

import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from rig import STAGES, STRICT, files_of
from stages import PAGES
from tasks import ROOT

README = (PAGES / "README.md").read_text()
CLASSIC = ("Director FirstController IUserAction UserGUI ScoreController Singleton DiskFactory SSAction "
           "SSActionManager CCActionManager CCFlyAction").split()


def classes_of(stage):
    return set(re.findall(r"^(?:class|struct) (\w+) [:{]", "".join(files_of(stage).values()), re.MULTILINE))


def contents_of(stage):
    return {path.name: re.sub(rb"\A// Stage.*\n", b"", path.read_bytes()) for path in stage.folder.iterdir()}


class Pages(unittest.TestCase):
    def test_the_front_page_gives_each_stages_true_size(self):
        sizes = [sum(text.count("\n") for name, text in files_of(stage).items() if not name.endswith(".yaml"))
                 for stage in STAGES]
        self.assertEqual([int(size) for size in re.findall(r"\| (\d+) \|$", README, re.MULTILINE)], sizes)
        self.assertLessEqual(sizes[-1], 700)

    def test_a_stage_differs_from_the_last_only_in_the_files_that_its_page_lists(self):
        for last, stage in zip(STAGES, STAGES[1:]):
            before, after = contents_of(last), contents_of(stage)
            new, changed = (set(re.findall(r"\[`(.+?)`\]", line))
                            for line in re.findall(r"^- (?:New|Changed): .*", stage.page("en").read_text(), re.M))
            self.assertEqual(new, after.keys() - before.keys())
            self.assertEqual(changed, {name for name in before if before[name] != after[name]})

    def test_each_new_class_is_shown_in_csharp(self):
        for last, stage in zip(STAGES, STAGES[1:]):
            csharp = "".join(re.findall(r"```csharp\n(.*?)```", stage.page("en").read_text(), re.DOTALL))
            self.assertEqual(classes_of(stage) - classes_of(last) - set(re.findall(r"\w+", csharp)), set())

    def test_the_bridge_has_every_class_of_the_last_stage(self):
        self.assertLessEqual(set(CLASSIC), classes_of(STAGES[-1]))
        links = re.findall(r"\[`(\w+)`\]\(\.\./\.\./((?:source|headers)/[^)]+)\)", (PAGES / "bridge.md").read_text())
        self.assertLessEqual(classes_of(STAGES[-1]), {name for name, path in links if path.startswith("source/stages")})
        for name, path in links:
            self.assertRegex((ROOT / path).read_text(), rf"(?m)^(class|struct) {name}\b|^\w.* {name}\(")

    def test_the_front_pages_command_builds_a_copy_with_clang_too(self):
        command = re.search(r"^g\+\+ (.*)", README, re.MULTILINE)[1].split()
        for compiler in ("g++", "clang++"):
            with tempfile.TemporaryDirectory() as scratch:
                folder = shutil.copytree(STAGES[-1].folder, Path(scratch) / "我的 游戏")
                subprocess.run([compiler, *STRICT, *command], cwd=folder, check=True)
                self.assertTrue((folder / "game").is_file())
