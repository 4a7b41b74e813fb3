"""Reads training data as people have it. Nothing here uses torch."""

from vlagent.training.data.bad import BadRows
from vlagent.training.data.json_rows import read_rows
from vlagent.training.data.load import load_samples
from vlagent.training.data.media import Clip
from vlagent.training.data.picture import Picture
from vlagent.training.data.sample import Dataset, Sample
from vlagent.training.data.source import Source

__all__ = ["BadRows", "Clip", "Dataset", "Picture", "Sample", "Source", "load_samples", "read_rows"]
