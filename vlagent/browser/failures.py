"""Playwright's errors, as one line that a policy can use."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.async_api import Error

from vlagent.errors import ToolError
from vlagent.guard.secrets import Secrets


def cause_of(error: Error) -> str:
    return re.sub(r"^\w+\.\w+: (Error: )?", "", error.message.partition("\n")[0])


@contextmanager
def as_tool_errors(secrets: Secrets) -> Iterator[None]:
    try:
        yield
    except Error as error:
        raise ToolError(secrets.mask(cause_of(error))) from None
    except ToolError as error:
        raise ToolError(secrets.mask(str(error))) from None
