"""The command line, as a script sees it."""
import os
import subprocess
import unittest
from xml.etree import ElementTree

from harness import PROGRAM, ROOT, ProgramTest, json_lines


class Commands(ProgramTest):
    def test_help_and_version(self):
        self.assertIn("simulate", self.game("--help").stdout)
        self.assertRegex(self.game("--version").stdout, r"^hit-ufo \d+\.\d+\.\d+\n")

    def test_wrong_usage_exits_2(self):
        for args in ("fly", "check", "simulate --bot ace", "simulate --games 0", "play --seed -1",
                     "play --window big", "play --screenshot a.png", "play --lang fr"):
            with self.subTest(args):
                self.assertTrue(self.game(*args.split(), status=2).stderr)

    def test_an_option_without_its_value_says_what_to_give(self):
        for flag, form in (("--seed", "N"), ("--window", "WxH"), ("--record", "FILE")):
            told = self.game("play", flag, status=2).stderr
            self.assertEqual(told.splitlines()[0], f"{flag}: give {form} after it")

    def test_an_option_is_not_taken_for_a_value_nor_a_bad_date_for_a_second_preset(self):
        for words in ("simulate --record", "simulate --trace", "simulate --chart", "play --frames 1 --screenshot",
                      "new a.yaml --from", "play --seed", "play --bot", "check arcade --set", "simulate --sweep",
                      "--window"):
            for value in ("--lang=en", "-h", ""):
                told = self.game(*words.split(), value, status=2).stderr
                self.assertRegex(told, f"^{words.split()[-1]}: give .* after it")
        told = self.game("play", "--frames", 1, "--click", "1,2", "--mute", status=2).stderr
        self.assertRegex(told, "^--click: give FRAME,X,Y after it")
        self.assertIn("'classic' is no date", self.game("simulate", "lesson", "--daily", "classic", status=2).stderr)

    def test_a_missing_or_bad_preset_exits_1_with_the_cause(self):
        (self.folder / "bad.yaml").write_text("extends: classic\nworld: { gravity: .nan }\n")
        for command in ("play", "simulate", "check"):
            self.assertIn("did you mean 'arcade'", self.game(command, "arcde", status=1).stderr)
            self.assertRegex(self.game(command, "bad.yaml", status=1).stderr, r"^bad.yaml:2:19: error: ")
        self.assertIn("directory", self.game("check", ".", status=1).stderr)
        self.assertIn("no round 6", self.game("play", "classic", "--round", 6, status=1).stderr)

    def test_with_no_display_it_says_so(self):
        self.assertIn("no display", self.game("play", status=1).stderr)

    def test_with_no_audio_device_it_warns_once_and_plays(self):
        errors = self.unseen("play", "--frames", 30, SDL_AUDIODRIVER="absent").stderr
        self.assertRegex(errors, r"^hit-ufo: warning: no audio device[^\n]*\n$")
        self.assertEqual(self.unseen("play", "--frames", 30, SDL_AUDIODRIVER="dummy").stderr, "")

    def test_json_and_trace_agree(self):
        out = self.game("simulate", "classic", "--seed", "010", "--games", 2, "--json", "--trace", "t").stdout
        games = json_lines(out)
        trace = json_lines((self.folder / "t").read_text())
        self.assertEqual([(g["seed"], g["rounds"], g["completed"], g["launched"]) for g in games],
                         [(10, 5, True, 50), (11, 5, True, 50)])
        self.assertEqual(sum(e["points"] for e in trace if e["event"] == "DiskHit"),
                         sum(g["score"] for g in games))
        launch = next(e for e in trace if e["event"] == "DiskLaunched")
        self.assertEqual(set(launch), set("tick event id kind round trial size speed angle x y".split()))

    def test_ticks_cuts_a_game_short(self):
        (game,) = json_lines(self.game("simulate", "--ticks", 100, "--json").stdout)
        self.assertEqual((game["ticks"], game["completed"]), (100, False))

    def test_a_seed_gives_the_same_screenshot_every_time(self):
        def picture(seed):
            self.unseen("play", "classic", "--seed", seed, "--bot", "novice", "--mute", "--frames", 150,
                        "--screenshot", "a.png")
            return (self.folder / "a.png").read_bytes()
        self.assertEqual(picture(1), picture(1))
        self.assertNotEqual(picture(1), picture(2))

    def test_the_first_language_follows_the_locale(self):
        def picture(*args, **env):
            self.unseen(*args, "--mute", "--frames", 1, "--screenshot", "a.png", **env)
            return (self.folder / "a.png").read_bytes()
        self.assertEqual(picture(LANG="zh_CN.UTF-8"), picture("--lang", "zh"))
        self.assertNotEqual(picture(LANG="zh_CN.UTF-8"), picture(LANG="de_DE.UTF-8"))

    def test_new_writes_a_preset_that_plays_and_never_overwrites(self):
        for name, source in (("a.yaml", ()), ("b.yaml", ("--from", "classic")), ("c.yaml", ("--from", "endless"))):
            self.game("new", name, *source)
            before = (self.folder / name).read_bytes()
            self.assertEqual(self.game("check", name).stderr, "")
            self.assertGreater(json_lines(self.game("simulate", name, "--ticks", 600, "--json").stdout)[0]["hit"], 0)
            self.assertIn("exists", self.game("new", name, "--from", "swarm", status=1).stderr)
            self.assertEqual((self.folder / name).read_bytes(), before)

    def test_the_chart_is_well_formed_whatever_the_presets_name(self):
        (self.folder / "a.yaml").write_text("extends: classic\nname: '<a> & 飞碟'\n")
        self.game("simulate", "a.yaml", "--chart", "a.svg")
        self.assertIn("<a> & 飞碟", "".join(ElementTree.parse(self.folder / "a.svg").getroot().itertext()))

    def test_a_replay_that_diverges_fails_to_verify_but_still_opens(self):
        self.game("simulate", "classic", "--seed", 1, "--record", "r.yaml")
        self.game("replay", "r.yaml", "--verify")
        replay = self.folder / "r.yaml"
        replay.write_text(replay.read_text().replace("seed: 1", "seed: 2"))
        self.assertIn("at tick 60 ", self.game("replay", "r.yaml", "--verify", status=1).stderr)
        shown = self.unseen("replay", "r.yaml", "--mute", "--frames", 2)
        self.assertIn("score", shown.stdout)
        self.assertIn("warning: the game differs", shown.stderr)
        replay.write_text(replay.read_text()[:1500])
        self.assertRegex(self.game("replay", "r.yaml", status=1).stderr, r"^r.yaml:\d+:\d+: error: ")

    def test_an_unwritable_path_is_named(self):
        for flag in ("--trace", "--record", "--chart"):
            for path in ("missing/file", "/dev/full"):
                self.assertIn(f"{path}: error: cannot write", self.game("simulate", "classic", flag, path, status=1).stderr)
        self.assertIn("missing/a.png", self.unseen("--frames", 1, "--screenshot", "missing/a.png", status=1).stderr)

    def test_a_full_disk_leaves_the_old_file_and_no_half_of_a_new_one(self):
        def on_full_disk(*args):
            errors = self.game("--fsize=1000", PROGRAM, *args, program="prlimit", status=1, SDL_VIDEODRIVER="dummy").stderr
            self.assertIn("File too large", errors)

        for args in ("simulate classic --json --record a", "simulate classic --json --chart b",
                     "--frames 1 --mute --screenshot c"):
            self.game(*args.split(), SDL_VIDEODRIVER="dummy")
            before = (self.folder / args[-1]).read_bytes()
            on_full_disk(*args.split())
            self.assertEqual((self.folder / args[-1]).read_bytes(), before)
        on_full_disk("new", "mine.yaml")
        on_full_disk("simulate", "classic", "--record", "fresh.yaml")
        self.assertEqual({path.name for path in self.folder.iterdir()}, {"a", "b", "c", "hit-ufo"})
        on_full_disk("simulate", "classic", "--trace", "t")

    def test_a_scripted_run_leaves_the_players_files_alone(self):
        self.unseen("play", "lesson", "--seed", 36, "--click", "80,1000,344", "--frames", 600)
        self.assertEqual([path for path in self.folder.rglob("*") if path.is_file()], [])

    def test_a_character_that_no_font_has_is_named_at_its_line(self):
        (self.folder / "a.yaml").write_text("extends: classic\nname: 飞碟 🛸 ❤️\ndescription: ก\n")
        warnings = [line for line in self.game("check", "a.yaml").stderr.splitlines() if "warning" in line]
        self.assertEqual(warnings, ["a.yaml:3:14: warning: no font of the game has 'ก' (U+0E01)"])
        self.assertIn("joined from several", self.game("check", "classic", "--set", "name=👩\u200d🚀").stderr)

    def test_no_output_overwrites_the_preset(self):
        self.game("new", "a.yaml")
        for flag in ("--trace", "--record", "--chart"):
            self.assertIn("preset itself", self.game("simulate", "a.yaml", flag, "./a.yaml", status=1).stderr)
        self.game("check", "a.yaml")

    def test_a_closed_pipe_is_a_quiet_exit(self):
        reader, writer = os.pipe()
        os.close(reader)
        done = subprocess.run([PROGRAM, "simulate", "classic", "--json", "--games", "100000"],
                              stdout=writer, stderr=subprocess.PIPE, timeout=60)
        os.close(writer)
        self.assertEqual((done.returncode, done.stderr), (0, b""))

    def test_the_manual_names_every_option(self):
        manual = (ROOT / "docs/commands.md").read_text()
        page = (ROOT / "resources/build/desktop/hit-ufo.6").read_text().replace("\\-", "-")
        for command in ("play", "simulate", "check", "new", "schema", "replay"):
            for line in self.game(command, "--help").stdout.splitlines():
                if line.startswith("  --"):
                    self.assertIn(line.split()[0], manual)
                    self.assertIn(line.split()[0], page)


if __name__ == "__main__":
    unittest.main()
