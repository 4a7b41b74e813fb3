"""Joins a SigLIP encoder to SmolLM2 on photos, and tests whether aligning first helps the captions.

    python tools/photo_captions.py PHOTOS --out FOLDER

PHOTOS has `train` and `valid`, each with captions. It aligns and tunes on captions. Then it tunes a second
model, from a random projector, for as many CPU seconds as both stages took. Both need the pictures' features,
so neither is charged for them. Run it again to go on after a stop.
"""

import argparse
import json
import time
from pathlib import Path

from vlagent.model.answering import answer
from vlagent.model.vlm import VisionLanguageModel
from vlagent.training.align import Alignment, align
from vlagent.training.data import load_samples
from vlagent.training.finetune import finetune
from vlagent.training.ranks import Ranks
from vlagent.training.recipe import Recipe
from vlagent.training.text_sides import TextSide

RECIPES = Path(__file__).parents[1] / "train/recipes"
SHOWN = 8


def text_seconds(recipe: Recipe) -> float:
    """The cost of the LLM's reading of the training captions, which alignment alone needs."""
    path = recipe.out.parent / "text_seconds.json"
    if not path.exists():
        stage = Alignment(recipe.model_copy(update={"text_side": "embeddings"}), Ranks())
        started = time.process_time()
        TextSide(recipe.text_side, stage, [text for row in stage.rows for text in row.texts])
        path.write_text(json.dumps(time.process_time() - started))
    return float(json.loads(path.read_text()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("photos", type=Path)
    parser.add_argument("--out", type=Path, default=Path("build/photos"))
    parser.add_argument("--steps", type=int, help="on captions, after alignment; by default an epoch")
    options = parser.parse_args()
    photos, out = options.photos, options.out
    out.mkdir(parents=True, exist_ok=True)

    def recipe(name: str, folder: str, **changes: object) -> Recipe:
        usual = {"data": str(photos / "train"), "validation": str(photos / "valid"), "out": str(out / folder)}
        return Recipe.read(
            RECIPES / name, [f"{key}={json.dumps(to)}" for key, to in (usual | changes).items()]
        )

    aligning = recipe("photos-align.yaml", "aligned")
    reading = text_seconds(aligning)
    aligned = align(aligning, resume=True)
    tuning = recipe("photos-captions.yaml", "with-alignment", start=str(aligning.out), steps=options.steps)
    after = finetune(tuning, resume=True)
    budget = reading + aligned["cpu_seconds"] + after["cpu_seconds"]
    steps = round(after["step"] * budget / after["cpu_seconds"])
    model = aligning.model_dump(mode="json")["model"]
    alone = finetune(
        recipe("photos-captions.yaml", "without-alignment", start=None, model=model, steps=steps), resume=True
    )

    valid = load_samples([str(photos / "valid")])
    recalls = f"recall@1 {aligned['recall_at_1']:.1%}, recall@10 {aligned['recall_at_10']:.1%}"
    print(f"Image to text among {len(valid)} photos, one caption each: {recalls}\n")
    print("| | CPU seconds | Caption steps | Validation loss |\n|---|---|---|---|")
    for name, seconds, run in (("With", budget, after), ("Without", alone["cpu_seconds"], alone)):
        print(f"| {name} alignment | {seconds:.0f} | {run['step']} | {run['validation_loss']:.3f} |")
    models = {name: VisionLanguageModel.load(out / f"{name}-alignment") for name in ("with", "without")}
    for sample in valid[:: max(1, len(valid) // SHOWN)][:SHOWN]:
        if sample.picture:
            print(f"\n{sample.picture.span}\n  person:  {sample.captions[0]}")
            for name, captioner in models.items():
                print(f"  {name + ':':<8} {answer(captioner, sample.picture.open(), limit=40)}")


if __name__ == "__main__":
    main()
