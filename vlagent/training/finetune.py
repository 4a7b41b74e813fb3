"""Fine-tuning: on episodes for a model that acts, and on pictures with texts for any other."""

import re
from glob import iglob
from pathlib import Path

from vlagent.training.acting import Acting
from vlagent.training.answers import Answers
from vlagent.training.recipe import Recipe
from vlagent.training.trainer import train

_EPISODE = re.compile(rb'"(steps|observation)"\s*:\s*[\[{]')


def finetune(recipe: Recipe, resume: bool = False) -> dict[str, float]:
    return train("finetune", Acting if _holds_episodes(recipe.data[0].path) else Answers, recipe, resume)


def _holds_episodes(pattern: str) -> bool:
    path = Path(min(iglob(str(Path(pattern).expanduser()), recursive=True), default=""))  # noqa: PTH207
    if not path.is_file():
        return False
    with path.open("rb") as file:
        start = file.read(2**22)
    return {b"steps", b"observation"} <= set(_EPISODE.findall(start))
