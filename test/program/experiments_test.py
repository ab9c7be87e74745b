"""The lessons' experiments do what their pages say. Run it under xvfb-run."""
import os
import re
import subprocess
import unittest

from harness import PROGRAM, ROOT, ProgramTest, find_window


class Experiments(ProgramTest):
    def open(self, lesson):
        program = self.enterContext(subprocess.Popen([PROGRAM.with_name(f"try-{lesson}")], stdout=subprocess.PIPE,
                                                     text=True, env=self.env | {"DISPLAY": os.environ["DISPLAY"]}))
        self.addCleanup(program.kill)
        self.window, self.lines = find_window("--pid", program.pid), program.stdout

    def click(self, x, y):
        """Gives the line that it prints."""
        subprocess.run(["xdotool", "mousemove", "--window", self.window, str(x), str(y), "click", "1"], check=True)
        return self.lines.readline()

    def test_the_pool_and_the_letters_print_what_their_pages_show(self):
        for name in ("03-pool", "08-post-office"):
            printed = self.game(program=PROGRAM.with_name(f"try-{name[:2]}")).stdout
            self.assertIn(f"```text\n{printed}```", (ROOT / f"docs/tour/{name}.md").read_text())

    def test_a_giant_costs_the_grid_much_and_the_quadtree_nothing(self):
        self.open("09")
        self.lines.readline()
        before, after = ([[*map(int, side)] for side in re.findall(r"examined (\d+).*?found (\d+)", line)]
                         for line in (self.click(200, 450), self.click(100, 670)))
        self.assertEqual(len({found for _, found in before + after}), 1)
        self.assertGreater(after[0][0], before[0][0] + 5)
        self.assertEqual(after[1][0], before[1][0])

    def test_the_fan_widens_only_when_both_limits_allow_and_a_small_hand_keeps_its_gap(self):
        self.open("10")
        self.assertRegex(self.click(130, 140), "totalDegrees = 70: .* -30.0 degrees")
        self.assertRegex(self.click(130, 220), "widestGapDegrees = 16: .* -32.0 degrees")
        self.assertRegex(self.click(70, 60), "count = 4: .* -24.0 degrees")


if __name__ == "__main__":
    unittest.main()
