"""Where weights are, and how they get there. The network is used only for what is not on disk."""

import os
import sys
from pathlib import Path

from vlagent.errors import UsageError
from vlagent.model.config import Source, read_config

WEIGHTS_VARIABLE = "VLAGENT_WEIGHTS"
_WEIGHTS = ("model.safetensors", "model.safetensors.index.json")
_WANTED = ["*.json", "merges.txt", "vocab.txt", "*.model", "*.jinja", "model*.safetensors"]


def builtin_folder() -> Path:
    """The built-in checkpoint: inside the package when installed, beside it in a checkout."""
    package = Path(__file__).parents[1]
    return package / "models" if (package / "models").is_dir() else package.parent / "models"


def locate(source: Source) -> Path:
    """The folder that holds a pretrained part, downloading it the first time."""
    return _on_disk(source) or _download(source, os.environ.get(WEIGHTS_VARIABLE))


def pinned_revision(source: Source) -> str | None:
    """The commit that a hub name stands for on this machine; None for a folder."""
    return None if Path(source.name).is_dir() else locate(source).name


def missing_weights() -> list[str]:
    """The built-in model's pretrained parts that still have to be downloaded."""
    return sorted({s.name for s in read_config(builtin_folder()).sources() if not _on_disk(s)})


def fetch_weights(directory: Path) -> None:
    """Gather all that the built-in model needs, for a machine that sets VLAGENT_WEIGHTS to a copy."""
    for source in {s.name: s for s in read_config(builtin_folder()).sources()}.values():
        _download(source, str(directory))


def _on_disk(source: Source) -> Path | None:
    from huggingface_hub import try_to_load_from_cache

    if Path(source.name).is_dir():
        return Path(source.name)
    cache = os.environ.get(WEIGHTS_VARIABLE)
    for name in _WEIGHTS:
        try:
            found = try_to_load_from_cache(source.name, name, cache_dir=cache, revision=source.revision)
        except ValueError:
            raise UsageError(f"{source.name} is neither a folder nor a Hugging Face name") from None
        if isinstance(found, str):
            return Path(found).parent
    return None


def _download(source: Source, cache: str | None) -> Path:
    from huggingface_hub import snapshot_download

    print(f"Downloading {source.name}", file=sys.stderr)
    try:
        # The weights come last, so their presence means that an interrupted download was completed.
        for patterns in (_WANTED[:-1], _WANTED[-1:]):
            folder = snapshot_download(
                source.name,
                revision=source.revision,
                cache_dir=cache,
                allow_patterns=patterns,
                ignore_patterns=["*/*"],
            )
    except Exception as error:
        cause = str(error).strip().partition("\n")[0]
        raise UsageError(
            f"cannot download {source.name} (offline? see `vlagent doctor --fetch`): {cause}"
        ) from None
    return Path(str(folder))
