import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
import yaml
from playwright.async_api import async_playwright

from tests.agent.shop import FORM, Scripted, call
from vlagent import Agent
from vlagent.agent.interactive.cache import ActCache
from vlagent.agent.interactive.failures import ActFailed, CheckFailed
from vlagent.agent.interactive.remembering import with_names
from vlagent.browser.start import QUIET_FLAGS, find_chromium
from vlagent.core import Call, Decision
from vlagent.errors import UsageError

SECRET = "tr0ub4dor-horse"
APPROVE = ["POST /orders"]
TASK = "Order for {who} with the code {CODE}"


def ordering(name="Ada"):
    return Scripted(
        call("type", "Name:", text=name), call("type", "Code *", text="{CODE}"), call("click", "Place order")
    )


class Pointing:
    """Points at the first button, whatever is asked."""

    async def decide(self, task, observation, steps, tools):
        button = next(element for element in observation.elements if element.role == "button")
        return Decision(call=Call(tool="click", target=button.target()))


class Unwanted:
    async def decide(self, *question):
        pytest.fail("the model was asked")


def test_a_session_acts_reads_checks_and_locates_inside_the_guards(shop, impatient):
    with Agent(policy=ordering()).session(shop.url, secrets={"CODE": SECRET}) as page:
        assert page.read("Total") == "1.10"
        assert page.locate("View", within="Order 77").role == "link"
        assert page.check("text=New order", "no_text=Thank you")
        with pytest.raises(CheckFailed, match="2 match"):
            page.locate("View")
        with pytest.raises(CheckFailed, match="text=Thank you"):
            page.check("text=Thank you")
        with pytest.raises(ActFailed) as failure:
            page.act("Order for Ada")
        assert failure.value.result.status == "needs_approval"
        assert (page.read("Name"), page.read("Code")) == ("Ada", "{CODE}")
    assert shop.writes == []


async def test_a_cached_act_needs_no_model_takes_new_values_and_heals_only_if_allowed(
    shop, impatient, tmp_path
):
    file = tmp_path / "acts.yaml"

    async def order(policy, who, **options):
        options |= {"cache": file, "approve": APPROVE, "secrets": {"CODE": SECRET}}
        async with Agent(policy=policy).session(shop.url, **options) as page:
            await page.act(TASK, values={"who": who})
            assert await page.page.title() == "Done"

    await order(ordering(), "Ada")
    assert SECRET not in file.read_text() and "Ada" not in file.read_text()
    await order(Unwanted(), "007")
    shop.routes["/"] = FORM.replace("Place order", "Send order")
    with pytest.raises(ActFailed, match="--vlagent-heal"):
        await order(Unwanted(), "Eve")
    with pytest.warns(UserWarning, match='"Place order" is now "Send order"'):
        await order(Pointing(), "Bo", heal=True)
    assert [(w.form["name"], w.form["code"]) for w in shop.writes] == [
        (n, SECRET) for n in ("Ada", "007", "Bo")
    ]
    assert yaml.safe_load(file.read_text())["acts"]["session"][TASK][-1]["click"] == "Send order"


async def test_an_attached_page_keeps_its_state_and_is_guarded_only_while_attached(shop, serve):
    other, agent = serve({"/": "hello"}), Agent(policy=Scripted(call("click", "Place order")))
    async with async_playwright() as playwright:
        flags = [*QUIET_FLAGS, "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
        browser = await playwright.chromium.launch(executable_path=find_chromium(), args=flags)
        page = await browser.new_page()
        await page.goto(shop.url)
        await page.fill("[name=name]", "Ada")
        fetch = f"fetch('{other.url}', {{mode: 'no-cors'}}).then(() => true, () => false)"
        async with agent.attach(page) as attached:
            assert not await page.evaluate(fetch)
            with pytest.raises(ActFailed, match="needs_approval"):
                await attached.act("Place the order")
        assert (shop.writes, other.log) == ([], [])
        async with agent.attach(page, approve=APPROVE) as attached:
            result = await attached.act("Place the order", until="text=Thank you")
        assert result.status == "verified" and result.steps[0].writes[0].status == 303
        assert [write.form["name"] for write in shop.writes] == ["Ada"]
        assert await page.evaluate(fetch)
        with pytest.raises(UsageError, match="does not take profile"):
            agent.attach(page, profile="folder")
        await browser.close()


def test_writers_of_one_file_keep_each_others_acts(tmp_path):
    def save(number):
        cache = ActCache(tmp_path / "acts.yaml", f"test_{number}")
        cache.put("Go", [{"click": f"0{number}"}])
        cache.save()

    with ThreadPoolExecutor(8) as pool:
        list(pool.map(save, range(8)))
    for number in range(8):
        assert ActCache(tmp_path / "acts.yaml", f"test_{number}").get("Go") == [{"click": f"0{number}"}]


@pytest.mark.parametrize(
    "text, cause", [("version: 2", "version 2"), ("<<<<<<< ours\nacts: [", "not a file of")]
)
def test_a_cache_that_cannot_be_read_is_refused(tmp_path, text, cause):
    (tmp_path / "acts.yaml").write_text(text)
    with pytest.raises(UsageError, match=cause):
        ActCache(tmp_path / "acts.yaml").get("Go")


def test_a_value_becomes_a_name_only_where_that_says_all():
    typed = {"type": {"into": "Name", "text": "Ada"}}
    assert with_names([typed], "Add {who}", {"who": "Ada"}) == [{"type": {"into": "Name", "text": "{who}"}}]
    assert with_names([typed, {"click": "Edit Ada"}], "Add {who}", {"who": "Ada"}) is None
    assert with_names([typed], "Add {who}, {size}", {"who": "Ada", "size": "large"}) is None
    assert with_names([typed], "Add {who.name}", {"who": {"name": "Ada"}}) is None


def test_the_plugin_imports_nothing_heavy():
    code = "import sys, vlagent.pytest_plugin; print({'torch', 'playwright', 'pydantic'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"


_SUITE = """
import pytest
from tests.agent.shop import Scripted, call
from vlagent import Agent

@pytest.fixture(scope="session")
def vlagent_agent():
    return Agent(policy=Scripted(call("click", "Other page")))

@pytest.mark.parametrize("words", ["first", "second", "wrong"])
def test_leaving(vlagent, words):
    with vlagent.session("{url}") as page:
        page.act("Leave")
    assert words != "wrong"
"""


@pytest.mark.slow
def test_the_fixture_caches_the_passing_tests_under_xdist(shop, tmp_path, pytestconfig):
    (tmp_path / "test_site.py").write_text(_SUITE.format(url=shop.url))

    def run(*options):
        own = ["-p", "vlagent.pytest_plugin", "-o", f"pythonpath={pytestconfig.rootpath}", *options]
        done = subprocess.run(
            [sys.executable, "-m", "pytest", *own], cwd=tmp_path, capture_output=True, text=True
        )
        return done.stdout

    assert "1 failed, 2 passed" in run("-n", "2")
    acts = yaml.safe_load((tmp_path / "test_site.acts.yaml").read_text())["acts"]
    assert list(acts) == ["test_leaving[first]", "test_leaving[second]"]
    frozen = run("--vlagent-cache=frozen", "-k", "not second")
    assert "1 failed, 1 passed" in frozen and "the cache is frozen" in frozen
