import io

from PIL import Image

from vlagent.core import Box, Call, Decision, Element, Observation, Step
from vlagent.guard.journal import Journal
from vlagent.guard.ledger import Entry
from vlagent.report import write_report

MARKUP = "<script>alert(1)</script>"


def test_a_killed_run_has_a_report_with_its_target_marked_and_page_text_escaped():
    png = io.BytesIO()
    Image.new("RGB", (200, 100)).save(png, "PNG")
    button = Element(ref=1, role="button", name=MARKUP, box=Box(14, 24, 30, 10))
    step = Step(
        observation=Observation(url=MARKUP, elements=[button], screenshot=png.getvalue()),
        decision=Decision(call=Call(tool="click", target=button.target()), plan=MARKUP, confidence=0.87),
        effect=MARKUP,
    )
    with Journal.open() as journal:
        journal.begin("abc123", MARKUP, MARKUP)
        journal.add_step("abc123", 1, step)
        write = Entry(key="k", method="POST", target="/pay", fields={MARKUP: MARKUP}, outcome="unknown")
        journal.add_write("abc123", write)
    path = write_report("abc123")
    html = path.read_text()
    assert "<script" not in html and "&lt;script&gt;" in html
    assert 'x="10.0" y="20.0" width="38.0" height="18.0"' in html
    assert all(part in html for part in ("data:image/png;base64,", "87%", "POST /pay", "has not ended"))
    assert path.stat().st_mode & 0o777 == 0o600
