import random

import numpy as np
import pytest
import torch
import transformers
from PIL import Image

from tests import tiny
from vlagent.model.answering import answer, generate
from vlagent.model.chat import IMAGE, Chat, read_point, write_point
from vlagent.model.config import read_config
from vlagent.model.hub import builtin_folder, locate, missing_weights
from vlagent.model.tiles import Grid, cut, grid_of
from vlagent.model.vlm import VisionLanguageModel

TURNS = [("What is <b> this?", "A café, 12 €."), ("And\nthat?", "42")]


def noise(size):
    return Image.fromarray(np.random.default_rng(0).integers(0, 255, (size[1], size[0], 3), dtype=np.uint8))


def rendered(processor, turns, **options):
    messages = [
        {"role": role, "content": [{"type": "text", "text": text}]}
        for turn in turns
        for role, text in zip(("user", "assistant"), turn, strict=False)
    ]
    messages[0]["content"].insert(0, {"type": "image"})
    return processor.apply_chat_template(messages, **options)


def assert_as_the_processor(processor, chat, size, tile, longest_side):
    theirs = processor(
        text=rendered(processor, TURNS), images=[noise(size)], size={"longest_edge": longest_side}
    )
    talk = chat.talk(TURNS, grid_of(size, tile, longest_side))
    ids = [processor.image_token_id if token == IMAGE else token for token in talk.ids]
    assert ids == theirs["input_ids"][0][:-1]  # the last line break teaches nothing
    taught = processor.decode([ids[position] for position in talk.answers])
    assert taught.replace("> ", ">").strip() == "A café, 12 €.<end_of_utterance>42<end_of_utterance>"
    return theirs["pixel_values"][0]


def test_tiles_and_tokens_are_the_processors_at_any_size(tmp_path):
    model = VisionLanguageModel(tiny.reader(tmp_path), "cpu", torch.float32)
    processor = transformers.AutoProcessor.from_pretrained(model.config.llm.name)
    chat, chance = Chat(model.tokenizer, model.tokens_per_tile), random.Random(0)
    for _ in range(40):
        size, longest = (chance.randint(8, 300), chance.randint(8, 300)), chance.choice([64, 100, 128, 256])
        pixels = assert_as_the_processor(processor, chat, size, 64, longest)
        torch.testing.assert_close(cut(noise(size), model.encoder, longest), pixels)


@pytest.mark.skipif(bool(missing_weights()), reason="the pretrained weights are not on disk")
def test_tokens_are_the_real_smolvlm_processors():
    processor = transformers.AutoProcessor.from_pretrained(locate(read_config(builtin_folder()).llm))
    for longest_side in (512, 2048):
        assert_as_the_processor(processor, Chat(processor.tokenizer, 64), (1280, 800), 512, longest_side)


def test_an_answer_is_the_one_that_transformers_generates(tmp_path):
    model = VisionLanguageModel(tiny.reader(tmp_path, longest_side=128), "cpu", torch.float32)
    processor = transformers.AutoProcessor.from_pretrained(model.config.llm.name)
    theirs = transformers.AutoModelForImageTextToText.from_pretrained(model.config.llm.name)
    text, image = rendered(processor, [("Why?",)], add_generation_prompt=True), noise((90, 40))
    inputs = processor(text=text, images=[image], return_tensors="pt")
    written = theirs.generate(**inputs, max_new_tokens=8, eos_token_id=processor.tokenizer.eos_token_id)
    expected = processor.decode(written[0, inputs["input_ids"].shape[1] :], skip_special_tokens=True).strip()
    assert answer(model, image, "Why?", limit=8) == expected != ""


def test_a_batch_of_uneven_prompts_generates_as_each_alone(tmp_path):
    model = VisionLanguageModel(tiny.reader(tmp_path), "cpu", torch.float32)
    chat, tokens = Chat(model.tokenizer, 16), torch.randn(2, 16, 32)
    prompts = [chat.prompt(question, Grid()) for question in ("Why?", "What is on the left of it?")]
    alone = [generate(model, chat, [prompts[row]], tokens[row], 6)[0] for row in range(2)]
    assert generate(model, chat, prompts, tokens, 6) == alone


def test_an_llm_with_no_template_gets_a_line_each_and_its_own_end_mark(tmp_path):
    gpt2 = transformers.GPT2LMHeadModel(
        transformers.GPT2Config(vocab_size=260, n_embd=8, n_layer=1, n_head=1)
    )
    tokenizer = transformers.AutoTokenizer.from_pretrained(tiny.save(gpt2, tmp_path))
    chat = Chat(tokenizer, 2)
    talk = chat.talk([("Is <image> it?", "Yes")], Grid(1, 2))
    assert "".join("#" if i == IMAGE else tokenizer.decode(i) for i in talk.ids) == (
        "<s>####\n\n##\nIs <image> it?\nYes<s>"
    )
    assert tokenizer.decode([talk.ids[i] for i in talk.answers]) == "Yes<s>"
    assert chat.stop_ids == {256}


@pytest.mark.parametrize("text", ["123,456", "x", "$5"])
def test_an_answer_is_taught_from_where_generation_starts(text):
    tokenizer = tiny.byte_tokenizer(merges=[("Ġ", "x")])  # real ones join a space to letters, not digits
    wrapped = transformers.PreTrainedTokenizerFast(tokenizer_object=tokenizer, eos_token="<s>")
    wrapped.chat_template = "{% for m in messages %}{{ m.role }}: {{ m.content }}<s>{% endfor %}"
    chat = Chat(wrapped, 1)
    talk = chat.talk([("Where?", text)], None)
    assert talk.ids[: talk.answers[0]] == chat.prompt("Where?", None)


def test_a_point_survives_being_written_and_read():
    chance = random.Random(0)
    for point in [
        (0, 0),
        (1280, 800),
        *((chance.uniform(0, 1280), chance.uniform(0, 800)) for _ in range(50)),
    ]:
        assert read_point(write_point(point, (1280, 800)), (1280, 800)) == pytest.approx(point, abs=0.75)
    assert read_point("the button", (1280, 800)) is None
