"""A run's figures: log.jsonl, curves.png and TensorBoard's events."""

import json
from pathlib import Path

import numpy as np
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator
from torch.utils.tensorboard import SummaryWriter

from vlagent.model.files import write_whole
from vlagent.training.checkpoint import Progress

_SCORES = ("recall", "accuracy")


class Logs:
    """Only the rank that `writes` does anything."""

    def __init__(self, folder: Path, progress: Progress, writes: bool) -> None:
        self._folder, self._progress = folder, progress
        # Purging hides what a killed run logged after its last save.
        self._board = writes and SummaryWriter(str(folder / "tensorboard"), purge_step=progress.step + 1)
        if progress.step:
            self.write()

    def add(self, group: str, values: dict[str, float]) -> None:
        if self._board:
            for name, value in values.items():
                self._board.add_scalar(f"{group}/{name}", value, self._progress.step)

    def write(self) -> None:
        """From the checkpoint's own history, so no line is lost or repeated by a resume."""
        if self._board:
            lines = "".join(f"{line(metrics)}\n" for metrics in self._progress.history)
            write_whole(self._folder / "log.jsonl", lambda path: path.write_text(lines, encoding="utf-8"))
            write_whole(self._folder / "curves.png", lambda path: _plot(self._progress, path))
            self._board.flush()

    def close(self) -> None:
        if self._board:
            self._board.close()


def line(metrics: dict[str, float]) -> str:
    return json.dumps({name: round(value, 4) for name, value in metrics.items()})


def _plot(progress: Progress, path: Path) -> None:
    last = progress.history[-1]
    scores = [name for name in last if any(word in name for word in _SCORES)]
    figure = Figure((5.5 * (1 + bool(scores)), 4), layout="constrained")
    panels = figure.subplots(1, 1 + bool(scores), squeeze=False)[0]
    steps = np.arange(1, progress.step + 1)
    bins = min(progress.step, 100)
    means = ([part.mean() for part in np.array_split(each, bins)] for each in (steps, progress.losses))
    panels[0].plot(*means, label="training")
    panels[0].set_title("Loss")
    if scores:
        panels[1].set(title="Validation", ylim=(0, 1.02))
    for name in [name for name in ("validation_loss", *scores) if name in last]:
        points = [(saved["step"], saved[name]) for saved in progress.history if name in saved]
        label = name.removesuffix("_loss").replace("_at_", "@").replace("_", " ")
        panels[int(name in scores)].plot(*zip(*points, strict=True), marker="o", label=label)
    for panel in panels:
        panel.set(xlabel="step", xlim=(0, progress.step * 1.03))
        panel.xaxis.set_major_locator(MaxNLocator(6, integer=True))
        panel.grid(alpha=0.3)
        panel.legend()
    figure.savefig(path, format="png")
