from urllib.parse import parse_qs

import pytest

from tests.agent.shop import Scripted
from tests.servers import RESET, Response, redirect
from vlagent import Agent
from vlagent.errors import UsageError


def write(tmp_path, text):
    (tmp_path / "flow.yaml").write_text(text)
    return tmp_path / "flow.yaml"


def table(rows):
    cells = "".join(f"<tr><td>{name}<td>{control}" for name, control in rows)
    return f"<table><tr><th>Invoice no<th>Action{cells}</table>"


@pytest.mark.slow
def test_downloads_over_pages_skip_what_was_fetched(serve, tmp_path):
    def page(names, more=""):
        return (
            table((name, f"<a href=/open>Open</a> <a href='/file?{name}'>PDF</a>") for name in names) + more
        )

    def file(request):
        return Response(request.query, headers={"Content-Disposition": "attachment; filename=invoice.txt"})

    server = serve({"/": page(["A-1", "A-1 b"], "<a href=/2>Next</a>"), "/2": page(["A-3"]), "/file": file})
    text = 'steps:\n- each: {row: Open, next: Next}\n  steps:\n  - download: PDF\n    within: "{row}"'
    flow, out = write(tmp_path, text), tmp_path / "out"
    assert Agent().replay(flow, server.url, workspace=out).status == "finished"
    (out / "invoice-2.txt").unlink()
    again = Agent().replay(flow, server.url, workspace=out)
    fetched = [request.query for request in server.log if request.path == "/file"]
    assert fetched == ["A-1", "A-1%20b", "A-3", "A-1%20b"]
    assert len(list(out.iterdir())) == 3 and "already fetched invoice.txt" in again.evidence


@pytest.mark.parametrize(
    ("each", "page", "status"),
    [
        ("row: Open", table([("A-1", "<a href=/a>Show</a>")]), "unsure"),
        ("row: Open, next: Next", table([("A-1", "<a href=/a>Open</a>")]) + "<a href=/2>Older</a>", "unsure"),
        pytest.param(
            "row: Open, next: Next", table([]) + "<a href=/help>Help</a>", "finished", marks=pytest.mark.slow
        ),
        pytest.param(
            "row: Open, missing: ok",
            table([("A-1", "<a href=/a>Show</a>")]),
            "finished",
            marks=pytest.mark.slow,
        ),
    ],
    ids=["row", "next", "empty", "excused"],
)
def test_a_renamed_row_or_next_label_stops_the_flow(serve, tmp_path, each, page, status):
    flow = write(tmp_path, f"steps:\n- each: {{{each}}}\n  steps: [{{scroll: top}}]")
    result = Agent().replay(flow, serve({"/": page}).url)
    assert result.status == status, result.reason


@pytest.mark.slow
def test_rows_that_move_up_after_a_write_are_not_left_in_silence(serve, tmp_path):
    def page(request):
        return table([(f"Order {len(server.writes)}", "<form method=post><button>Close</button></form>")])

    server = serve({"GET /": page, "POST /": redirect("/")})
    flow = write(tmp_path, 'steps:\n- each: {row: Close}\n  steps:\n  - click: Close\n    within: "{row}"')
    result = Agent().replay(flow, server.url, approve="POST /")
    assert (result.status, len(server.writes)) == ("unsure", 1) and "`key`" in result.reason


PAY_EACH = """
steps:
  - each: {row: Pay}
    steps:
      - click: Pay
        within: "{row}"
        already_done: {goto: "/paid?n={row.invoice_no}", text: is paid, absent: is open, settle: 0}
"""


