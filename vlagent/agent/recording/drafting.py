"""Makes a flow from steps, whether a person or a model took them."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from vlagent.agent.conditions import has_words
from vlagent.agent.flows.labels import label_of
from vlagent.agent.recording import expecting
from vlagent.agent.recording.naming import Parameters, narrowing
from vlagent.agent.recording.tidying import READERS, Act, tidied
from vlagent.agent.refill import drop_place
from vlagent.agent.stops import asks_for_password
from vlagent.core import Element, Observation, Step, Write
from vlagent.guard.hosts import Origin
from vlagent.guard.secrets import Secrets

_VALUED = {
    "type": ("into", "text", "text"),
    "select": ("from", "option", "option"),
    "upload": ("into", "file", "path"),
}
_PLAIN = {"press": "key", "switch_tab": "tab", "scroll": "direction"}
_SIGN_OUT = re.compile(r"(log|sign) ?(out|off)|abmelden|déconnexion|로그아웃", re.IGNORECASE)
_MOST_ACCOUNT_FIELDS = 2  # before the password: a user, and perhaps a company


@dataclass
class Surroundings:
    """What steps do not say of their run."""

    url: str | None
    last: Observation  # the page after the last step
    secrets: Secrets = field(default_factory=Secrets)
    until: Sequence[str] = ()
    granted: Mapping[str, Sequence[str]] = field(default_factory=dict)  # `allow`, `allow_assets` and `read`
    writes: Sequence[Write] = ()  # with those that the first page sent
    workspace: Path | None = None
    files: Sequence[Path] = ()


@dataclass
class Draft:
    flow: dict[str, Any]  # as its YAML has it
    notes: list[str]  # where a person should look


def draft(steps: Sequence[Step], around: Surroundings) -> Draft:
    return _Drafter(around, steps).draft()


class _Drafter:
    def __init__(self, around: Surroundings, steps: Sequence[Step]) -> None:
        self._around, self._steps, self._acts = around, steps, tidied(steps, around.last)
        self._url = around.url or ""
        self._parameters = Parameters(around.secrets.values)
        self._notes: list[str] = []
        self._downloaded: set[str] = set()

    @property
    def _typed(self) -> list[str]:
        return list(self._parameters.defaults.values())

    def draft(self) -> Draft:
        around, acts = self._around, self._acts
        count = _sign_in_length(acts, around.secrets)
        setup = [self._step(act, prefix="login") for act in acts[:count]]
        steps = [self._step(act) for act in acts[count:]]
        if setup and acts[count].tool != "goto" and not self._holds_secret(acts[count].before.url):
            steps.insert(0, {"goto": self._address(acts[count].before.url)})
        last = steps[-1].pop("until", "") if steps and isinstance(steps[-1], dict) else ""
        until = list(around.until) or [last] * bool(last)
        is_checked = until or any("until" in step for step in steps)
        if not is_checked and any(self._patterns(act.step.writes) for act in acts[count:]):
            self._notes.append("nothing checks that the site accepted the work; add `until` to the flow")
        if any(step.decision.call.tool in READERS for step in self._steps):
            self._notes.append(
                "the run read or worked out values; the flow does not, and has them as defaults"
            )
        flow = {
            "version": 1,
            "url": self._address(self._url, whole=True),
            "defaults": self._parameters.defaults,
        }
        flow |= self._proposal() | {"signed_in": setup and _sign_of_session(acts[0], acts[count - 1])}
        flow |= {"setup": setup, "steps": steps, "until": until}
        return Draft({key: value for key, value in flow.items() if value}, self._notes)

    def _proposal(self) -> dict[str, list[str]]:
        granted, start = self._around.granted, Origin.of(self._url)
        own = start.authority if start else ""
        hosts = {
            name: [host for host in granted.get(name, ()) if host != own]
            for name in ("allow", "allow_assets")
        }
        kept = {write.key for act in self._acts for write in act.step.writes}
        dropped = {write.key for step in self._steps for write in step.writes} - kept
        writes = (*self._around.writes, *(write for act in self._acts for write in act.step.writes))
        sent = [write for write in writes if write.key not in dropped]
        reads = [*granted.get("read", ()), *self._patterns(sent, reads=True)]
        return hosts | {"read": list(dict.fromkeys(reads)), "approve": self._patterns(sent)}

    def _patterns(self, writes: Sequence[Write], reads: bool = False) -> list[str]:
        left = [w for w in writes if w.outcome in ("sent", "unknown") and expecting.only_reads(w) == reads]
        return list(dict.fromkeys(expecting.pattern_of(write, self._url, self._typed) for write in left))

    def _step(self, act: Act, prefix: str = "") -> dict[str, Any] | str:
        tool, arguments = act.tool, act.step.decision.call.arguments
        if tool in ("back", "close_tab"):
            return tool
        if tool in ("goto", "new_tab"):
            return {tool: self._address(arguments["url"])}
        if step := self._on_control(act, prefix):
            step |= {} if act.field or tool == "download" else self._for_healing(act)
        elif tool in _PLAIN:
            step = {tool: self._parameters.as_text(str(arguments.get(_PLAIN[tool], "down")))}
        else:
            step = self._without_label(act)
        if not prefix and self._patterns(act.step.writes):
            # With no label there is no `effect`, and a new address is the best sign that there is.
            is_last_or_bare = act is self._acts[-1] or "sends" not in step
            address = is_last_or_bare and expecting.new_address(act.before, act.after, self._typed)
            if sign := expecting.success_message(act.before, act.after, self._typed) or address:
                step["until"] = self._parameters.as_text(sign)
        return step

    def _for_healing(self, act: Act) -> dict[str, Any]:
        """What a control that stands in for this one must bring about, and all that it may send."""
        effect = self._parameters.as_text(expecting.new_address(act.before, act.after, self._typed))
        sends = self._patterns(act.step.writes) or ["nothing"]
        return ({"effect": effect} if effect else {}) | {"sends": sends[0] if len(sends) == 1 else sends}

    def _on_control(self, act: Act, prefix: str) -> dict[str, Any] | None:
        call, control, kind = act.step.decision.call, act.control, act.tool
        if not control or call.target and call.target.point:
            return None
        if kind == "click" and control.role in ("checkbox", "radio"):
            kind = "uncheck" if control.role == "checkbox" and "checked" in control.state else "check"
        kind = "read" if kind == "read_chart" else kind
        if (where := narrowing(control, kind, act.before, self._parameters)) is None:
            return None
        label, body = self._parameters.label(control), None
        if kind in _VALUED:
            place, key, argument = _VALUED[kind]
            body = {place: label, key: self._value(kind, control, str(call.arguments[argument]), prefix)}
        elif kind == "drag":
            to, side = drop_place(call, act.before), call.arguments.get("side", "centre")
            body = {"from": label} | ({"to": self._parameters.label(to)} if to else {})
            body |= {"side": side} if side != "centre" else {}
        elif kind == "read":
            body = {"from": label}
        elif call.arguments.get("how", "left") != "left":
            body = {"label": label, "how": call.arguments["how"]}
        elif kind not in ("click", "check", "uncheck", "hover", "download"):
            return None
        if kind == "download":
            self._downloaded.add(act.step.result.removeprefix("saved "))
        return {kind: body or label} | where | self._seen(control, is_in_row=bool(where))

    def _seen(self, control: Element, is_in_row: bool) -> dict[str, Any]:
        """A row's text is data, so only a section's is kept."""
        is_section = not (is_in_row or re.search(r"[\d@{]", control.context))
        context = control.context if is_section and not self._parameters.found_in(control.context) else ""
        seen = {
            "role": control.role,
            "context": context,
            "field": expecting.general_field(control, self._typed),
        }
        return {"seen": {key: text for key, text in seen.items() if text}}

    def _without_label(self, act: Act) -> dict[str, Any]:
        call, control = act.step.decision.call, act.control
        point = call.target and call.target.point or control and control.box.centre
        if call.tool == "click" and point:
            self._notes.append(f"{call} has no label, so the flow clicks a fixed point")
            return {"click": {"at": f"{point[0]:.0f} {point[1]:.0f}"}}
        self._notes.append(
            f"no exact step says `{call}`, so the flow leaves it to the model; reword that `do`"
        )
        return {"do": self._parameters.as_text(str(call))}

    def _value(self, kind: str, control: Element, value: str, prefix: str) -> str:
        if kind == "upload":
            if (name := Path(value).name) in self._downloaded:
                return self._parameters.as_text(name)
            given = [file.absolute() for file in self._around.files if file.name == value]
            in_workspace = self._around.workspace and self._around.workspace / value
            value = str(
                given[0] if given else in_workspace if in_workspace and in_workspace.is_file() else value
            )
        elif control.role == "password" and not re.fullmatch(r"\{\w+\}", value):
            self._notes.append("a password was given in the task; the flow takes it as --secret PASSWORD")
            return "{PASSWORD}"
        return self._parameters.name(label_of(control), value, prefix)

    def _holds_secret(self, url: str) -> bool:
        secrets = self._around.secrets
        return any(f"{{{name}}}" in secrets.mask(url) for name in secrets.values)

    def _address(self, url: str, whole: bool = False) -> str:
        if self._holds_secret(url):
            url = self._around.secrets.mask(url)
            self._notes.append(f"{url} spells a secret, which a flow cannot put in an address; correct it")
        origin = f"{Origin.of(self._url)}/"
        is_own = not whole and url.startswith(origin) and not url.startswith(f"{origin}/")
        return self._parameters.as_text(url.removeprefix(origin[:-1]) if is_own else url)


def _sign_in_length(acts: list[Act], secrets: Secrets) -> int:
    """How many steps it took to sign in, if the work began with that and did not end with it."""

    def types_secret(act: Act) -> bool:
        is_password = act.control is not None and act.control.role == "password"
        return act.tool == "type" and (
            is_password or act.step.decision.call.arguments["text"][1:-1] in secrets.values
        )

    first = next((at for at, act in enumerate(acts) if types_secret(act)), None)
    if first is None or sum(act.tool == "type" for act in acts[:first]) > _MOST_ACCOUNT_FIELDS:
        return 0
    if sum(element.role == "password" for element in acts[first].before.elements) > 1:
        return 0  # it makes an account, or changes a password
    for count, act in enumerate(acts[first:-1], first + 1):
        is_sent = act.step.writes or act.before.url != act.after.url
        if is_sent and not asks_for_password(act.after) and not types_secret(acts[count]):
            return count
    return 0


def _sign_of_session(first: Act, last: Act) -> str:
    for element in last.after.elements:
        shown = has_words(last.after.text, element.name) and not has_words(first.before.text, element.name)
        if _SIGN_OUT.fullmatch(element.name) and shown:
            return f"text={element.name}"
    return ""
