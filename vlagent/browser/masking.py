"""Takes secrets out of what a frame reported, and finds where on screen they show."""

from os.path import commonprefix
from typing import Any

from playwright.async_api import Frame

from vlagent.browser.frames import call
from vlagent.guard.secrets import Secrets


async def mask_frame(frame: Frame, data: dict[str, Any], secrets: Secrets) -> list[list[float]]:
    """Mask `data` in place, and give the boxes to paint over."""
    boxes = []
    for element in data["elements"]:
        value = secrets.mask(element["value"])
        labels = [element["name"], element.get("placeholder", "")]
        if "secret" in element and value:  # the page may have cut or reformatted it
            value = value if value != element["value"] else "•••"
            if element["secret"] == "bare":  # an editor has rewritten the style that drew it as dots
                boxes.append(element["box"])
        elif value != element["value"] or any(secrets.mask(text) != text for text in labels):
            boxes.append(element["box"])
        element["value"] = value
        element["options"] = [secrets.mask(option) for option in element.get("options", ())]
        for key in ("name", "context", "hint", "field"):
            element[key] = secrets.mask(element.get(key, ""))
    text = secrets.mask(data["text"])
    if text != data["text"]:
        # The frame is told only of text that it already shows, never of another secret.
        shown = {_masked_part(line, secrets.mask(line)) for line in data["text"].splitlines()}
        boxes += await call(frame, "boxesOfText", sorted(shown))
    data["text"], data["title"] = text, secrets.mask(data["title"])
    return boxes


def _masked_part(line: str, masked: str) -> str:
    start = len(commonprefix([line, masked]))
    end = len(line) - len(commonprefix([line[::-1], masked[::-1]]))
    return line[start:end]
