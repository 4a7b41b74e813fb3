import pytest

from tests.documents.extraction.papers import Says, no_meanings
from vlagent.documents.extraction import document


@pytest.fixture(autouse=True)
def reader(monkeypatch):
    """The ranker is the real one; the two large models are not loaded."""
    says = Says()
    monkeypatch.setattr(document, "load_meanings", lambda device: no_meanings)
    monkeypatch.setattr(document, "load_reader", lambda *choice: says)
    return says
