"""Makes gdb print the game's small values, and its backtraces, in few words.

`print/r` and `bt -no-filters` show them raw.
"""

import re

import gdb
from gdb.FrameDecorator import FrameDecorator


def _number(value):
    return f"{round(float(value), 2) + 0.0:g}"


def _id(value):
    return f"#{int(value)}" if int(value) else "no id"


def _components(thing):
    optional = ("motion", "attributes", "armour", "blasts", "dent", "scripted", "carrying", "carried", "warning",
                "body")
    held = [name for name in optional if thing[name]["_M_payload"]["_M_engaged"]]
    return ", ".join(["transform", "collider"] + held)


def _event(variant):
    kind = variant.type.strip_typedefs().template_argument(int(variant["_M_index"]))
    letter = variant["_M_u"].address.cast(kind.pointer()).dereference()
    return f"{kind.name.removeprefix('ufo::')} {letter}"


_FORMATS = {
    "ufo::Vec2": lambda v: f"({_number(v['x'])}, {_number(v['y'])})",
    "ufo::Box": lambda v: f"{v['min']} to {v['max']}",
    "ufo::Circle": lambda v: f"{v['centre']} radius {_number(v['radius'])}",
    "ufo::Pose": lambda v: (
        f"{v['position']} turned {_number(v['degrees'])} scale {_number(v['scale'])}"
    ),
    "ufo::Range": lambda v: f"{_number(v['min'])} to {_number(v['max'])}",
    "ufo::Colour": lambda v: "#" + "".join(f"{int(v[channel]):02x}" for channel in "rgba"),
    "ufo::Aim": lambda v: (
        f"({int(v['xMillimetres'])}, {int(v['yMillimetres'])}) mm, blend {int(v['blend'])}"
    ),
    "ufo::ObjectId": _id,
    "ufo::GameObject": lambda v: f"{v['id']} with {_components(v)}",
}


class _Line:
    def __init__(self, value, write):
        self._value = value
        self._write = write

    def to_string(self):
        return self._write(self._value)


def _look_up(value):
    if value.type.code == gdb.TYPE_CODE_REF:
        value = value.referenced_value()
    name = value.type.strip_typedefs().unqualified().tag or ""
    write = _event if name.startswith("std::variant<ufo::RoundStarted") else _FORMATS.get(name)
    return _Line(value, write) if write else None


def short_name(name: str) -> str:
    name, count = name.replace("(anonymous namespace)::", "").replace("ufo::", ""), 1
    while count:
        name, count = re.subn(r"<[^<>]*>|\([^()]*\)( const)?", "", name)
    return "a lambda" if name == "operator" else name


class _ShortFrame(FrameDecorator):
    """A frame with no address, and a name with no template arguments or parameter types."""

    def function(self):
        name = self.inferior_frame().name()
        return super().function() if name is None else short_name(name)

    def address(self):
        return None


class _OwnFrames:
    """Leaves the frames of library headers, such as those of std::visit, out of a backtrace."""

    name = "ufo"
    priority = 100
    enabled = True

    def filter(self, frames):
        for frame in frames:
            table = frame.inferior_frame().find_sal().symtab
            if not table or not table.fullname().startswith("/usr/include/"):
                yield _ShortFrame(frame)


def _attach(objfile):
    # gdb asks the program's printers before libstdc++'s, which would take every std::variant.
    if objfile.filename == objfile.progspace.filename:
        objfile.pretty_printers.append(_look_up)


def install():
    gdb.frame_filters[_OwnFrames.name] = _OwnFrames()
    gdb.events.new_objfile.connect(lambda event: _attach(event.new_objfile))
    for objfile in gdb.objfiles():
        _attach(objfile)
