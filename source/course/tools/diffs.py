"""The differences that the course shows: `--- FILE`, and then groups of lines with `@@` between them."""

import re


class MisfitError(Exception):
    """Holds the name of a file that a difference does not fit."""


def patched(files: dict[str, str], diff: str, *, backwards: bool = False) -> dict[str, str]:
    """Each group must fit in exactly one place, spaces aside. Folders in the names do not count."""
    removed, added = ("+", "-") if backwards else ("-", "+")
    result = dict(files)
    _, *parts = re.split(r"^--- (?:.*/)?(.+)\n", diff, flags=re.MULTILINE)
    for name, groups in zip(parts[::2], parts[1::2]):
        lines = result.get(name, "").splitlines()
        for group in groups.split("@@\n"):
            old = [line[1:].split() for line in group.splitlines() if line[:1] != added]
            words = [line.split() for line in lines]
            places = [at for at in range(len(lines)) if words[at:at + len(old)] == old]
            if len(places) != 1:
                raise MisfitError(name)
            lines[places[0]:places[0] + len(old)] = [line[1:] for line in group.splitlines() if line[:1] != removed]
        result[name] = "\n".join(lines) + "\n"
    return result
