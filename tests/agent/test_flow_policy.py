import pytest

from tests.agent.shop import Scripted, call
from vlagent import Agent
from vlagent.errors import UsageError


@pytest.fixture
def replay(tmp_path):
    def replay(text, url, policy=None, **options):
        (tmp_path / "flow.yaml").write_text(text)
        return Agent(policy=policy).replay(tmp_path / "flow.yaml", url, **options)

    return replay


def test_every_exact_step(shop, replay, tmp_path):
    flow = """
url: http://replaced.invalid/
steps:
  - click: View
    within: Order 7
    until: text=Viewing id=7
  - goto: /
  - download: Export
  - read: {from: Total, as: total}
  - type: {into: name, text: "{PW} {total} {{x}}"}
  - select: {from: Size, option: Large}
  - check: Gift wrap
  - check: Gift wrap
  - check: no_text=Thank you
  - type: {into: Code, text: 007}
  - press: Enter
until: [text=Thank you, file=list.csv]
"""
    options = {"secrets": {"PW": "s3cret"}, "approve": "POST /orders", "workspace": tmp_path / "out"}
    result = replay(flow, shop.url, **options)
    assert (result.status, result.answer) == ("verified", "1.10"), result.reason
    (write,) = shop.writes
    assert write.form == {"name": "s3cret 1.10 {x}", "code": "007", "size": "Large", "gift": "on"}
    assert f"saved {tmp_path / 'out/list.csv'}" in result.evidence


def test_upload_of_a_file_beside_the_flow_to_a_late_field(serve, replay, tmp_path):
    page = """<form method=post action=/up enctype=multipart/form-data><button>Send</button></form><script>
    setTimeout(() => document.forms[0].innerHTML += '<label>Scan <input type=file name=f></label>', 2000)
    </script>"""
    server = serve({"/": page, "/up": "Got it"})
    flow = "steps:\n- upload: {into: Scan, file: scan.txt}\n- click: Send"
    with pytest.raises(UsageError, match="line 2: no such file"):
        replay(flow, server.url)
    (tmp_path / "scan.txt").write_text("the scan")
    assert replay(flow, server.url, approve="POST /up").status == "finished"
    assert b"the scan" in server.writes[0].body


@pytest.mark.parametrize(
    ("step", "message"),
    [
        ("click: Place ordr", 'the nearest: button "Place order"'),
        ("click: View", "2 match"),
        ("select: {from: Size, option: Huge}", "Huge"),
        ("check: text=Paid", "not true: text=Paid"),
    ],
)
def test_a_step_that_cannot_be_done_stops_the_flow(shop, replay, impatient, step, message):
    result = replay(f"steps:\n- {step}\n- click: Place order", shop.url, Scripted(), approve="POST /*")
    assert (result.status, shop.writes) == ("failed", [])
    assert message in result.reason and result.unfinished[1] == 'line 3: click "Place order"'


def test_a_flow_is_not_cut_short_by_its_conditions_or_by_repeats(shop, replay):
    flow = (
        "steps:\n" + "- click: Other page\n- click: Home\n" * 3 + "- click: Other page\nuntil: text=Elsewhere"
    )
    result = replay(flow, shop.url)
    assert (result.status, len(result.steps)) == ("verified", 7)


def test_do_hands_one_part_to_the_model(shop, replay):
    model = Scripted(call("select", "Size", option="Large"))
    flow = "steps:\n- check: Gift wrap\n- do: choose the big one\n- click: Place order"
    assert replay(flow, shop.url, model, approve="POST /orders").status == "finished"
    assert shop.writes[0].form["size"] == "Large"
    assert [(task, len(steps)) for task, _, steps, _ in model.seen] == [
        ("choose the big one", n) for n in (0, 1)
    ]
    assert "wait_for" not in [spec.name for spec in model.seen[0][3]]


FUSSY = """<p>Customer: A&amp;B #1</p><form method=post action=/save>
<label>Code <input maxlength=3></label> <label><input type=radio checked> Fast</label>
<label>Phone <input oninput="value = value.replace(/^(\\d\\d)(\\d)/, '$1-$2')"></label>
<button>Send</button></form>"""


@pytest.mark.parametrize(
    ("step", "message"),
    [("type: {into: Code, text: 12345}", 'holds "123"'), ("uncheck: Fast", "still not unchecked")],
)
def test_a_step_that_did_not_take_stops_the_flow_before_it_sends(serve, replay, step, message):
    server = serve({"/": FUSSY, "/save": "Saved"})
    flow = f"steps:\n- type: {{into: Phone, text: 1234}}\n- {step}\n- click: Send"
    result = replay(flow, server.url, approve="POST /save")
    assert (result.status, server.writes) == ("failed", [])
    assert result.reason.startswith("line 3") and message in result.reason


def test_a_value_that_was_read_stays_one_value_in_an_address(serve, replay):
    server = serve({"/": FUSSY, "/find": "Found"})
    replay('steps:\n- read: {from: Customer, as: who}\n- goto: "/find?q={who}"', server.url)
    assert [request.query for request in server.log if request.path == "/find"] == ["q=A%26B%20%231"]


@pytest.mark.parametrize(
    ("flow", "message"),
    [
        ('steps:\n- goto: "/in?token={PW}"', "not put in an address"),
        ('steps:\n- read: {from: Total, as: total}\nuntil: "no_text={total}"', "`check` step"),
    ],
)
def test_a_name_that_would_stay_unfilled_is_refused(shop, replay, flow, message):
    with pytest.raises(UsageError, match=message):
        replay(flow, shop.url, secrets={"PW": "s3cret"})
    assert shop.connections == 0
