"""Fine-tuning speed beside transformers' Trainer with peft: `python tools/finetune_speed.py PHOTOS`.

PHOTOS is data with three captions a picture. Both sides tune SmolVLM's connector and rank-16 adapters on its
LLM, from the same files, with the same tiles, tokens, dtype, loss and examples a step. Loading the model and
saving it are not timed. All between is, with our checking of the pictures and building of the feature cache.
"""

import argparse
import json
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from unittest.mock import patch

import numpy as np
import torch
import transformers
from peft import LoraConfig, get_peft_model
from PIL import Image

from vlagent.model.chat import CAPTION_QUESTION
from vlagent.model.config import ModelConfig, Source
from vlagent.model.device import choose
from vlagent.model.hub import locate
from vlagent.training import data
from vlagent.training import stage as stages
from vlagent.training.answers import Answers
from vlagent.training.checkpoint import Progress
from vlagent.training.ranks import Ranks
from vlagent.training.recipe import Recipe
from vlagent.training.trainer import Trainer

RANK = 16
EXAMPLES_A_STEP = 6
Row = dict[str, str]


def clocks() -> np.ndarray:
    if torch.cuda.is_available():
        torch.cuda.synchronize()
    return np.array([time.perf_counter(), time.process_time()])


@contextmanager
def timed(spent: list[np.ndarray]) -> Iterator[None]:
    started = clocks()
    yield
    spent.append(clocks() - started)


class Peer:
    """As the SmolVLM fine-tuning guides do it, but with no gradient checkpointing, which would slow it."""

    def __init__(self, options: argparse.Namespace) -> None:
        folder = locate(Source(name=options.model))
        self.device, self.dtype = choose()
        self.processor = transformers.AutoProcessor.from_pretrained(folder)
        self.size = {"longest_edge": options.longest_side}
        model = transformers.AutoModelForImageTextToText.from_pretrained(folder, dtype=self.dtype)
        lora = LoraConfig(
            r=RANK, lora_alpha=2 * RANK, target_modules=r".*text_model.*_proj", modules_to_save=["connector"]
        )
        self.model: Any = get_peft_model(model, lora).to(self.device)

    def collate(self, rows: list[Row]) -> Any:
        picture, question = {"type": "image"}, {"type": "text", "text": CAPTION_QUESTION}
        asked = {"role": "user", "content": [picture, question]}
        prompt = self.processor.apply_chat_template([asked], add_generation_prompt=True)
        answers = [f" {row['caption']}<end_of_utterance>" for row in rows]
        batch = self.processor(
            text=[prompt + answer for answer in answers],
            images=[[Image.open(row["image"])] for row in rows],
            size=self.size,
            padding=True,
            padding_side="right",
            return_tensors="pt",
        )
        batch["labels"] = torch.full_like(batch["input_ids"], -100)
        for row, (answer, end) in enumerate(zip(answers, batch["attention_mask"].sum(1), strict=True)):
            start = end - len(self.processor.tokenizer.encode(answer, add_special_tokens=False))
            batch["labels"][row, start:end] = batch["input_ids"][row, start:end]
        return batch

    def train(self, rows: list[Row], epochs: int, folder: Path) -> tuple[list[np.ndarray], float]:
        """The time of each epoch, and the first step's loss. Steps take the rows in their order."""
        spent, started = [], [clocks()]

        class Clock(transformers.TrainerCallback):
            def on_epoch_end(self, *_: Any, **__: Any) -> None:
                started.append(clocks())
                spent.append(started[-1] - started[-2])

        arguments = transformers.TrainingArguments(
            str(folder / "peer"),
            per_device_train_batch_size=EXAMPLES_A_STEP,
            num_train_epochs=epochs,
            bf16=self.dtype == torch.bfloat16,
            use_cpu=self.device.type == "cpu",
            dataloader_num_workers=4 * (self.device.type == "cuda"),
            train_sampling_strategy="sequential",
            remove_unused_columns=False,
            save_strategy="no",
            logging_steps=1,
            disable_tqdm=True,
        )
        trainer = transformers.Trainer(self.model, arguments, self.collate, rows, callbacks=[Clock()])
        trainer.remove_callback(transformers.PrinterCallback)
        trainer.train()
        return spent, trainer.state.log_history[0]["loss"]


