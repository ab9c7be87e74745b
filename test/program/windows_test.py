"""Unzips the Windows build and uses it under Wine. Run it with `./run test windows`."""
import os
import pty
import re
import shutil
import subprocess
import sys
import tempfile
import time
import unittest
import zipfile
from pathlib import Path

import window_test
from harness import ROOT, ProgramTest, find_window

sys.path.append(str(ROOT / "test/stages"))
import play_test  # noqa: E402

SCRATCH = Path(tempfile.mkdtemp())
GAME = SCRATCH / "我的 游戏/hit-ufo"
EXE, COM = GAME / "hit-ufo.exe", GAME / "hit-ufo.com"
# Unless told not to, Wine asks for its own .NET and browser, writes menu entries and looks for a sound card.
WINE = {"WINEPREFIX": str(SCRATCH / "wine"), "WINEDEBUG": "-all", "LANG": "C.UTF-8", "LC_ALL": "",
        "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe,winealsa.drv=", "DISPLAY": os.environ["DISPLAY"]}
WINDOWS_DLLS = {"advapi32", "gdi32", "imm32", "kernel32", "msvcrt", "ole32", "oleaut32", "setupapi", "shell32",
                "user32", "version", "winmm"}


def output(*command, **env):
    return subprocess.run([*map(str, command)], check=True, stdout=subprocess.PIPE, text=True, timeout=300,
                          env=os.environ | WINE | env).stdout


def setUpModule():
    unittest.addModuleCleanup(shutil.rmtree, SCRATCH)
    with zipfile.ZipFile(ROOT / "build/windows/hit-ufo-windows.zip") as archive:
        archive.extractall(GAME.parent)
    start_wine()
    unittest.addModuleCleanup(stop_wine)


def start_wine(**env):
    # Its own programs would otherwise hold the pipes of the first command open.
    (SCRATCH / "wine").mkdir(exist_ok=True)
    for command in (["wineserver", "--persistent"], ["wine", "wineboot"]):
        subprocess.run(command, check=True, env=os.environ | WINE | env, timeout=600,
                       stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)


def stop_wine():
    """Ends the server of this test's own WINEPREFIX, and no other."""
    output("wineserver", "--kill")
    output("wineserver", "--wait")


class UnderWine(ProgramTest):
    """%APPDATA%\\hit-ufo leads to the test's own folder, where it would be on Linux."""

    def setUp(self):
        super().setUp()
        self.env |= WINE
        (self.folder / "hit-ufo").mkdir()
        (roaming,) = SCRATCH.glob("wine/drive_c/users/*/AppData/Roaming")
        (roaming / "hit-ufo").symlink_to(self.folder / "hit-ufo")
        self.addCleanup((roaming / "hit-ufo").unlink)

    def windows(self, *args, exe=COM, **options):
        return self.game(exe, *args, program="wine", **options)


class Zip(unittest.TestCase):
    def test_it_is_one_folder_with_all_that_a_user_needs(self):
        self.assertEqual(list(GAME.parent.iterdir()), [GAME])
        for name in ("START-HERE.txt", "README.md", "README.zh.md", "LICENSE", "docs/playing.md", "data/arcade.yaml",
                     "fonts/wqy-microhei.ttc", "licences/libsdl2.txt", "licences/fonts-inter.txt"):
            self.assertGreater((GAME / name).stat().st_size, 0)

    def test_the_exe_has_an_icon_no_console_and_only_windows_own_dlls(self):
        headers = output("x86_64-w64-mingw32-objdump", "-p", EXE)
        self.assertIn("(Windows GUI)", headers)
        self.assertLessEqual({name.lower() for name in re.findall(r"DLL Name: (\S+)\.", headers)}, WINDOWS_DLLS)
        self.assertIn("group_icon", output("wrestool", "-l", EXE))


class Stages(play_test.Play):
    """The stages, built by MinGW. They find their font where Windows keeps it."""

    libraries = ROOT / "build/windows/libraries"
    compiler = ["x86_64-w64-mingw32-g++-posix", "-static", f"-isystem{libraries}/include", f"-L{libraries}/lib"]
    more_libraries = ["-lfreetype", "-luuid", *(f"-l{name}" for name in sorted(WINDOWS_DLLS - {"msvcrt"}))]
    runner = ["wine"]
    environment = WINE | {"WINEDLLOVERRIDES": WINE["WINEDLLOVERRIDES"] + ";winedbg.exe="}  # Or a crash would wait.
    has_box2d_checks = False

    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        shutil.copy(GAME / "fonts/wqy-microhei.ttc", SCRATCH / "wine/drive_c/windows/Fonts/msyh.ttc")

    def folder_for(self, stage, rules=None):
        # From drive C, Debian's own font is out of sight.
        folder = Path(tempfile.mkdtemp(dir=SCRATCH / "wine/drive_c"))
        return shutil.copytree(super().folder_for(stage, rules), folder, dirs_exist_ok=True)


