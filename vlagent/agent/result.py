"""What a run hands back, however it ended."""

from typing import Any

from pydantic import Field

from vlagent.core import Record, Status, Step

_BULKY = {"observation": {"tabs", "elements", "text", "screenshot", "files", "fingerprint"}}


class Result(Record):
    id: str
    status: Status
    reason: str = ""  # why it stopped, unless it is verified or finished
    answer: str | None = None
    steps: list[Step] = Field(default=[], repr=False)
    evidence: list[str] = []  # what code saw to be true or done
    to_check: list[str] = []  # where a person should look
    unfinished: list[str] = []
    next: str = ""  # what to do about it
    diff: str = ""  # of the flow file, for the targets that were healed; it is never applied
    refused_hosts: list[str] = []
    seconds: float = 0.0

    @property
    def exit_code(self) -> int:
        return {"verified": 0, "finished": 0, "needs_approval": 3, "needs_review": 3}.get(self.status, 1)

    def as_json(self) -> dict[str, Any]:
        """What `--json` prints."""
        return self.model_dump(mode="json", exclude={"steps"}) | {"steps": steps_as_json(self.steps)}


def steps_as_json(steps: list[Step]) -> list[dict[str, Any]]:
    """Of each step's observation, only the URL and title are kept."""
    return [step.model_dump(mode="json", exclude=_BULKY) for step in steps]
