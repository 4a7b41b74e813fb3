"""One teaching, from the journal to a model's folder."""

import math
import os
import time
from collections.abc import Callable, Iterator, Sequence
from itertools import count, cycle, islice
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

from vlagent.agent.teaching.demonstrations import Demonstration, demonstration_of
from vlagent.agent.teaching.errands import errand
from vlagent.agent.teaching.report import Report, verdict
from vlagent.agent.teaching.sources import find_sources
from vlagent.agent.teaching.variations import varied
from vlagent.errors import UsageError
from vlagent.guard.journal import Journal
from vlagent.model.hub import builtin_folder

if TYPE_CHECKING:
    from vlagent.agent.teaching.pupil import Pupil
    from vlagent.training.examples import Example

DEFAULT_STEPS = 200
MOST_RUNS = 200
HELD_OUT_SHARE = 0.2
CASES = 10
CHECKED_ANCHORS = 120
PROMPTS_A_STEP = 3  # of each kind: making a prompt costs about as much as training on it
REPORT_FILE = "teaching.json"
_SHARE_FOR_PROMPTS = 0.35


def teach(
    sources: Sequence[str],
    out: str | Path,
    *,
    tasks: Sequence[str] = (),
    model: str | Path | None = None,
    minutes: float = 10,
    steps: int = DEFAULT_STEPS,
    device: str | None = None,
    seed: int = 0,
    say: Callable[[str], None] = lambda line: None,
) -> Report:
    """`sources` are ids of runs and batches, flow files, or ID=TASK. `tasks` word the runs that have none."""
    started, out, chance = time.monotonic(), Path(out).expanduser(), Random(seed)
    if not (0 < minutes < math.inf and steps > 0):
        raise UsageError("--minutes and --steps must be more than 0")
    check_free(out)
    shown = _read(sources, tasks)
    taught, held_out = _split(shown, chance)
    notes = _notes(shown, held_out)
    for line in (f"Teaching from {len(taught)} runs, with {len(held_out)} held out", *notes):
        say(line)

    from vlagent.agent.teaching.pupil import Pupil  # imports torch
    from vlagent.training.anchored import agreement, anchored, tune

    pupil = Pupil(Path(model).expanduser() if model else builtin_folder(), device)
    others = (varied(each, pupil.words, chance, loosely=False) for each in cycle(held_out or taught))
    cases = [*held_out, *islice(others, max(0, CASES - len(held_out)))]
    checking = time.monotonic()
    before = pupil.score(cases)
    say(f"Before: {before}")
    errands = _errands(pupil, taught, chance)
    checked = anchored(pupil.model, _take(errands, min(CHECKED_ANCHORS, PROMPTS_A_STEP * steps)))
    deadline = started + 60 * minutes - (time.monotonic() - checking)  # the check comes again at the end

    def prompts(made: Iterator[list["Example"]]) -> list["Example"]:
        until = time.monotonic() + _SHARE_FOR_PROMPTS / 2 * (deadline - time.monotonic())
        return _take(made, PROMPTS_A_STEP * steps, until)

    if not any(map(pupil.examples, taught)):
        raise UsageError("these runs hold no step that the model can take, such as a click on a control")
    variations = (varied(each, pupil.words, chance, loosely=chance.random() < 0.6) for each in cycle(taught))
    lessons = prompts(map(pupil.examples, variations))
    anchors = anchored(pupil.model, prompts(errands))
    say(f"Training on {len(lessons)} prompts, and holding on to {len(anchors)} of other tasks")
    taken = tune(pupil.model, lessons, anchors, steps, deadline, seed, say)
    after, kept = pupil.score(cases), agreement(pupil.model, checked)
    status, reason = verdict(before, after, kept)
    report = Report(
        status=status,
        reason=reason,
        model=str(out) if status == "better" else None,
        taught=[each.run for each in taught],
        held_out=[each.run for each in held_out],
        before=before,
        after=after,
        kept=kept,
        steps=taken,
        seconds=time.monotonic() - started,
        to_check=notes + [f"--minutes allowed only {taken} of {steps} steps"] * (taken < steps),
    )
    if report.model:
        out.mkdir(parents=True, exist_ok=True)
        pupil.save(out)
        (out / REPORT_FILE).write_text(report.model_dump_json(indent=2) + "\n", encoding="utf-8")
    return report


def check_free(out: Path) -> None:
    if out.exists() and (not out.is_dir() or any(out.iterdir())):
        raise UsageError(f"{out} is not an empty folder; name another with --out")
    nearest = next(folder for folder in (out.absolute(), *out.absolute().parents) if folder.exists())
    if not (nearest.is_dir() and os.access(nearest, os.W_OK)):
        raise UsageError(f"cannot write to {out}")


def _read(names: Sequence[str], tasks: Sequence[str]) -> list[Demonstration]:
    if not all(task.strip() for task in tasks):
        raise UsageError("a --task is empty")
    with Journal.open() as journal:
        newest = find_sources(journal, names)[-MOST_RUNS:]
        shown = [each for source in newest if (each := demonstration_of(journal, source, tasks))]
    if not shown:
        raise UsageError("these runs hold no step to learn from")
    return shown


def _split(shown: list[Demonstration], chance: Random) -> tuple[list[Demonstration], list[Demonstration]]:
    """Runs of the very same task stay on one side."""
    tasks = list(dict.fromkeys(each.tasks[0] for each in shown))
    apart = chance.sample(tasks, min(math.ceil(HELD_OUT_SHARE * len(tasks)), len(tasks) - 1, 2 * CASES))
    held_out = {each.tasks[0]: each for each in shown if each.tasks[0] in apart}
    return [each for each in shown if each.tasks[0] not in apart], list(held_out.values())


def _notes(shown: list[Demonstration], held_out: list[Demonstration]) -> list[str]:
    notes = [
        f"run {each.run} enters {each.unsaid[0]!r}, which its task does not say; the model only copies values"
        for each in shown
        if each.unsaid
    ][:3]
    return notes + ["with one task no run can be held out, so the cases are that one with new values"] * (
        not held_out
    )


def _errands(pupil: "Pupil", taught: list[Demonstration], chance: Random) -> Iterator[list["Example"]]:
    """Some are on the taught pages, so that the route is learnt for its task and not for any."""
    pages = [step.observation for each in taught for step in each.steps]
    for number in count(1):
        yield pupil.examples(errand(pupil.words, chance, None if number % 5 else chance.choice(pages)))


def _take(made: Iterator[list["Example"]], wanted: int, until: float = math.inf) -> list["Example"]:
    taken: list[Example] = []
    while not taken or len(taken) < wanted and time.monotonic() < until:
        taken += next(made)
    return taken
