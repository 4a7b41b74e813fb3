"""Extracts from many files. Each result is kept as it comes, so a batch that is killed resumes."""

import hashlib
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from vlagent.documents import cache as pages
from vlagent.documents.extraction import ranker
from vlagent.documents.extraction.document import Extraction, Models
from vlagent.documents.extraction.fields import Field, Schema, parse_fields
from vlagent.documents.extraction.outputs import check_outputs, write_results
from vlagent.documents.extraction.results import Extracted, ExtractResult
from vlagent.documents.loading import DocumentSource, is_document, open_document
from vlagent.documents.ocr.scripts import languages
from vlagent.errors import UsageError
from vlagent.guard.home import state_file, write_privately
from vlagent.model.hub import builtin_folder


def extract(
    files: DocumentSource | Iterable[DocumentSource],
    fields: str | Iterable[str] | None = None,
    *,
    schema: Schema | None = None,
    password: str | None = None,
    model: str | None = None,
    base_url: str | None = None,
    device: str | None = None,
    out: str | Path | None = None,
    report: str | Path | None = None,
    fresh: bool = False,
    ray: str | None = None,
    on_document: Callable[[Extracted], object] | None = None,
) -> ExtractResult:
    """Read fields from files, and from the documents in folders.

    A field is `NAME`, `NAME:number` or `NAME:date`. `out` is a .json, .csv or .xlsx file, and `report` an
    HTML file. A file that cannot be read gets an `error`. `fresh` ignores the results kept from earlier runs.
    `ray` is the address of a Ray cluster that does the reading.
    """
    wanted, sources = parse_fields(fields, schema), find_files(files)
    out, report = (Path(path).expanduser() if path else None for path in (out, report))
    check_outputs(out, report, wanted, [*sources, *([schema] if isinstance(schema, str | Path) else [])])
    result = ExtractResult()
    how: dict[str, Any] = {"password": password, "model": model, "base_url": base_url, "device": device}
    documents: Iterable[Extracted] = (extract_file(each, wanted, fresh=fresh, **how) for each in sources)
    if ray is not None:
        from vlagent.documents.extraction.cluster import extract_on

        documents = extract_on(ray, sources, wanted, fresh, how)
    for document in documents:
        result.documents.append(document)
        if on_document:
            on_document(document)
    if out:
        write_results(out, result, wanted)
    if report:
        from vlagent.report.documents import write_documents_report

        write_documents_report(report, list(zip(sources, result.documents, strict=True)), password)
    return result


def extract_file(
    source: DocumentSource,
    fields: Sequence[Field],
    *,
    password: str | None = None,
    model: str | None = None,
    base_url: str | None = None,
    device: str | None = None,
    fresh: bool = False,
) -> Extracted:
    """One file of a batch. A fault of the file goes in `error`; a model that cannot be used raises."""
    found = Extracted(file="(bytes)" if isinstance(source, bytes) else str(source))
    models = Models.load(model, base_url, device)
    try:
        document = open_document(source, password)
    except UsageError as error:
        return found.model_copy(update={"error": str(error)})
    with document:
        found.sha256 = document.digest
        kept = kept_at(document.digest, fields, model, base_url)
        if not fresh and (earlier := recall(kept, found.file)):
            return earlier
        extraction = None
        try:
            extraction = Extraction(document, models)
            found.fields = extraction.values(fields)
        except UsageError as error:
            if extraction:  # the pages were read, so the fault is a model's
                raise
            return found.model_copy(update={"error": str(error)})
        except Exception as error:  # whatever one odd file sets off, the rest of the batch is still read
            return found.model_copy(update={"error": f"cannot extract from {found.file}: {error!r}"})
        if not document.encrypted:  # its text must not lie on disk
            keep(kept, found)
    return found


def kept_at(digest: str, fields: Sequence[Field], model: str | None, base_url: str | None) -> Path:
    key = repr((revision(), languages(), digest, list(fields), model, base_url, _changed(model)))
    return state_file("extractions", hashlib.sha256(key.encode()).hexdigest(), ".json")


def recall(kept: Path, file: str) -> Extracted | None:
    with suppress(OSError, ValidationError):
        return Extracted.model_validate_json(kept.read_bytes()).model_copy(update={"file": file})
    return None


def keep(kept: Path, found: Extracted) -> None:
    with suppress(OSError):  # a full disk costs only time
        write_privately(kept, found.model_copy(update={"file": ""}).model_dump_json())


def find_files(files: DocumentSource | Iterable[DocumentSource]) -> list[DocumentSource]:
    """Each file once. A folder stands for the documents in it and under it, by name."""
    found: dict[object, DocumentSource] = {}
    for at, source in enumerate([files] if isinstance(files, str | Path | bytes) else files):
        if isinstance(source, bytes):
            found[at] = source
        elif (path := Path(source).expanduser()).is_dir():
            inside = [
                file for file in sorted(path.rglob("*")) if _is_visible(file, path) and is_document(file)
            ]
            if not inside:
                raise UsageError(f"the folder {source} holds no PDF or picture")
            found |= {file.resolve(): file for file in inside}
        else:
            found.setdefault(path.resolve(), source)
    if not found:
        raise UsageError("give at least one file or folder")
    return list(found.values())


def _is_visible(file: Path, folder: Path) -> bool:
    return not any(part.startswith(".") for part in file.relative_to(folder).parts)


@cache
def revision() -> str:
    """Changes with whatever could change a result."""
    digest = hashlib.sha256(str(pages.VERSION).encode())
    for path in [*sorted(Path(__file__).parent.glob("*.*")), builtin_folder() / ranker.WEIGHTS]:
        digest.update(path.read_bytes())
    return digest.hexdigest()


def _changed(model: str | None) -> float:
    """When a model's file or folder was last written to."""
    files = [Path(model).expanduser(), *Path(model).expanduser().glob("*")] if model else []
    return max((file.stat().st_mtime for file in files if file.is_file()), default=0)
