"""Joins Whisper's encoder to SmolLM2 on synthesised speech, and tests it on new sentences in a new voice.

    python tools/speech_alignment.py --out FOLDER

It needs espeak-ng. It aligns, then fine-tunes briefly. Run it again to go on after a stop.
"""

import argparse
import json
import random
import shutil
import subprocess
from itertools import cycle, product
from pathlib import Path

from vlagent.model.answering import answer
from vlagent.model.vlm import VisionLanguageModel
from vlagent.training.align import align
from vlagent.training.finetune import finetune
from vlagent.training.recipe import Recipe

RECIPES = Path(__file__).parents[1] / "train/recipes"
TRAINING, HELD_OUT = 480, 200  # sentences
TUNING_VALIDATION, SHOWN = 24, 4
TRAINING_VOICES = [
    f"{accent}+{variant}" for accent in ("en-us", "en") for variant in ("m1", "m3", "m7", "f1", "f2", "f3")
]
HELD_OUT_VOICE = "en-gb-scotland+f4"  # neither its accent nor its variant is trained on
WORDS = (
    "open close print delete copy send sign find check save move share rename archive approve download",
    "old new red blue green yellow first last small large empty private urgent weekly broken missing",
    "invoice letter report photo folder ticket order contract receipt chart table message form map note page",
    "today tomorrow tonight now again later quickly please first twice soon carefully",
)


def sentences() -> list[str]:
    """All different, in a fixed order."""
    chosen = random.Random(0).sample(list(product(*map(str.split, WORDS))), TRAINING + HELD_OUT)
    return [f"{verb.capitalize()} the {kind} {thing} {when}." for verb, kind, thing, when in chosen]


def speak(texts: list[str], voices: list[str], folder: Path) -> None:
    """A clip for each text, and then the text beside it, which marks the clip as whole."""
    folder.mkdir(parents=True, exist_ok=True)
    for number, (text, voice) in enumerate(zip(texts, cycle(voices))):
        clip, speed = folder / f"{number:03}.wav", random.Random(text).randrange(150, 200)
        if not clip.with_suffix(".txt").exists():
            subprocess.run(["espeak-ng", "-z", "-v", voice, "-s", str(speed), "-w", clip, text], check=True)
            clip.with_suffix(".txt").write_text(text, encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--out", type=Path, default=Path("build/speech"))
    parser.add_argument("--steps", type=int, default=60, help="of fine-tuning")
    options = parser.parse_args()
    if not shutil.which("espeak-ng"):
        parser.error("espeak-ng is not installed")
    out, texts = options.out, sentences()
    speak(texts[:TRAINING], TRAINING_VOICES, out / "train")
    speak(texts[TRAINING:], [HELD_OUT_VOICE], out / "valid")

    def recipe(stage: str, **changes: object) -> Recipe:
        usual = {"data": out / "train", "validation": out / "valid", "out": out / stage}
        overrides = [f"{key}={json.dumps(to, default=str)}" for key, to in (usual | changes).items()]
        return Recipe.read(RECIPES / f"speech-{stage}.yaml", overrides)

    aligned = align(recipe("align"), resume=True)
    print(f"Audio to text among {HELD_OUT} new sentences in a new voice:")
    for k in (1, 10):
        print(f"  recall@{k} {aligned[f'recall_at_{k}']:.1%}, chance {k / HELD_OUT:.1%}", flush=True)

    some = {"path": out / "valid", "limit": TUNING_VALIDATION}
    tuning = recipe("finetune", start=out / "align", validation=some, steps=options.steps, save_every=15)
    finetune(tuning, resume=True)
    print("\n| Fine-tuning step | Training loss | Validation loss |\n|---|---|---|")
    for save in map(json.loads, (tuning.out / "log.jsonl").read_text(encoding="utf-8").splitlines()):
        print(f"| {save['step']} | {save['loss']:.2f} | {save['validation_loss']:.2f} |")
    model = VisionLanguageModel.load(tuning.out)
    for clip in sorted((out / "valid").glob("*.wav"))[:SHOWN]:
        said = clip.with_suffix(".txt").read_text(encoding="utf-8")
        print(f"\nsaid:    {said}\nwritten: {answer(model, clip, limit=12)}")


if __name__ == "__main__":
    main()
