"""The types that every part shares. Each feature is a `Policy`, a tool, or a reader of `Step`s."""

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple, Protocol

from pydantic import BaseModel, ConfigDict

from vlagent.errors import ToolError

Permission = Literal["read", "write", "publish"]
Status = Literal[
    "verified", "finished", "needs_approval", "needs_review",
    "denied", "limit", "no_progress", "unsure", "failed",
]  # fmt: skip

TEXT_ROLES = ("textbox", "password", "searchbox", "combobox", "number", "date", "time", "slider", "color")


class Record(BaseModel):
    """A value that is stored as JSON; images go as base64."""

    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")


class Box(NamedTuple):
    """CSS pixels from the top left of the viewport, which are also the screenshot's pixels."""

    x: float
    y: float
    width: float
    height: float

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2


class Target(Record):
    """What a call acts on. `ref` lasts one observation; the other fields find it again."""

    ref: int | None = None
    role: str = ""
    name: str = ""
    context: str = ""
    point: tuple[float, float] | None = None

    def __str__(self) -> str:
        if self.point and not self.role:
            return f"point ({self.point[0]:.0f}, {self.point[1]:.0f})"
        return f'{self.role} "{self.name}"'.strip() if self.name else f"unnamed {self.role or 'element'}"


class Element(Record):
    """A control or picture on the page.

    `role` is one of `TEXT_ROLES`, or button, link, checkbox, radio, select, option, tab, menuitem,
    file, image or clickable. `state` holds any of checked, expanded, collapsed, selected, focused,
    required, invalid, disabled, readonly, submit, dialog (inside one), covered, offscreen, draggable,
    droppable, drawn (a region of a canvas) and swatch (its crop is only its colour).
    """

    ref: int
    role: str
    name: str = ""
    value: str = ""
    state: tuple[str, ...] = ()
    box: Box = Box(0, 0, 0, 0)
    frame: int = 0
    context: str = ""  # its row or section
    hint: str = ""  # a labelled field's placeholder; else words from the markup, if the name is unsure
    field: str = ""  # the name that its form sends, with =value for a button or box; a link's path
    form: int | None = None  # shared by the controls of one form
    options: tuple[str, ...] = ()
    crop: bytes | None = None  # PNG, where the name does not say what the element is

    @property
    def settings(self) -> tuple[str, ...]:
        """The states that a person sets."""
        return tuple(state for state in self.state if state in ("checked", "selected", "expanded"))

    def target(self) -> Target:
        return Target(ref=self.ref, role=self.role, name=self.name, context=self.context)


class Tab(Record):
    url: str
    title: str = ""
    active: bool = False


class Observation(Record):
    """What a policy may see, with secrets already masked. Empty when no browser is open."""

    url: str = ""
    title: str = ""
    tabs: list[Tab] = []
    elements: list[Element] = []  # in reading order
    text: str = ""  # visible text outside editable controls, one block or table row a line
    screenshot: bytes | None = None  # PNG of the viewport
    files: list[str] = []  # the names of those that the run was given
    fingerprint: str = ""  # equal when the URL, text and controls' values are; focus does not count


class Call(Record):
    """A tool and its arguments. A secret stays `{NAME}`."""

    tool: str
    target: Target | None = None
    arguments: dict[str, Any] = {}

    def __str__(self) -> str:
        target = [str(self.target)] if self.target else []
        return " ".join([self.tool, *target, *(f"{k}={_shown(v)}" for k, v in self.arguments.items())])


def _shown(argument: Any) -> str:
    is_element = isinstance(argument, dict) and argument.keys() == Target.model_fields.keys()
    return str(Target.model_construct(**argument)) if is_element else repr(argument)


class Decision(Record):
    call: Call
    plan: str = ""
    expected: str = ""
    confidence: float = 1.0
    alternatives: list[tuple[Call, float]] = []
    cost: float = 0.0
    model: str = ""  # the name of the larger model that made it
    escalation: str = ""  # why the first model left this step to that one
    note: str = ""  # what that model wants to remember
    tokens: tuple[int, int] = (0, 0)  # that it read and wrote
    stage: int | None = None  # the index of the flow step that it carries out
    idempotency_key: str = ""  # a header for the write that it causes
    only_sends: list[str] | None = None  # patterns; any other write that it causes is refused


class Write(Record):
    """Something that may change the world: a request, dialog, socket message, file or tool call."""

    key: str
    method: str
    target: str
    fields: dict[str, str] = {}
    outcome: Literal["held", "refused", "sent", "unknown", "unsent"] = "held"
    status: int | None = None
    reason: str = ""  # why it has that outcome, where that is not plain
    repeat: bool = False  # an equal write left earlier in the job
    confirmed: bool = False  # the site or a person has said that it took effect

    def __str__(self) -> str:
        return f"{self.method} {self.target}"

    @property
    def is_rejected(self) -> bool:
        return self.outcome == "sent" and (self.status or 0) >= 400 and not self.confirmed


class Step(Record):
    """One turn of the loop, and the only trajectory format."""

    observation: Observation
    decision: Decision
    result: str = ""
    error: str = ""
    effect: str = ""
    writes: list[Write] = []
    evidence: list[str] = []  # where the values that it read stand
    to_check: list[str] = []  # the values that it could not read, or doubts
    downloads: list[str] = []  # names in the workspace
    seconds: float = 0.0
    correction: list[Call] = []  # an expert's right calls here; empty when the decision is the only one
    counts: bool = True  # false when it was undone, or only got back to where a run had stopped


class Parameter(Record):
    """One argument of a tool. An `option` is one of the target's options; an `element` is a `Target`."""

    name: str
    kind: Literal["text", "number", "choice", "option", "element"]
    required: bool = True
    default: Any = None
    choices: tuple[Any, ...] = ()  # all the values of a choice; the usual ones of a text
    json_schema: dict[str, Any] = {}  # its exact type, where that is known


class ToolSpec(Record):
    """All that a policy knows of a tool."""

    name: str
    description: str
    permission: Permission = "read"
    target: Literal["none", "optional", "required"] = "none"
    roles: tuple[str, ...] = ()  # the roles that its target may have; empty for any
    parameters: tuple[Parameter, ...] = ()


class Policy(Protocol):
    """Chooses the next call. It keeps no state, so a resumed run can rebuild it.

    A policy that cannot go on raises `errors.Stop`.
    """

    async def decide(
        self, task: str, observation: Observation, steps: Sequence[Step], tools: Sequence[ToolSpec]
    ) -> Decision: ...


class Gate(Protocol):
    """Decides what may leave the browser. The proxy enforces it."""

    def allows(self, origin: str) -> bool: ...

    async def admit(self, write: Write) -> bool: ...

    async def settle(self, write: Write, status: int | None) -> None:
        """Record the server's answer to an admitted write; None when there was none."""


def find(target: Target, observation: Observation) -> Element:
    """The element that a target means: by its ref, else the only one with its name, role and context."""
    elements = observation.elements
    if target.ref is not None:
        matches = [element for element in elements if element.ref == target.ref]
    else:
        matches = [
            element
            for element in elements
            if element.name.casefold() == target.name.casefold()
            and target.role in ("", element.role)
            and target.context.casefold() in element.context.casefold()
        ]
    if len(matches) != 1:
        raise ToolError(f"{len(matches) or 'no'} elements on the page match {target}")
    return matches[0]
