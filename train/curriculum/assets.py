"""The style sheets, icon sets and widgets from npm, and the model-written word lists."""

import json
import re
import shutil
import subprocess
from functools import cache
from pathlib import Path
from typing import Any

import yaml

HERE = Path(__file__).parent
FOLDER = HERE.parents[1] / "build" / "assets"
MODULES = FOLDER / "node_modules"
ICON_SETS = (
    "lucide-static/icons",
    "@tabler/icons/icons/outline",
    "bootstrap-icons/icons",
    "@mdi/svg/svg",
    "@fortawesome/fontawesome-free/svgs/solid",
    "@fortawesome/fontawesome-free/svgs/regular",
    "@phosphor-icons/core/assets/regular",
    "@phosphor-icons/core/assets/fill",
    "heroicons/24/outline",
    "heroicons/24/solid",
    "ionicons/dist/svg",
    "@material-design-icons/svg/filled",
    "@material-design-icons/svg/outlined",
)
STYLE_SHEETS = (
    *(f"bootswatch/dist/{theme}/bootstrap.min.css" for theme in ("flatly", "darkly", "cosmo", "litera")),
    "bulma/css/bulma.min.css",
    "@picocss/pico/css/pico.min.css",
    "milligram/dist/milligram.min.css",
    "purecss/build/pure-min.css",
    "water.css/out/light.min.css",
    "water.css/out/dark.min.css",
)


def install() -> None:
    packages = json.loads((HERE / "package.json").read_bytes())["dependencies"]
    if not all((MODULES / name).exists() for name in packages):
        FOLDER.mkdir(parents=True, exist_ok=True)
        shutil.copy(HERE / "package.json", FOLDER)
        subprocess.run(["npm", "install", "--ignore-scripts", "--no-audit"], cwd=FOLDER, check=True)


@cache
def words(pattern: str) -> list[Any]:
    files = sorted((HERE / "words").glob(f"{pattern}.yaml"))
    return [entry for file in files for entry in yaml.load(file.read_bytes(), yaml.CBaseLoader)]


def teaches_meanings(pattern: str) -> list[Any]:
    """The entries that the sentence encoder trains on.

    It is spared the rest, so that the pointer learns how far to trust it on wording that it has not seen.
    """
    return [entry for index, entry in enumerate(words(pattern)) if index % 4]


@cache
def mostly_unseen(pattern: str) -> list[Any]:
    """All entries, with those that the sentence encoder has not seen repeated."""
    return words(pattern) + words(pattern)[::4] * 2


@cache
def style_sheet(name: str) -> str:
    # Web fonts would be fetched from the network.
    return re.sub(r"@import url\([^)]*\);", "", (MODULES / name).read_text(encoding="utf-8"))


@cache
def icon_files() -> dict[str, list[Path]]:
    """Each icon name with its drawings in all the sets."""
    files: dict[str, list[Path]] = {}
    for folder in ICON_SETS:
        for path in sorted((MODULES / folder).glob("*.svg")):
            name = re.sub("-(outline|fill|sharp)$", "", path.stem.replace("_", "-"))
            files.setdefault(name, []).append(path)
    return files


@cache
def icon_tags() -> dict[str, list[str]]:
    return json.loads((MODULES / "lucide-static/tags.json").read_bytes())
