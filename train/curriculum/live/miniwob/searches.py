"""Tasks that pick from suggestions, calendars and results."""

from datetime import datetime

from train.curriculum.live.miniwob.moves import (
    SUGGESTION,
    click,
    clicks,
    fill,
    place,
    quoted,
    said,
    submit,
)
from train.curriculum.live.play import Expert, Scene, call
from vlagent.core import Call

RESULTS_A_PAGE = 3


async def _pick_date(scene: Scene) -> list[Call]:
    """Nothing once the field holds the task's date."""
    (text,), (field,) = said(scene, r"(\d+/\d+/\d+)"), await scene.all("#datepicker")
    if field.value == text:
        return []
    days = await scene.all(".ui-datepicker-calendar")
    if not days:
        return clicks([field])
    wanted = datetime.strptime(text, "%m/%d/%Y")
    title = await scene.tab.text_content(".ui-datepicker-title") or ""
    shown = datetime.strptime(title, "%B %Y")
    if shown == wanted.replace(day=1):
        return clicks([day for day in days if day.name == str(wanted.day)])
    return await click(scene, ".ui-datepicker-prev" if wanted < shown else ".ui-datepicker-next")


async def _choose_date(scene: Scene) -> list[Call]:
    return await _pick_date(scene) or await submit(scene)


async def _autocomplete(scene: Scene) -> list[Call]:
    start, end = [*quoted(scene), ""][:2]
    countries = await scene.tab.evaluate("ui_utils.COUNTRIES")
    fitting = [name for name in countries if name.startswith(start) and name.endswith(end)]
    (field,) = await scene.all("#tags")
    if offered := [each for each in await scene.all(SUGGESTION) if each.name in fitting]:
        return clicks(offered)
    return await submit(scene) if field.value in fitting else [call("type", field, text=start.strip())]


async def _best_ticket(scene: Scene) -> list[Call]:
    measure = "duration" if "shortest" in scene.task or "longest" in scene.task else "price"
    ask = f"nodes => nodes.map(node => Number(node.dataset.{measure}))"
    amounts = await scene.tab.eval_on_selector_all(f"[data-{measure}]", ask)
    best = max(amounts) if "longest" in scene.task or "expensive" in scene.task else min(amounts)
    buttons = zip(await scene.all("[data-price]"), amounts, strict=True)
    return clicks([button for button, amount in buttons if amount == best])


async def _book_flight(scene: Scene) -> list[Call]:
    *places, date = said(scene, r"from: (.*) to: (.*) on (\S+)\.")
    ask = "places => places.map(place => DOMESTIC_FLIGHTS.filter(airport => airport.includes(place)))"
    fitting = await scene.tab.evaluate(ask, places)
    if back := await click(scene, "#menu-back"):
        held = await scene.tab.eval_on_selector_all("#menu input", "nodes => nodes.map(node => node.value)")
        is_right = all(value in right for value, right in zip(held, [*fitting, [date]], strict=True))
        return await _best_ticket(scene) if is_right else back

    typing, suggestions = [], await scene.all(SUGGESTION)
    fields = await scene.all("#flight-from, #flight-to")
    for field, text, airports in zip(fields, places, fitting, strict=True):
        if "focused" in field.state and (offered := [s for s in suggestions if s.name in airports]):
            return clicks(offered)
        if field.value not in airports:
            typing.append(call("type", field, text=text))
    picking = await _pick_date(scene)
    if picking and await scene.all(".ui-datepicker-calendar"):
        return picking
    return typing or picking or await click(scene, "#search")


async def _search_result(scene: Scene) -> list[Call]:
    if wanted := await click(scene, f"[data-result='{place(scene)}']"):
        return wanted
    if typing := fill(await scene.all("#search-text"), quoted(scene)[:1]):
        return typing
    if not await scene.all("[data-result]:not([data-result='-1'])"):
        return await click(scene, "#search")
    page = str(place(scene) // RESULTS_A_PAGE + 1)
    return clicks([link for link in await scene.all("#pagination") if link.name == page])


EXPERTS: dict[str, Expert] = {
    "book-flight": _book_flight,
    "book-flight-nodelay": _book_flight,
    "buy-ticket": _best_ticket,
    "choose-date": _choose_date,
    "choose-date-easy": _choose_date,
    "choose-date-medium": _choose_date,
    "choose-date-nodelay": _choose_date,
    "search-engine": _search_result,
    "use-autocomplete": _autocomplete,
    "use-autocomplete-nodelay": _autocomplete,
}
