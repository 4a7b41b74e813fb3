"""Finds the passages of one document, or of many, that bear on a question."""

from vlagent.documents.search.index import Hit, Index, best_of_each_page
from vlagent.documents.search.passages import Passage, passages_of

__all__ = ["Hit", "Index", "Passage", "best_of_each_page", "passages_of"]
