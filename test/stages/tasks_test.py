"""./run stage from outside, and each stage's check on right and wrong answers."""

import json
import os
import subprocess
import unittest
from concurrent.futures import ThreadPoolExecutor

from rig import STAGES, files_of
from diffs import patched
from stages import PAGES, StageBuilder
from tasks import ROOT
from verdict import judge_files

# Plausible mistakes: a file of the right answer, with one part replaced.
WRONG = {
    1: ("main.cpp", "if (g_x < 60)\n        g_speed = 240;", "if (g_x < 60)\n        g_speed = -g_speed;"),
    2: ("main.cpp", "std::max(0, g_score - 5)", "g_score - 5"),
    3: ("FirstController.h", "m_state.isPaused || !m_disk", "!m_disk"),
    4: ("ScoreController.h", "m_streak + 1 : 0", "m_streak + 1 : m_streak"),
    5: ("DiskFactory.h", "while (BuiltCount() < count)", "while (count-- > 0)"),
    6: ("Actions.h", "        CCDelay::Update(seconds);\n", ""),
    7: ("PhysicsFlight.h", "touches == 2", "touches == 9"),
    8: ("RulesFile.h", 'node["trials"], 1, 100', 'node["trials"], 0, 100'),
}


def answer_to(stage):
    return patched(files_of(stage), (PAGES / f"answers/{stage.number}.diff").read_text())


def changed(files, name, old, new):
    assert old in files[name], old
    return files | {name: files[name].replace(old, new)}


def verdict_on(stage, files):
    return judge_files(StageBuilder(), stage, {name: text.encode() for name, text in files.items()}, "en")


def run(*words, **environment):
    return subprocess.run([ROOT / "run", "stage", *words], capture_output=True, text=True,
                          env=os.environ | {"LANGUAGE": "en"} | environment)


class Checks(unittest.TestCase):
    def test_the_answer_passes_and_the_untouched_stage_and_a_wrong_answer_fail(self):
        cases = [(stage, files, status) for stage in STAGES for files, status in (
            (answer_to(stage), "passed"), (files_of(stage), "failed"),
            (changed(answer_to(stage), *WRONG[stage.number]), "failed"))]
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            for (stage, _, status), verdict in zip(cases, pool.map(lambda case: verdict_on(*case[:2]), cases)):
                with self.subTest(stage.name):
                    self.assertEqual(verdict.status.value, status, verdict)

    def test_an_error_or_a_crash_is_placed_in_its_own_file(self):
        stage = STAGES[5]
        for files, status, file, code in (
                (changed(files_of(stage), "Actions.h", "isDone = m_secondsLeft", "isdone = m_secondsLeft"),
                 "unbuilt", "Actions.h", "isdone = m_secondsLeft <= 0;"),
                (stage.naive(files_of(stage), 1), "crashed", "SSAction.h", "action = nullptr;")):
            verdict = verdict_on(stage, files)
            self.assertEqual((verdict.status.value, verdict.file, verdict.code), (status, file, code))

    def test_a_usual_slip_is_explained_at_the_students_own_line(self):
        for number, file, old, new, cause, code in (
                (3, "UserGUI.h", "virtual void Restart() = 0;", "virtual void Restart() = 0; virtual void Pause() = 0;",
                 "An interface asks for Pause", "make_unique<FirstController>"),
                (6, "Actions.h", "CCDelay : public SSAction", "CCDelay : SSAction", "`public`", "CCDelay")):
            stage = STAGES[number - 1]
            verdict = verdict_on(stage, changed(files_of(stage), file, old, new))
            self.assertIn(cause, verdict.cause)
            self.assertIn(code, verdict.code)

    def test_a_mistake_in_the_rules_fails_the_first_claim_with_its_line(self):
        verdict = verdict_on(STAGES[7], changed(answer_to(STAGES[7]), "rules.yaml", "    trials: 3\n", ""))
        self.assertEqual((verdict.status.value, verdict.passed), ("failed", 0))
        self.assertIn("rules.yaml:10: the key 'trials' is missing", verdict.claims[0].seen)


class Command(unittest.TestCase):
    def test_a_check_gives_json(self):
        done = run("2", "--check", "--json")
        verdict = json.loads(done.stdout)
        self.assertEqual((done.returncode, verdict["task"], verdict["status"]), (1, "S2", "failed"))

    def test_hints_come_one_at_a_time_in_either_language(self):
        self.assertRegex(run("1", "--hint").stdout, "(?s)Hint 1 of 3.*./run stage 1 --hint 2")
        self.assertIn("全局变量", run("1", "--hint", "2", "--lang", "zh").stdout)

    def test_a_wrong_request_is_refused_with_its_cause(self):
        for words, cause in (([], "Stage 8"), (["9"], "from 1 to 8"), (["1", "--naive", "2"], "naive versions 1 to 1"),
                             (["1", "--display", "0"], "10 to 144"), (["1"], "no display")):
            done = run(*words, DISPLAY="", WAYLAND_DISPLAY="", SDL_VIDEODRIVER="")
            self.assertEqual(done.returncode, 2)
            self.assertIn(cause, done.stderr)

    def test_a_naive_version_is_built_and_opened_and_its_crash_is_named(self):
        done = run("7", "--naive", "2", "--display", "30", SDL_VIDEODRIVER="dummy")
        self.assertEqual(done.returncode, 1)
        self.assertRegex(done.stderr, r"(?s)IsLocked\(\) == false.*It crashed")
