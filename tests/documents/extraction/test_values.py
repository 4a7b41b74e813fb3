import io

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from PIL import Image

from tests.documents.extraction.papers import invoice, pdf
from vlagent import extract
from vlagent.documents.loading import open_document

FIELDS = ["invoice_number", "date:date", "total:number"]


def read(source, fields=(), **options):
    [document] = extract(source, fields, **options).documents
    return document.fields


def values(source, fields=(), **options):
    return {name: found.value for name, found in read(source, fields, **options).items()}


def picture(source):
    file = io.BytesIO()
    with open_document(source) as document:
        document.page(1).image(2, box=(0, 30, 300, 130)).save(file, "PNG")
    return file.getvalue()


def test_labelled_values_of_a_pdf_need_no_model(reader):
    found = read(invoice(), [*FIELDS, "due_date:date", "tax:number", "customer", "vendor", "iban"])
    assert {name: value.value for name, value in found.items()} == {
        "invoice_number": "R-2041", "date": "2024-03-15", "total": 1071, "due_date": "2024-04-14", "tax": 171,
        "customer": "Ada Lovelace", "vendor": "Northwind Traders Ltd", "iban": None,
    }  # fmt: skip
    assert not reader.asked
    assert not any(value.review for value in found.values())
    left, top, right, bottom = found["total"].box
    assert (found["total"].text, found["total"].page) == ("1,071.00", 1)
    assert 480 < left < 490 < 515 < right < 530 and 288 < top < bottom < 304


@pytest.mark.parametrize(
    "rows",
    [
        [
            "Rechnungsnummer: 7731",
            "Rechnungsdatum: 3. April 2024",
            "",
            {50: "Gesamtbetrag", 300: "1.234,00 €"},
        ],
        ["Facture n° 7731", "Date : 03/04/2024", "", {50: "Total TTC", 300: "1 234,00 €"}],
        ["Factuurnummer: 7731", "Factuurdatum: 03-04-2024", "", {50: "Totaal te betalen", 300: "€ 1.234,-"}],
        ["청구서 번호: 7731", "발행일: 2024년 4월 3일", "", {50: "합계", 300: "1,234원"}],
    ],
)
def test_english_names_find_labels_in_other_languages(rows):
    assert values(pdf(rows), FIELDS) == {"invoice_number": "7731", "date": "2024-04-03", "total": 1234}


def test_names_that_were_never_trained_on():
    source = pdf([
        "Kennel record", "", {50: "Breed:", 200: "Border collie"}, {50: "Microchip:", 200: "985-1120-77"},
        {50: "Last vaccinated:", 200: "2 May 2023"}, {50: "Shoulder height:", 200: "53.5 cm"},
    ])  # fmt: skip
    fields = ["breed", "microchip", "last_vaccinated:date", "shoulderHeight:number", "groomer"]
    assert values(source, fields) == {
        "breed": "Border collie", "microchip": "985-1120-77", "last_vaccinated": "2023-05-02",
        "shoulderHeight": 53.5, "groomer": None,
    }  # fmt: skip


def test_a_plain_label_outweighs_the_usual_place():
    source = pdf(["Purchase order", "Globex Corporation", "PO No: 4500012345", "Vendor: Initech LLC"])
    assert values(source, ["vendor", "invoice_number"]) == {"vendor": "Initech LLC", "invoice_number": None}


def test_a_value_deep_in_a_long_document():
    pages = [[f"Section {n}", "Nothing of note happened."] for n in range(9)]
    pages[5] = ["Policy number: PX-99812"]
    found = read(pdf(*pages), ["policy_number"])["policy_number"]
    assert (found.value, found.page) == ("PX-99812", 6)


def test_a_date_of_either_order_is_flagged():
    found = read(pdf(["Invoice date: 03/04/2024", "Total: 5.00"]), ["date:date"])["date"]
    assert found.review and "2024-04-03 or 2024-03-04" in found.reason


