"""Each source file compiles by itself. A unity build would let it lean on its neighbours' includes."""
import json
import os
import re
import shlex
import subprocess
import unittest
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from harness import PROGRAM


def commands():
    for unit in json.loads((PROGRAM.parent / "compile_commands.json").read_text()):
        if Path(unit["file"]).is_relative_to(PROGRAM.parent / "source") and "/Unity/" in unit["file"]:
            words = shlex.split(unit["command"])
            files = re.findall('#include "(.*)"', Path(unit["file"]).read_text())
            # A group of one has been compiled alone already.
            yield from ([*words[:words.index("-o")], "-fsyntax-only", file] for file in files if len(files) > 1)


def errors_of(command):
    return subprocess.run(command, cwd=PROGRAM.parent, capture_output=True, text=True).stderr


class Alone(unittest.TestCase):
    def test_each_file_includes_what_it_uses(self):
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            errors = list(pool.map(errors_of, commands()))
        self.assertGreater(len(errors), 100)
        self.assertFalse(any(errors), "".join(errors))


if __name__ == "__main__":
    unittest.main()
