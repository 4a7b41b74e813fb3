import asyncio

import pytest
import yaml

from tests.recording.person import PASSWORD, fill, office, recording
from vlagent.agent.agent import Agent
from vlagent.agent.options import RunOptions
from vlagent.agent.recording.recorder import is_recording, record
from vlagent.core import find
from vlagent.errors import UsageError
from vlagent.guard.fields import parse_fields
from vlagent.guard.journal import Journal


def calls(result):
    return [str(step.decision.call) for step in result.steps if step.counts]


def order(site):
    request = next(request for request in site.writes if request.path == "/orders")
    return parse_fields(request.headers["Content-Type"], request.body)


async def test_a_whole_job_survives_the_trip(serve, tmp_path, vlagent_home):
    site, other = office(serve)
    scan = tmp_path / "scan.txt"
    scan.write_text("scanned")
    async with recording(site.url, tmp_path / "flow.yaml") as person:
        page = person.page
        for password in ("a slip of mine", PASSWORD):
            await fill(page.get_by_label("User"), "ada")
            await fill(page.get_by_label("Password"), password)
            async with page.expect_navigation():
                await page.keyboard.press("Enter")
        async with page.expect_download():
            await page.get_by_role("link", name="Invoice").last.click()
        await fill(page.get_by_label("Customer"), "Grace")
        await page.keyboard.press("Tab")
        await page.keyboard.press("L")
        await page.get_by_text("Gift wrap").click()
        await page.get_by_label("News").click()
        async with page.expect_file_chooser() as chooser:
            await page.get_by_label("Scan").click()
        await (await chooser.value).set_files(scan)
        await fill(page.get_by_label("Note"), "fragile: {yes}")
        await person.browser.glance()
        await fill(page.frame_locator("iframe").get_by_label("Coupon"), "007")
        await page.keyboard.press("Enter")
        await page.frame_locator("iframe").get_by_text("Coupon taken").wait_for()
        async with page.expect_popup() as opened:
            await page.get_by_text("Help").click()
        await (await opened.value).wait_for_function("window[Symbol.for('vlagent')]?.documentId")
        await asyncio.sleep(0.1)
        async with (await opened.value).expect_navigation():
            await (await opened.value).get_by_text("Useful").click()
        async with page.expect_navigation():
            await page.get_by_text("Place order").click()
    flow = yaml.safe_load(person.path.read_text())
    assert [next(iter(step)) for step in flow["setup"]] == ["type", "type", "press"]
    seen = {"field": "/files?id=*", "role": "link"}
    assert flow["steps"][1] == {"download": "Invoice", "within": "B-20", "seen": seen}
    assert (flow["allow"], flow["until"]) == ([other.name], ["text=Thank you"])
    assert flow["approve"] == [
        "POST /login",
        f"POST http://{other.name}/coupon",
        "POST /rate",
        "POST /orders",
    ]

    with Journal.open() as journal:
        assert is_recording(journal.find(person.result.id))
        steps = journal.steps(person.result.id)
    controls = {
        str(s.decision.call.target): find(s.decision.call.target, s.observation)
        for s in steps
        if s.decision.call.target
    }
    assert controls['textbox "Customer"'].value == "" and controls['select "Size"'].value == "Small"
    assert "checked" not in controls['checkbox "Gift wrap"'].state
    assert steps[0].observation.screenshot and [str(write) for write in steps[-1].writes] == [
        f"POST {site.url}/orders"
    ]
    stored = b"".join(file.read_bytes() for file in (*vlagent_home.rglob("*"), person.path) if file.is_file())
    assert b"tr0ub4dor" not in stored and b"slip" not in stored

    by_hand = order(site)
    assert by_hand == {
        "customer": "Grace",
        "size": "Large",
        "gift": "on",
        "scan": "scan.txt (7 bytes)",
        "note": "fragile: {yes}",
    }
    site.log.clear(), other.log.clear()
    options = {"secrets": {"PASSWORD": PASSWORD}, "workspace": tmp_path / "files", "accept": True}
    result = await Agent(**options).areplay(person.path, values={"customer": "Alan"})
    assert result.status == "verified", result.reason
    assert [request.path for request in site.writes] == ["/login", "/rate", "/orders"]
    assert order(site) == by_hand | {"customer": "Alan"}
    assert [request.form for request in other.writes] == [{"coupon": "007"}]
    assert (tmp_path / "files/invoice-20.txt").read_text() == "id=20"


