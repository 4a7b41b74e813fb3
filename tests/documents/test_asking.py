"""The reading model and the two text models are scripted here, so that each test sets what they say."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from tests.documents.sheets import drawn_pdf, saved
from vlagent.cli.ask import ask as ask_command
from vlagent.documents import asking
from vlagent.documents.asking.arithmetic import plan_of
from vlagent.documents.loading import open_document
from vlagent.documents.ocr import labels, scans
from vlagent.documents.search import Index, passages_of
from vlagent.errors import UsageError
from vlagent.evals.documents.long import evaluate
from vlagent.evals.stock import Stock
from vlagent.model import text_models
from vlagent.model.reader import Reading
from vlagent.model.text_models import Span

FILLER = ["Nothing of note stands on this line, which is here to fill the page with prose."] * 10
REPORT = drawn_pdf(
    ["Annual report of Norwood Mills", *FILLER],
    [*FILLER, "Revenue in 2018 was 1,200.10", "Revenue in 2019 was 1,500.30"],
    [*FILLER, "Account number: 296664", "The auditor is Ada Pemberton."],
)


@pytest.fixture
def ask(monkeypatch):
    """`said` is the reading model's answer, or its answers by a word of the question."""

    def run(question, said="", confidence=0.8, marked="", margin=-20.0, file=REPORT, **options):
        class Reader:
            def answer(self, image, questions, **shown):
                run.shown.append((image, shown))
                answers = said if isinstance(said, dict) else {"": said}
                return [Reading(next(answers[k] for k in answers if k in questions[0]), confidence)]

        monkeypatch.setattr(asking, "load_reader", lambda *names: Reader())
        monkeypatch.setattr(text_models, "mark", lambda *given: Span(marked, margin))
        return asking.ask(file, question, **options)

    run.shown = []
    monkeypatch.setattr(text_models, "rank", lambda question, texts, device: [0.0] * len(texts))
    return run


def test_an_answer_has_its_page_box_and_quote(ask):
    found = ask("Who is the auditor?", "Ada Pembertan", marked="Ada Pemberton", margin=6)
    assert (found.answer, found.review) == ("Ada Pemberton", False)
    first = found.evidence[0]
    assert (first.page, first.text) == (3, "The auditor is Ada Pemberton.")
    assert first.box == pytest.approx((40, 187, 173, 195), abs=2)
    assert sorted(cited.page for cited in found.evidence) == [1, 2, 3]
    assert "Ada Pemberton" in ask.shown[0][1]["context"]


@pytest.mark.parametrize(
    ("question", "said", "reason"),
    [
        ("What is the phone number?", "296664", "does not seem to say"),  # printed, but as something else
        ("What was revenue in 2019?", "1,500.80", "does not seem to say"),  # not printed
        ("What was revenue in 2023?", "1,500.30", "does not mention 2023"),
        ("What was the revenue of Contoso in 2019?", "1,500.30", "does not mention Contoso"),
        ("What is the auditor's favourite colour?", "Blue", "does not seem to say"),  # nothing to see
        ("What is the title on page 9?", "Annual report", "no page 9"),
    ],
)
def test_the_answer_is_null_when_the_document_does_not_say(ask, question, said, reason):
    found = ask(question, said)
    assert found.answer is None and reason in found.reason


def test_an_answer_that_only_one_model_finds_is_flagged(ask):
    found = ask("What is the account number of Norwod Mills?", "296664")
    assert (found.answer, found.review) == ("296664", True)


def test_a_letterhead_answers_only_what_it_is_for(ask):
    assert ask("Which company is this from?", "Norwood Mills").answer == "Norwood Mills"
    assert ask("Which bank lent the money?", "Norwood Mills").answer is None


def test_a_larger_model_decides_for_itself(ask):
    assert ask("Who is the auditor?", "Unknown", model="large").answer is None
    found = ask("How did the year go?", "Rather well", model="large")
    assert (found.answer, found.review) == ("Rather well", True)


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("What is the difference in revenue between 2018 and 2019?", "300.2"),
        ("What is the sum of revenue in 2018 and 2019?", "2700.4"),
        ("What was the average revenue in 2018 and 2019?", "1350.2"),
        ("By what percentage did revenue grow from 2018 to 2019?", "25.01"),
        ("How much higher was revenue in 2019 than in 2018?", "300.2"),
        ("What is 10% of revenue in 2019?", "150.03"),
        ("What is 0.1 + 0.2?", "0.3"),
        ("What is the difference in revenue between 2018 and 2025?", None),
    ],
)
def test_arithmetic_is_done_by_the_calculator(ask, question, answer):
    found = ask(question, {"2018": "1,200.10", "2019": "1,500.30"})
    assert found.answer == answer
    if answer and "2019" in question:
        assert "Revenue in 2019 was 1,500.30" in [cited.text for cited in found.evidence]


