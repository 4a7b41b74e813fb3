"""A CAPTCHA is for a person. The run waits for one who can see the browser, and otherwise stops."""

import asyncio
import re
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import TYPE_CHECKING

from playwright.async_api import Error, Frame

from vlagent.agent.cause import control_of_call
from vlagent.agent.stops import CaptchaStop
from vlagent.agent.terminal import has_terminal, tell
from vlagent.browser.frames import attach
from vlagent.core import TEXT_ROLES, Call, Element, Observation
from vlagent.errors import ToolError

if TYPE_CHECKING:
    from vlagent.agent.session import Session

PATIENCE_SECONDS = 600.0
POLL_SECONDS = 0.5
_MOST_ON_A_WALL = 400  # characters of text on a page that holds nothing but its challenge
_MOST_CONTROLS_ON_A_WALL = 4

_WIDGET = re.compile(
    r"/recaptcha/(api2|enterprise)/(anchor|bframe)|hcaptcha\.com/.*#frame=(checkbox|challenge)"
    r"|//challenges\.cloudflare\.com/|\.arkoselabs\.com/|\.captcha-delivery\.com/"
)
_WORDS = re.compile(
    r"captcha|not a robot|\b(am|are|i['’]m) (a )?human\b|kein roboter|pas un robot|no soy un robot"
    r"|(characters|letters|text|code) (\w+ ){0,3}(in|from) the (image|picture)|자동 ?입력 ?방지",
    re.IGNORECASE,
)
_SETTING = re.compile(r"\b(enable|disable|require|use|key|keys|secret|provider|settings?)\b", re.IGNORECASE)
_HAS_TOKEN = """() => [...document.querySelectorAll(
    "[name=g-recaptcha-response], [name=h-captcha-response], [name=cf-turnstile-response]"
)].some((field) => field.value)"""
# It stays empty while its provider's host is not allowed.
_HAS_PLACE = """() => [...document.querySelectorAll(
    "div:is(.g-recaptcha, .h-captcha, .cf-turnstile)[data-sitekey]:not([data-size=invisible])"
)].some((place) => place.checkVisibility())"""


def is_challenge(element: Element) -> bool:
    """A box to tick or a field to fill in that tests for a person, not a setting about one."""
    words = f"{element.name} {element.hint}"
    can_answer = element.role in ("checkbox", "textbox", "number") and "disabled" not in element.state
    return can_answer and bool(_WORDS.search(words)) and not _SETTING.search(words)


async def pass_wall(session: "Session", unless: Callable[[], Awaitable[bool]] | None = None) -> None:
    """Hand over a page that has nothing but a CAPTCHA, `unless` the work is done."""
    if _is_bare(session.observation) and await _is_unsolved(session) and not (unless and await unless()):
        await _hand_over(session, _is_bare)
        session.failure = None  # such a page often comes as a 403


async def guard(session: "Session", call: Call) -> None:
    """Hand over before a call that works a CAPTCHA, sends its form, or gives up beside it."""
    control = control_of_call(call, session.observation)
    touches = control is not None and await _belongs_to_captcha(control, session)
    sends = (
        control is not None and "submit" in control.state and _may_share_form(control, session.observation)
    )
    is_stuck = call.tool == "give_up" and session.has_browser
    if (touches or sends or is_stuck) and await _is_unsolved(session):
        chosen_on = session.observation
        await _hand_over(session, lambda page: page.url == chosen_on.url)
        if session.observation.url == chosen_on.url:
            session.observation = chosen_on  # the call's ref belongs to it
        else:
            touches = True  # the person has sent the form themselves
    elif not touches:
        return
    if touches or is_stuck:
        raise ToolError("that is a CAPTCHA, which only a person answers; it needs nothing more")


async def _hand_over(session: "Session", is_still_there: Callable[[Observation], bool]) -> None:
    url = session.observation.url
    if not (session.options.headed and has_terminal()):
        raise CaptchaStop(url)
    tell(
        f"{url} shows a CAPTCHA.",
        "Answer it in the browser, and end a typed answer with Tab. The run then goes on.",
    )
    with session.clock.paused(), session.gate.acting():  # what the person sends needs approval as ever
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                while is_still_there(session.observation) and await _is_unsolved(session, patient=True):
                    await asyncio.sleep(POLL_SECONDS)
                    await session.observe()
        except TimeoutError:
            raise CaptchaStop(url) from None
        await session.gate.idle()
        await session.browser.settle()
    await session.observe()


def _is_bare(page: Observation) -> bool:
    """A CAPTCHA in a form matters only when that form is sent."""
    others = [element for element in page.elements if not (element.frame or is_challenge(element))]
    has_form = any(element.role in (*TEXT_ROLES, "select", "file") for element in others)
    is_small = len(page.text) <= _MOST_ON_A_WALL and len(others) <= _MOST_CONTROLS_ON_A_WALL
    return page.url.startswith("http") and is_small and not has_form


async def _is_unsolved(session: "Session", patient: bool = False) -> bool:
    """With `patient`, an answer that is still being typed does not count."""
    for element in filter(is_challenge, session.observation.elements):
        is_typing = patient and "focused" in element.state
        if not ("checked" in element.state or element.value and not is_typing):
            return True
    for frame in filter(is_widget, session.browser.page.frames):
        with suppress(Error):  # it went away while we looked
            box = await (await frame.frame_element()).bounding_box()
            # A challenge that is not yet wanted is parked far above the page.
            shown = box and min(box["width"], box["height"]) > 20 and box["y"] > -5000
            if shown and frame.parent_frame and not await frame.parent_frame.evaluate(_HAS_TOKEN):
                return True
    with suppress(Error):
        return await session.browser.page.evaluate(f"({_HAS_PLACE})() && !({_HAS_TOKEN})()")
    return False


async def _belongs_to_captcha(element: Element, session: "Session") -> bool:
    frames = (await attach(session.browser.page)).frames if element.frame else []
    return is_challenge(element) or any(map(is_widget, frames[element.frame : element.frame + 1]))


def is_widget(frame: Frame) -> bool:
    return bool(frame.parent_frame and _WIDGET.search(frame.url)) and "invisible" not in frame.url


def _may_share_form(button: Element, page: Observation) -> bool:
    """A search box is not held up by the CAPTCHA of a contact form below it."""
    own = [e for e in page.elements if is_challenge(e) and e.frame == button.frame and e.form is not None]
    if own:
        return any(challenge.form == button.form for challenge in own)
    return not any(e.role == "searchbox" and e.form == button.form for e in page.elements)
