import pytest

from tests.driver import in_module_loop
from tests.servers import Response
from vlagent.errors import ToolError

pytestmark = in_module_loop

NEXT = {"/next": "<title>Second page</title><button onclick='window.close()'>Close</button>"}


async def test_goto_and_back(driver):
    await driver.show("First", NEXT)
    await driver.do("goto", url="/next")
    assert driver.seen.title == "Second page"
    await driver.do("back")
    assert driver.seen.text == "First"
    assert await driver.do("goto", url="/missing") == "the server answered 404"


async def test_only_allowed_web_addresses_open(driver, serve, tmp_path):
    await driver.show("First")
    forbidden = serve({"/": "no"})
    for tool in ("new_tab", "goto"):
        for url in (tmp_path.as_uri(), "data:text/html,x", "javascript:1", f"view-source:{driver.site.url}"):
            with pytest.raises(ToolError, match="only http"):
                await driver.do(tool, url=url)
        assert driver.seen.text == "First"
        with pytest.raises(ToolError, match="is not allowed; add --allow"):
            await driver.do(tool, url=forbidden.url)
    assert (forbidden.connections, len(driver.seen.tabs)) == (0, 1)


@pytest.mark.parametrize("opener", ["<a href=/next target=_blank>", "<a onclick=\"window.open('/next')\">"])
async def test_a_new_tab_becomes_active_until_it_closes(driver, opener):
    await driver.show(f"{opener}Open</a>", NEXT)
    await driver.do("click", "Open")
    assert [tab.active for tab in driver.seen.tabs] == [False, True]
    assert (driver.seen.title, driver.notices) == ("Second page", ["a new tab opened"])
    await driver.do("click", "Close")
    assert (driver.seen.text, len(driver.seen.tabs)) == ("Open", 1)


async def test_tab_tools(driver):
    await driver.show("First", NEXT)
    await driver.do("new_tab", url="/next")
    with pytest.raises(ToolError, match="no earlier page"):
        await driver.do("back")
    await driver.do("switch_tab", tab=1)
    assert driver.seen.text == "First"
    await driver.do("switch_tab", tab="second")
    assert driver.seen.title == "Second page"
    with pytest.raises(ToolError, match='no tabs match .* 2 "Second page"'):
        await driver.do("switch_tab", tab="third")
    await driver.do("close_tab")
    assert driver.seen.text == "First"
    with pytest.raises(ToolError, match="only tab"):
        await driver.do("close_tab")


@pytest.mark.parametrize(
    ("script", "title", "notice", "outcomes"),
    [
        ("alert('Hi')", "undefined", 'alert dialog: "Hi"', []),
        ("confirm('Delete?')", "false", 'confirm dialog dismissed, not approved: "Delete?"', ["held"]),
        ("confirm('Approved?')", "true", 'confirm dialog accepted: "Approved?"', ["sent"]),
        ("prompt('Approved?', 'Ada')", "Ada", 'prompt dialog accepted: "Approved?"', ["sent"]),
    ],
)
async def test_dialogs(driver, script, title, notice, outcomes):
    await driver.show(f'<button onclick="document.title = {script}">Go</button>')
    driver.gate.take_writes()
    await driver.do("click", "Go")
    assert (driver.seen.title, driver.notices) == (title, [notice])
    assert [write.outcome for write in driver.gate.take_writes() if write.method == "DIALOG"] == outcomes


async def test_leaving_unsaved_work_needs_approval(driver):
    await driver.show("<a href=/next>Leave</a><script>onbeforeunload = () => true</script>", NEXT)
    await driver.do("click", "Leave")
    assert "beforeunload dialog dismissed" in driver.notices[0]
    with pytest.raises(ToolError, match="cannot open"):
        await driver.do("goto", url="/next")
    assert "/next" not in [request.path for request in driver.site.log]
    await driver.page.evaluate("onbeforeunload = null")


async def test_a_held_form_stays_filled(driver):
    await driver.show(
        "<form method=post action=/order><input aria-label=A value=1><button>Go</button></form>"
    )
    await driver.do("click", "Go")
    assert (driver.element("A").value, driver.site.writes) == ("1", [])


async def test_a_challenge_is_a_plain_401(driver):
    await driver.show("", {"/staff": Response("Who?", 401, {"WWW-Authenticate": "Basic realm=staff"})})
    assert await driver.do("goto", url="/staff") == "the server answered 401"
