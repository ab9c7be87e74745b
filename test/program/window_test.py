"""Plays the real program with a real pointer. Run it under xvfb-run."""
import os
import subprocess
import time
import unittest

from harness import PROGRAM, ProgramTest, find_window, json_lines

# One still target a round, at (320, 180) on the 1280x720 screen.
STILL = """
world: { gravity: 0 }
disks: { a: { color: red, size: 2, points: 5, lifetime: 600 } }
launchers: { a: { x: 0.25, y: 0.75, angle: 0 } }
rounds: [{ speed: 0, shells: 9 }, { speed: 0, shells: 9 }]
"""
CARDS = """
cards: { boom: { name: Boom, effects: [{ effect: shockwave, radius: 2 }] } }
deck: { draft: 1 }
"""
TARGET = (320, 180)


class Window(ProgramTest):
    def start(self, *args):
        self.env["DISPLAY"] = os.environ["DISPLAY"]
        self.process = subprocess.Popen([PROGRAM, *args, "--mute"], cwd=self.folder, env=self.env)
        self.addCleanup(self.process.wait)
        self.addCleanup(self.process.kill)
        self.window = find_window("--pid", self.process.pid)
        self.xdotool("windowmove", self.window, 0, 0)
        self.size = (1280, 720)
        time.sleep(1)

    def xdotool(self, *args):
        return subprocess.run(["xdotool", *map(str, args)], check=True, stdout=subprocess.PIPE, text=True,
                              timeout=60).stdout

    def point(self, x, y):
        """Takes a place on the 1280x720 screen, wherever the picture now is in the window."""
        width, height = self.size
        scale = min(width / 1280, height / 720)
        self.xdotool("mousemove", round(width / 2 + (x - 640) * scale), round(height / 2 + (y - 360) * scale))
        time.sleep(0.5)

    def click(self, x, y):
        self.point(x, y)
        self.xdotool("click", 1)

    def events(self, name):
        return [event for event in json_lines((self.folder / "t").read_text()) if event["event"] == name]

    def wait_for(self, name, count):
        deadline = time.monotonic() + 30
        while len(self.events(name)) < count:
            self.assertLess(time.monotonic(), deadline, f"no {name} number {count}")
            time.sleep(0.05)
        return self.events(name)[-1]

    def quit_and_verify(self, x, y):
        self.click(x, y)
        self.assertEqual(self.process.wait(30), 0)
        return self.game("replay", "hit-ufo/last-game.yaml", "--verify").stdout

    def test_menu_hit_miss_resize_hit_game_over_restart(self):
        (self.folder / "hit-ufo/presets").mkdir(parents=True)
        (self.folder / "hit-ufo/presets/still.yaml").write_text(STILL)
        self.start("--trace", "t")
        self.click(640, 430)  # Choose a game.
        self.click(1020, 646)  # More.
        self.click(640, 152)  # The player's own.
        self.wait_for("DiskLaunched", 1)
        self.click(*TARGET)
        self.assertEqual(self.wait_for("DiskHit", 1)["points"], 5)

        self.wait_for("DiskLaunched", 2)
        self.click(960, 540)
        miss = self.wait_for("ShotMissed", 1)
        self.assertAlmostEqual(miss["x"], 24, delta=0.1)
        self.assertAlmostEqual(miss["y"], 4.5, delta=0.1)

        self.size = (800, 900)
        self.xdotool("windowsize", "--sync", self.window, *self.size)
        self.click(*TARGET)
        self.assertEqual(self.wait_for("GameOver", 1)["score"], 10)

        time.sleep(2.5)
        self.click(400, 614)  # Play again.
        self.assertEqual(self.wait_for("RoundStarted", 3)["round"], 1)
        self.xdotool("key", "Escape")
        self.assertIn("score 10, completed", self.quit_and_verify(640, 562))
        self.assertIn("best: 10", (self.folder / "hit-ufo/profile.yaml").read_text())

    def test_draft_hover_and_drag_a_card(self):
        (self.folder / "cards.yaml").write_text(STILL + CARDS)
        self.start("play", "cards.yaml", "--trace", "t")
        self.wait_for("DiskLaunched", 1)
        self.click(*TARGET)
        self.wait_for("RoundEnded", 1)
        time.sleep(2.5)
        self.click(640, 350)
        self.assertEqual(self.wait_for("CardDrafted", 1)["card"], "boom")

        self.wait_for("DiskLaunched", 2)
        self.point(640, 690)
        self.point(640, 565)  # On the card only if hovering has lifted it.
        self.xdotool("mousedown", 1)
        self.point(*TARGET)
        self.xdotool("mouseup", 1)
        self.assertEqual(self.wait_for("CardPlayed", 1)["card"], "boom")
        self.assertEqual(self.wait_for("GameOver", 1)["score"], 10)
        self.assertEqual(len(self.events("ShotFired")), 1)
        time.sleep(2.5)
        self.assertIn("verified", self.quit_and_verify(980, 614))


if __name__ == "__main__":
    unittest.main()
