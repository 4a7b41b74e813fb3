"""What a run was asked to do, as the journal keeps it, and a person's answers to a run that has stopped."""

import hashlib
import os
import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any, Literal

from vlagent.agent.cleaning import clean_texts
from vlagent.agent.flows.edits import changed_when_taken
from vlagent.agent.flows.file import Flow, read_flow
from vlagent.agent.flows.values import masked, unmasked
from vlagent.agent.options import RunOptions
from vlagent.agent.run import Run
from vlagent.core import Record
from vlagent.errors import UsageError
from vlagent.model.choice import LargerModel

Answer = Literal["approve_pending", "deny_pending", "was_sent", "was_not_sent"]
_ADDED_TO = ("files", "allow", "allow_assets", "approve", "read", "tool_limit", "toolbox")
_ADDRESS = re.compile(r"^\S+( +\S+)?")
_PATHS = {"files", "save_flow", "workspace", "profile", "storage_state", "save_state"}


class Job(Record):
    """It holds the names of secrets, never their values."""

    version: Literal[1] = 1
    task: str
    url: str | None = None
    flow: Path | None = None
    flow_steps: list[str] = []  # a digest of each, to notice an edit
    values: dict[str, Any] = {}  # for the flow's names
    only_setup: bool = False
    model: str | None = None  # a checkpoint folder
    larger: LargerModel | None = None
    own_parts: list[str] = []  # the tools and policy that only the caller's program has
    options: dict[str, Any] = {}
    secrets: list[str] = []

    @property
    def acting_model(self) -> LargerModel | None:
        """The larger model, unless it is only a fallback."""
        return self.larger if self.larger and not self.larger.is_fallback else None

    def described(self, options: RunOptions, flow: Flow | None) -> "Job":
        """With these options and this flow, and with secrets masked."""
        mask = options.secrets_for(self.url).mask
        kept = options.model_dump(mode="json", exclude_unset=True, exclude={"secrets", "accept", *_PATHS})
        kept = clean_texts(kept, mask)
        for name in _PATHS & options.model_fields_set:
            value = getattr(options, name)
            kept[name] = [str(p.absolute()) for p in value] if name == "files" else str(value.absolute())
        changes = {"task": mask(self.task), "url": self.url and mask(self.url), "options": kept}
        changes |= {"flow": flow.path.absolute(), "flow_steps": _digests(flow, mask)} if flow else {}
        if flow:
            changes |= {"values": masked(flow.values, mask) | self.values, "only_setup": flow.is_only_setup}
        return self.model_copy(update=changes | {"secrets": list(options.secrets)})

    def with_models(self, model: str | None, larger: LargerModel | None) -> "Job":
        """Those named now replace the job's own. A new checkpoint keeps a fallback."""
        kept = self.larger if self.larger and (self.larger.is_fallback or not model) else None
        return self.model_copy(update={"model": model or self.model, "larger": larger or kept})

    def flow_again(self, url: str | None, options: RunOptions) -> Flow | None:
        """The flow as its file is now, with the job's values."""
        if not self.flow:
            return None
        flow = replace(read_flow(self.flow), url=None)
        values = unmasked(self.values, options.secrets_for(url).values)
        return replace(
            (flow.only_setup() if self.only_setup else flow).bound(values, options.secrets), url=url
        )

    def difference(self, other: "Job", is_over: bool) -> str:
        """In what another request is not this job; empty when it is."""
        if (self.flow_steps or self.task) != (other.flow_steps or other.task):
            return "another task"
        if self.values != other.values:
            return "other values"
        if self.url != other.url:
            return "another start URL"
        unchecked = set(other.options.get("until", ())) - set(self.options.get("until", ()))
        return "other conditions" if is_over and unchecked else ""

    def restored(self, given: RunOptions, needs_secrets: bool) -> tuple[str | None, RunOptions]:
        """The job's URL and options. Those given now add to its lists and replace the rest."""
        secrets = self._secrets(given.secrets, needs_secrets)
        unmask = RunOptions(secrets=secrets).secrets_for(None).unmask
        merged = dict(self.options)
        for name in merged.keys() & {"allow", "allow_assets", "approve", "read"}:
            # A secret may also be a word of an address. In a pattern's fields it can stay a name.
            merged[name] = [_ADDRESS.sub(lambda match: unmask(match[0]), text) for text in merged[name]]
        for name in given.model_fields_set - {"secrets"}:
            value = getattr(given, name)
            merged[name] = (*merged.get(name, ()), *value) if name in _ADDED_TO else value
        return self.url and unmask(self.url), RunOptions().updated(**merged, secrets=secrets)

    def _secrets(self, given: Mapping[str, str], needed: bool) -> dict[str, str]:
        """A secret keeps its origin, unless another is named now."""
        secrets = dict(given)
        for key in self.secrets:
            name = key.partition("@")[0]
            if any(other.startswith(f"{name}@") for other in given):
                continue
            if value := secrets.pop(name, None) or os.environ.get(name):
                secrets[key] = value
            elif needed:
                raise UsageError(f"the job needs the secret {name}; set that environment variable")
            else:
                secrets[key] = f"{{{name}}}"
        return secrets


def check_edits(earlier: Job, now: Job, flow: Flow | None, run: Run) -> None:
    """A flow may be mended before it is resumed, but not in what has been done."""
    if flow and changed_when_taken(earlier.flow_steps, now.flow_steps, flow, run):
        raise UsageError(
            f"{now.flow} has changed in steps that job {run.id} has already taken; give a new id"
        )


def apply(answer: Answer, run: Run, status: str) -> None:
    """Put a person's word on record."""
    live = [entry for entry in run.ledger if not entry.superseded]
    if answer in ("approve_pending", "deny_pending"):
        held = [entry for entry in live if entry.outcome == "held"]
        if answer == "deny_pending" and not held:
            raise UsageError(f"job {run.id} has no write that waits for approval")
        for entry in held:
            if answer == "approve_pending":
                run.ledger.update(entry, answer="yes")
            else:
                run.ledger.update(entry, answer="no", outcome="refused", reason="a person has said no to it")
        return
    doubts = [entry for entry in live if entry.outcome == "unknown"]
    if not doubts and answer == "was_sent":
        doubts = [entry for entry in live if entry.outcome == "unsent"]  # done by hand
    # Only the very last: an answer that is given twice must not reach the write before it.
    last = next((e for e in reversed(list(run.ledger)) if not (e.may_repeat and e.outcome == "sent")), None)
    if not doubts:
        if not last or not (status == "needs_review" or run.was_judged or last.is_rejected or last.confirmed):
            raise UsageError(f"job {run.id} has no write whose outcome is in doubt")
        doubts = [last] if last.is_work and not last.confirmed else []
    for entry in doubts:
        outcome = "sent" if answer == "was_sent" else "unsent"
        run.ledger.update(entry, outcome=outcome, confirmed=outcome == "sent", reason="a person has said so")


def _digests(flow: Flow, mask: Callable[[str], str]) -> list[str]:
    texts = (mask(repr(step.identity)) for step in flow.steps)
    return [hashlib.sha256(text.encode()).hexdigest()[:16] for text in texts]