def test_a_scan_is_flagged_only_where_the_model_reads_otherwise(reader):
    reader.answers = {"total": "48.50", "date": "15 March 2024"}
    found = read(picture(pdf(["Date: 15/03/2024", "", {50: "Total", 200: "43.50"}])), FIELDS[1:])
    assert [(value.value, value.review) for value in found.values()] == [("2024-03-15", False), (43.5, True)]
    assert "48.50" in found["total"].reason


def test_a_named_model_is_asked_about_everything_and_must_be_borne_out(reader):
    reader.answers = {"total": "900.00", "number": "R-2041", "mood": "cheerful", "iban": "None"}
    found = read(invoice(), ["total:number", "invoice_number", "mood", "iban"], model="large")
    assert [(v.value, v.review, bool(v.box)) for v in found.values()] == [
        (1071, True, True), ("R-2041", False, True), ("cheerful", True, False), (None, False, False),
    ]  # fmt: skip


def test_the_small_model_cannot_fill_an_absent_field_with_another(reader):
    reader.answers = {"warranty": "R-2041"}
    assert values(invoice(), ["warranty_code"]) == {"warranty_code": None}


def test_a_picture_with_no_text_is_flagged():
    file = io.BytesIO()
    Image.new("RGB", (64, 64), "white").save(file, "PNG")
    found = read(file.getvalue(), ["total:number"])["total"]
    assert (found.value, found.review) == (None, True)


def test_tick_boxes_and_choices():
    source = pdf([
        "[x] Newsletter", "[ ] Express delivery", "Smoker: [ ] Yes [x] No", "Insured: yes",
        "Plan: [ ] Basic [x] Plus", "Status: PAID", "Total: 5.00 €",
    ])  # fmt: skip
    schema = dict.fromkeys(["newsletter", "express_delivery", "smoker", "insured"], {"type": "boolean"})
    schema |= {"plan": {}, "status": {"enum": ["open", "paid"]}, "currency": {"enum": ["USD", "EUR"]}}
    assert list(values(source, schema={"properties": schema}).values()) == [
        True,
        False,
        False,
        True,
        "Plus",
        "paid",
        "EUR",
    ]


WORDS = [*":#()-.€0a,%", "Total", "Qty", "Amount", "Item", "[x]", "1.234", "5,00", "3/4/24", "합계", "Ltd"]
CELLS = st.dictionaries(
    st.sampled_from([50, 60, 200, 300]),
    st.lists(st.sampled_from(WORDS), min_size=1, max_size=4).map(" ".join),
    min_size=1,
)


@settings(max_examples=25, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(CELLS, min_size=1, max_size=6))
def test_any_page_gives_values_that_are_tied_to_it(rows):
    table = {"type": "array", "items": {"properties": {"item": {}, "amount": {"type": "number"}}}}
    schema = {"properties": {"rows": table, "codes": {"type": "array"}, "paid": {"type": "boolean"}}}
    [document] = extract(
        pdf(["A heading that makes this a sound text layer", *rows]), FIELDS, schema=schema
    ).documents
    assert document.error is None
    assert all(value.box for value in document.fields.values() if value.value is not None)


@pytest.mark.parametrize(
    ("date", "code"), [("03/04/2024", "Bank: 11-14-73"), ("03-04-24", "Sort code: 11-14-73")]
)
def test_a_sort_code_does_not_put_the_month_first(date, code):
    assert values(pdf([f"Invoice date: {date}", "VAT: £5.00", code]), ["invoice_date:date"]) == {
        "invoice_date": "2024-04-03"
    }


@pytest.mark.parametrize(
    ("row", "value", "mark"),
    [
        ("합계: △1,234원", -1234, "△"),
        ("Total: 100.00 CR", 100, "CR"),
        ({50: "Total", 200: "100.00", 300: "Dr"}, 100, "Dr"),
    ],
)
def test_a_mark_that_may_be_a_minus_is_flagged(row, value, mark):
    found = read(pdf(["Statement of account", row]), ["total:number"])["total"]
    assert (found.value, found.review) == (value, True) and mark in found.reason
