"""Writes down a walk through a lesson: each stop and the lines after it, with the stack and the values."""

import json
import linecache
import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import gdb
import lesson
import printers

ROOT = lesson.TOUR.parent.parent
MOST_LINES = 10  # After each stop.
LONGEST_VALUE = 90


def file_of(frame: gdb.Frame) -> str | None:
    """None for library code."""
    table = frame.find_sal().symtab
    path = Path(table.fullname()).resolve() if table else Path()
    return str(path.relative_to(ROOT)) if path.is_relative_to(ROOT) else None


def frames() -> Iterator[gdb.Frame]:
    frame = gdb.newest_frame()
    while frame:
        yield frame
        frame = frame.older()


def is_set(symbol: gdb.Symbol, frame: gdb.Frame) -> bool:
    """A variable holds rubbish until the whole statement that declares it has run."""
    place = frame.find_sal()
    passed = "".join(linecache.getlines(place.symtab.fullname())[symbol.line - 1:place.line - 1])
    return bool(symbol.is_argument or re.search(r"(;|^\s*(for|if) \([\s\S]*\))\s*(//.*)?$", passed, re.MULTILINE))


def variables_of(frame: gdb.Frame) -> dict[str, bool]:
    """Each name, and whether it is set."""
    names: dict[str, bool] = {}
    block = frame.block()
    while True:
        names = {symbol.name: is_set(symbol, frame) for symbol in block if symbol.name != "this"
                 and not symbol.name.startswith("_") and (symbol.is_argument or symbol.is_variable)} | names
        if block.function:
            return names
        block = block.superblock


def members_near(frame: gdb.Frame) -> list[str]:
    """Such as m_state.score: what the rest of the function names, without its calls."""
    place = frame.find_sal()
    text = ""
    for line in linecache.getlines(place.symtab.fullname())[place.line - 1:place.line + 2 * MOST_LINES]:
        text += line.partition("//")[0]
        if line.rstrip() == "}" or (place.symtab.filename.endswith(".h") and re.match(r"    (}|\S.*}$)", line)):
            break
    return re.findall(r"(?<![\w.>])(?:m_\w+(?:\.\w+)*|[a-z]\w*(?:\.\w+)+)(?![\w(])", text)


def watched_at(stop: lesson.Stop) -> list[str]:
    """The stop's own values, and those that its advice tells the student to print."""
    asked = re.findall(r"`(?:print|display) ([^`]+)`", stop.advice)
    return list(dict.fromkeys([expression for expression, _ in stop.values] + asked))


class Recorder:
    def __init__(self, walk: Any, show: Callable[[str], str], scene: Callable[[], Any]) -> None:
        self.walk = walk
        self.show = show
        self.scene = scene
        self.steps: list[dict[str, object]] = []
        self.callers: list[list[list[tuple[str, str]]]] = []  # At each stop, the values of each.
        gdb.execute("set may-call-functions off")
        # The library's printers complain of values that hold rubbish, and those are not kept.
        gdb.execute("set python print-stack none")

    def follow(self) -> None:
        """From a stop, line by line, to the end of its function. That may run into the next stop."""
        while True:
            stop = self.walk.stops[self.walk.reached - 1]
            frame = gdb.newest_frame()
            members = members_near(frame)
            lines_seen: list[int] = []
            while self.walk.reached == stop.number:
                line = frame.find_sal().line if frame.is_valid() and frame == gdb.newest_frame() else None
                if line is None or len(lines_seen) > MOST_LINES:
                    return
                if line not in lines_seen[-1:]:
                    self.note(stop, members)
                    lines_seen.append(line)
                gdb.execute("next")

    def note(self, stop: lesson.Stop, members: list[str]) -> None:
        frame = gdb.newest_frame()
        game = self.scene()
        tick = None if game is None else int(game["m_state"]["tick"])
        calls = [one for one in frames() if file_of(one) and one.name()]
        stack = [{"function": printers.short_name(one.name()), "file": file_of(one), "line": one.find_sal().line}
                 for one in calls]
        if len(self.callers) < stop.number:
            self.callers.append([self.values_in(one, [], members_near(one)) for one in calls[1:]])
        self.steps.append({"stop": stop.number, "stack": stack, "tick": tick, "frames": self.frames_to(tick),
                           "values": self.values_in(frame, watched_at(stop), members)})

    def values_in(self, frame: gdb.Frame, watched: list[str], members: list[str]) -> list[tuple[str, str]]:
        frame.select()
        variables = variables_of(frame)
        values = {name: self.show(name) if variables.get(name.partition(".")[0], True) else "" for name in watched}
        for name in [*variables, *members]:
            if name.startswith("m_") or variables.get(name.partition(".")[0]):
                # A bare address, an error, an array's insides or a whole controller teaches nothing.
                text = self.show(name)
                if len(text) <= LONGEST_VALUE and not re.search("^<|0x[0-9a-f]{2}|_M_elems", text):
                    values.setdefault(name, text)
        gdb.newest_frame().select()
        return list(values.items())

    def frames_to(self, tick: int | None) -> int | None:
        """How many frames a plain run takes to paint this moment. The first loads the scene."""
        if tick is None:
            return None
        loop = next((frame for frame in frames() if "RunUnpaced" in (frame.name() or "")), None)
        is_over = self.show("$scene().m_state.phase") == "GamePhase::Over"
        return int(loop.read_var("frame")) if loop and is_over else tick + 1

    def save(self, file: Path) -> None:
        number = self.walk.page.name[:2]
        arguments = lesson.arguments_of(self.walk.page)
        stops = {language: [{"function": stop.function, "change": stop.change, "advice": stop.advice,
                             "question": stop.question, "watched": len(watched_at(stop))}
                            for stop in lesson.stops_of(lesson.page_of(int(number), language))]
                 for language in ("en", "zh")}
        game = "usual" if arguments == lesson.USUAL_GAME.split() else number
        file.write_text(json.dumps({"game": game, "arguments": arguments, "stops": stops, "steps": self.steps,
                                    "callers": self.callers}), encoding="utf-8")
