"""Keeps an answer from writing its own verdict.

An answer runs in one program with its check, and can write wherever the check can. So a claim counts only by a
number that is secret to this build, and that the check's code gives out only where the claim holds.
"""

import hmac
import itertools
import re
from collections.abc import Callable

from tasks import Task

CLAIM = re.compile(r'check\.Claim\((.*?),\s*(\{"([^"]+)",\s*"([^"]+)"\})\);', re.DOTALL)
NOT_CODE = re.compile(r'//.*|"(?:\\.|[^"\\\n])*"|^#.*', re.MULTILINE)


def proof_of(secret: bytes, task: Task, claim: int) -> int:
    return int.from_bytes(hmac.digest(secret, f"{task.name} {claim}".encode(), "sha256")[:8], "big")


def check_with_proofs(secret: bytes, task: Task) -> str:
    return check_with(task, lambda claim: f"{proof_of(secret, task, claim)}U")


def check_with(task: Task, proof: Callable[[int], str]) -> str:
    """The check's source, in which a claim that holds gives the C++ that `proof` makes of its number."""
    source = task.check.read_text(encoding="utf-8")
    proofs = map(proof, itertools.count())
    source = CLAIM.sub(lambda claim: f"check.Claim(({claim[1]}) ? {next(proofs)} : 0, {claim[2]});", source)
    # A macro of an answer that is included must not rewrite the check.
    names = sorted(set(re.findall(r"\b[A-Za-z_]\w*", NOT_CODE.sub("", source))))
    include = f'#include "{task.file.name}"\n'
    return source.replace(include, include + "".join(f"#undef {name}\n" for name in names))
