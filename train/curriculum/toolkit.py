"""Tools beyond the browser's: which ones an episode is offered, and tasks that need one."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from random import Random
from typing import Any

from train.curriculum.assets import words
from train.curriculum.forms import Form
from train.curriculum.lesson import Lesson, Move, Page, Stage
from train.curriculum.papers import Papers
from train.curriculum.site import Site
from vlagent.core import Parameter, Step, ToolSpec
from vlagent.toolbox import TOOLS
from vlagent.toolbox.documents import ask, extract

BLANK = Page("", "", "about:blank")
_ANSWER = re.compile(r"\[\[(.+)]]")
_NUMBER = re.compile(r"[%#\d.]+")


def tools_for(steps: Sequence[Step], rng: Random) -> list[ToolSpec]:
    """The browser's tools and those that the steps use, often with others that must be left alone."""
    used = {call.tool for step in steps for call in step.correction}
    own = {name: _specs()[name] for name in sorted(used & _specs().keys())}
    if rng.random() < (0.85 if own else 0.25):
        own |= {name: _specs()[name] for name in rng.sample(list(_specs()), rng.choice([1, 2, 4, 9]))}
    # With a document at hand, a question could be about either it or the page.
    documents = used & {"ask", "extract"} or ("read_page" not in used and rng.random() < 0.1)
    return [*(tool.spec for tool in (*TOOLS, *[extract, ask] * bool(documents))), *own.values()]


def lessons(site: Site, count: int) -> Iterator[Lesson]:
    form, papers = Form(site), Papers(site)
    for _ in range(2 * count):  # they are short, and share a few pages
        site.writer.new_task()
        page = site.rng.choice([BLANK, BLANK, form.page])
        kind = site.rng.choices(["call", "carry", "copy", "ask"], [12, 1.5, 5, 2])[0]
        if kind == "copy":
            lesson = papers.copy()
        elif kind == "ask":
            lesson = papers.question(page)
        else:
            lesson = _use_tool(site, form if kind == "carry" else None, page)
        finish = Move("finish", arguments={"answer": lesson.answer} if lesson.answer else {})
        lesson.stages.append(Stage(lesson.stages[-1].page, exits=[finish]))
        lesson.task = site.writer.sentence(lesson.task)
        yield lesson


def _use_tool(site: Site, form: Form | None, page: Page) -> Lesson:
    """With a form, the tool's answer goes into one of its fields."""
    writer, rng = site.writer, site.rng
    entry = rng.choice([each for each in words("tools") if not form or _ANSWER.search(each["gives"])])
    values = {name: writer.value(makes) for name, makes in entry["takes"].items()}
    said = {name: writer.quoted(value) for name, value in values.items()}
    task = rng.choice(entry["asks"]).format(**said)
    if rng.random() < 0.12:
        pairs = [writer.say("{n} {v}", "{n}: {v}", "{v} as {n}", n=n, v=v) for n, v in said.items()]
        task = writer.say("(use|call|run) {t}", t=entry["name"])
        task += f" with {writer.listed(rng.sample(pairs, len(pairs)))}" * bool(pairs)
    found = _ANSWER.search(entry["gives"])
    answer = writer.value(found[1]) if found else ""
    result = writer.faker.numerify(_ANSWER.sub("{answer}", entry["gives"])).format(**values, answer=answer)
    move = Move(entry["name"], arguments=dict(values), result=result)
    fields = [field for field in form.fields if field.kind == "text"] if form else []
    if not (form and fields):
        return Lesson(task, [Stage(page, exits=[move])], answer)
    field = rng.choice(fields)
    put = writer.say(
        "(enter|put|type) (it|the answer|the result|that) (in|into|as) {f}", f=writer.named(field.label)
    )
    task = writer.in_turn([task.rstrip("?"), put, form.sending()])
    return Lesson(task, [Stage(form.page, exits=[move]), form.stage([(field, answer)])])


@cache
def _specs() -> dict[str, ToolSpec]:
    return {
        entry["name"]: ToolSpec(
            name=entry["name"],
            description=entry["does"],
            parameters=tuple(_parameter(*each) for each in entry["takes"].items()),
        )
        for entry in words("tools")
    }


def _parameter(name: str, makes: Any) -> Parameter:
    if isinstance(makes, list):  # people type some as an enumeration, and others as text
        is_choice = len(name) % 3 != 0
        return Parameter(name=name, kind="choice" if is_choice else "text", choices=tuple(makes) * is_choice)
    return Parameter(name=name, kind="number" if _NUMBER.fullmatch(makes) else "text")
