"""Holds the core to the table that opens docs/architecture.md: it includes nothing else, and is as big as it says."""
import re
import unittest

from harness import ROOT

PAGE = (ROOT / "docs/architecture.md").read_text().split("## The core")[1].split("\n## ")[0]
MOST_HEADERS = 58


def files_named(folder, name):
    paths = [f"headers/{folder}/{name}"] if name.endswith(".h") else \
        [f"headers/{folder}/{name}.h", f"source/{folder}/{name}.cpp"]
    return [paths[0], *(path for path in paths[1:] if (ROOT / path).exists())]


ROWS = [(part, [file for name in re.findall("`(.+?)`", names) for file in files_named(folder, name)], int(size))
        for part, folder, names, size in re.findall(r"^\| (.+) \| `(.+)` \| (`.+`) \| (\d+) \|$", PAGE, re.M)]
CORE = {file for _, files, _ in ROWS for file in files}


def includes_of(file):
    return {f"headers/{name}" for name in re.findall('^#include "(.*)"', (ROOT / file).read_text(), re.M)}


def reached_from(file):
    reached, waiting = set(), [file]
    while waiting:
        found = includes_of(waiting.pop()) - reached
        reached |= found
        waiting += found
    return reached


def lines_of(files):
    return sum(bool(line.strip()) for file in files for line in (ROOT / file).read_text().splitlines())


class Core(unittest.TestCase):
    def test_it_includes_nothing_but_itself(self):
        self.assertIn("source/controller/FirstController.cpp", CORE)
        self.assertEqual([f"{file}: {header}" for file in sorted(CORE) for header in includes_of(file) - CORE], [])

    def test_it_holds_nothing_of_the_extras_the_reader_or_the_tools(self):
        rest = re.compile("/(card|script|step|extras|yaml|storage|tools|view|inspector|app)/|/Key")
        self.assertEqual(sorted(filter(rest.search, CORE)), [])
        self.assertTrue(any(map(rest.search, reached_from("source/controller/extras/Extras.cpp"))))

    def test_the_scene_reaches_few_headers(self):
        self.assertLessEqual(len(reached_from("headers/controller/FirstController.h")), MOST_HEADERS)

    def test_the_sizes_are_true_to_a_tenth(self):
        total = int(re.search(r"That is ([\d,]+) lines", PAGE)[1].replace(",", ""))
        for part, files, size in [*ROWS, ("all", CORE, total)]:
            self.assertAlmostEqual(size, lines_of(files), delta=size / 10, msg=part)


if __name__ == "__main__":
    unittest.main()
