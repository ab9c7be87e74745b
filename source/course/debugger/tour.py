"""The tour inside gdb: `tour N` sets a lesson's stops, and `tour-batch N` runs through them.

Both take `zh` after the number. `tour-record N FILE` runs through, and writes down each line on the way.
"""

import sys
import textwrap
import time
from pathlib import Path

import gdb

sys.dont_write_bytecode = True
sys.path.insert(0, str(Path(__file__).resolve().parent))
sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "tools"))
import lesson
import printers
import recorder
import words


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


class StopPoint(gdb.Breakpoint):
    def __init__(self, stop):
        super().__init__(stop.function)
        self.when = stop.condition

    def stop(self):
        return not is_bystander() and (not self.when or bool(gdb.parse_and_eval(self.when)))


class Walk:
    """One lesson in progress. Only the next stop has a breakpoint, so they come in order."""

    has_window = False

    def __init__(self, argument):
        number, _, language = argument.strip().partition(" ")
        self.language = "zh" if language == "zh" else "en"
        try:
            self.page = lesson.page_of(int(number), self.language)
            self.stops = lesson.stops_of(self.page)
        except ValueError as error:
            raise gdb.GdbError(f"tour: {error}") from error
        # With --frames each frame is exactly one tick, however long you stand at a breakpoint.
        view = "" if Walk.has_window else "--window 160x90"
        game = " ".join(lesson.arguments_of(self.page))
        gdb.execute(f"set args {game} --mute --lang {self.language} --frames 600 {view}")
        gdb.execute(f"set cwd {lesson.TOUR.parent.parent}")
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
        return self.say("missed", stop.number, self.page.name, stop.function)

    def say(self, phrase: str, *values: object) -> str:
        return words.say(self.language, phrase, *values)

    def tell(self, text: str) -> None:
        # Chinese has no spaces to break at, and a terminal breaks it well enough.
        print(text if self.language == "zh" else textwrap.fill(text, 96))

    def announce(self, stop):
        game = scene()
        tick = None if game is None else int(game["m_state"]["tick"])
        moment = "" if tick is None else self.say("tick", tick)
        print("\n" + self.say("stop", self.page.name, stop.number, len(self.stops), moment))
        if Walk.has_window and PaintPoint.tick not in (None, tick):
            print(self.say("behind", PaintPoint.tick))
        if stop.change:
            gdb.execute(f"set var {stop.change}")
            print(self.say("set", stop.change))
        for expression, expected in stop.values:
            printed = show(expression)
            print(f"   {expression} = {printed}")
            if not lesson.agrees(expected, printed):
                print("   " + self.say("page says", expected))
                self.faults.append(self.say("differs", stop.number, expression, printed, expected))
        self.tell(stop.advice)
        if self.is_done():
            print(self.say("last stop"))
            return
        following = self.stops[self.reached]
        if following.question:
            self.tell(self.say("predict", following.question))
        else:  # The function's name could give the answer away.
            print(self.say("next stop", following.function))

    def run_through(self, at_stop=lambda: None):
        """Notes a fault if a stop is missed or a value differs."""
        gdb.events.exited.disconnect(self.on_exit)
        while not self.is_done():
            before = self.reached
            if not self.point.pending:
                gdb.execute("continue" if before else "run")
            if self.reached == before:
                self.faults.append(self.describe_miss())
                break
            at_stop()
        if self.is_done():
            gdb.execute("continue")
            if show("$_exitcode") != "0":
                self.faults.append(self.say("unfinished"))
        for fault in self.faults:
            print(f"tour: FAILED: {fault}", file=sys.stderr)
        if not self.faults:
            print("tour: " + self.say("all stops", self.reached, self.page.name))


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
        walk.run_through()
        gdb.execute(f"quit {1 if walk.faults else 0}")


class RecordCommand(gdb.Command):
    """Run through a lesson, write what each line did as JSON, and quit: tour-record N FILE."""

    def __init__(self):
        super().__init__("tour-record", gdb.COMMAND_USER)

    def invoke(self, argument, _from_tty):
        number, _, file = argument.partition(" ")
        walk = Walk(number)
        tape = recorder.Recorder(walk, show, scene)
        walk.run_through(tape.follow)
        tape.save(Path(file))
        gdb.execute(f"quit {1 if walk.faults else 0}")


class PaintPoint(gdb.Breakpoint):
    """Never stops. It notes which tick the window shows, since a stop comes in the middle of a frame."""

    tick = None

    def __init__(self):
        super().__init__("Window::Present", internal=True)

    def stop(self):
        PaintPoint.tick = int(scene()["m_state"]["tick"])
        return False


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
    """Give the game a full window, and hold it to 60 frames a second. It comes before `tour N`."""

    def __init__(self):
        super().__init__("tour-pace", gdb.COMMAND_USER)

    def invoke(self, _argument, _from_tty):
        Walk.has_window = True
        PacePoint()
        PaintPoint()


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
        "charset UTF-8",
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
RecordCommand()
PaceCommand()
SceneFunction()
