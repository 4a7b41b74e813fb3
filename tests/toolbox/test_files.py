import time

import pytest

from tests.driver import in_module_loop
from tests.servers import Response
from vlagent.browser import settle
from vlagent.errors import ToolError
from vlagent.toolbox import files

pytestmark = in_module_loop

FORM = """<form method=post action=/approved enctype=multipart/form-data>
    <label>Attach <input id=f name=f type=file hidden></label>
    <button type=button onclick="f.click()">Browse</button><button>Send</button></form>"""


@pytest.mark.parametrize("name", ["Attach", "Browse"])
async def test_upload_to_a_hidden_input_or_a_chooser(driver, tmp_path, name):
    (tmp_path / "cv.txt").write_text("my life")
    driver.files = (tmp_path / "cv.txt",)
    await driver.show(FORM, {"/approved": "ok"})
    await driver.do("upload", name, path="cv.txt")
    assert driver.element("Attach").value == "cv.txt"
    await driver.do("click", "Send")
    assert b"my life" in driver.site.writes[0].body


async def test_upload_stays_inside_the_workspace(driver, tmp_path):
    private, workspace = tmp_path / "private.txt", driver.browser.workspace
    private.write_text("no")
    (workspace / "link.txt").symlink_to(private)
    (workspace / "own.txt").write_text("yes")
    await driver.show(FORM)
    for path in (str(private), "link.txt", f"../..{private}"):
        with pytest.raises(ToolError, match="outside the workspace"):
            await driver.do("upload", "Attach", path=path)
    with pytest.raises(ToolError, match="no file"):
        await driver.do("upload", "Attach", path="missing.txt")
    assert driver.element("Attach").value == ""
    assert await driver.do("upload", "Attach", path="own.txt") == "attached own.txt"


async def test_downloads_never_overwrite(driver):
    report = Response(b"a,b", headers={"Content-Disposition": 'attachment; filename="../report.csv"'})
    await driver.show(
        """<a href=/r>Link</a><button onclick="location = '/r'">Export</button>""", {"/r": report}
    )
    first = (await driver.do("download", "Export")).removeprefix("saved ")
    await driver.do("click", "Link")
    second = first.replace(".csv", "-2.csv")
    assert driver.notices == [f"downloaded {second}"]
    assert [(driver.browser.workspace / name).read_bytes() for name in (first, second)] == [b"a,b"] * 2


async def test_download_saves_a_pdf_that_would_open_in_the_viewer(driver):
    pdf = Response(b"%PDF-1.4", content_type="application/pdf")
    await driver.show("<a href=/bill.pdf target=_blank>Bill</a><button>Idle</button>", {"/bill.pdf": pdf})
    assert await driver.do("download", "Bill") == "saved bill.pdf"
    assert (driver.browser.workspace / "bill.pdf").read_bytes() == b"%PDF-1.4"
    with pytest.raises(ToolError, match="no download began"):
        await driver.do("download", "Idle")


async def test_upload_says_which_file_it_replaced(driver):
    for name in ("a.txt", "b.txt"):
        (driver.browser.workspace / name).write_text(name)
    await driver.show(FORM)
    await driver.do("upload", "Attach", path="a.txt")
    assert await driver.do("upload", "Browse", path="b.txt") == "attached b.txt in place of a.txt"


async def test_a_download_keeps_the_long_name_that_its_link_gives(driver):
    name = "Statement_of_account_for_the_northern_sales_region_2024-03.csv"
    await driver.show(f"<a href=/r download={name}>Statement</a>", {"/r": "a,b"})
    assert await driver.do("download", "Statement") == f"saved {name}"


async def test_download_waits_for_an_export_that_a_script_fetches(driver, monkeypatch):
    monkeypatch.setattr(settle, "REQUEST_SECONDS", 0.1)
    monkeypatch.setattr(files, "_START_MS", 1000)
    page = """<button id=go>Export</button><script>go.onclick = async () => {
        const href = URL.createObjectURL(await (await fetch("/export")).blob());
        Object.assign(document.createElement("a"), {href, download: "export.csv"}).click();
    }</script>"""
    await driver.show(page, {"/export": lambda request: time.sleep(2) or "a,b"})
    assert await driver.do("download", "Export") == "saved export.csv"
    assert (driver.browser.workspace / "export.csv").read_text() == "a,b"
