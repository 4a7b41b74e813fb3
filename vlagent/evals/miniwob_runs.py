"""Run a policy on MiniWoB++. An episode succeeds at raw reward 1, within 25 steps."""

from collections.abc import AsyncIterator, Mapping, Sequence
from pathlib import Path

from pydantic import BaseModel, ValidationError

from vlagent.agent.loop import run_loop
from vlagent.agent.session import Session
from vlagent.core import Policy
from vlagent.errors import UsageError
from vlagent.evals import miniwob
from vlagent.evals.outcome import Outcome
from vlagent.evals.restart import restart_at

MAX_STEPS = 25
DEFAULT_TASKS = (
    "enter-text", "login-user", "click-checkboxes", "click-option", "click-dialog", "multi-layouts",
)  # fmt: skip


class _Split(BaseModel):
    train: list[str]
    test: list[str]


def choose_tasks(names: Sequence[str], split: Path | None, side: str | None) -> dict[str, str]:
    """Each task to run, with its side of the split, or "all" when there is no split."""
    if side and not split:
        raise UsageError("--side needs --split FILE")
    sides = _read_split(split) if split else dict.fromkeys(names or DEFAULT_TASKS, "all")
    sides = {task: its_side for task, its_side in sides.items() if side in (None, its_side)}
    known = miniwob.task_names()
    for task in names or sides:
        if task not in known:
            raise UsageError(f"no such MiniWoB++ task: {task}")
        if task not in sides:
            raise UsageError(f"{task} is not on {f'the {side}' if side else 'either'} side of {split}")
    if not sides:
        raise UsageError(f"{split} has no tasks to run")
    return {task: sides[task] for task in names or sides}


def choose_seeds(first: int, count: int) -> range:
    if first + count > miniwob.FIRST_TRAINING_SEED:
        raise UsageError(f"seeds from {miniwob.FIRST_TRAINING_SEED:,} up are kept for training")
    return range(first, first + count)


async def evaluate(policy: Policy, tasks: Mapping[str, str], seeds: range) -> AsyncIterator[Outcome]:
    with miniwob.serve() as origin:
        async with Session.open(miniwob.task_url(origin, next(iter(tasks)))) as session:
            for task, side in tasks.items():
                for seed in seeds:
                    await restart_at(session, miniwob.task_url(origin, task))
                    outcome = await _episode(session, policy, task, side, seed)
                    # The test side is for totals only: what it asks and how it fails stay unseen.
                    unseen = Outcome(groups=[side], case="", task="", passed=outcome.passed)
                    yield unseen if side == "test" else outcome


async def _episode(session: Session, policy: Policy, task: str, side: str, seed: int) -> Outcome:
    page = session.browser.page

    async def reward() -> float | None:
        return None if page.is_closed() else await miniwob.reward(page)

    async def done() -> bool:
        return await reward() is not None

    instruction = await miniwob.start_episode(page, seed)
    await session.browser.settle()
    result = await run_loop(session, policy, instruction, max_steps=MAX_STEPS, done=done)
    groups, case = [side, f"{side}/{task}"], f"{task}, seed {seed}"
    return Outcome.of_episode(result, groups, case, instruction, passed=await reward() == 1)


def _read_split(path: Path) -> dict[str, str]:
    try:
        split = _Split.model_validate_json(path.read_bytes())
    except OSError as error:
        raise UsageError(f"cannot read {path}: {error.strerror}") from None
    except ValidationError:
        raise UsageError(
            f'{path} is not JSON of the form {{"train": [TASK...], "test": [TASK...]}}'
        ) from None
    return dict.fromkeys(split.train, "train") | dict.fromkeys(split.test, "test")