class Terminal(UnderWine):
    def test_every_command_works_with_chinese_names(self):
        (self.folder / "关 卡").mkdir()
        for exe in (COM, EXE):
            name = f"关 卡/飞碟{exe.suffix}.yaml"
            self.assertIn(name, self.windows("new", name, exe=exe).stdout)
            self.assertIn("exists", self.windows("new", name, exe=exe, status=1).stderr)
        (self.folder / "关 卡/子.yaml").write_text("extends: 飞碟.exe.yaml\nname: 黄昏\n")
        for command in (["check", "--print", "关 卡/子.yaml"], ["schema"], ["schema", "--markdown"], ["--version"],
                        ["simulate", "关 卡/子.yaml", "--games", 3]):
            self.assertEqual(self.windows(*command).stdout, self.game(*command).stdout)
        self.assertIn("simulate", self.windows("--help").stdout)

        self.windows("simulate", "关 卡\\子.yaml", "--record", "录像.yaml", "--trace", "事件", "--chart", "图.svg")
        self.assertIn("verified", self.windows("replay", "录像.yaml", "--verify").stdout)
        self.windows("replay", "录像.yaml", "--mute", "--frames", 5, "--screenshot", "截图.png")
        for name in ("事件", "图.svg", "录像.yaml"):
            self.assertNotIn(b"\r", (self.folder / name).read_bytes())
        self.assertGreater((self.folder / "截图.png").stat().st_size, 10000)
        self.assertIn("preset itself", self.windows("simulate", "关 卡/子.yaml", "--trace", "关 卡/子.yaml", status=1).stderr)
        self.assertRegex((self.folder / "关 卡/飞碟.exe.yaml").read_text(), r"\$schema=file:///Z:/.*%E6%88%91%E7%9A%84%20")

    def test_the_exit_status_is_right_and_a_bare_name_finds_the_terminals_program(self):
        (self.folder / "坏.yaml").write_text("extends: classic\n名字: 1\n")
        for exe in (COM, EXE):
            self.assertRegex(self.windows("check", "坏.yaml", exe=exe, status=1).stderr, "^坏.yaml:2:1: error: .*名字")
            self.assertTrue(self.windows("fly", exe=exe, status=2).stderr)
        self.windows("/c", "hit-ufo", "fly", exe="cmd", status=2, WINEPATH=f"Z:{GAME}")

    def test_a_console_shows_chinese_and_a_closed_pipe_is_a_quiet_exit(self):
        ours, theirs = pty.openpty()
        subprocess.run(["wine", COM, "check", "没有.yaml"], env=self.env, stdin=theirs, stdout=theirs, stderr=theirs)
        time.sleep(1)
        self.assertRegex(os.read(ours, 65536).decode(), "没.*有")
        reader, writer = os.pipe()
        os.close(reader)
        done = subprocess.run(["wine", COM, "simulate", "classic", "--json", "--games", "100000"], env=self.env,
                              stdout=writer, stderr=subprocess.PIPE, timeout=120)
        self.assertEqual((done.returncode, done.stderr), (0, b""))
        for file in (ours, theirs, writer):
            os.close(file)

    def test_long_games_verify_in_both_directions(self):
        for game in ("arcade --bot skilled --seed 2", "arcade --bot novice --seed 9", "swarm --bot novice",
                     "endless --bot perfect --ticks 108000", "practice --bot spam"):
            with self.subTest(game):
                self.game("simulate", *game.split(), "--record", "linux.yaml", "--trace", "linux")
                self.windows("simulate", *game.split(), "--record", "windows.yaml", "--trace", "windows")
                self.windows("replay", "linux.yaml", "--verify")
                self.game("replay", "windows.yaml", "--verify")
                self.assertTrue((self.folder / "linux").read_bytes() == (self.folder / "windows").read_bytes())

    def test_photos_are_decoded_and_an_svg_that_would_be_drawn_wrongly_is_refused_by_name(self):
        complaints = {"lossy.webp": "", "sideways.jpg": "", "mask-and-use.svg": "<mask>.*export it as PNG"}
        for name, complaint in complaints.items():
            shutil.copy(ROOT / "test/pictures" / name, self.folder)
            (self.folder / "a.yaml").write_text(f"extends: lesson\ndisks: {{ blue: {{ image: {name} }} }}")
            self.assertRegex(self.windows("check", "a.yaml", status=int(bool(complaint))).stderr, complaint or "^$")
        self.game("simulate", "a.yaml", "--record", "linux.yaml")
        self.windows("replay", "linux.yaml", "--mute", "--frames", 120)

    def test_sounds_are_decoded_and_games_with_bodies_verify(self):
        for name in ("ding.ogg", "ding.mp3"):
            (self.folder / "a.yaml").write_text(f"extends: lesson\nsounds: {{ hit: {name} }}")
            whole = (ROOT / "test/sounds" / name).read_bytes()
            (self.folder / name).write_bytes(whole)
            self.assertEqual(self.windows("check", "a.yaml").stderr, "")
            (self.folder / name).write_bytes(whole[:40])
            self.assertIn("damaged", self.windows("check", "a.yaml", status=1).stderr)
        for name in ("pegs", "intercept", "merge"):
            self.game("simulate", name, "--bot", "spam", "--record", "linux.yaml")
            self.windows("replay", "linux.yaml", "--verify")
        # The reader tries no built-in picture, so each is given as the designer's own.
        for folder in ("scenes", "pictures"):
            shutil.copytree(ROOT / "data" / folder, self.folder / folder)
            pictures = [f"{folder}/{file.name}" for file in (self.folder / folder).iterdir()]
            for first in range(0, len(pictures), 64):  # The limit of `frames`.
                frames = ", ".join(pictures[first:first + 64])
                (self.folder / "a.yaml").write_text(f"extends: lesson\ndisks: {{ blue: {{ frames: [{frames}] }} }}")
                self.assertEqual(self.windows("check", "a.yaml").stderr, "")

    def test_a_save_waits_for_a_file_that_another_program_holds(self):
        self.game("simulate", "classic", "--json", "--record", "held.yaml")
        (self.folder / "hold.c").write_text(
            '#include <stdio.h>\n#include <windows.h>\nint main(void) { FILE* file = fopen("held.yaml", "r");'
            ' puts(file ? "held" : "no file"); fflush(stdout); Sleep(1200); }')
        self.game("hold.c", "-o", "hold.exe", program="x86_64-w64-mingw32-gcc-posix")
        with subprocess.Popen(["wine", "hold.exe"], cwd=self.folder, env=self.env, stdout=subprocess.PIPE) as holder:
            self.assertEqual(holder.stdout.readline().strip(), b"held")
            self.windows("simulate", "classic", "--json", "--seed", 9, "--record", "held.yaml")
        self.assertIn("seed: 9\n", (self.folder / "held.yaml").read_text())

    def test_a_replay_of_the_first_release_opens_and_says_why_it_differs(self):
        errors = self.windows("replay", f"Z:{ROOT}/test/samples/replay-1-long.yaml", "--mute", "--frames", 2).stderr
        self.assertIn("C library", errors)

    def test_the_language_follows_the_windows_setting(self):
        def picture(*args, **env):
            # Wine takes the setting from LC_ALL, which the game itself must not see.
            (self.folder / "a.bat").write_text("set LC_ALL=\r\nset LANG=\r\n"
                                               f"hit-ufo --mute --frames 1 --screenshot a.png {' '.join(args)}\r\n")
            self.windows("/c", "a.bat", exe="cmd", WINEPATH=f"Z:{GAME}", **env)
            return (self.folder / "a.png").read_bytes()
        output("localedef", "-i", "zh_CN", "-f", "UTF-8", self.folder / "zh_CN.UTF-8")
        chinese = picture("--lang", "zh")
        self.assertNotEqual(picture(), chinese)
        setting = {"LOCPATH": str(self.folder), "LC_ALL": "zh_CN.UTF-8"}
        self.addCleanup(start_wine)
        self.addCleanup(stop_wine)
        stop_wine()
        start_wine(**setting)
        self.assertEqual(picture(**setting), chinese)


