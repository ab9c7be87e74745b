"""Prints a hint or a verdict, for a lesson and a stage alike. Each returns the command's exit status."""

import json
import re
import sys
from dataclasses import asdict

from tasks import ROOT, Task
from verdict import Status, Verdict
from words import say


def give_hint(task: Task, number: int, language: str) -> int:
    hints = task.hints(language)
    if not 1 <= number <= len(hints):
        print(f"{task.command}: {say(language, 'no hint', len(hints))}", file=sys.stderr)
        return 2
    text = re.sub(r"\[[^]]*\]\((?:\.\./)*([^)]*)\)", r"\1", hints[number - 1])  # A link becomes its path.
    print(say(language, "hint", number, len(hints)), text, sep="\n")
    if number < len(hints):
        print(say(language, "more hints", task.command, number + 1))
    return 0


def report(task: Task, verdict: Verdict, language: str, *, as_json: bool) -> int:
    verdict.file = str(task.file.with_name(verdict.file or task.file.name).relative_to(ROOT))
    if as_json:
        print(json.dumps({"task": task.name, **asdict(verdict), "status": verdict.status.value}, ensure_ascii=False))
    else:
        tell(task, verdict, language)
    return {Status.PASSED: 0, Status.UNBUILT: 2, Status.MISSING: 2}.get(verdict.status, 1)


def tell(task: Task, verdict: Verdict, language: str) -> None:
    for phrase, text in (("compiler", verdict.compiler), ("printed", verdict.output)):
        if text:
            print(say(language, phrase), text, "", sep="\n")
    if verdict.status not in (Status.UNBUILT, Status.MISSING):
        for claim in verdict.claims:
            print(say(language, {True: "holds", False: "fails", None: "not reached"}[claim.holds]) + claim.text)
            if claim.seen:
                print(f"            {claim.seen}")
    if verdict.cause:
        print(verdict.cause)
    if verdict.line:
        print(say(language, "at", verdict.line, verdict.file), f"    {verdict.code}", sep="\n")
    print(say(language, "solved") if verdict.status is Status.PASSED else say(language, "not solved", task.command))
