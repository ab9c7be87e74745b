"""What the tests of the real program share."""
import json
import os
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = Path(os.environ.get("UFO_PROGRAM", ROOT / "build/release/hit-ufo"))


class ProgramTest(unittest.TestCase):
    """Gives each test an empty folder to run in, which also holds the player's files."""

    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.env = os.environ | {"XDG_DATA_HOME": str(self.folder), "LANG": "C", "LANGUAGE": ""}
        for name in ("DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "SDL_VIDEODRIVER"):
            self.env.pop(name, None)

    def game(self, *args, status=0, program=PROGRAM, **env):
        done = subprocess.run([program, *map(str, args)], cwd=self.folder, env=self.env | env,
                              capture_output=True, text=True, timeout=300)
        self.assertEqual(done.returncode, status, done.stderr)
        return done

    def unseen(self, *args, **options):
        """Runs a command that opens a window, with no display."""
        return self.game(*args, "--window", "640x360", SDL_VIDEODRIVER="dummy", **options)


def find_window(*criteria):
    """A search dies if any window closes while it looks, as SDL's and Wine's first ones do."""
    deadline = time.monotonic() + 60
    while time.monotonic() < deadline:
        found = subprocess.run(["xdotool", "search", "--onlyvisible", *map(str, criteria)],
                               capture_output=True, text=True).stdout.split()
        if found:
            return found[0]
        time.sleep(0.1)
    raise TimeoutError(f"no window with {criteria}")


def json_lines(text):
    """Leaves out a last line that is still being written."""
    return [json.loads(line) for line in text.split("\n")[:-1]]
