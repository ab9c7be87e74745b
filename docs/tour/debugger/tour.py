"""The tour inside gdb: `tour N` sets a lesson's stops, and `tour-batch N` runs through them."""

import linecache
import sys
import textwrap
import time
from pathlib import Path

import gdb

sys.dont_write_bytecode = True
sys.path.insert(0, str(Path(__file__).resolve().parent))
import lesson
import printers


def scene():
    """The current FirstController, or None. It calls no function of the stopped game."""
    director = gdb.parse_and_eval("(ufo::Director*) 'ufo::Singleton<ufo::Director>::m_instance'")
    if not int(director):
        return None
    # A unique_ptr is laid out as the pointer that it holds.
    plain = gdb.lookup_type("ufo::FirstController").pointer()
    pointer = director["m_scene"].address.cast(plain.pointer()).dereference()
    return pointer.dereference() if int(pointer) else None


def is_bystander():
    """Whether this call belongs to something other than the game that is being shown."""
    frame = gdb.newest_frame()
    # A thunk only adjusts `this`. The function itself is about to be entered.
    if frame.function() is None:
        return True
    is_engine = layer_of(frame) == "engine"
    while frame := frame.older():
        # `replay` first plays the whole game unseen, to compare it with its checksums.
        if (frame.name() or "").startswith("ufo::CheckReplay"):
            return True
        # The view has actions and pools of its own, made of the same engine classes.
        if is_engine and layer_of(frame) in ("view", "inspector", "platform"):
            return True
    return False


def layer_of(frame):
    table = frame.find_sal().symtab
    parts = Path(table.fullname()).parts if table else ()
    starts = [at for at, part in enumerate(parts) if part in ("source", "headers")]
    folders = parts[starts[-1] + 1 : -1] if starts else ()
    # The canvas keeps its textures in pools. The loop beside it calls everything.
    if folders[:2] == ("engine", "platform") and not parts[-1].startswith("GameLoop."):
        return "platform"
    return "gui" if folders[:2] == ("engine", "gui") else next(iter(folders), None)


def show(expression):
    try:
        value = gdb.parse_and_eval(expression)
        if value.type.code == gdb.TYPE_CODE_REF:
            value = value.referenced_value()
        if value.type.strip_typedefs().code == gdb.TYPE_CODE_FLT:
            return f"{float(value):.4g}"
        return value.format_string(pretty_structs=False).replace("ufo::", "")
    except gdb.error as error:
        return f"<{error}>"


def place_of(function):
    """Where to break so that the function's arguments can be read."""
    try:
        places = [place for place in gdb.decode_line(function)[1] if place.symtab]
    except gdb.error:
        return function
    # In some files gdb breaks on the opening brace, where the arguments are still rubbish.
    if len(places) == 1:
        path, line = places[0].symtab.fullname(), places[0].line
        if linecache.getline(path, line).strip() == "{":
            return f"'{path}':{line + 1}"
    return function


class StopPoint(gdb.Breakpoint):
    def __init__(self, stop):
        super().__init__(place_of(stop.function))
        self.when = stop.condition

    def stop(self):
        return not is_bystander() and (not self.when or bool(gdb.parse_and_eval(self.when)))


