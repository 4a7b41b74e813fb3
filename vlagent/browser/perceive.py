"""Turn a page into an `Observation`. The work inside each frame is perceive.js's."""

import asyncio
import hashlib
import io
import json
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, Literal

from PIL import Image
from playwright.async_api import ElementHandle, Error, Frame, Page

from vlagent.browser.crops import crop_region
from vlagent.browser.frames import API, attach, call, inner_frames
from vlagent.browser.masking import mask_frame
from vlagent.browser.pictures import capture_viewport
from vlagent.browser.regions import drawn_regions
from vlagent.browser.swatches import fill_of, swatch
from vlagent.core import Box, Element, Observation, Tab
from vlagent.guard.secrets import Secrets

NAME_LENGTH = 100
CONTEXT_LENGTH = 80
MAX_CROPS = 48
MAX_CANVASES = 3
MARGIN = 3  # around a drawn region's crop, so that its outline shows
FRAME_SECONDS = 2.0

Screenshot = Literal["always", "if_crops", "never"]
_Wanted = dict[str, list[tuple[int, Box]]]  # refs and boxes, by what is to be read there


async def perceive(
    page: Page, *, screenshot: Screenshot = "always", secrets: Secrets | None = None
) -> Observation:
    """What a policy sees of the page. The main frame's elements come first, then each iframe's."""
    secrets = secrets or Secrets()
    # Names are cut after masking, so that no cut leaves the start of a secret behind.
    longest = max(map(len, secrets.values.values()), default=0)
    views = await read_frames(page.main_frame, NAME_LENGTH + 100 * (1 + longest // 30), bool(longest))
    (await attach(page)).frames = [view.frame for view in views]
    exposed = [
        view.box(box)
        for view in views
        if secrets.values
        for box in await mask_frame(view.frame, view.data, secrets)
    ]
    elements, wanted = elements_of(views)
    main = views[0].data
    png = None
    has_crops = screenshot == "if_crops" and (wanted["icon"] or wanted["fill"])
    # Only pixels tell what is on a canvas, and the fingerprint must not depend on `screenshot`.
    if screenshot == "always" or has_crops or wanted["canvas"]:
        png = await capture_viewport(page, tuple(main["size"]), exposed)
        add_pixels(elements, wanted, Image.open(io.BytesIO(png)))
    positions = [found.get("position") for view in views for found in view.data["elements"]]
    url = secrets.mask(page.url)
    text = "\n".join(view.data["text"] for view in views if view.data["text"])
    tabs = [
        Tab(url=url, title=main["title"], active=True) if tab is page else await _other_tab(tab, secrets)
        for tab in page.context.pages
    ]
    return Observation(
        url=url,
        title=main["title"],
        tabs=tabs,
        elements=elements,
        text=text,
        screenshot=None if screenshot == "never" else png,
        fingerprint=fingerprint_of(url, text, elements, list(filter(None, positions))),
    )


async def node_of(page: Page, observation: Observation, element: Element) -> ElementHandle | None:
    """The DOM node of an element of the page's last observation; None if it has left the page."""
    first = next(other.ref for other in observation.elements if other.frame == element.frame)
    frame = (await attach(page)).frames[element.frame]
    if frame.is_detached():
        return None
    find = f"(at) => {API}?.nodes?.[at]?.isConnected ? {API}.nodes[at] : null"
    return (await frame.evaluate_handle(find, element.ref - first)).as_element()


async def _other_tab(page: Page, secrets: Secrets) -> Tab:
    title = ""
    with suppress(Error, TimeoutError):  # it may be busy, or closing
        title = await asyncio.wait_for(page.title(), FRAME_SECONDS / 4)
    title = title.encode(errors="replace").decode()  # it may end in half an emoji
    return Tab(url=secrets.mask(page.url), title=secrets.mask(title))


@dataclass
class View:
    """What one frame reported, and how its coordinates map to those of the frame that is reading it."""

    frame: Frame
    data: dict[str, Any]
    x: float = 0.0
    y: float = 0.0
    scale: float = 1.0
    order: list[int] = field(default_factory=list)

    def box(self, box: list[float]) -> Box:
        x, y, width, height = (value * self.scale for value in box)
        return Box(round(self.x + x, 1), round(self.y + y, 1), round(width, 1), round(height, 1))


async def read_frames(frame: Frame, limit: int, has_secrets: bool) -> list[View]:
    """The frame, then the frames that it shows, in reading order."""
    own = View(frame, json.loads(await call(frame, "observe", limit, has_secrets)))
    children = await asyncio.gather(
        *(_read_child(child, limit, has_secrets) for child in inner_frames(frame.child_frames))
    )
    return [own, *sorted((view for views in children for view in views), key=lambda view: view.order)]


async def _read_child(frame: Frame, limit: int, has_secrets: bool) -> list[View]:
    try:
        async with asyncio.timeout(FRAME_SECONDS):
            views = await read_frames(frame, limit, has_secrets)
            found = [(view, element) for view in views for element in view.data["elements"]]
            boxes = [list(view.box(element["box"])) for view, element in found]
            iframe = await frame.frame_element()
            answer = await iframe.evaluate(f"(node, boxes) => {API}.placeFrame(node, boxes)", boxes)
    except (Error, TimeoutError):
        return []  # one frame that hangs or goes away must not blind us to the page
    if answer is None or frame.url.startswith("chrome-error:"):
        return []
    place = json.loads(answer)
    for (_, element), states in zip(found, place["states"], strict=True):
        element["state"] = list(dict.fromkeys(element["state"] + states))
        element["context"] = element["context"] or place["title"]
    for view in views:
        view.x, view.y = place["x"] + view.x * place["scale"], place["y"] + view.y * place["scale"]
        view.scale *= place["scale"]
        view.order.insert(0, place["order"])
    return views


def elements_of(views: list[View]) -> tuple[list[Element], _Wanted]:
    """The elements, and the boxes at which the screenshot has more to say of them."""
    elements: list[Element] = []
    wanted: _Wanted = {"icon": [], "fill": [], "canvas": []}
    forms: dict[tuple[int, int], int] = {}
    for number, view in enumerate(views):
        for found in view.data["elements"]:
            for kind, boxes in wanted.items():
                if kind in found and not {"covered", "offscreen"} & set(found["state"]):
                    boxes.append((len(elements), view.box(found[kind])))
            element = Element(
                ref=len(elements),
                role=found["role"],
                name=found["name"][:NAME_LENGTH].rstrip(),
                value=found["value"],
                state=found["state"],
                box=view.box(found["box"]),
                frame=number,
                context=found["context"][:CONTEXT_LENGTH].rstrip(),
                hint=found.get("hint", "")[:NAME_LENGTH],
                field=found.get("field", "")[:NAME_LENGTH],
                form=forms.setdefault((number, found["form"]), len(forms)) if "form" in found else None,
                options=found.get("options", ()),
            )
            elements.append(element)
    return elements, wanted


def add_pixels(elements: list[Element], wanted: _Wanted, image: Image.Image) -> None:
    """Give elements their crops, and list what is drawn on canvases after them."""
    for ref, box in wanted["icon"][:MAX_CROPS]:
        elements[ref].crop = crop_region(image, box)
    background = fill_of(image) if wanted["fill"] else ()
    for ref, box in wanted["fill"]:
        if crop := swatch(image, box, background):
            elements[ref].crop = crop
            elements[ref].state += ("swatch",)
    for ref, area in wanted["canvas"][:MAX_CANVASES]:
        canvas = elements[ref]
        for box in drawn_regions(image, area):
            if element_under(box.centre, elements, drawn=False) is not canvas:
                continue  # a control that lies over the canvas
            x, y, width, height = box
            region = Element(
                ref=len(elements),
                role="clickable",
                state=("drawn", *(state for state in canvas.state if state == "dialog")),
                box=box,
                frame=canvas.frame,
                context=canvas.name[:CONTEXT_LENGTH] or canvas.context,
                crop=crop_region(image, Box(x - MARGIN, y - MARGIN, width + 2 * MARGIN, height + 2 * MARGIN)),
            )
            elements.append(region)


def element_under(point: tuple[float, float], elements: list[Element], drawn: bool = True) -> Element | None:
    """The smallest element in view at a point. Without `drawn`, a canvas stands for its regions."""
    x, y = point
    left_out = {"covered", "offscreen"} if drawn else {"covered", "offscreen", "drawn"}
    under = [
        element
        for element in elements
        if 0 <= x - element.box.x <= element.box.width
        and 0 <= y - element.box.y <= element.box.height
        and not left_out & set(element.state)
    ]
    return min(under, key=lambda element: element.box.width * element.box.height, default=None)


def fingerprint_of(url: str, text: str, elements: list[Element], positions: list[list[int]]) -> str:
    values = [(element.role, element.value, element.settings) for element in elements]
    digest = hashlib.sha256(json.dumps([url, text, values, *positions]).encode())
    for element in elements:
        if "drawn" in element.state:
            digest.update(repr(element.box).encode() + (element.crop or b""))
    return digest.hexdigest()[:16]
