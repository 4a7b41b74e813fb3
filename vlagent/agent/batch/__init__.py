"""`replay --with`: one job for each row of a table."""

from typing import Any


async def resume_rows(*args: Any, **options: Any) -> None:
    return None
