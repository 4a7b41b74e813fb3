"""Against a real llama.cpp server on loopback, with SmolVLM-256M. It needs `llama-server` on the path."""

import shutil
import socket
import subprocess
import time
from contextlib import suppress

import httpx
import pytest
from PIL import Image, ImageDraw, ImageFont

from tests.agent.larger.scripted import PAGE
from tests.gguf_files import convert
from vlagent import Agent
from vlagent.agent.larger.loading import larger_policy
from vlagent.errors import Stop
from vlagent.model.choice import LargerModel
from vlagent.model.config import Source
from vlagent.model.hub import locate
from vlagent.model.reader import load_reader
from vlagent.toolbox import TOOLS
from vlagent.toolbox.mouse import click

KEY = "llama-key-4417"
pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(not shutil.which("llama-server"), reason="llama.cpp is not installed"),
]


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    return convert(
        locate(Source(name="HuggingFaceTB/SmolVLM-256M-Instruct")), tmp_path_factory.mktemp("llama")
    )


@pytest.fixture(scope="module")
def base_url(files):
    yield from llama_server(files[0], "--mmproj", files[1], "--ctx-size", "3072")


@pytest.fixture
def blind_url(files):
    yield from llama_server(files[0], "--ctx-size", "8192")


def llama_server(model, *more):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    options = f"--host 127.0.0.1 --port {port} --api-key {KEY} --parallel 1 --threads 1".split()
    log = model.with_name(f"{port}.log")
    with log.open("w") as written:
        server = subprocess.Popen(["llama-server", "-m", model, *options, *more], stderr=written)
    try:
        while server.poll() is None:
            with suppress(httpx.TransportError):
                if httpx.get(f"http://127.0.0.1:{port}/health", trust_env=False).is_success:
                    break
            time.sleep(0.2)
        assert server.poll() is None, log.read_text()
        yield f"http://127.0.0.1:{port}/v1"
    finally:
        server.kill()
        server.wait()


@pytest.fixture(autouse=True)
def key(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)


def test_it_reads_a_picture(base_url):
    image = Image.new("RGB", (400, 200), "white")
    ImageDraw.Draw(image).text((20, 60), "Invoice no. 48213", fill="black", font=ImageFont.load_default(36))
    (reading,) = load_reader("smolvlm", base_url).answer(image, ["What is the invoice number?"])
    assert "48213" in reading.text
    assert 0 < reading.confidence < 1


def test_a_model_that_cannot_follow_the_format_makes_a_valid_call_on_a_page_past_its_context(base_url, serve):
    site = serve({"/": "<button>Save</button>" + "".join(f"<p>Order {n} is on its way" for n in range(400))})
    result = Agent("smolvlm", base_url=base_url).run("Click Save", site.url, max_steps=1, max_seconds=1800)
    (step,) = result.steps
    next(tool for tool in TOOLS if tool.spec.name == step.decision.call.tool).check(step.decision.call)
    assert step.decision.model == "smolvlm"
    assert min(step.decision.tokens) > 0


async def test_a_model_that_cannot_see_is_offered_functions_and_makes_a_valid_call(blind_url, caplog):
    policy = larger_policy(LargerModel(name="smol", base_url=blind_url, context_tokens=4096))
    decision = await policy.decide("Click Save", PAGE, [], [click.spec])
    click.check(decision.call)
    assert "smol takes no pictures" in caplog.text


async def test_a_wrong_key_is_named(base_url, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "wrong")
    with pytest.raises(Stop, match="401.*check OPENAI_API_KEY"):
        await larger_policy(LargerModel(name="smolvlm", base_url=base_url)).decide(
            "Click Save", PAGE, [], [click.spec]
        )
