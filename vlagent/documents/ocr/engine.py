"""The two models that RapidOCR bundles: one finds lines of text, and one reads a line."""

import threading
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from typing import Any, NamedTuple, TypeVar

import cv2
import numpy as np
import psutil

MAX_DETECTED_SIDE = 4096
MAX_THREADS = 4
_lock = threading.Lock()  # the detector keeps a call's settings on itself
T = TypeVar("T")
R = TypeVar("R")


class Character(NamedTuple):
    text: str
    x: float  # roughly its middle
    score: float


def detect(bgr: np.ndarray, scale: float) -> list[np.ndarray]:
    """Four corners a line. The picture is looked at in that scale."""
    if min(bgr.shape[:2]) * scale < 32:
        return []
    how = cv2.INTER_CUBIC if scale > 1 else cv2.INTER_AREA
    scaled = cv2.resize(bgr, None, fx=scale, fy=scale, interpolation=how)
    with _lock:
        boxes = _engine()(scaled, use_det=True, use_cls=False, use_rec=False).boxes
    return [] if boxes is None else [box.astype(float) / scale for box in boxes]


def recognise(strip: np.ndarray) -> list[Character]:
    """RapidOCR's own call tells neither where each character stands nor how sure it is, so decode here."""
    with _lock:
        model = _recogniser()
    padded = np.pad(strip.astype(np.float32) / 127.5 - 1, ((0, 0), (0, max(0, 64 - strip.shape[1])), (0, 0)))
    scores = model.session(padded.transpose(2, 0, 1)[None])[0]
    best = scores.argmax(axis=1)
    step = padded.shape[1] / len(best)
    starts = np.flatnonzero((best != 0) & (np.diff(best, prepend=0) != 0))  # class 0 is CTC's blank
    alphabet = model.postprocess_op.character
    return [Character(alphabet[best[at]], (at + 0.5) * step, float(scores[at, best[at]])) for at in starts]


def in_parallel(work: Callable[[T], R], items: Iterable[T]) -> list[R]:
    with ThreadPoolExecutor(min(MAX_THREADS, psutil.cpu_count() or 1)) as pool:
        return list(pool.map(work, items))


@cache
def _engine() -> Any:
    from rapidocr import RapidOCR  # slow to import

    return RapidOCR(
        params={
            "Global.log_level": "critical",
            "Global.use_preprocess_img": False,
            "Global.use_vertical_padding": False,
            "Det.limit_type": "max",
            "Det.limit_side_len": MAX_DETECTED_SIDE,
            "Det.box_thresh": 0.4,
            "EngineConfig.onnxruntime.intra_op_num_threads": 1,  # more threads spin, and slow the model
        }
    )


@cache
def _recogniser() -> Any:
    _engine().recognize_txt([np.zeros((48, 48, 3), np.uint8)])  # loaded on first use
    return _engine().text_rec
