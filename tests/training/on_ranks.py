"""Run by torchrun for test_ranks.py: `python -m tests.training.on_ranks FOLDER`."""

import sys
from pathlib import Path

import torch
from torch.distributed.tensor import DTensor

from tests.training import made
from vlagent.training.acting import Acting
from vlagent.training.align import Alignment
from vlagent.training.answers import Answers
from vlagent.training.finetune import finetune
from vlagent.training.meanings import Meanings
from vlagent.training.ranks import Ranks
from vlagent.training.recipe import Recipe

STAGES = {"align": Alignment, "answers": Answers, "acting": Acting, "meanings": Meanings}


def main(folder):
    for path in sorted(folder.glob("*.json")):
        recipe, kind = Recipe.model_validate_json(path.read_text()), path.stem.partition("-")[0]
        if kind == "run":
            finetune(recipe, resume=True)
            continue
        stage = STAGES[kind](recipe, Ranks.join("cpu"))
        loss, gradients = made.gradients(stage)
        whole = {name: g.full_tensor() if isinstance(g, DTensor) else g for name, g in gradients.items()}
        held = sum((w.to_local() if isinstance(w, DTensor) else w).numel() for w in stage.parameters())
        share = held / sum(weight.numel() for weight in stage.parameters())
        torch.save(((loss, whole), share), folder / f"{path.stem}-{stage.ranks.rank}.pt")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
