"""Where weights are, and how they get there. The network is used only for what is not on disk."""

import json
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from vlagent.errors import UsageError
from vlagent.model.config import Source, read_config

WEIGHTS_VARIABLE = "VLAGENT_WEIGHTS"
_SETTINGS = ["*.json", "merges.txt", "vocab.txt", "*.model", "*.jinja"]
_SHARD_INDEX = "model.safetensors.index.json"


def builtin_folder() -> Path:
    """The built-in checkpoint: inside the package when installed, beside it in a checkout."""
    package = Path(__file__).parents[1]
    return package / "models" if (package / "models").is_dir() else package.parent / "models"


def locate(source: Source) -> Path:
    """The folder that holds a pretrained part, downloading it the first time."""
    return _on_disk(source) or _download(source, os.environ.get(WEIGHTS_VARIABLE))


def pin(source: Source) -> None:
    """Make a source mean the same weights from anywhere: a hub name's commit, or a folder's full path."""
    if Path(source.name).is_dir():
        source.name = str(Path(source.name).resolve())
    else:
        source.revision = locate(source).name


def missing_weights(sources: Sequence[Source] = ()) -> list[str]:
    """Those that still have to be downloaded; by default, of the built-in model's pretrained parts."""
    return sorted({s.name for s in sources or read_config(builtin_folder()).sources() if not _on_disk(s)})


def fetch_weights(directory: Path, more: Sequence[Source] = ()) -> None:
    """Gather all that the built-in model needs, for a machine that sets VLAGENT_WEIGHTS to a copy."""
    for source in {
        (s.name, s.revision): s for s in [*read_config(builtin_folder()).sources(), *more]
    }.values():
        _download(source, str(directory))


def _on_disk(source: Source) -> Path | None:
    from huggingface_hub import try_to_load_from_cache

    if Path(source.name).is_dir():
        return Path(source.name)
    cache = os.environ.get(WEIGHTS_VARIABLE)
    for name in ("model.safetensors", _SHARD_INDEX):
        try:
            found = try_to_load_from_cache(source.name, name, cache_dir=cache, revision=source.revision)
        except ValueError:
            raise UsageError(f"{source.name} is neither a folder nor a Hugging Face name") from None
        if isinstance(found, str) and _has_all_shards(Path(found).parent):
            return Path(found).parent
    return None


def _has_all_shards(folder: Path) -> bool:
    index = folder / _SHARD_INDEX
    shards = json.loads(index.read_bytes())["weight_map"].values() if index.exists() else ()
    return all((folder / shard).exists() for shard in set(shards))


def _download(source: Source, cache: str | None) -> Path:
    from huggingface_hub import snapshot_download

    print(f"Downloading {source.name}", file=sys.stderr)
    try:
        # The weights come last, so their presence means that an interrupted download was completed.
        for patterns in (_SETTINGS, ["model*.safetensors"]):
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
