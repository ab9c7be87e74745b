"""Plays the example game with real keys and a real pointer. Run it under xvfb-run."""
import os
import queue
import re
import subprocess
import threading
import time
import unittest

from harness import PROGRAM, ROOT, ProgramTest, find_window

PONG = PROGRAM.with_name("pong")


def output(*command):
    return subprocess.run([*map(str, command)], check=True, stdout=subprocess.PIPE, text=True, timeout=60).stdout


class Example(ProgramTest):
    def start(self, settings):
        (self.folder / "s.yaml").write_text(settings)
        pong = self.enterContext(subprocess.Popen([PONG, "s.yaml"], cwd=self.folder, stdout=subprocess.PIPE, text=True,
                                                  env=self.env | {"DISPLAY": os.environ["DISPLAY"]}))
        self.addCleanup(pong.kill)
        self.scores = queue.Queue()
        threading.Thread(target=lambda: [self.scores.put(line.strip()) for line in pong.stdout], daemon=True).start()
        window = find_window("--pid", pong.pid)
        output("xdotool", "windowmove", window, 0, 0, "mousemove", 640, 400)

    def test_a_held_key_decides_the_match_and_the_button_starts_another(self):
        # Paddles this long return the first shots unless they are moved.
        self.start("points: 1\nseed: 0\nball: { speed: 30 }\npaddle: { length: 9 }\n")
        winners = []
        for up, down in (("Up", "s"), ("Up", "s"), ("w", "Down")):
            output("xdotool", "keydown", up, "keydown", down, "click", 1)
            winners.append(self.scores.get(timeout=60))
            output("xdotool", "keyup", up, "keyup", down)
            time.sleep(0.5)
            self.assertTrue(self.scores.empty())
        # The first match was under way before any key was down.
        self.assertEqual(winners[1:], ["0 : 1", "1 : 0"])

    def test_a_mistake_in_its_settings_is_named_at_its_line(self):
        (self.folder / "s.yaml").write_text("points: 3\nbal: { speed: 9 }\n")
        self.assertRegex(self.game("s.yaml", program=PONG, status=1).stderr, r"(?s)^s.yaml:2:1: error.*'ball'")
        self.assertIn("no display", self.game(program=PONG, status=1).stderr)

    def test_it_stands_on_the_engine_alone(self):
        includes = re.findall(r'#include "(\w+)', (ROOT / "docs/examples/pong/main.cpp").read_text())
        self.assertEqual(set(includes), {"engine"})
        link = output("ninja", "-C", PROGRAM.parent, "-t", "commands", "-s", "pong")
        self.assertEqual(set(re.findall(r"libufo_(\w+)", link)), {"engine", "physics", "picture", "platform"})


if __name__ == "__main__":
    unittest.main()