class Window(UnderWine, window_test.Window):
    """The games of window_test.py, with real clicks, and what is particular to Windows."""

    def start(self, *args, title="^Hit UFO$"):
        # As Explorer would: with no console and no streams.
        self.process = subprocess.Popen(["wine", "start", "/wait", "/d", f"Z:{self.folder}", f"Z:{EXE}", *args],
                                        cwd=self.folder, env=self.env, stdout=subprocess.DEVNULL)
        self.addCleanup(self.process.wait, 60)
        self.addCleanup(self.close)
        self.window = find_window("--name", title)
        time.sleep(3)
        self.xdotool("windowmove", self.window, 0, 0, "windowfocus", self.window)
        self.size = (1280, 720)
        time.sleep(1)

    def close(self):
        if self.process.poll() is None:
            stop_wine()
            start_wine()

    def test_two_saves_in_one_second_both_reload(self):
        file = self.folder / "关卡.yaml"
        file.write_text(window_test.STILL)
        self.start("play", file.name, "--trace", "t")
        second = int(time.time()) * 10**9
        for count, size in enumerate((3, 4), 2):
            self.wait_for("DiskLaunched", count - 1)
            draft = self.folder / "draft"
            draft.write_text(window_test.STILL.replace("size: 2", f"size: {size}"))
            os.utime(draft, ns=(second, second + size * 10**8))
            draft.replace(file)
            self.assertEqual(self.wait_for("DiskLaunched", count)["size"], size)
        self.xdotool("key", "Escape")
        self.click(640, 562)
        self.assertEqual(self.process.wait(30), 0)
        self.assertIn("width: 1280", (self.folder / "hit-ufo/window.yaml").read_text())

    def test_after_a_double_click_an_error_opens_a_box(self):
        self.start("play", "missing.yaml")
        geometry = self.xdotool("getwindowgeometry", "--shell", self.window)
        self.assertLess(int(geometry.split("HEIGHT=")[1].split()[0]), 300)
        self.xdotool("mousemove", "--window", self.window, 30, 30, "click", 1, "key", "Return")
        self.assertEqual(self.process.wait(30), 1)


if __name__ == "__main__":
    unittest.main()