def test_the_figures_of_a_calculation_come_from_one_page(monkeypatch):
    class Reader:
        def answer(self, image, questions, context, **shown):
            year = "2018" if "2018" in questions[0] else "2019"
            return [Reading([line for line in context.split("\n") if year in line][-1].split()[-1], 0.95)]

    monkeypatch.setattr(text_models, "rank", lambda question, texts, device: [0.0] * len(texts))
    monkeypatch.setattr(text_models, "mark", lambda *given: Span("", -20.0))
    file = drawn_pdf(
        ["Revenue in 2018 was 100", "Revenue in 2019 was 150"], ["Export revenue in 2019 was 20"]
    )
    with open_document(file) as document:
        found = asking.ask_document(document, "What is the sum of revenue in 2018 and 2019?", Reader())
        assert (found.answer, found.reason) == ("250", "page 2 has 20 in place of 150")
        for question in ("What is {} on page 1?", "On page 1, what is {}?"):
            found = asking.ask_document(
                document, question.format("the sum of revenue in 2018 and 2019"), Reader()
            )
            assert (found.answer, found.review) == ("250", False)


def test_one_figure_with_and_in_its_name_is_not_added_to_itself(ask):
    file = drawn_pdf(["Total goods and services  80.00"])
    assert ask("What is the total of goods and services?", "80.00", file=file).answer == "80.00"


@given(
    st.lists(
        st.sampled_from(
            [
                "what",
                "is",
                "the",
                "sum",
                "of",
                "and",
                ",",
                "between",
                "than",
                "how",
                "many",
                "more",
                "in",
                "5",
                "%",
                "{0}",
                "to",
            ]
        )
    )
)
def test_any_question_has_a_plan_that_fits_or_none(words):
    if plan := plan_of(" ".join(words)):
        assert "{" not in plan.formula.format(*["1"] * len(plan.questions))


def test_a_photo_is_answered_with_a_box_alone(ask, monkeypatch):
    monkeypatch.setattr(scans, "DETECTED_PIXELS", 10_000)
    monkeypatch.setattr(labels, "DETECT_SIDE", 64)
    found = ask("What colour is it?", "Red", file=saved(Image.new("RGB", (120, 80), "red")))
    assert found.model_dump()["evidence"] == [{"page": 1, "box": (0, 0, 120, 80), "text": ""}]
    assert found.answer == "Red"
    assert ask("What is the total?", "9.50", file=saved(Image.new("RGB", (120, 80), "red"))).answer is None
    assert ask("What is the total?", "12", file=drawn_pdf([])).reason == "page 1 is blank"


def test_an_empty_question_is_refused(ask):
    with pytest.raises(UsageError, match="empty"):
        ask(" \n")


def test_the_command_and_the_evaluation(ask, tmp_path, capsys, monkeypatch):
    ask("Who is the auditor?", "Ada Pemberton")
    (tmp_path / "report.pdf").write_bytes(REPORT)
    ask_command(tmp_path / "report.pdf", "Who is the auditor?", as_json=True)
    printed = json.loads(capsys.readouterr().out)
    assert (printed["answer"], set(printed["evidence"][0])) == ("Ada Pemberton", {"page", "box", "text"})

    questions = [
        {"question": "Who is the auditor?", "answer": "Ada Pemberton", "pages": [3]},
        {"question": "Who leads Contoso?", "answer": "Not answerable", "pages": []},
        {"question": "What was revenue in 2018?", "answer": "1200.1", "pages": [2]},
    ]
    (tmp_path / "index.jsonl").write_text(json.dumps({"file": "report.pdf", "questions": questions}))
    figures = evaluate(tmp_path, "all", None, 0, False, model=None, device=None)
    assert figures["answers right"] == "2/3 (67%)"
    asked = len(ask.shown)
    assert evaluate(tmp_path, "all", None, 0, False, model=None, device=None) == figures
    assert len(ask.shown) == asked

    monkeypatch.setattr(Stock, "load", lambda self: None)
    monkeypatch.setattr(Stock, "answer", lambda self, images, question: "Not answerable" * (len(images) == 3))
    assert (
        evaluate(tmp_path, "all", None, 3, False, model=None, device=None)["stock: answers right"][:3]
        == "1/3"
    )


def test_one_index_searches_many_files():
    files = {"report": REPORT, "letter": drawn_pdf(FILLER, ["Die Gebühren wurden erhöht.", "We are hiring."])}
    index = Index(
        p for name, data in files.items() for page in open_document(data) for p in passages_of(page, name)
    )
    for question, place in {
        "auditors": ("report", 3),
        "GEBUHREN": ("letter", 2),
        "hired": ("letter", 2),
    }.items():
        best = index.search(question)[0].passage
        assert (best.source, best.page) == place
    assert index.search("zebra") == Index([]).search("anything") == []
