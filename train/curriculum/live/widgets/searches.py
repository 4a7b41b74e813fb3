"""Searchable drop-downs, tag pickers and autocompletes."""

import json
from html import escape

from train.curriculum.assets import words
from train.curriculum.live.play import Scene, call
from train.curriculum.live.widgets.exercise import GIVE_UP, IMPOSSIBLE, clicks, distinct_values, mount
from train.curriculum.live.widgets.part import Part, labelled, state
from train.curriculum.site import Site
from vlagent.core import TEXT_ROLES, Call

LONG_LISTS = {
    "country": ["Country", "Destination", "Ship to", "Market"],
    "city": ["City", "Town", "Branch", "Office", "Location"],
    "name": ["Assignee", "Owner", "Reviewer", "Manager", "Recipient", "Author"],
    "company": ["Company", "Supplier", "Client", "Employer"],
    "language_name": ["Language", "Translate into", "Subtitles"],
    "state": ["State", "Region"],
    "job": ["Job title", "Occupation", "Position"],
    "word": ["Tag", "Topic", "Keyword", "Category"],
}
STYLE_SHEETS = {
    "tomSelect": [f"tom-select/dist/css/tom-select{name}.min.css" for name in ("", ".default")],
    "choices": ["choices.js/public/assets/styles/choices.min.css"],
    "awesomplete": ["awesomplete/awesomplete.css"],
}


def search_parts(site: Site, count: int) -> list[Part]:
    rng, library = site.rng, site.rng.choice(["tomSelect", "choices", "tomSelect", "choices", "awesomplete"])
    lists = {
        rng.choice(LONG_LISTS[kind]): sorted(distinct_values(site.writer, kind, rng.randint(12, 45)))
        for kind in rng.sample(list(LONG_LISTS), count)
    }
    if library != "awesomplete" and rng.random() < 0.3:
        fields = [field for form in words("forms*") for field in form["fields"].values()]
        short = rng.choice([field for field in fields if len(field.get("options", ())) > 3])
        lists = {short["labels"][0]: short["options"]} | lists
    return [_part(site, f"list{n}", library, *entry) for n, entry in enumerate(list(lists.items())[:count])]


def _part(site: Site, key: str, library: str, label: str, values: list[str]) -> Part:
    rng, writer = site.rng, site.writer
    is_multiple = library != "awesomplete" and rng.random() < 0.25
    wanted = rng.sample(values, rng.choice([1, 2, 2, 3]) if is_multiple else 1)
    # An autocomplete takes any text, so nothing is impossible there.
    if library != "awesomplete" and rng.random() < IMPOSSIBLE:
        values = [value for value in values if value != wanted[-1]]
    hint = writer.say("(|Select...|Choose one|Start typing|Search)")
    if library == "awesomplete":
        control = f'<input id="{key}" type="text" placeholder="{hint}" {mount(library, list=values)}>'
    else:
        preset = [value for value in values if value not in wanted][: not is_multiple and rng.random() < 0.25]
        listed = "".join(
            f'<option value="{escape(value)}"{" selected" * (value in preset)}>{escape(value)}</option>'
            for value in ["", *values]
        )
        options = mount(library, plain=rng.random() < 0.6, placeholder=hint)
        control = f'<select id="{key}" {"multiple" * is_multiple} {options}>{listed}</select>'
    ask = writer.say(
        "(pick|choose|select|find and select) {values} (as the|for the|for|as|under) {label}",
        "(pick|choose|select) {values} (from|in) the {label} (list|dropdown|field|box)",
        "add {values} (to|under) {label}" if is_multiple else "(set|change) (the|) {label} to {values}",
        label=writer.named(label),
        values=writer.listed([writer.quoted(value) for value in wanted]),
    )
    root = f"[data-part={key}]"

    async def moves(scene: Scene) -> list[Call] | None:
        chosen, is_open = await state(scene, key)
        if is_multiple and (extra := [value for value in chosen if value not in wanted]):
            return await clicks(scene, f"{root} [data-value={json.dumps(extra[0])}] :is(a, button)")
        if not (left := [value for value in wanted if value not in chosen]):
            return None
        box = next((each for each in await scene.all(f"{root} input") if each.role in TEXT_ROLES), None)
        offered = await scene.all(f"{root} :is([role=option], li):not(.choices__inner *)")
        found = [option for option in offered if option.name in left]
        picks = [call("click", option) for option in found]
        if any("offscreen" not in option.state for option in found):
            return picks
        if box and box.value not in left:
            return [*(call("type", box, text=value) for value in left), *picks]
        if picks:
            return picks
        if is_open:
            return GIVE_UP if left[-1] not in values else []
        return (await clicks(scene, root))[:1]

    return Part(labelled(site, key, label, control), ask, moves, [rng.choice(STYLE_SHEETS[library])])
