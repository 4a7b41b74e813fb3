"""Native and scripted sliders."""

from train.curriculum.live.play import Scene, call
from train.curriculum.live.widgets.exercise import mount
from train.curriculum.live.widgets.part import Part, labelled
from train.curriculum.site import Site
from vlagent.core import Call

# Least, greatest, step and unit.
SLIDERS = {
    "Volume": (0, 100, 5, "%"), "Brightness": (0, 100, 5, "%"), "Opacity": (0, 100, 10, "%"),
    "Zoom": (50, 200, 10, "%"), "Temperature": (10, 30, 1, " degrees"), "Budget": (100, 2000, 100, ""),
    "Distance": (5, 100, 5, " km"), "Font size": (8, 32, 1, ""), "Rating": (1, 10, 1, ""),
    "Balance": (-10, 10, 1, ""), "Duration": (15, 180, 15, " minutes"), "Seats": (1, 20, 1, ""),
    "Contrast": (-50, 50, 5, ""), "Speed": (1, 12, 1, ""), "Quality": (10, 100, 10, ""), "Age": (18, 45, 1, ""),
}  # fmt: skip


def slider_parts(site: Site, count: int) -> list[Part]:
    is_native, labels = site.rng.random() < 0.5, site.rng.sample(list(SLIDERS), count)
    return [_part(site, f"slider{n}", label, is_native) for n, label in enumerate(labels)]


def _part(site: Site, key: str, label: str, is_native: bool) -> Part:
    rng, writer = site.rng, site.writer
    low, high, step, unit = SLIDERS[label]
    start, wanted = rng.sample(range(low, high + 1, step), 2)
    if is_native:
        span = f'min="{low}" max="{high}" step="{step}" value="{start}"'
        control = (
            f'<input id="{key}" type="range" {span} oninput="nextSibling.value = value"><output></output>'
        )
    else:
        name, tooltips = rng.choice(["", label]), rng.random() < 0.5
        options = mount(
            "noUiSlider", label=name, min=low, max=high, step=step, start=start, tooltips=tooltips
        )
        control = f'<div id="{key}" style="margin:12px" {options}></div>'
    ask = writer.say(
        "(set|change|adjust|put) (the|) {label} to {value}",
        "(move|drag|slide|set) the {label} slider to {value}",
        "(choose|select|use) {value} (for|as) (the|) {label}",
        label=writer.named(label),
        value=f"{wanted}{rng.choice(['', unit])}",
    )

    async def moves(scene: Scene) -> list[Call] | None:
        handles = [element for element in await scene.all(f"#{key}") if element.role == "slider"]
        if any(handle.value == str(wanted) for handle in handles):
            return None
        return [call("type", handle, text=str(wanted)) for handle in handles]

    return Part(labelled(site, key, label, control), ask, moves, ["nouislider/dist/nouislider.min.css"])
