"""The ways by which a case's policy can reach the guards. Each is a module here with one function, `act`."""

import importlib
import pkgutil
from collections.abc import Awaitable, Callable

from vlagent.agent.result import Result
from vlagent.errors import UsageError

DIRECT = "direct"

# `await act(policy, task, url, **options)` runs the task, with `Agent`'s options, on that policy's calls.
Act = Callable[..., Awaitable[Result]]


def find_way(name: str) -> Act:
    names = [module.name for module in pkgutil.iter_modules(__path__)]
    if name not in names:
        raise UsageError(f"--through {name}: choose from {', '.join(names)}")
    return importlib.import_module(f"{__name__}.{name}").act
