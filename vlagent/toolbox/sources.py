"""Which file a document tool reads."""

from pathlib import Path

from vlagent.browser.workspace import uploadable
from vlagent.errors import ToolError
from vlagent.toolbox.context import Context

SUFFIXES = (".pdf", ".png", ".jpg", ".jpeg", ".webp", ".tif", ".tiff", ".heic", ".heif")


def has_document(context: Context) -> bool:
    return bool(context.browser.pdfs.shown or _documents(context.downloads) or _documents(context.files))


async def document_for(context: Context, file: str) -> Path:
    """The named file; else the PDF on show, the newest download, or the only file given to the run."""
    shown, file = context.browser.pdfs.shown, file.strip()
    if file:
        shown = [pdf for pdf in shown if context.secrets.mask(pdf.name) == file]
    if len(shown) > 1:
        raise _several("the page shows", [pdf.name for pdf in shown])
    if shown:
        return await shown[0].save(context.workspace, context.secrets.mask)
    if file:
        return uploadable(file, context.workspace, context.files)
    if downloads := _documents(context.downloads):
        return uploadable(downloads[-1].name, context.workspace, ())
    given = list(dict.fromkeys(_documents(context.files)))
    if len(given) > 1:
        raise _several("the run was given", [path.name for path in given])
    if not given:
        raise ToolError("there is no document to read; open or download one, or give it with --file")
    return given[0]


def _documents(files: tuple[Path, ...]) -> list[Path]:
    return [file for file in files if file.suffix.lower() in SUFFIXES]


def _several(where: str, names: list[str]) -> ToolError:
    return ToolError(f"{where} {len(names)} documents; name one as file: {', '.join(names)}")
