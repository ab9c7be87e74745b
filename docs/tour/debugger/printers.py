"""Makes gdb print the game's small value types on one short line. `print/r` shows them raw."""

import gdb


def _number(value):
    return f"{round(float(value), 2) + 0.0:g}"


def _id(value):
    return f"#{int(value)}" if int(value) else "no id"


def _components(thing):
    optional = ("motion", "attributes", "armour", "body")
    held = [name for name in optional if thing[name]["_M_payload"]["_M_engaged"]]
    return ", ".join(["transform", "collider"] + held)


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
    write = _FORMATS.get(value.type.strip_typedefs().unqualified().tag)
    return _Line(value, write) if write else None


def install():
    gdb.pretty_printers.append(_look_up)
