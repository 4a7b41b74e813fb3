"""Tasks that fill in a form and send it."""

import re

from train.curriculum.live.miniwob.moves import (
    click,
    fill,
    having,
    quoted,
    said,
    submit,
)
from train.curriculum.live.play import Expert, Scene, call
from vlagent.browser.values import picked_value
from vlagent.core import Call
from vlagent.model.dates import dates_in


async def _quoted_texts(scene: Scene) -> list[Call]:
    fields, texts = having(scene, "textbox", "password"), quoted(scene)
    if "upper case" in scene.task:
        texts = [texts[0].upper()]
    elif "lower case" in scene.task:
        texts = [texts[0].lower()]
    # An observation hides what a password field holds.
    held = await scene.tab.eval_on_selector_all("#area input", "nodes => nodes.map(node => node.value)")
    fields = [field.model_copy(update={"value": value}) for field, value in zip(fields, held, strict=True)]
    return fill(fields, texts if len(texts) > 1 else texts * len(fields)) or await submit(scene)


async def _login_past_popup(scene: Scene) -> list[Call]:
    return await click(scene, "#popup-cancel") or await _quoted_texts(scene)


async def _date(scene: Scene) -> list[Call]:
    (written,) = dates_in(scene.task)
    if not written.certain:  # the policy does not guess whether the day or the month comes first
        return []
    return fill(having(scene, "date"), [written.day.isoformat()]) or await submit(scene)


async def _time(scene: Scene) -> list[Call]:
    (time,), (field,) = said(scene, r"Enter (.*) as the time"), having(scene, "time")
    return await submit(scene) if field.value == picked_value("time", time) else fill([field], [time])


async def _film_search(scene: Scene) -> list[Call]:
    genre, director, year = said(scene, r"for (.*) movies directed by (.*) from year (\d+)")
    fields = having(scene, "textbox")
    texts = [genre if "Genre" in f.name else director if "Director" in f.name else year for f in fields]
    return fill(fields, texts) or await click(scene, "#area button, .final, .ui-submit")


async def _copy(scene: Scene, texts: list[str]) -> list[Call]:
    """Types texts that the page shows, having read it first."""
    typing = fill(having(scene, "textbox"), texts)
    results = [step for step in scene.steps if step.result]
    if typing and not (results and results[-1].decision.call.tool == "read_page"):
        return [call("read_page")]
    return typing or await submit(scene)


async def _table_values(scene: Scene) -> list[Call]:
    ask = "rows => rows.map(row => [...row.cells].map(cell => cell.textContent))"
    table = dict(await scene.tab.eval_on_selector_all("#tab tr", ask))
    keys = re.findall(r"value of (.*) into", scene.task)
    keys = keys or [field.name.rstrip(":") for field in having(scene, "textbox")]
    return await _copy(scene, [table[key] for key in keys])


async def _skewed_text(scene: Scene) -> list[Call]:
    return await _copy(scene, [await scene.tab.text_content("#captcha") or ""])


EXPERTS: dict[str, Expert] = {
    "enter-date": _date,
    "enter-password": _quoted_texts,
    "enter-text": _quoted_texts,
    "enter-text-2": _quoted_texts,
    "enter-text-dynamic": _quoted_texts,
    "enter-time": _time,
    "login-user": _quoted_texts,
    "login-user-popup": _login_past_popup,
    "multi-layouts": _film_search,
    "multi-orderings": _film_search,
    "read-table": _table_values,
    "read-table-2": _table_values,
    "text-transform": _skewed_text,
}
