import time

import pytest
from PIL import Image

from tests.agent.larger.scripted import PAGE, SPECS, Model, calls, fails, says, text_of, writes
from tests.servers import Response, redirect
from vlagent.errors import Stop, UsageError
from vlagent.model.choice import choose_models
from vlagent.model.reader import Reading, load_reader

SAVE = calls("click", target=3)


async def test_a_native_call_becomes_a_decision_with_its_cost(serve):
    usage = {"prompt_tokens": 1000, "completion_tokens": 100, "prompt_tokens_details": {"cached_tokens": 600}}
    model = Model(serve, calls("type", target="1", text="Ada", my_note="total 42") | {"usage": usage})
    decision = await model.decide(price="2,10,0.5")
    assert str(decision.call) == "type textbox \"Name\" text='Ada'"
    assert (decision.model, decision.plan, decision.note) == ("big", "go on", "total 42")
    assert decision.tokens == (1000, 100)
    assert decision.cost == pytest.approx((400 * 2 + 600 * 0.5 + 100 * 10) / 1e6)
    assert model.asked[0]["messages"][1]["content"][0]["image_url"]["url"].startswith("data:image/png")


@pytest.mark.parametrize(
    "bad",
    [
        calls("click", target=99),
        calls("type", target=3, text="a button takes no text"),
        calls("select", target=2, option="Huge"),
        calls("click", target=[500, 1]),
        calls("click", target=3, force=True),
        calls("format_disk"),
        says("I would click Save."),
        says('{"my_plan": "x", "call": {"tool": "click", "arguments": {"target": 1}}}', "length"),
    ],
)
async def test_a_bad_reply_is_never_a_call_and_its_tokens_count(serve, bad):
    usage = {"usage": {"prompt_tokens": 5, "completion_tokens": 1, "cost": 0.25}}
    model = Model(serve, bad | usage, writes("click", target=3) | usage)
    decision = await model.decide()
    assert (decision.call.target.name, decision.tokens, decision.cost) == ("Save", (10, 2), 0.5)
    assert "Your last reply was not used" in text_of(model.asked[1])
    assert "response_format" in model.asked[1] and "tools" not in model.asked[1]


async def test_cut_off_replies_get_more_room_and_then_stop_the_run(serve):
    model = Model(serve, says("", "length"))
    with pytest.raises(Stop, match="no usable call in 3 replies"):
        await model.decide()
    assert [body["max_completion_tokens"] for body in model.asked] == [2048, 4096, 8192]


async def test_what_a_server_refuses_is_left_out_from_then_on(serve):
    model = Model(
        serve,
        fails(400, "Unsupported value: 'temperature' does not support 0 with this model"),
        fails(400, "Unrecognized request argument supplied: max_completion_tokens"),
        fails(500, "image input is not supported - hint: you may need to provide the mmproj"),
        fails(400, "registry/library/big does not support tools"),
        fails(400, "This response_format type is unavailable"),
        says('```json\n{"call": {"tool": "drag", "arguments": {"target": 1, "to": 3, "side": null}}}\n```'),
    )
    policy = model.policy()
    for _ in range(2):
        decision = await policy.decide("Save", PAGE, [], SPECS)
    assert str(decision.call) == 'drag textbox "Name" to=button "Save"'
    assert len(model.asked) == 7
    assert model.asked[-1].keys() == {"model", "messages", "max_tokens"}
    assert "- click(target" in model.asked[-1]["messages"][0]["content"]


async def test_a_rate_limit_is_waited_out(serve):
    limited = Response("{}", 429, {"Retry-After": "0.3"})
    model, started = Model(serve, limited, fails(503, "busy"), SAVE), time.monotonic()
    assert (await model.decide()).call.tool == "click"
    assert len(model.asked) == 3 and time.monotonic() - started >= 0.3


