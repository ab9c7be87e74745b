"""Holds the table of docs/architecture.md that gives each fact of a game one writer."""
import re
import unittest

from harness import ROOT

CHANGES = "push_back|clear|resize|Deal|DealMore|Spend|Discard|AddToDeck"


def writes(fact, text):
    member = rf"(?:\w+\.|State\(\)\.)*(?:m_state|state|extras|Extras\(\)|State\(\)|m_round|round|tally)\.{fact}\b"
    before = r"\+\+|--|erase_if\(|exchange\(|(?<!const )auto& \w+ = "
    return re.search(rf"{member}\s*(?:[-+]?=[^=]|\.(?:{CHANGES})\()|(?:{before}){member}", text)


class Writers(unittest.TestCase):
    def test_each_fact_is_written_where_the_page_says_and_nowhere_else(self):
        section = (ROOT / "docs/architecture.md").read_text().split("## Who writes what")[1].split("\n## ")[0]
        rows = re.findall(r"^\| `([\w/]+)`[^|]*\| (.*) \|$", section, re.M)
        files = [*ROOT.glob("headers/controller/**/*.h"), *ROOT.glob("source/controller/**/*.cpp")]
        self.assertGreater(len(rows), 5)
        for writer, facts in rows:
            for fact in re.findall(r"`(\w+)`", facts):
                found = {"card/" if file.parent.name == "card" else file.stem
                         for file in files if writes(fact, file.read_text())}
                self.assertEqual(found, {writer}, fact)


if __name__ == "__main__":
    unittest.main()
