import pytest

from tests.documents.extraction.papers import pdf
from tests.documents.extraction.test_values import picture, read, values
from vlagent.documents.extraction.dates import dates_in
from vlagent.evals.invoices.papers import make_papers


def till(*rows):
    return pdf(
        ["Corner Shop", "", *({50: label, 200: amount} if label else {200: amount} for label, amount in rows)]
    )


@pytest.mark.parametrize(
    ("label", "code"), [("#", "invoice_no_7"), ("Invoice no", "INV_2024_001"), ("Invoice no:", "A-17_3")]
)
def test_a_code_with_underscores_is_kept_whole(label, code):
    source = pdf(["Invoice", f"{label} {code}", "Date: 2 May 2023"])
    assert values(source, ["invoice_number"]) == {"invoice_number": code}


@pytest.mark.parametrize(
    ("text", "days"),
    [("OCT 3, 2016", ["2016-10-03"]), ("0ct 3, 2016 12:16", ["2016-10-03"]), ("5 N0V 2016", ["2016-11-05"]),
     ("Eggs 30ct 12", [])],
)  # fmt: skip
def test_a_zero_in_a_month_is_its_letter(text, days):
    assert [found.read("")[0].isoformat() for found in dates_in(text)] == days


def test_a_missing_date_or_number_is_flagged_only_in_a_scan():
    source, fields = pdf(["Corner Shop", "Thank you"]), ["date:date", "total:number", "iban"]
    assert [(v.value, v.review) for v in read(source, fields).values()] == [(None, False)] * 3
    scanned = read(picture(source), fields).values()
    assert [(v.value, v.review) for v in scanned] == [(None, True), (None, True), (None, False)]


@pytest.mark.parametrize(
    ("rows", "total"),
    [
        ([("Tea", "12.00"), ("Subtotal", "12.00"), ("", "50.00"), ("", "38.00")], 12),
        ([("Subtotal", "100.00"), ("Total", "119.00"), ("", "19.00")], 119),
        ([("Amt paid incl. GST", "53.00"), ("Amt paid excl. GST", "50.00"), ("GST", "3.00"),
          ("Total points", "2.10"), ("Exempt", "0.00")], 53),
        ([("Tea", "12.00"), ("Discount", "-12.00"), ("Total", "0.00")], 0),
    ],
)  # fmt: skip
def test_the_total_fits_the_other_amounts(rows, total):
    assert values(till(*rows), ["total:number"]) == {"total": total}


@pytest.mark.parametrize(
    ("printed", "name"),
    [
        ("LIM BROTHERS SDN BHD (40417-K)", "LIM BROTHERS SDN BHD"),
        ("Northwind Ltd (Reg. No. 0123456)", "Northwind Ltd"),
        ("Northwind (1998) Ltd", "Northwind (1998) Ltd"),
    ],
)
def test_a_name_has_no_registration_number(printed, name):
    found = read(pdf([printed, "12 Harbour Road", "", "Total: 5.00"]), ["company"])["company"]
    assert (found.value, found.text) == (name, name)


def test_a_name_that_reads_like_a_label_is_not_swapped_for_its_address():
    paper = next(paper for paper in make_papers(15, 0) if "Freight" in paper.supplier)
    assert values(paper.pdf, ["supplier"]) == {"supplier": paper.supplier}
