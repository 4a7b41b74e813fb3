"""Reads named fields and tables from documents, with the place of each value on its page."""

from vlagent.documents.extraction.batch import extract, extract_file, find_files
from vlagent.documents.extraction.fields import Field, parse_fields
from vlagent.documents.extraction.results import Extracted, ExtractResult, Value

__all__ = [
    "ExtractResult",
    "Extracted",
    "Field",
    "Value",
    "extract",
    "extract_file",
    "find_files",
    "parse_fields",
]
