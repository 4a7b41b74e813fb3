"""Finds and reads the text in pictures."""

from vlagent.documents.ocr.labels import read_text
from vlagent.documents.ocr.phrase import Phrase

__all__ = ["Phrase", "read_text"]
