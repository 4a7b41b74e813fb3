import csv
import io

from vlagent.documents.charts import Chart


def test_text_of_one_series():
    rows = [["March", 1200000.0], ["April", None], ["May", -0.00007]]
    chart = Chart(title="Sales", columns=["Label", "Value"], rows=rows, source="printed")
    assert chart.as_text().splitlines() == [
        "Title: Sales",
        "March: 1200000",
        "May: -0.00007",
        "highest: March: 1200000",
        "lowest: May: -0.00007",
    ]


def test_text_of_several_series():
    chart = Chart(columns=["Label", "Sales", "Costs"], rows=[["March", 42, 7.5]], source="measured")
    assert chart.as_text() == "March, Sales: 42\nMarch, Costs: 7.5"


def test_csv_keeps_formulas_as_text():
    rows = [["=1+1", -3], ["-5", None], ["+a, b", 1], ["-2+3", 2]]
    chart = Chart(columns=["Label", "@home"], rows=rows, source="measured")
    assert list(csv.reader(io.StringIO(chart.as_csv()))) == [
        ["Label", "'@home"],
        ["'=1+1", "-3"],
        ["-5", ""],
        ["'+a, b", "1"],
        ["'-2+3", "2"],
    ]
