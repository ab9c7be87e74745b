"""Chinese and English say the same: no page, stop, listing, hint or picture is in one alone."""

import re
import sys
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
TOUR = ROOT / "docs/tour"
sys.path += [str(ROOT / "source/course" / folder) for folder in ("debugger", "tools")]
import lesson  # noqa: E402
from stages import PAGES, STAGES  # noqa: E402
from tasks import TASKS  # noqa: E402
from verdict import claims_of  # noqa: E402
from words import PHRASES  # noqa: E402

PAIRS = [(page, TOUR / "zh" / page.name) for page in sorted(TOUR.glob("*.md"))]
PAIRS += [(ROOT / "docs" / name, ROOT / "docs/zh" / name) for name in ("playing.md", "designing.md")]
PAIRS += [(page, PAGES / "zh" / page.name) for page in sorted(PAGES.glob("*.md"))]
PAIRS += [(ROOT / "README.md", ROOT / "README.zh.md")]


def is_chinese(text):
    return re.search("[\u4e00-\u9fff]", text) is not None


def skeleton_of(text):
    """All that a translation must keep. Comments may differ, and a command may choose the language."""
    listings = re.findall(r"^```(\w+)\n(.*?)^```", text, re.MULTILINE | re.DOTALL)
    prose = re.sub(r"^```.*?^```", "", text, flags=re.MULTILINE | re.DOTALL)
    comments = {"cpp": r"//(?! \.\.\.).*|/\*.*?\*/", "yaml": r"(?<!\S)#.*", "sh": r"#.*|--lang zh"}
    rows = [row for row in prose.splitlines() if row.startswith("|")]
    return {
        "listings": [(kind, re.sub(comments.get(kind, "^$"), "", code).split()) for kind, code in listings],
        "headings": re.findall(r"^#+", prose, re.MULTILINE),
        "tables": [row.count("|") for row in rows],
        "figures in tables": [sorted(re.findall(r"[\d.]+%", row)) for row in rows],
        "items": len(re.findall(r"^(?:-|\d+\.) ", prose, re.MULTILINE)),
        "pictures": prose.count("!["),
        "folds": prose.count("<details>"),
    }


def stops_in(page):
    return [(stop.function, stop.condition, stop.change, stop.values, bool(stop.question))
            for stop in lesson.stops_of(page)]


class Languages(unittest.TestCase):
    def test_each_has_the_same_pages_and_pictures(self):
        for pattern in ("*.md", "pictures/*"):
            self.assertEqual(*({path.name for path in folder.glob(pattern)} for folder in (TOUR, TOUR / "zh")))

    def test_each_page_has_the_same_parts(self):
        for english, chinese in PAIRS:
            with self.subTest(english.name):
                self.assertEqual(skeleton_of(english.read_text()), skeleton_of(chinese.read_text()))

    def test_each_lesson_has_the_same_game_and_stops(self):
        for english, chinese in (pair for pair in PAIRS if pair[0].name[:2].isdigit()):
            with self.subTest(english.name):
                self.assertEqual(stops_in(english), stops_in(chinese))
                self.assertEqual(lesson.arguments_of(english), lesson.arguments_of(chinese))
                self.assertTrue(all(is_chinese(stop.advice) for stop in lesson.stops_of(chinese)))

    def test_every_hint_claim_and_phrase_is_in_both(self):
        for task in TASKS + STAGES:
            with self.subTest(task.name):
                self.assertGreaterEqual(len(task.hints("en")), 2)
                self.assertEqual(len(task.hints("en")), sum(map(is_chinese, task.hints("zh"))))
                self.assertEqual(sum(is_chinese(claim.text) for claim in claims_of(task, "zh")),
                                 task.check.read_text().count("check.Claim("))
        for name, (english, chinese) in PHRASES.items():
            self.assertTrue(is_chinese(chinese) and english.count("{}") == chinese.count("{}"), name)

    def test_a_lost_listing_or_stop_is_noticed(self):
        text = (TOUR / "zh/01-loop.md").read_text()
        for pattern in (r"```cpp.*?```", r"\| 3 \|.*?\n", r"    m_scene\.reset\(\);\n"):
            self.assertNotEqual(skeleton_of(re.sub(pattern, "", text, count=1, flags=re.DOTALL)), skeleton_of(text))


if __name__ == "__main__":
    unittest.main()
