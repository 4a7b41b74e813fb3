"""Answers a question from a document, with the page, box and quote."""

from functools import partial

from vlagent.documents.asking.arithmetic import plan_of, work_out
from vlagent.documents.asking.charts import from_chart
from vlagent.documents.asking.finding import Finder, without_page
from vlagent.documents.asking.looking_up import look_up
from vlagent.documents.asking.result import Answer
from vlagent.documents.loading import Document, DocumentSource, open_document
from vlagent.errors import UsageError
from vlagent.model.reader import DEFAULT_MODEL, Reader, load_reader

__all__ = ["Answer", "ask", "ask_document"]

MAX_QUESTION = 1000  # characters


def ask(
    file: DocumentSource,
    question: str,
    *,
    password: str | None = None,
    model: str | None = None,
    base_url: str | None = None,
    device: str | None = None,
) -> Answer:
    """`file` is a PDF or a picture, as a path or as bytes."""
    question = " ".join(question.split())
    if not question:
        raise UsageError("the question is empty")
    if len(question) > MAX_QUESTION:
        raise UsageError(f"the question is too long: the limit is {MAX_QUESTION:,} characters")
    reader = load_reader(model, base_url, device)
    with open_document(file, password) as document:
        return ask_document(document, question, reader, device, trusted=model not in (None, DEFAULT_MODEL))


def ask_document(
    document: Document, question: str, reader: Reader, device: str | None = None, *, trusted: bool = False
) -> Answer:
    """A `trusted` reader says itself when the document has no answer. The default one never does."""
    finder = Finder(document, device)
    if answer := from_chart(finder, question, reader):
        return answer
    find = partial(look_up, finder, reader, trusted)
    plan = plan_of(without_page(question))
    return (plan and work_out(plan, find, finder.named_page(question))) or find(question)
