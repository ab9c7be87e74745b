"""./run tour and ./run grade, from outside. UFO_PROGRAM is a debug build."""

import csv
import io
import json
import os
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from answers import answer_to, spoiled
from tasks import COURSE, task_named

GAME = os.environ["UFO_PROGRAM"]


def run(*command, **options):
    return subprocess.run(command, capture_output=True, encoding="utf-8", env={**os.environ, "LANGUAGE": "en"},
                          **options)


def tour(*words, **options):
    return run(COURSE / "debugger/start", GAME, *words, **options)


def grade(*words):
    return run(sys.executable, "-B", COURSE / "tools/grade.py", GAME, *words)


class Tour(unittest.TestCase):
    def test_gdb_speaks_chinese_and_asks_before_it_shows(self):
        done = tour("1", "--lang", "zh", "--batch")
        self.assertEqual(done.returncode, 0, done.stderr)
        self.assertRegex(done.stdout, "(?s)第 7 站.*先猜一猜.*第 8 站.*4 个，而不是 30 个")

    def test_step_enters_deliver(self):
        done = tour("8", input="continue\ncontinue\n" + "step\n" * 40)
        self.assertRegex(done.stdout, "PostOffice<.*>::Deliver<|PostOffice::Deliver ")

    def test_hints_come_one_at_a_time(self):
        first, second = tour("4", "--hint").stdout, tour("4", "--hint", "2").stdout
        self.assertTrue("m_make" in first and "AdvanceChild" not in first and "AdvanceChild" in second)
        self.assertEqual(tour("4", "--hint", "9").returncode, 2)

    def test_a_check_gives_json(self):
        done = tour("6", "--check", "--json")
        verdict = json.loads(done.stdout)
        self.assertEqual((done.returncode, verdict["status"], verdict["passed"]), (1, "failed", 1))
        self.assertEqual([claim["holds"] for claim in verdict["claims"]], [False, True, False])


class Grade(unittest.TestCase):
    def test_a_class_is_marked_whatever_its_answers_do_and_its_names_stay_text(self):
        right = answer_to(task_named("0"))
        line = str(right.splitlines().index("    saucer.armour = 3;") + 1)

        def doing(code):
            return spoiled(right, "saucer.armour = 3;", code, "#include <memory>", "#include <bits/stdc++.h>").encode()

        students = {  # The file, and then the name's cell, the status, the line and a word of the cause.
            "张三": (("// 作业\n" + right).replace("\n", "\r\n").encode("gbk", "replace"), "张三", "passed", "", ""),
            "Li, \"Si\"": (right.encode("utf-16"), "Li, \"Si\"", "passed", "", ""),
            "=1+1": (doing('for (;;) std::puts("  ok    yes");'), "'=1+1", "hung", line, "loop"),
            "007": (doing("std::unique_ptr<Saucer>()->armour = 3;"), "'007", "crashed", line, "null"),
            "@a": (doing("Repair(saucer); ++saucer.armour;"), "'@a", "crashed", line, "stack"),
            "May 5": (doing("std::exit(0);"), "'May 5", "crashed", "", "ended"),
            "throws": (doing('throw std::runtime_error("oops");'), "throws", "crashed", line, "oops"),
            "leaks": (doing("saucer.armour = *new int(3);"), "leaks", "failed", line, "leaks"),
            "typo": (doing("saucer.armor = 3;"), "typo", "unbuilt", line, "armor"),
            "22331002 李娜": (doing("saucer.armour = 3；"), "22331002 李娜", "unbuilt", line, "Chinese punctuation"),
            "absent": (None, "absent", "missing", "", "00-cpp.cpp"),
        }
        with tempfile.TemporaryDirectory(prefix="my class ") as folder:
            for name, (content, *_) in students.items():
                (Path(folder) / name / "work").mkdir(parents=True)
                if content:
                    (Path(folder) / name / "work/00-CPP.cpp").write_bytes(content)
            # An experiment is named as its lesson's exercise is, and is no answer.
            (Path(folder) / "absent/experiments").mkdir()
            (Path(folder) / "absent/experiments/09-spatial.cpp").write_text("int main() {}")
            done = grade(folder)

        self.assertEqual((done.returncode, done.stdout[:1]), (0, "\ufeff"), done.stderr)
        rows = {row["student"]: row for row in csv.DictReader(io.StringIO(done.stdout[1:]))}
        self.assertEqual(len(rows), len(students))
        for _, cell, status, number, word in students.values():
            self.assertEqual((rows[cell]["task"], rows[cell]["status"], rows[cell]["line"]), ("00", status, number))
            self.assertIn(word, rows[cell]["cause"])

    def test_a_wrong_folder_is_explained(self):
        with tempfile.TemporaryDirectory() as folder:
            self.assertIn("no subfolders", grade(folder).stderr)
            self.assertIn("no folder", grade(folder + "/none").stderr)
            (Path(folder) / "a").mkdir()
            self.assertIn("no task 'A9'", grade(folder, "--tasks", "A9").stderr)
            self.assertIn("BrakeStep.h", grade(folder).stderr)


if __name__ == "__main__":
    unittest.main()
