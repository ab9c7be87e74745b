"""Holds the include rules of docs/architecture.md. Linking cannot, with every library in one folder."""
import re
import unittest

from harness import ROOT

CORE = {"engine", "engine/platform/system"}
MODEL = CORE | {"engine/config", "engine/physics", "model"}
VIEW = MODEL | {"engine/gui", "view"}
TOOLS = MODEL | {"controller", "storage", "tools"}
PLATFORM = {"engine/platform", "engine/platform/system"}
MAY_INCLUDE = {
    "engine": CORE,
    "engine/platform/system": CORE,
    "engine/physics": CORE,
    "engine/config": CORE,
    "engine/picture": CORE,
    "engine/gui": CORE | {"engine/config"},
    "engine/platform": CORE | {"engine/config", "engine/gui", "engine/picture"},
    "model": MODEL,
    "controller": MODEL,
    "storage": MODEL | {"engine/picture"},
    "view": VIEW,
    "inspector": VIEW,
    "tools": TOOLS,
    "app": TOOLS | VIEW | {"inspector", "engine/platform"},
    "web/bridge": TOOLS | VIEW | {"app", "engine/platform"},
}
# By the start of a header's name: the layers whose .cpp files may include it.
LIBRARIES = {"box2d/": {"engine/physics"}, "yaml-cpp/": {"engine/config"}, "nlohmann/": {"storage", "tools", "web/bridge"},
             "SDL": {"engine/platform", "engine/picture"}, "CLI/": {"app"}, "fcntl.h": PLATFORM, "unistd.h": PLATFORM,
             "windows.h": PLATFORM, "cxxabi.h": PLATFORM, "linebreak.h": {"engine/gui"}, "fast_float/": {"engine/config"},
             **dict.fromkeys(("librsvg/", "webp/", "stb_image.h"), {"engine/picture"}),
             "emscripten.h": {"engine/picture", "engine/platform"}}
# The simulation reads no clock, no unordered container and no outside randomness.
NOT_IN_SIMULATION = {"chrono", "ctime", "random", "unordered_map", "unordered_set"}
GAME_WORDS = re.compile(r"(?<!std::)(?:(?<![A-Za-z])(?:disk|card|round|preset|saucer)|Disk|Card|Round|Preset)s?(?![a-z])")


def layer_of(path):
    return max((layer for layer in MAY_INCLUDE if path.startswith(layer + "/")), key=len)


def is_allowed(layer, suffix, bracket, header):
    if bracket == '"':
        return layer_of(header) in MAY_INCLUDE[layer] | {layer}
    for start, layers in LIBRARIES.items():
        if header.startswith(start):
            return layer in layers and suffix == ".cpp"
    if header in NOT_IN_SIMULATION:
        return layer not in ("model", "controller")
    return "." not in header or header.startswith(("fmt/", "utf8"))


class Layers(unittest.TestCase):
    def setUp(self):
        self.files = {file.relative_to(ROOT / top): file.read_text() for top, pattern in
                      (("headers", "*.h"), ("source", "*.cpp")) for file in (ROOT / top).rglob(pattern)
                      if not {"course", "stages", "lab", "node_modules"} & set(file.relative_to(ROOT).parts)}
        self.assertGreater(len(self.files), 100)

    def test_every_include_keeps_the_rules(self):
        broken = [f"{file}: {header}" for file, text in self.files.items()
                  for bracket, header in re.findall(r'^#include ([<"])(.*)[>"]', text, re.M)
                  if not is_allowed(layer_of(str(file)), file.suffix, bracket, header)]
        self.assertEqual(broken, [])

    def test_the_engine_names_nothing_of_the_game(self):
        self.assertEqual(len(GAME_WORDS.findall("a disk, m_cards, kLastRound; std::round, Around, Rounded")), 3)
        self.assertEqual([f"{file}: {word}" for file, text in self.files.items() if file.parts[0] == "engine"
                          for word in GAME_WORDS.findall(text)], [])

    def test_only_the_platform_asks_which_system_it_is_on(self):
        self.assertEqual([file for file, text in self.files.items()
                          if re.search("^#if", text, re.M) and layer_of(str(file)) not in PLATFORM], [])

    def test_the_rules_refuse_what_they_should(self):
        self.assertFalse(is_allowed("view", ".cpp", '"', "controller/GameRunner.h"))
        self.assertFalse(is_allowed("view", ".cpp", '"', "inspector/Inspector.h"))
        self.assertFalse(is_allowed("engine/gui", ".h", '"', "model/Profile.h"))
        self.assertFalse(is_allowed("engine/physics", ".h", "<", "box2d/box2d.h"))
        self.assertFalse(is_allowed("model", ".cpp", "<", "chrono"))
        self.assertFalse(is_allowed("storage", ".cpp", "<", "sys/stat.h"))


if __name__ == "__main__":
    unittest.main()
