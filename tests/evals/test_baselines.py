import pytest

from tests import tiny
from vlagent.core import Element, Observation
from vlagent.evals.baselines import Baseline, sentence_likeness, word_overlap

PAGE = [("", ""), ("Add", "Books"), ("Add", "Members"), ("Add a book to the list", ""), ("Log out", "")]


async def choice(likeness, task):
    elements = [Element(ref=ref, role="link", name=name, context=row) for ref, (name, row) in enumerate(PAGE)]
    return (await Baseline(likeness).decide(task, Observation(elements=elements), (), ())).call.target.ref


@pytest.mark.parametrize(("task", "ref"), [("log OUT", 4), ("Add member", 2), ("End my session", 0)])
async def test_overlap_goes_by_name_then_by_row_then_by_order(task, ref):
    assert await choice(word_overlap, task) == ref


def test_a_sentence_encoder_finds_the_same_sentence(tmp_path):
    likeness = sentence_likeness(tiny.actor(tmp_path).pointer.sentence_encoder)
    same, other, empty = likeness("Log out", ["Log out", "Add", ""])
    assert same == pytest.approx(1, abs=1e-4) and other < same and empty == 0
