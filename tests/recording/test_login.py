import asyncio
import threading

import pyotp
import pytest

from tests.recording.person import PASSWORD, SEED, fill, office
from vlagent.agent.agent import Agent
from vlagent.agent.options import RunOptions
from vlagent.agent.recording.login import confirm_hosts, sign_in
from vlagent.browser.logins import FILE_NAME, _merged, read_login
from vlagent.errors import UsageError

STORE = "localStorage.token = 'long'; sessionStorage.token = 'short'"
SHOW = "<body><script>document.write(`${localStorage.token} and ${sessionStorage.token}`)</script>"


@pytest.mark.slow
async def test_one_sign_in_serves_several_runs_at_once(serve, tmp_path):
    (site, other), profile = office(serve, second_factor=True), tmp_path / "profile"
    site.routes["/tokens"] = SHOW
    ready = asyncio.get_running_loop().create_future()
    work = asyncio.create_task(
        sign_in(site.url, RunOptions(profile=profile), threading.Event(), ready.set_result)
    )
    page = (await asyncio.wait_for(ready, 60)).page
    for label, text in (("Password", PASSWORD), ("Code", pyotp.TOTP(SEED).now())):
        await fill(page.get_by_label(label), text)
        async with page.expect_navigation():
            await page.keyboard.press("Enter")
    await page.evaluate(STORE)
    while not read_login(profile).session_storage:
        await asyncio.sleep(0.05)
    await page.close()
    seen = await work

    assert confirm_hosts(profile, seen, accept=False).hosts == []  # there is no terminal to ask at
    assert confirm_hosts(profile, seen, accept=True).allow == [site.host, other.name]
    assert all(path.stat().st_mode & 0o077 == 0 for path in (profile, *profile.iterdir()))
    assert "tr0ub4dor" not in (profile / FILE_NAME).read_text()

    site.log.clear(), other.log.clear()
    (flow := tmp_path / "flow.yaml").write_text(
        "steps: [check: text=Coupon, goto: /tokens]\nuntil: text=long and short"
    )
    results = await asyncio.gather(*(Agent(profile=profile).areplay(flow, site.url) for _ in range(2)))
    assert [result.status for result in results] == ["verified"] * 2
    assert not site.writes and [request.path for request in other.log].count("/frame") == 2


def test_a_browser_saves_only_what_it_changed():
    def jar(**values):
        return [{"name": name, "domain": "shop.test", "value": value} for name, value in values.items()]

    before, after = jar(kept="0", mine="0", ended="0", renewed="0"), jar(kept="0", mine="1")
    saved = jar(kept="theirs", mine="0", ended="0", renewed="theirs")
    assert _merged(saved, before, after) == jar(kept="theirs", mine="1", renewed="theirs")


@pytest.mark.parametrize("text", ["", "{", '{"version": 2}'])
def test_a_damaged_login_is_named(tmp_path, text):
    (tmp_path / FILE_NAME).write_text(text)
    with pytest.raises(UsageError, match="sign in again"):
        read_login(tmp_path)
