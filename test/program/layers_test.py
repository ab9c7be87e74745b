"""Holds the include rules of docs/architecture.md. Linking cannot, with every library in one folder."""
import re
import unittest

from harness import ROOT

BELOW_VIEW = {"engine", "physics", "model"}
MAY_INCLUDE = {
    "engine": set(),
    "physics": {"engine"},
    "model": {"engine", "physics"},
    "controller": BELOW_VIEW,
    "view": BELOW_VIEW,
    "storage": {"engine", "model"},
    "platform": {"engine", "view"},
    "tools": BELOW_VIEW | {"controller", "storage"},
    "app": BELOW_VIEW | {"controller", "storage", "view", "platform", "tools"},
}
# By the start of a header's name: the layers whose .cpp files may include it.
LIBRARIES = {"box2d/": {"physics"}, "yaml-cpp/": {"storage"}, "nlohmann/": {"storage", "tools"},
             "SDL": {"platform"}, "CLI/": {"app"}, "unistd.h": {"app"}}
# The simulation reads no clock, no unordered container and no outside randomness.
NOT_IN_SIMULATION = {"chrono", "ctime", "random", "unordered_map", "unordered_set"}


def is_allowed(layer, suffix, bracket, header):
    if bracket == '"':
        return header.split("/")[0] in MAY_INCLUDE[layer] | {layer}
    for start, layers in LIBRARIES.items():
        if header.startswith(start):
            return layer in layers and suffix == ".cpp"
    if header in NOT_IN_SIMULATION:
        return layer not in ("model", "controller")
    return "." not in header or header.startswith(("fmt/", "utf8"))


class Layers(unittest.TestCase):
    def test_every_include_keeps_the_rules(self):
        files = [*ROOT.glob("headers/**/*.h"), *ROOT.glob("source/**/*.cpp")]
        self.assertGreater(len(files), 100)
        broken = [f"{file.relative_to(ROOT)}: {header}" for file in files
                  for bracket, header in re.findall(r'^#include ([<"])(.*)[>"]', file.read_text(), re.M)
                  if not is_allowed(file.relative_to(ROOT).parts[1], file.suffix, bracket, header)]
        self.assertEqual(broken, [])

    def test_the_rules_refuse_what_they_should(self):
        self.assertFalse(is_allowed("view", ".cpp", '"', "controller/GameRunner.h"))
        self.assertFalse(is_allowed("physics", ".h", "<", "box2d/box2d.h"))
        self.assertFalse(is_allowed("model", ".cpp", "<", "chrono"))
        self.assertFalse(is_allowed("storage", ".cpp", "<", "sys/stat.h"))


if __name__ == "__main__":
    unittest.main()
