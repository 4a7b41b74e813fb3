"""The page as it was just before a deed.

The frame of the deed describes itself while the person's event is held. The other frames and the screenshot
cannot be had in that moment, so they come from the last of the glances that are taken all along.
"""

import io
import json
import time
from dataclasses import dataclass, field, replace
from typing import Any

from PIL import Image
from playwright.async_api import Page

from vlagent.browser.frames import API
from vlagent.browser.masking import mask_frame
from vlagent.browser.perceive import View, add_pixels, elements_of, fingerprint_of, read_frames
from vlagent.browser.pictures import capture_viewport
from vlagent.core import Element, Observation, Tab
from vlagent.guard.secrets import Secrets

_READ_LENGTH = 1000  # of a name, as in page.js; it is cut only after masking


@dataclass
class Glance:
    url: str = ""
    views: list[View] = field(default_factory=list)
    documents: list[str] = field(default_factory=list)  # an id for each view's
    png: bytes | None = None
    ended: float = 0.0

    @property
    def title(self) -> str:
        return self.views[0].data["title"] if self.views else ""


@dataclass
class Sight:
    observation: Observation
    control: Element | None = None
    view: View | None = None  # of the control's frame


async def glance_at(page: Page, secrets: Secrets) -> Glance:
    url, views = page.url, await read_frames(page.main_frame, _READ_LENGTH, True)
    documents = [await view.frame.evaluate(f"{API}?.documentId?.() ?? ''") for view in views]
    exposed = [view.box(box) for view in views for box in await mask_frame(view.frame, view.data, secrets)]
    # Even one that shows dots: the person may reveal it before the screenshot is taken.
    exposed += [view.box(each["box"]) for view in views for each in view.data["elements"] if "secret" in each]
    png = await capture_viewport(page, tuple(views[0].data["size"]), exposed)
    return Glance(url, views, documents, png if page.url == url else None, time.time())


def sight_of(page: Page, glance: Glance, report: str | None, tabs: list[Tab], secrets: Secrets) -> Sight:
    """The glance, brought up to date by a frame's own `report` if there is one."""
    views, png, url, own, index = list(glance.views), glance.png, glance.url, None, -1
    if report:
        told = json.loads(report)
        own, index = View(page.main_frame, _without_secrets(told["data"], secrets)), told["index"]
        if told["document"] in glance.documents:
            at = glance.documents.index(told["document"])
            png = png if _looks_the_same(views[at].data, own.data, index) else None
            own = views[at] = replace(
                views[at], data=_in_place_of(views[at].data, own.data) if at else own.data
            )
        else:  # the person was quicker than a glance
            views, png = [own] if told["top"] else [*views, own], None
        url = told["url"] if told["top"] else url
    elements, wanted = elements_of(views)
    if png:
        add_pixels(elements, wanted, Image.open(io.BytesIO(png)))
    text = "\n".join(view.data["text"] for view in views if view.data["text"])
    title = views[0].data["title"] if views else ""
    observation = Observation(
        url=url,
        title=title,
        tabs=[Tab(url=url, title=title, active=True) if tab.active else tab for tab in tabs],
        elements=elements,
        text=text,
        screenshot=png,
        fingerprint=fingerprint_of(secrets.mask(url), text, elements, []),
    )
    in_frame = [element for element in elements if views[element.frame] is own]
    return Sight(observation, in_frame[index] if 0 <= index < len(in_frame) else None, own)


def _without_secrets(data: dict[str, Any], secrets: Secrets) -> dict[str, Any]:
    for element in data["elements"]:
        element["value"] = "•••" if "secret" in element and element["value"] else element["value"]
        for key in ("name", "context", "hint", "field", "value"):
            element[key] = secrets.mask(element.get(key, ""))
    return data | {"text": secrets.mask(data["text"])}


def _looks_the_same(old: dict[str, Any], new: dict[str, Any], index: int) -> bool:
    """Near enough for the screenshot to serve: the control is where it was."""
    places = [(element["role"], element["box"]) for element in old["elements"]]
    return index < 0 or (new["elements"][index]["role"], new["elements"][index]["box"]) in places


def _in_place_of(old: dict[str, Any], new: dict[str, Any]) -> dict[str, Any]:
    """An inner frame does not know its title, which is the context of controls that have no other."""
    contexts = {(element["role"], element["name"]): element["context"] for element in old["elements"]}
    for element in new["elements"]:
        element["context"] = element["context"] or contexts.get((element["role"], element["name"]), "")
    return new
