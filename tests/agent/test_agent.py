import subprocess
import sys

import pytest

from tests.agent.shop import Scripted, call
from tests.servers import Response
from vlagent import Agent
from vlagent.errors import UsageError


async def test_run_works_under_a_running_loop_as_in_jupyter(shop):
    agent = Agent(policy=Scripted(call("click", "Other page")), max_steps=5)
    assert agent.run("Go", url=shop.url, until="text=Elsewhere").status == "verified"


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"max_step": 3}, "max_step: no such option"),
        ({"max_steps": 0}, "max_steps"),
        ({"grant": "all"}, "grant"),
        ({"files": "missing.pdf"}, "no such file"),
        ({"url": "example.com"}, "not a web address"),
        ({"approve": "everything"}, "--approve"),
    ],
)
def test_bad_options_are_refused_before_the_model_loads(options, message, monkeypatch):
    loaded = []
    monkeypatch.setattr("vlagent.agent.agent._load_model", lambda *given: loaded.append(given))
    with pytest.raises(UsageError, match=message):
        Agent().run("Go", **options)
    assert not loaded


def test_a_password_in_the_start_url_signs_in_and_is_not_stored(serve, vlagent_home):
    challenge = Response("Who?", 401, {"WWW-Authenticate": 'Basic realm="x"'})
    server = serve(
        {"/": lambda r: "Hi" if r.headers["Authorization"] == "Basic YWRhOnMzY3JldEB4" else challenge}
    )
    agent = Agent(policy=Scripted())
    assert agent.run("Look", server.url).status == "denied"
    assert agent.run("Look", server.url.replace("//", "//ada:s3cret%40x@")).status == "finished"
    assert not any(b"s3cret" in file.read_bytes() for file in vlagent_home.glob("journal*"))


def test_a_hung_tool_holds_up_neither_the_run_nor_the_process():
    program = '''
import threading
from tests.agent.shop import Scripted, call
from vlagent import Agent, tool

@tool()
def hang() -> None:
    """Never return."""
    threading.Event().wait()

result = Agent(policy=Scripted(call("hang")), tools=[hang]).run("Hang", max_seconds=2)
print(result.status, result.steps[0].error)
'''
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, timeout=90)
    assert (done.stdout, done.stderr) == ("limit cut short\n", "")


def test_a_bad_model_is_refused_before_the_site_is_opened(shop, tmp_path):
    with pytest.raises(UsageError, match="no model at"):
        Agent(tmp_path / "nothing").run("Go", url=shop.url)
    assert shop.connections == 0
