"""Opens a sound file as mono samples at one rate, and of a bounded length."""

import io
import re
from pathlib import Path

import numpy as np

from vlagent.errors import UsageError

AudioSource = str | Path | bytes

RATE = 16_000  # Whisper's
MAX_SECONDS = 30  # as far as Whisper's positions reach
MAX_VALUES = 50_000_000  # in all channels; 30 seconds of eight at 192 kHz are fewer
STREAMED = 2**30  # a WAV that was written to a pipe claims more bytes than this, and is whole


def load_audio(source: AudioSource, name: str | None = None) -> np.ndarray:
    """float32 at `RATE`, with the channels averaged. Whatever is wrong with the file is a `UsageError`."""
    import soundfile
    import soxr

    name = name or ("the clip" if isinstance(source, bytes) else str(source))
    if not isinstance(source, bytes) and not Path(source).is_file():
        raise UsageError(f"no such file: {name}")
    try:
        with soundfile.SoundFile(io.BytesIO(source) if isinstance(source, bytes) else source) as file:
            rate, log = file.samplerate, file.extra_info
            most = min(MAX_SECONDS * rate, MAX_VALUES // file.channels)
            channels = file.read(most + 1, "float32", always_2d=True)
    except soundfile.LibsndfileError as error:
        raise UsageError(f"cannot read {name} as WAV, FLAC, MP3 or OGG: {error.error_string}") from None
    if len(channels) > most:
        raise UsageError(f"{name} is too long: the limit is {most / rate:.3g} seconds")
    # libsndfile reads what is left of a cut WAV, and says so only in its log.
    if (claimed := re.search(r"^data : (\d+) \(should be", log, re.M)) and int(claimed[1]) < STREAMED:
        raise UsageError(f"{name} is cut short")
    samples = soxr.resample(channels.mean(1), rate, RATE)
    if not len(samples):
        raise UsageError(f"{name} holds no sound")
    if not np.isfinite(samples).all():
        raise UsageError(f"{name} has samples that are not numbers")
    return samples[: MAX_SECONDS * RATE]
