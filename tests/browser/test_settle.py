import asyncio
import threading
import time

from tests.driver import in_module_loop
from tests.servers import Response
from vlagent.browser import settle
from vlagent.browser.frames import call

pytestmark = in_module_loop


def slow(body):
    def answer(request):
        time.sleep(0.3)
        return body

    return answer


async def test_waits_for_a_chain_of_requests(driver):
    script = "fetch('/a').then(() => fetch('/b')).then(r => r.text()).then(t => out.innerText = t)"
    await driver.show(
        f'<button onclick="{script}">Go</button><p id=out>', {"/a": slow(""), "/b": slow("Late")}
    )
    await driver.do("click", "Go")
    assert "Late" in driver.seen.text


async def test_waits_for_a_slow_page(driver):
    await driver.show("<form action=/next><button>Go</button></form>", {"/next": slow("<h1>Next</h1>")})
    await driver.do("click", "Go")
    assert driver.seen.text == "Next"


async def test_waits_for_a_busy_indicator(driver):
    seen = await driver.show("""<p id=out class=spinner>…</p>
        <script>setTimeout(() => out.outerHTML = "<button>Ready</button>", 700)</script>""")
    assert seen.text == "Ready"


async def test_waits_for_a_debounced_widget(driver):
    script = "clearTimeout(window.t); t = setTimeout(() => out.innerText = 'For ' + value, 250)"
    await driver.show(f'<input aria-label=Find onkeyup="{script}"><p id=out>')
    await driver.do("type", "Find", text="tea")
    assert driver.seen.text == "For tea"


async def test_long_polling_and_endless_animation_do_not_hang_it(driver, monkeypatch):
    monkeypatch.setattr(settle, "REQUEST_SECONDS", 0.3)
    release = threading.Event()
    seen = await driver.show(
        """<style>@keyframes turn { to { rotate: 1turn } }</style>
        <p style="animation: turn .5s infinite">Live</p>
        <div id=n></div><script>fetch("/poll"); setInterval(() => n.dataset.at = Date.now(), 5)</script>""",
        {"/poll": lambda request: str(release.wait(60))},
    )
    release.set()
    assert seen.text == "Live"


async def test_documents_that_run_no_scripts_do_not_hang_it(driver):
    mail = "<p style='margin-top: 2000px'><label><input type=checkbox>Read</label>"
    routes = {"/mail": Response(mail, headers={"Content-Security-Policy": "sandbox"})}
    async with asyncio.timeout(25):
        await driver.show("<iframe sandbox src=/mail></iframe>", routes)
        await driver.do("click", "Read")
        assert "checked" in driver.element("Read").state
        await driver.do("goto", url="/mail")
        await call(driver.page.main_frame, "nextChange", 10)
    assert driver.seen.text == "Read"


async def test_steppers_and_wrappers_are_not_taken_for_spinners(driver):
    await driver.show("""
        <span class=ui-spinner><input class=ui-spinner-input><a class=ui-spinner-button>▲</a></span>
        <div class=spin-nested-loading><div class=spin-container><button>Edit</button></div></div>""")
    # With its clock stopped, the wait for a spinner would never run out.
    await driver.page.reload()
    await driver.page.evaluate("() => { performance.now = () => 0 }")
    await asyncio.wait_for(call(driver.page.main_frame, "quiet"), 25)
    assert driver.element("Edit").role == "button"
