import pytest

from tests.documents.extraction.papers import invoice, pdf
from train.documents.making import make
from train.documents.pdf import as_pdf
from train.documents.values import LANGUAGES
from vlagent import extract

HEADER = {50: "Pos.", 90: "Bezeichnung", 300: "Menge", 380: "Einzelpreis", 480: "Gesamt"}


def items(source, numbers=("quantity", "unit_price", "amount")):
    columns = {"description": {"type": "string"}} | dict.fromkeys(numbers, {"type": "number"})
    schema = {"properties": {"items": {"type": "array", "items": {"properties": columns}}}}
    return extract(source, schema=schema).documents[0].fields["items"]


def row(*cells):
    return dict(zip(HEADER, cells, strict=True))


def rows(found):
    return [tuple(each.values()) for each in found.value]


def test_each_cell_has_its_box():
    found = items(invoice())
    assert rows(found) == [("Steel bracket", 4, 25, 100), ("Fitting on site", 2, 400, 800)]
    assert not found.review
    assert found.cells[1]["amount"].box[0] == pytest.approx(480, abs=2)


@pytest.mark.parametrize("header", [[HEADER], []])
def test_wrapped_words_and_a_second_page(header):
    found = items(pdf(
        [HEADER, row("1", "Wartung der Anlage", "2", "600,00", "1.200,00"), {90: "im Keller"},
         {380: "Übertrag", 480: "1.200,00"}, "", "", "Seite 1 von 2"],
        [*header, {380: "Übertrag", 480: "1.200,00"}, row("2", "Anfahrt", "1", "35,50", "35,50"),
         {380: "Summe netto", 480: "1.235,50"}, {380: "MwSt. 19 %", 480: "234,75"}],
    ))  # fmt: skip
    assert rows(found) == [("Wartung der Anlage im Keller", 2, 600, 1200), ("Anfahrt", 1, 35.5, 35.5)]
    assert [each["amount"].page for each in found.cells] == [1, 2]
    assert not found.review


def test_sums_that_do_not_hold_are_flagged():
    found = items(pdf([HEADER, row("1", "Anfahrt", "2", "10,00", "25,00"), {380: "Summe", 480: "20,00"}]))
    assert "2 × 10,00 is not 25,00" in found.reason and "add up to 25.00" in found.reason


def test_a_till_roll_with_no_header():
    source = pdf(
        ["Corner Cafe", {50: "Tea", 200: "2.50"}, {50: "Scone", 200: "3.00"}, {50: "Total", 200: "5.50"}]
    )
    assert rows(items(source, ["price"])) == [("Tea", 2.5), ("Scone", 3)]


def test_no_table():
    assert items(pdf(["Dear Ada,", "Thank you for your letter."])).value is None


@pytest.mark.parametrize("language", LANGUAGES)
def test_generated_invoices(language):
    paper = make("invoice", 1, language)
    expected = [(item["description"], pytest.approx(item["line_amount"])) for item in paper.items]
    assert rows(items(as_pdf(paper), ["amount"])) == expected


def test_figures_alone_lose_no_row_unflagged():
    body = [row(str(n), "Anfahrt", "1", "35,50", "35,50") for n in (1, 2, 3)]
    table = {
        "type": "array",
        "items": {"properties": {n: {"type": "number"} for n in ("quantity", "amount")}},
    }
    found = (
        extract(pdf([HEADER, *body]), schema={"properties": {"items": table}}).documents[0].fields["items"]
    )
    assert "row 2 was taken for the sum" in found.reason


def test_a_sum_with_no_label_on_a_later_page_is_not_a_row():
    first, second = row("1", "Wartung", "2", "10,00", "20,00"), row("2", "Anfahrt", "1", "35,50", "35,50")
    found = items(pdf([HEADER, first], [HEADER, second, {480: "55,50"}]))
    assert rows(found) == [("Wartung", 2, 10, 20), ("Anfahrt", 1, 35.5, 35.5)]
