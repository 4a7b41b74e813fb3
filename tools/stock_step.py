"""Time one step of stock transformers on screenshots. `step_speed.py` runs it in a process of its own.

Reads [{"screenshot": PATH, "task": TEXT}, ...] on stdin and prints one JSON object.
"""

import json
import sys
import time
import timeit
from typing import Any

import torch
from PIL import Image
from transformers import AutoModelForImageTextToText, AutoProcessor

BASE_MODEL = "HuggingFaceTB/SmolVLM-256M-Instruct"
PROMPT = "You control a web browser. Task: {task}\nAnswer with the next tool call, as JSON."
CALL_TOKENS = 20


def matmul_seconds(dtype: torch.dtype) -> float:
    """One layer of the image encoder on one tile, since the encoder takes most of a step."""
    patches, weight = torch.randn(1024, 768, dtype=dtype), torch.randn(3072, 768, dtype=dtype)
    return min(timeit.repeat(lambda: torch.nn.functional.linear(patches, weight), number=1, repeat=5))


def step_seconds(model: Any, processor: Any, screenshot: Image.Image, task: str, **tiling: bool) -> float:
    started = time.perf_counter()
    content = [{"type": "image"}, {"type": "text", "text": PROMPT.format(task=task)}]
    prompt = processor.apply_chat_template([{"role": "user", "content": content}], add_generation_prompt=True)
    inputs = processor(text=prompt, images=[screenshot], return_tensors="pt", **tiling).to(model.dtype)
    model.generate(**inputs, min_new_tokens=CALL_TOKENS, max_new_tokens=CALL_TOKENS, do_sample=False)
    return time.perf_counter() - started


def main() -> None:
    steps = [(Image.open(step["screenshot"]).convert("RGB"), step["task"]) for step in json.load(sys.stdin)]
    dtype = min((torch.float32, torch.bfloat16), key=matmul_seconds)
    processor = AutoProcessor.from_pretrained(BASE_MODEL)
    model = AutoModelForImageTextToText.from_pretrained(BASE_MODEL, dtype=dtype)
    step_seconds(model, processor, *steps[0], do_image_splitting=False)  # warms up; not counted
    seconds = [step_seconds(model, processor, *step) for step in steps]
    print(json.dumps({"dtype": str(dtype).removeprefix("torch."), "seconds": seconds}))


if __name__ == "__main__":
    main()
