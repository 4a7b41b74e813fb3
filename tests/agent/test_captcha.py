import asyncio

import pytest

from tests.agent.shop import Scripted, call
from tests.servers import Response
from vlagent.agent import captcha
from vlagent.agent.loop import run_loop
from vlagent.agent.options import RunOptions
from vlagent.agent.session import Session
from vlagent.core import Element

FORM = """<form method=post action=/send><label>Name <input name=name></label>
<textarea name=g-recaptcha-response hidden></textarea><iframe src=/recaptcha/api2/anchor></iframe>
<button>Send</button></form>
<form action=/found><input type=search aria-label=Find><button>Search</button></form>"""
WIDGET = """<label><input type=checkbox
onclick="parent.document.querySelector('textarea').value = 'token'">Tick</label>"""
WALL = """<label><input type=checkbox onclick="location = '/form'"> Verify you are human</label>"""
ROUTES = {
    "/form": FORM,
    "/recaptcha/api2/anchor": WIDGET,
    "/wall": Response(WALL, 403),
    "/found": "Found",
    "POST /send": "Thank you",
}


async def test_a_captcha_is_for_a_person(serve, monkeypatch):
    site = serve(ROUTES)
    async with Session.open(f"{site.url}/form", RunOptions(approve="POST /send")) as session:
        page = session.browser.page

        async def run(path, *calls):
            await page.goto(site.url + path)
            return await run_loop(session, Scripted(*calls), "Send the form")

        assert (await run("/form", call("click", "Search"))).status == "finished"
        for path, *calls in (("/wall",), ("/form", call("click", "Tick")), ("/form", call("click", "Send"))):
            result = await run(path, *calls)
            assert (result.exit_code, site.writes) == (3, [])
            assert "CAPTCHA" in result.reason and "--headed" in result.next
            assert not any("checked" in element.state for element in (await session.observe()).elements)

        boxes, clicks = [page.get_by_role("checkbox"), page.frame_locator("iframe").get_by_label("Tick")], []
        session.options = session.options.updated(headed=True)
        monkeypatch.setattr(captcha, "POLL_SECONDS", 0.05)
        monkeypatch.setattr(captcha, "has_terminal", lambda: True)
        monkeypatch.setattr(
            captcha, "tell", lambda *lines: clicks.append(asyncio.create_task(boxes.pop(0).click()))
        )
        result = await run("/wall", call("type", "Name", text="Ada"), call("click", "Send"))
        await asyncio.gather(*clicks)
    assert result.status == "finished", result.reason
    assert [request.form for request in site.writes] == [{"name": "Ada", "g-recaptcha-response": "token"}]


@pytest.mark.parametrize(
    ("role", "name", "expected"),
    [
        ("checkbox", "I'm not a robot", True),
        ("textbox", "Type the characters you see in the image", True),
        ("textbox", "reCAPTCHA site key", False),
        ("checkbox", "Enable CAPTCHA", False),
        ("link", "What is a CAPTCHA?", False),
    ],
)
def test_a_challenge_is_told_from_talk_of_one(role, name, expected):
    assert captcha.is_challenge(Element(ref=0, role=role, name=name)) == expected
