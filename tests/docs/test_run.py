"""The examples of three pages really run, with stand-ins for their sites and models."""

import json
import os
import sys
from pathlib import Path

import pytest
from mcp.client import stdio
from PIL import Image
from typer.testing import CliRunner

from tests import tiny
from tests.agent.larger.scripted import Model, says
from tests.docs.examples import blocks
from tests.documents.extraction.papers import pdf
from tests.serving.site import names, open_shop, shopper
from vlagent.agent import agent
from vlagent.agent.larger import calls, policy
from vlagent.cli import app
from vlagent.errors import Stop
from vlagent.model import reader

SITE, SERVER, HUB_MODEL = "http://127.0.0.1:8000", "http://localhost:8000/v1", "Qwen/Qwen3-VL-8B-Instruct"


class Unsure:
    async def decide(self, *given):
        raise Stop("unsure", "it stands in for the built-in model")


class Stage:
    def __init__(self, serve):
        self.shop = open_shop(serve)
        self.model = Model(serve, lambda body: shopper(body) if "tools" in body else says("42"))
        self.words = {"URL": self.shop.url, "TASK": "What does a kettle cost?"}

    def local(self, text):
        return text.replace(SITE, self.shop.url).replace(SERVER, self.model.url)

    def run(self, arguments):
        given = [self.words.get(word, self.local(word)) for word in arguments]
        return CliRunner().invoke(app, given, catch_exceptions=False)


@pytest.fixture
def stage(serve, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(agent, "_load_model", lambda *given: Unsure())
    return Stage(serve)


@pytest.fixture(scope="module")
def tiny_model(tmp_path_factory):
    folder = tiny.smolvlm(tmp_path_factory.mktemp("model"))
    config = json.loads(Path(folder, "config.json").read_text())
    config["text_config"]["max_position_embeddings"] = 16384  # it takes a token a byte
    Path(folder, "config.json").write_text(json.dumps(config))
    return folder


def test_the_mcp_client(stage, monkeypatch, capfd):
    """Its server has the arguments of the page's settings. tests/serving runs `vlagent approve`."""
    (settings,), (program,) = blocks("json", page="mcp.md"), blocks("python", page="mcp.md")
    assert json.dumps(json.loads(settings.text)["mcpServers"]["vlagent"]["args"][1:]) in program.text
    monkeypatch.setenv("PATH", f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}")
    monkeypatch.setattr(stdio, "get_default_environment", os.environ.copy)  # with the test's VLAGENT_HOME
    exec(stage.local(program.text), {})
    assert names(stage.shop) == ["Ada"] and "sent POST" in capfd.readouterr().out


def test_the_suite(stage):
    (suite,), (commands,) = (blocks(language, page="own-evaluations.md") for language in ("yaml", "sh"))
    Path("suite.yaml").write_text(stage.local(suite.text))
    whole, part = map(stage.run, commands.commands)
    builtin, larger = (line.split() for line in whole.stdout.splitlines()[-2:])
    assert (whole.exit_code, builtin[:3]) == (1, ["builtin", "0/2", "0/2"])
    assert (larger[:4], larger[5]) == (["larger", "2/2", "0/2", "1.5"], "0.00525")
    assert len(stage.shop.writes) == 1
    assert part.exit_code == 0 and json.loads(part.stdout)["totals"]["NAME"]["success"] == 2


@pytest.mark.parametrize(
    "arguments",
    [each for block in blocks("sh", page="larger-models.md") for each in block.commands],
    ids=" ".join,
)
def test_a_larger_model(stage, arguments, request, monkeypatch):
    if HUB_MODEL in arguments:  # random weights make a valid call, but not a wise one
        monkeypatch.setattr(policy, "LOOKUPS", 0)
        monkeypatch.setattr(calls, "_LONGEST", dict.fromkeys(calls._LONGEST, 5))
        stage.words[HUB_MODEL] = request.getfixturevalue("tiny_model")
        result = json.loads(stage.run([*arguments, "--max-steps", "1", "--json"]).stdout)
        assert result["steps"][0]["decision"]["model"] == stage.words[HUB_MODEL]
        return
    Path("report.pdf").write_bytes(pdf(["Our revenue in 2019 came to 42 in all."]))
    result = stage.run([*arguments, "--json"])
    assert result.exit_code == 0 and stage.model.asked
    assert json.loads(result.stdout)["answer"] == ("42" if arguments[0] == "ask" else "12.50")


def test_the_reading_model(tiny_model, monkeypatch):
    (program,), loaded = blocks("python", page="larger-models.md"), reader.load_reader(tiny_model)
    monkeypatch.setattr(reader, "load_reader", lambda: loaded)
    names = {"image": Image.new("RGB", (64, 64), "white")}
    exec(program.text, names)
    assert 0 < names["total"].confidence <= 1
