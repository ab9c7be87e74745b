"""Follows docs/designing.md, step by step."""
import re
import shlex
import unittest

from harness import ROOT, ProgramTest, json_lines


class Guide(ProgramTest):
    def test_every_example_works(self):
        """A yaml block opens with a comment that says where it goes. A text block is the last output."""
        output = ""
        blocks = re.findall(r"```(\w+)\n(.*?)```", (ROOT / "docs/designing.md").read_text(), re.S)
        for language, body in blocks:
            if language == "sh":
                for line in body.splitlines():
                    output = self.run_line(line)
            elif language == "yaml":
                self.edit(body)
            else:
                self.assertEqual(output, body)

        self.game("simulate", "my.yaml", "--bot", "skilled", "--trace", "t")
        trace = json_lines((self.folder / "t").read_text())
        self.assertIn("moth", {event.get("kind") for event in trace})
        self.assertIn(3, {event.get("round") for event in trace})
        self.assertIn("hailstorm", {event.get("card") for event in trace})

    def test_the_default_report_tells_how_people_fare(self):
        rows = [line.split() for line in self.game("simulate", "invasion").stdout.splitlines()[-4:]]
        wins = {bot: int(share.rstrip("%")) for bot, share, *_ in rows}
        self.assertLess(wins["casual"] + 50, wins["expert"])

    def test_every_recipe_is_clean_and_does_what_it_says(self):
        signs = {"wave": "DiskEscaped", "loop": "DiskEscaped", "dodge": "DiskChanged", "moles": "DiskVanished",
                 "boss": "DiskChanged", "clock": "CounterChanged", "clean": "PointsAwarded", "pickup": "DiskHit",
                 "relic": "ShockwaveSpread", "range": "DiskHit", "wall": "DisksCollided", "sling": "DiskHit",
                 "juggle": "DiskTouched", "waves": "DiskHit"}
        for body in re.findall(r"```yaml\n(.*?)```", (ROOT / "docs/recipes.md").read_text(), re.S):
            self.edit(body)
        self.assertEqual({file.stem for file in self.folder.glob("*.yaml")}, set(signs))
        for name, sign in signs.items():
            events = set()
            for bot in ("spam",) if name in ("sling", "juggle") else ("spam", "skilled"):
                self.assertEqual(self.game("simulate", f"{name}.yaml", "--bot", bot, "--trace", "t").stderr, "")
                trace = [event["event"] for event in json_lines((self.folder / "t").read_text())]
                self.assertIn("GameOver", trace, name)
                events.update(trace)
            self.assertIn(sign, events, name)

    def test_the_chinese_recipes_are_the_same_games(self):
        english, chinese = (re.findall(r"```yaml\n.*?\n(.*?)```", re.sub(r" # .*", "", (ROOT / page).read_text()), re.S)
                            for page in ("docs/recipes.md", "docs/zh/recipes.md"))
        self.assertEqual(english, chinese)

    def run_line(self, line):
        program, *args = shlex.split(line, comments=True)
        self.assertEqual(program, "./run")
        if args[0] == "play":
            return self.unseen(*args, "--mute", "--frames", 5).stderr
        is_broken = "oops.yaml" in args
        errors = self.game(*args, status=int(is_broken)).stderr
        self.assertEqual(bool(errors), is_broken, errors)
        return errors

    def edit(self, body):
        name, place, lines = re.fullmatch(r"# (\S+), ([^\n]*)\n(.*)", body, re.S).groups()
        file = self.folder / name
        if place == "a new file":
            file.write_text(lines)
        elif place == "at the end":
            file.write_text(file.read_text() + lines)
        else:
            heading = "\n" + place.removeprefix("under ") + "\n"
            self.assertIn(heading, file.read_text())
            file.write_text(file.read_text().replace(heading, heading + lines))


if __name__ == "__main__":
    unittest.main()