class Walk:
    """One lesson in progress. Only the next stop has a breakpoint, so they come in order."""

    def __init__(self, argument):
        try:
            self.page = lesson.page_of(int(argument))
            self.stops = lesson.stops_of(self.page)
        except ValueError as error:
            raise gdb.GdbError(f"tour: {error}") from error
        self.point = None
        self.restart()
        gdb.events.stop.connect(self.on_stop)
        gdb.events.exited.connect(self.on_exit)
        gdb.events.new_thread.connect(self.on_thread)

    def restart(self):
        self.has_exited = False
        self.reached = 0
        self.faults = []
        self.arm()

    def close(self):
        gdb.events.stop.disconnect(self.on_stop)
        gdb.events.exited.disconnect(self.on_exit)
        gdb.events.new_thread.disconnect(self.on_thread)
        self.disarm()

    def is_done(self):
        return self.reached == len(self.stops)

    def disarm(self):
        if self.point and self.point.is_valid():
            self.point.delete()
        self.point = None

    def arm(self):
        self.disarm()
        if not self.is_done():
            self.point = StopPoint(self.stops[self.reached])

    def on_stop(self, event):
        if self.point in getattr(event, "breakpoints", ()):
            self.reached += 1
            self.announce(self.stops[self.reached - 1])
            self.arm()

    def on_exit(self, event):
        self.has_exited = True
        # There is no exit code if gdb has ended the game, to quit or to run it again.
        if hasattr(event, "exit_code") and not self.is_done():
            print(f"tour: {self.describe_miss()}")

    def on_thread(self, _event):
        if self.has_exited:
            self.restart()

    def describe_miss(self):
        stop = self.stops[self.reached]
        return f"stop {stop.number} of {self.page.name}, in {stop.function}, was not reached"

    def announce(self, stop):
        game = scene()
        moment = f", tick {game['m_state']['tick']}" if game is not None else ""
        print(f"\n== {self.page.name}, stop {stop.number} of {len(self.stops)}{moment} ==")
        for expression, expected in stop.values:
            printed = show(expression)
            print(f"   {expression} = {printed}")
            if not lesson.agrees(expected, printed):
                print(f"   (the page says {expected})")
                self.faults.append(f"stop {stop.number}: {expression} is {printed}, not {expected}")
        print(textwrap.fill(stop.advice, 96))
        if self.is_done():
            print("That was the last stop. Type `quit`, and try the exercise.")
        else:
            print(f"`continue` goes to {self.stops[self.reached].function}.")


class TourCommand(gdb.Command):
    """Set the stops of a lesson: tour N. Then `run`, and `continue` from stop to stop."""

    def __init__(self):
        super().__init__("tour", gdb.COMMAND_USER)
        self.walk = None

    def invoke(self, argument, _from_tty):
        walk = Walk(argument)
        if self.walk:
            self.walk.close()
        self.walk = walk


class BatchCommand(gdb.Command):
    """Run through a lesson and quit, with 1 if a stop is missed or a value differs: tour-batch N."""

    def __init__(self):
        super().__init__("tour-batch", gdb.COMMAND_USER)

    def invoke(self, argument, _from_tty):
        walk = Walk(argument)
        gdb.events.exited.disconnect(walk.on_exit)
        while not walk.is_done():
            before = walk.reached
            if not walk.point.pending:
                gdb.execute("continue" if before else "run")
            if walk.reached == before:
                walk.faults.append(walk.describe_miss())
                break
        if walk.is_done():
            gdb.execute("continue")
            if show("$_exitcode") != "0":
                walk.faults.append("the game did not run to its end")
        for fault in walk.faults:
            print(f"tour: FAILED: {fault}", file=sys.stderr)
        if not walk.faults:
            print(f"tour: all {walk.reached} stops of {walk.page.name} are as the page says")
        gdb.execute(f"quit {1 if walk.faults else 0}")


class PacePoint(gdb.Breakpoint):
    """Never stops. A run with --frames goes as fast as it can, which is too fast to watch."""

    def __init__(self):
        super().__init__("GameLoop::RunFrame", internal=True)
        self.due = 0

    def stop(self):
        time.sleep(max(0, self.due - time.monotonic()))
        self.due = time.monotonic() + 1 / 60
        return False


class PaceCommand(gdb.Command):
    """Hold the game to 60 frames a second."""

    def __init__(self):
        super().__init__("tour-pace", gdb.COMMAND_USER)

    def invoke(self, _argument, _from_tty):
        PacePoint()


class SceneFunction(gdb.Function):
    """The current FirstController, from anywhere: print $scene().m_state.score"""

    def __init__(self):
        super().__init__("scene")

    def invoke(self):
        game = scene()
        if game is None:
            raise gdb.GdbError("no scene is loaded")
        return game


def configure():
    for setting in (
        "breakpoint pending on",
        "confirm off",
        "pagination off",
        "print object on",
        "print static-members off",
        "print thread-events off",
        "filename-display basename",
    ):
        gdb.execute(f"set {setting}")
    # In these patterns a star does not cross a slash, so each depth needs its own.
    for depth in range(1, 7):
        gdb.execute("skip -gfile /usr/include" + "/*" * depth, to_string=True)
    printers.install()


configure()
TourCommand()
BatchCommand()
PaceCommand()
SceneFunction()
