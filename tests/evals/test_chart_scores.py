import pytest

from vlagent.evals.documents.charts import cell_f1, is_right


def test_a_cell_counts_once_and_only_in_its_row():
    truth = [["New York", "10%", "10%"], ["Rome", "1 200", ""]]
    assert cell_f1([["new york*", 10.4, 9.6], ["Rome", 1200, None]], truth) == 1
    assert cell_f1([["New York", 10, 1200], ["Roma", 1200, None]], truth) == pytest.approx(1 / 3)
    assert cell_f1([], truth) == 0


def test_relaxed_accuracy():
    assert is_right("41%", "42") and is_right("yes", "Yes")
    assert not any(is_right(answer, "42") for answer in ("39", "forty-two", None))
