"""The pages of a PDF, through pdfium."""

import logging
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import pypdfium2 as pdfium
from PIL import Image
from pypdfium2 import raw

from vlagent.errors import UsageError

_lock = threading.RLock()  # pdfium is not safe on threads, even across documents
logging.getLogger("pypdfium2").setLevel(logging.ERROR)  # it warns of XFA forms, whose fields are read too


class Pdf:
    def __init__(self, source: Path | bytes, name: str, password: str | None) -> None:
        self._name = name
        self.sound_fonts: dict[str, bool] = {}  # whether a font's characters are those that it draws
        with _lock:
            try:
                self._file = pdfium.PdfDocument(source, password=password)
            except pdfium.PdfiumError as error:
                raise UsageError(f"{name} {_fault(error, password)}") from None
            self._file.init_forms()
            if self._file.formenv:
                raw.FPDF_SetFormFieldHighlightAlpha(self._file.formenv, 0)
            self.count = len(self._file)
            self.encrypted = raw.FPDF_GetSecurityHandlerRevision(self._file) != -1

    @contextmanager
    def page(self, index: int) -> Iterator[pdfium.PdfPage]:
        with _lock:
            try:
                with closing(self._file[index]) as page:
                    yield page
            except pdfium.PdfiumError:
                raise UsageError(f"page {index + 1} of {self._name} is corrupt") from None

    def size(self, index: int) -> tuple[float, float]:
        with self.page(index) as page:
            return page.get_size()

    def render(self, index: int, scale: float) -> Image.Image:
        with self.page(index) as page, closing(page.render(scale=scale)) as bitmap:
            return bitmap.to_pil().convert("RGB")

    def close(self) -> None:
        with _lock:
            self._file.close()


def _fault(error: pdfium.PdfiumError, password: str | None) -> str:
    if error.err_code == raw.FPDF_ERR_PASSWORD:
        return "does not open with this password" if password else "is encrypted: give its --password"
    if error.err_code == raw.FPDF_ERR_SECURITY:
        return "is encrypted by a scheme that a password does not open"
    return "has no pages" if error.err_code == raw.FPDF_ERR_SUCCESS else "is a corrupt or incomplete PDF"
