"""How the real program behaves on a desktop with a window manager. Run it under xvfb-run, at 1600x1000."""
import os
import re
import subprocess
import time
import unittest
from pathlib import Path
from urllib.parse import unquote, urlparse

from harness import PROGRAM, ROOT, ProgramTest, find_window, json_lines


def output(*command):
    return subprocess.run([*map(str, command)], check=True, stdout=subprocess.PIPE, text=True, timeout=60).stdout


class Desktop(ProgramTest):
    @classmethod
    def setUpClass(cls):
        manager = cls.enterClassContext(subprocess.Popen(["openbox"], stderr=subprocess.DEVNULL))
        cls.addClassCleanup(manager.terminate)
        time.sleep(1)

    def start(self, *args):
        self.process = self.enterContext(subprocess.Popen([PROGRAM, *args, "--mute"], cwd=self.folder,
                                                          env=self.env | {"DISPLAY": os.environ["DISPLAY"]}))
        self.addCleanup(self.process.kill)
        self.window = find_window("--pid", self.process.pid)
        time.sleep(1)

    def stop(self):
        time.sleep(0.7)
        self.process.terminate()
        self.assertEqual(self.process.wait(30), 0)

    def place(self):
        facts = output("xwininfo", "-id", self.window)
        return [int(re.search(rf"{name}: +(-?\d+)", facts)[1])
                for name in ("Absolute upper-left X", "Absolute upper-left Y", "Width", "Height")]

    def test_the_window_opens_where_it_was_closed_but_a_size_for_one_run_is_not_kept(self):
        self.start()
        self.assertEqual(self.place(), [160, 140, 1280, 720])
        output("xdotool", "windowsize", "--sync", self.window, 900, 600, "windowmove", "--sync", self.window, 200, 90)
        time.sleep(0.5)
        moved = self.place()
        output("xdotool", "key", "F11", "sleep", 1, "key", "F11")
        self.stop()
        self.start("--window", "320x180")
        self.assertEqual(self.place()[2:], [320, 180])
        self.stop()
        for _ in range(2):
            self.start()
            self.assertEqual(self.place(), moved)
            self.stop()

    def test_a_place_off_the_screen_or_a_damaged_one_gives_a_window_on_it(self):
        (self.folder / "hit-ufo").mkdir()
        for text, place in (("{x: 9000, y: -500, width: 800, height: 450}", [800, 40, 800, 450]),
                            ("width: [", [160, 140, 1280, 720])):
            (self.folder / "hit-ufo/window.yaml").write_text(text)
            self.start()
            self.assertEqual(self.place(), place)
            self.stop()

    def test_a_maximised_window_comes_back_so_and_keeps_its_own_size(self):
        (self.folder / "hit-ufo").mkdir()
        file = self.folder / "hit-ufo/window.yaml"
        file.write_text("{x: 100, y: 100, width: 800, height: 450, maximised: true}\n")
        before = file.read_text()
        self.start()
        self.assertEqual(self.place()[2], 1600)
        self.stop()
        self.assertEqual(file.read_text(), before)

    def test_the_compositor_is_left_on_and_keys_work_on_a_russian_layout(self):
        output("setxkbmap", "ru")
        self.addCleanup(output, "setxkbmap", "us")
        self.start("play", "classic", "--trace", "t")
        self.assertIn("not found", output("xprop", "-id", self.window, "_NET_WM_BYPASS_COMPOSITOR").replace(
            "no such atom", "not found"))
        output("xdotool", "key", 33, "sleep", 0.6, "key", 27)  # The places of P and R.
        self.stop()
        events = json_lines((self.folder / "t").read_text())
        self.assertEqual([event["tick"] for event in events if event["event"] == "RoundStarted"], [0, 0])

    def test_the_language_follows_the_environment(self):
        def picture(*args, **env):
            self.unseen(*args, "--mute", "--frames", 1, "--screenshot", "a.png", **env)
            return (self.folder / "a.png").read_bytes()
        chinese = picture("--lang", "zh")
        for env, is_chinese in (({"LC_ALL": "zh_CN.UTF-8", "LANG": "en_US.UTF-8"}, True),
                                ({"LC_ALL": "de_DE.UTF-8", "LANG": "zh_CN.UTF-8"}, False),
                                ({"LC_ALL": "", "LC_MESSAGES": "zh_TW"}, True),
                                ({"LANGUAGE": "fr:zh_CN:en", "LC_ALL": "en_US.UTF-8"}, True),
                                ({"LANGUAGE": "en", "LANG": "zh_CN.UTF-8"}, False)):
            self.assertEqual(picture(**env) == chinese, is_chinese, env)

    def test_an_empty_data_home_counts_as_unset(self):
        self.unseen("--mute", "--frames", 1, XDG_DATA_HOME="", HOME=str(self.folder))
        self.assertTrue((self.folder / ".local/share/hit-ufo/presets").is_dir())

    def test_a_new_preset_names_its_schema_by_a_uri(self):
        self.game("new", "a.yaml")
        uri = urlparse((self.folder / "a.yaml").read_text().splitlines()[0].split("$schema=")[1])
        self.assertEqual((uri.scheme, Path(unquote(uri.path))), ("file", ROOT / "data/preset.schema.json"))

    def test_a_save_is_flushed_before_it_replaces_the_old_file(self):
        self.unseen("-f", "-o", "calls", "-e", "trace=fsync,/^rename", PROGRAM, "play", "lesson", "--bot", "perfect",
                    "--mute", "--frames", 200, "--record", "last-game.yaml", program="strace")
        self.assertRegex((self.folder / "calls").read_text(), r"fsync.*\n.*rename.*last-game.yaml.*\n.*fsync")


if __name__ == "__main__":
    unittest.main()
