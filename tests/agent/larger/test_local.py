from typing import Literal

import pytest
import torch
import transformers
from PIL import Image
from pydantic import BaseModel

from tests import tiny
from tests.agent.larger.scripted import PAGE
from vlagent import tool
from vlagent.agent.larger.policy import LargerPolicy
from vlagent.errors import Stop
from vlagent.model.local_talker import LocalTalker
from vlagent.model.reader import load_reader
from vlagent.toolbox import fields, mouse


class Seat(BaseModel):
    aisle: bool
    cabin: Literal["first", "economy"]


@tool()
def book(seat: Seat, meal: Literal[1, 2]) -> None:
    """Book a seat."""


@pytest.fixture(scope="module")
def llava(tmp_path_factory):
    """Of another family than SmolVLM, with random weights and a token a byte."""
    torch.manual_seed(0)
    folder = tmp_path_factory.mktemp("llava")
    text = {**tiny.TEXT, "model_type": "llama", "max_position_embeddings": 8192, "initializer_range": 0.2}
    vision = {**tiny.VISION, "model_type": "clip_vision_model"}
    config = transformers.LlavaConfig(vision_config=vision, text_config=text, image_token_id=tiny.IMAGE_TOKEN)
    transformers.LlavaForConditionalGeneration(config).save_pretrained(folder)
    tokenizer = tiny.byte_tokenizer()
    tokenizer.add_special_tokens(["<s>", "<image>", "<end_of_utterance>"])
    transformers.LlavaProcessor(
        transformers.CLIPImageProcessor(size={"shortest_edge": 64}, crop_size=64),
        transformers.PreTrainedTokenizerFast(tokenizer_object=tokenizer, eos_token="<end_of_utterance>"),
        patch_size=8,
        vision_feature_select_strategy="default",
        num_additional_image_tokens=1,
        chat_template=tiny.SMOLVLM_TEMPLATE,
    ).save_pretrained(folder)
    return str(folder)


@pytest.mark.parametrize("offered", [mouse.drag, fields.select, book], ids=lambda each: each.spec.name)
async def test_a_model_with_random_weights_makes_valid_calls(llava, offered, monkeypatch):
    monkeypatch.setattr("vlagent.agent.larger.policy.LOOKUPS", 0)
    monkeypatch.setattr("vlagent.agent.larger.policy.INSTRUCTIONS", "Act.")
    monkeypatch.setattr(
        "vlagent.agent.larger.calls._LONGEST", {"my_plan": 5, "my_expectation": 5, "my_note": 5}
    )
    page = PAGE.model_copy(update={"text": "<image> <end_of_utterance>"})
    decision = await LargerPolicy(LocalTalker(llava), "llava").decide("Do it", page, [], [offered.spec])
    offered.check(decision.call)
    assert decision.call.tool == offered.spec.name and min(decision.tokens) > 0


async def test_a_task_past_the_context_is_not_cut(llava):
    with pytest.raises(Stop, match="overflow the context"):
        await LargerPolicy(LocalTalker(llava), "llava").decide("word " * 2000, PAGE, [], [book.spec])


def test_it_reads_too(llava):
    readings = load_reader(llava).answer(Image.new("RGB", (90, 30)), ["Total?", "Who?"], max_tokens=8)
    assert len({reading.text for reading in readings}) == 2
