"""The designer's loop: --set, --sweep, their own presets by name, and files that must survive it."""
import re
import unittest

from harness import ProgramTest, json_lines


class Designer(ProgramTest):
    def printed(self, preset, *settings):
        return self.game("check", preset, "--print", *(word for one in settings for word in ("--set", one))).stdout

    def test_set_gives_what_an_edit_would(self):
        (self.folder / "a.yaml").write_text("extends: classic\nname: 'A: b'\nscoring: { streak: { every: 2 } }\n"
                                            "disks: { red: { color: '#f00', size: [1, 3] }, blue: null }\n")
        self.assertEqual(self.printed("classic", "name=A: b", "disks.RED.colour=#f00", "disks.red.size=[1, 3]",
                                      "disks.blue=null", "scoring.streak.every=2"), self.printed("a.yaml"))
        self.assertEqual(re.findall(r"quota: (\d+)", self.printed("classic", "rounds.2.quota=9")), list("09000"))

    def test_the_report_and_the_chart_are_the_same_for_any_number_of_jobs(self):
        def outputs(jobs):
            games = ("simulate", "formation", "--games", 7, "--bot", "median", "--jobs", jobs)
            report = self.game(*games, "--chart", f"{jobs}.svg").stdout
            return report, (self.folder / f"{jobs}.svg").read_text(), self.game(*games, "--json").stdout

        self.assertEqual(outputs(1), outputs(3))
        self.game("simulate", "--jobs", 0, status=2)

    def test_a_wrong_set_names_its_cause(self):
        for setting, words in (("disks.scuot.size=3", "did you mean 'scout'"), ("rounds.0.quota=1", "from 1 to 8"),
                               ("disks.scout.sise=3", "did you mean 'size'"), ("world.gravity.x=1", "one value"),
                               ("disks.scout.size=99", "--set:1:18: error"), ("disks.scout.size=[1,", "error"),
                               ("extends=classic", "edit the file"), ("world..=1", "error")):
            self.assertIn(words, self.game("simulate", "--set", setting, status=1).stderr)
        for usage in (["--set", "size"], ["--sweep", "a=1,,2"]):
            self.game("simulate", *usage, status=2)

    def test_a_sweep_plays_each_value_as_set_would(self):
        games = json_lines(self.game("simulate", "classic", "--games", 2, "--json",
                                     "--sweep", "disks.red.size=0.5,[1,2]").stdout)
        self.assertEqual([game.pop("sweep") for game in games], [0.5, 0.5, [1, 2], [1, 2]])
        self.assertEqual(games[2:], json_lines(self.game("simulate", "--set", "disks.red.size=[1,2]", "classic",
                                                         "--games", 2, "--json").stdout))
        self.assertRegex(self.game("simulate", "classic", "--sweep", "rounds.2.quota=1,11").stdout,
                         r"\n1 +100% .*\n11 +0% ")
        self.assertEqual(self.game("simulate", "--json", "--sweep", "world.height=18,0", status=1).stdout, "")

    def test_the_report_sets_hits_against_the_quota(self):
        report = self.game("simulate", "classic", "--bot", "perfect", "--set", "rounds.2.quota=7").stdout
        self.assertRegex(report, r"\n2 .* 7 +10 / 10 / 10 ")

    def test_a_name_finds_the_players_own_preset(self):
        (self.folder / "hit-ufo/presets").mkdir(parents=True)
        (self.folder / "hit-ufo/presets/Mine.yml").write_text("extends: classic")
        self.assertIn("Mine: 1 game", self.game("simulate", "mine").stdout)
        self.assertIn("did you mean 'Mine'", self.game("play", "mien", status=1).stderr)

    def test_an_output_replaces_only_a_file_of_its_own_kind(self):
        def write(flag, name, **options):
            if flag == "--screenshot":
                return self.unseen("--mute", "--frames", 1, flag, name, **options)
            return self.game("simulate", "classic", flag, name, **options)
        flags = ("--trace", "--record", "--chart", "--screenshot")
        self.game("new", "preset")
        for flag in flags * 2:
            write(flag, flag[2:])
        before = {file: file.read_bytes() for file in self.folder.iterdir() if file.is_file()}
        for flag in flags:
            for other in {file.name for file in before} - {flag[2:]}:
                self.assertIn("would destroy it", write(flag, other, status=1).stderr)
        self.unseen("--trace", "preset", status=1)
        self.assertEqual({file: file.read_bytes() for file in before}, before)
        self.assertIn("two options", self.game("simulate", "--trace", "x", "--record", "./x", status=1).stderr)


if __name__ == "__main__":
    unittest.main()