def test_each_row_is_written_once_across_a_reset_and_a_resume(serve, tmp_path):
    paid = []

    def pay(request):
        paid.append(request.form["n"])
        return RESET if len(paid) == 1 else redirect("/thanks")

    def unpaid(request):
        names = [name for name in ("B-1", "B-2", "B-3") if name not in paid][:2]
        return table(
            (n, f"<form method=post action=/pay><button name=n value={n}>Pay</button></form>") for n in names
        )

    def state(request):
        return "It is paid" if parse_qs(request.query)["n"][0] in paid else "It is open"

    server = serve({"/": unpaid, "/pay": pay, "/thanks": "Thanks", "/paid": state})
    flow = write(tmp_path, PAY_EACH.replace("row: Pay", "row: Pay, key: Invoice no"))
    held = Agent().replay(flow, server.url, approve="POST /pay n=B-1")
    assert (held.status, paid) == ("needs_approval", ["B-1"]), held.reason
    result = Agent().resume(held.id, approve="POST /pay")
    assert (result.status, paid) == ("finished", ["B-1", "B-2", "B-3"]), result.reason


@pytest.mark.slow
def test_a_row_that_only_changed_is_not_done_again(serve, tmp_path):
    def page(request):
        return table(
            [(f"C-1 sent {len(server.writes)} times", "<form method=post><button>Remind</button></form>")]
        )

    server = serve({"GET /": page, "POST /": redirect("/")})
    flow = write(tmp_path, 'steps:\n- each: {row: Remind}\n  steps:\n  - click: Remind\n    within: "{row}"')
    result = Agent().replay(flow, server.url, approve="POST /")
    assert len(server.writes) == 1 and any("`key`" in note for note in result.to_check)


FORM = """<p id=banner>Cookies <button onclick="banner.remove()">Accept</button></p>
<form method=post action=/save><label>Item <input name=a></label> <label>Item <input name=b></label>
<label>Day <input name=day></label><button>Save</button></form>"""
FILL = """
defaults: {day: 2024-03-04}
steps:
  - click: Accept
    if_visible: true
  - if_visible: Survey
    steps: [{click: No thanks}]
  - each: {of: items}
    steps:
      - type: {into: Item, text: "{item}"}
        nth: "{item_number}"
  - type: {into: Day, text: "{day:%d.%m.%Y} {PW}"}
  - review: the items are in stock
  - click: Save
    until: text=Saved
"""


def test_values_reach_the_server_as_text_after_a_resume(serve, tmp_path):
    server, flow = serve({"/": FORM, "/save": "Saved"}), write(tmp_path, FILL)
    agent = Agent(policy=(model := Scripted()), secrets={"PW": "s3cret"})
    assert (
        agent.replay(flow, server.url, id="j", values={"items": ["{PW}", "007"]}).status == "needs_approval"
    )
    with pytest.raises(UsageError, match="other values"):
        agent.replay(flow, server.url, id="j", values={"items": ["x"]})
    result = agent.resume("j", approve_pending=True)
    assert [sent.form for sent in server.writes] == [{"a": "{PW}", "b": "007", "day": "04.03.2024 s3cret"}]
    assert "line 14: text=Saved held" in result.evidence and not model.seen
    assert [note for note in result.to_check if note.startswith("line 13: the items are in stock (saved")]


BOARD = """<title>Board</title><style>div {width: 150px; height: 60px; border: 1px solid}</style>
<div draggable=true ondragstart="event.dataTransfer.setData('text', '1')">Card</div>
<div ondragover="event.preventDefault()" ondrop="fetch('/dropped')">Done</div>
<button onmouseover="fetch('/hovered')" ondblclick="fetch('/doubled')">Menu</button>
<iframe srcdoc="<button onclick=fetch('/framed')>Inner</button>"></iframe>
<a href=/help target=_blank>Help</a>"""
MOVES = """steps:
  - drag: {from: Card, to: Done}
  - hover: Menu
  - click: {label: Menu, how: double}
  - click: Help
  - goto: /more
  - back
  - switch_tab: Board
  - scroll: down
  - new_tab: /more
  - close_tab
  - click: Inner
"""


@pytest.mark.slow
def test_the_mouse_tabs_and_frames(serve, tmp_path):
    paths = ["/dropped", "/hovered", "/doubled", "/help", "/more", "/framed"]
    server = serve({"/": BOARD} | dict.fromkeys(paths, "Fine"))
    result = Agent().replay(write(tmp_path, MOVES), server.url)
    assert result.status == "finished", result.reason
    assert list(dict.fromkeys(request.path for request in server.log if request.path in paths)) == paths