@pytest.mark.parametrize(
    ("reply", "reason", "requests"),
    [
        (fails(401, "Incorrect API key: sk-test-123"), r"401: Incorrect API key: \$OPENAI_API_KEY; check", 1),
        (fails(404, "no such model"), "check the model's name", 1),
        (fails(429, "You exceeded your quota", code="insufficient_quota"), "exceeded your quota", 1),
        (fails(429, "Slow down"), "429: Slow down", 4),
        (says("", "content_filter"), "refused", 1),
        ("<html>Welcome</html>", "no chat completion", 1),
        ({"choices": []}, "no chat completion", 1),
    ],
)
async def test_a_lasting_error_stops_the_run_with_its_cause(serve, monkeypatch, reply, reason, requests):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-test-123")
    model = Model(serve, reply)
    with pytest.raises(Stop, match=reason) as stop:
        await model.decide()
    assert (stop.value.status, len(model.asked)) == ("failed", requests)
    assert model.server.log[0].headers["Authorization"] == "Bearer sk-test-123"


async def test_nothing_goes_to_a_server_that_was_not_named(serve, monkeypatch):
    other = serve()
    for variable in ("OPENAI_BASE_URL", "HTTP_PROXY", "http_proxy"):
        monkeypatch.setenv(variable, other.url)
    for variable in ("NO_PROXY", "no_proxy"):
        monkeypatch.delenv(variable, raising=False)
    with pytest.raises(Stop, match="307"):
        await Model(serve, redirect(other.url, 307)).decide()
    assert other.connections == 0
    assert choose_models("owner/model")[1].base_url is None


async def test_the_prompt_shrinks_until_the_server_takes_it(serve):
    def reply(body):
        too_long = fails(400, "request exceeds the available context size", type="exceed_context_size_error")
        return too_long if len(text_of(body)) > 6000 else SAVE

    model, page = Model(serve, reply), PAGE.model_copy(update={"text": "A long line of text.\n" * 5000})
    assert (await model.decide(page)).call.tool == "click"
    assert text_of(model.asked[-1]).startswith("Task: Save the order")
    with pytest.raises(Stop, match="overflow the context"):
        await Model(serve, fails(400, "too many", code="context_length_exceeded")).decide(page)


async def test_a_handle_gives_the_rest_without_a_step(serve):
    page = PAGE.model_copy(update={"text": "filler\n" * 20_000 + "The code is 7731"})
    lookup = calls("read_more", handle="page", find="CODE", my_note="searched")
    model = Model(serve, lookup, calls("finish", answer="7731"))
    decision = await model.decide(page)
    assert (decision.call.tool, decision.note) == ("finish", "searched")
    assert ["7731" in text_of(body) for body in model.asked] == [False, True]
    with pytest.raises(Stop, match="'read_more' cannot be called here"):
        await Model(serve, lookup).decide()


def test_a_reader_on_a_server_gives_confidence_and_outlasts_a_thinking_model(serve):
    answer = says("42.50.")
    answer["choices"][0]["logprobs"] = {"content": [{"token": "42", "logprob": -0.5}]}
    model = Model(serve, says("", "length"), answer, says("ACME Too", "length"))
    readings = load_reader("big", model.url).answer(
        Image.new("RGB", (900, 30)), ["Total?", "Who?"], context="Bill"
    )
    assert readings == [Reading("42.50", pytest.approx(0.6065, abs=1e-3)), Reading("ACME Too", 0.0)]
    assert text_of(model.asked[0]) == "Bill\nTotal?"


def test_a_blind_model_is_not_asked_about_a_picture_alone(serve):
    model = Model(serve, fails(400, "big is not a multimodal model"), says("a guess"))
    with pytest.raises(UsageError, match="takes no pictures"):
        load_reader("big", model.url).answer(Image.new("RGB", (9, 9)), ["What is it?"])


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"base_url": "http://127.0.0.1/v1"}, "needs a larger model's name"),
        ({"model": "big", "base_url": "127.0.0.1:8000"}, "expected an address"),
        ({"model": "big", "base_url": "http://me:pw@127.0.0.1/v1"}, "no password or query; put the key in"),
        ({"model": "big"}, "no model at big.*--base-url"),
        ({"model": "tests/typo"}, "no model at"),
        ({"model": "a/b", "price": "1,2"}, "give --base-url too"),
        ({"model": "big", "base_url": "http://127.0.0.1/v1", "price": "1,nan"}, "INPUT,OUTPUT"),
        ({"model": "a/b", "context_tokens": 10}, "at least"),
        ({"model": "a/b", "fallback_model": "c/d"}, "checkpoint"),
    ],
)
def test_bad_options_are_refused(options, message):
    with pytest.raises(UsageError, match=message):
        choose_models(**options)