BUSY = """<title>Busy</title>
<style>li ul {display: none; position: absolute; margin: 0} li:hover ul {display: block}</style>
<li><a href=#menu>Account</a><ul><li><a href=/next>Settings</a></ul></li><br><br>
<label>Name <input id=field></label> <label>Agree <input type=checkbox id=box></label>
<select id=list aria-label=List><option>One<option>Two</select>
<button id=pay>Pay</button> <button id=go>Go</button>
<button onclick="const file = document.createElement('input');
  file.type = 'file'; file.click()">Attach</button>
<button onclick="confirm('Sure?')">Erase</button>
<script>go.onclick = () => {
  pay.click(); box.click(); box.labels[0].click();
  for (const type of ["pointerdown", "keydown", "beforeinput", "input"])
    pay.dispatchEvent(new Event(type, {bubbles: true}));
  field.focus(); document.execCommand("insertText", false, "forged");
  list.value = "Two"; list.dispatchEvent(new Event("input", {bubbles: true}));
  for (const name of Object.getOwnPropertyNames(window).filter((name) => /^v[0-9a-f]{32}$/.test(name)))
    window[name](JSON.stringify({kind: "goto", time: 1, text: location.href}));
  history.pushState(null, "", "/pushed"); history.back();
}</script>"""


async def test_only_the_person_makes_steps_and_a_closed_window_loses_none(serve, tmp_path):
    site = serve({"/": BUSY, "/next": "<title>Next</title>", "/typed": "<label>Name <input></label>"})
    (attached := tmp_path / "attached.txt").touch()
    async with recording(site.url, tmp_path / "flow.yaml") as person:
        page = person.page
        await page.get_by_text("Go").click()
        await page.wait_for_function("field.value == 'forged' && location.pathname == '/'")
        async with page.expect_file_chooser() as chooser:
            await page.get_by_text("Attach").click()
        await asyncio.sleep(0.3)
        await (await chooser.value).set_files(attached)
        page.once("dialog", lambda dialog: dialog.dismiss())
        await page.get_by_text("Erase").click()
        await page.get_by_text("Account").hover()
        await page.get_by_text("Settings").click()
        await page.wait_for_url("**/next")
        await asyncio.sleep(0.5)
        await page.goto(f"{site.url}/typed")
        await asyncio.sleep(0.5)  # the browser is asked what caused the visit, before the window closes
        await fill(page.get_by_label("Name"), "last words")
        (tmp_path / "flow.yaml").write_text("mine")
        await page.close()
        await person.browser.closed.wait()
    assert calls(person.result) == [
        'click button "Go"',
        f"upload button \"Attach\" path='{attached}'",
        'hover link "Account"',
        'click link "Settings"',
        f"goto url='{site.url}/typed'",
        "type textbox \"Name\" text='last words'",
    ]
    assert (tmp_path / "flow.yaml").read_text() == "mine" and "last words" in (
        tmp_path / "flow-2.yaml"
    ).read_text()


@pytest.mark.parametrize(("name", "cause"), [(".", "already exists"), ("no/flow.yaml", "not a folder")])
async def test_a_bad_file_is_refused_before_the_work(tmp_path, name, cause):
    with pytest.raises(UsageError, match=cause):
        await record("http://127.0.0.1/", tmp_path / name, RunOptions(), None, None)


WIDGETS = """<title>Widgets</title><label>Day <input type=date></label>
<label><input type=radio name=speed checked> Slow</label> <label><input type=radio name=speed> Fast</label>
<div contenteditable aria-label=Story style="border: solid"></div> <p ondblclick="this.append('!')">Twice</p>
<p draggable=true>Card</p> <p ondragover="return false" ondrop="this.append('!')">Done</p>
<a href=/other>Other</a> <a href="/remove?id=7">Delete</a>"""


@pytest.mark.slow
async def test_rarer_controls_and_a_link_that_writes(serve, tmp_path):
    site = serve({"/": WIDGETS, "/other": "Elsewhere", "/remove": "It was deleted"})
    async with recording(site.url, tmp_path / "flow.yaml") as person:
        page = person.page
        await page.keyboard.press("Tab")
        await page.keyboard.type("01312024")
        await page.get_by_label("Slow").focus()
        await page.keyboard.press("ArrowRight")
        await fill(page.get_by_label("Story"), "Once")
        await page.get_by_text("Twice").dblclick()
        await page.get_by_text("Card").drag_to(page.get_by_text("Done"))
        for move in (page.get_by_text("Other").click, page.go_back, page.get_by_text("Delete").click):
            async with page.expect_navigation():
                await move()
            await asyncio.sleep(0.2)
    flow = yaml.safe_load(person.path.read_text())
    assert "back" not in flow["steps"], calls(person.result)
    assert [next(iter(step.items())) for step in flow["steps"]] == [
        ("type", {"into": "Day", "text": "{day}"}),
        ("check", "Fast"),
        ("type", {"into": "Story", "text": "{story}"}),
        ("click", {"label": "Twice", "how": "double"}),
        ("drag", {"from": "Card", "to": "Done"}),
        ("click", "Delete"),
    ], calls(person.result)
    assert (flow["defaults"], flow["approve"]) == (
        {"day": "2024-01-31", "story": "Once"},
        ["GET /remove?id=*"],
    )