def ours(
    rows: list[Row], captions: int, options: argparse.Namespace, folder: Path
) -> tuple[list[np.ndarray], float]:
    """The time of each epoch, the first with all preparation; and the loss of the peer's first batch."""
    path = folder / "rows.jsonl"
    path.write_text("".join(f"{json.dumps(row)}\n" for row in rows), encoding="utf-8")
    part = {"name": options.model}
    projector = {"kind": "pixel_shuffle", "factor": 4, "pretrained": True}
    recipe = Recipe(
        model=ModelConfig.model_validate({"encoder": part, "projector": projector, "llm": part}),
        data=[data.Source(path=str(path))],
        out=folder / "ours",
        longest_side=options.longest_side,
        lora_rank=RANK,
        epochs=options.epochs,
        batch_size=EXAMPLES_A_STEP // captions,
        held_out=0,
    )
    model = stages.build_model(recipe, Ranks(), sharded=False)
    model.add_adapters(RANK)
    preparing: list[np.ndarray] = []
    with timed(preparing), patch.object(stages, "build_model", return_value=model):
        stage = Answers(recipe, Ranks())
        trainer = Trainer(stage, Progress(settings={}))
    first = stage.rows[: recipe.batch_size]
    loss = trainer.parallel.evaluate(stage.loss, stage.part(first, 1 / sum(row.answers for row in first)))
    spent: list[np.ndarray] = []
    steps = trainer.steps_taken()
    for _ in range(options.epochs):
        with timed(spent):
            for _ in range(stage.steps_per_epoch):
                next(steps)
    spent[0] += preparing[0]
    return spent, loss.item()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("photos")
    parser.add_argument("--model", default="HuggingFaceTB/SmolVLM-256M-Instruct")
    parser.add_argument("--examples", type=int, default=18, help="an epoch; a multiple of 6")
    parser.add_argument("--epochs", type=int, default=3)
    parser.add_argument("--longest-side", type=int, default=512, help="512 is one tile")
    options = parser.parse_args()
    transformers.logging.disable_progress_bar()
    source = data.Source(path=options.photos, limit=10 * options.examples)
    photos = [
        (s.picture.span.path, s.captions) for s in data.load_samples([source]) if s.picture and s.captions[2:]
    ]
    if len(photos) < options.examples or options.examples % EXAMPLES_A_STEP:
        parser.error(
            f"--examples must be a multiple of 6, and at most the {len(photos)} photos with 3 captions"
        )
    device, dtype = choose()
    print(
        f"{options.model}, {device}, {dtype}, {torch.get_num_threads()} threads, {options.examples} examples"
    )
    print(
        "| Captions a photo | Epochs | Trainer, examples/s | Ours | Ratio | Ratio by CPU time |\n"
        + "|---" * 6
        + "|"
    )
    losses = []
    for captions in (3, 1):
        chosen = photos[: options.examples // captions]
        rows = [{"image": path, "caption": text} for path, texts in chosen for text in texts[:captions]]
        with tempfile.TemporaryDirectory() as folder:
            peer = Peer(options)
            with torch.no_grad():  # so that neither side pays for the first use of the kernels
                peer.model(**peer.collate(rows[:1]).to(device))
            theirs, their_loss = peer.train(rows, options.epochs, Path(folder))
            del peer
            own, own_loss = ours(rows, captions, options, Path(folder))
        for epochs in sorted({1, options.epochs}):
            slow, fast = np.sum(theirs[:epochs], axis=0), np.sum(own[:epochs], axis=0)
            rates = [f"{epochs * len(rows) / each[0]:.2f}" for each in (slow, fast)]
            ratios = [f"{ratio:.2f}×" for ratio in slow / fast]
            print(
                "|",
                " | ".join([str(captions), f"{epochs}{' (cold)' * (epochs == 1)}", *rates, *ratios]),
                "|",
                flush=True,
            )
        losses.append((their_loss, own_loss))
    print("First loss, Trainer's and ours:", "; ".join(f"{a:.3f} and {b:.3f}" for a, b in losses))
    if any(abs(a - b) > 0.02 * a for a, b in losses):
        raise SystemExit("The losses differ, so the two sides did not do the same work")


if __name__ == "__main__":
    main()
