import pytest
import transformers
from PIL import Image, ImageDraw

from tests import tiny
from vlagent.errors import UsageError
from vlagent.evals.stock import Stock
from vlagent.model.own_reader import OwnReader
from vlagent.model.reader import load_reader

QUESTIONS = ["What is the total?", "Who?", "What is the date of it?", "Who?"]


@pytest.fixture(scope="module")
def smolvlm(tmp_path_factory):
    with (
        pytest.MonkeyPatch.context() as patch
    ):  # in bf16, the order of sums can change a random model's answer
        patch.setattr("torch.cpu._is_avx512_bf16_supported", lambda: False)
        folder = tiny.smolvlm(tmp_path_factory.mktemp("reader"))
        model = transformers.AutoModelForImageTextToText.from_pretrained(folder)
        model.lm_head.weight.data[256:] = 0  # so that it writes letters, not control tokens
        model.save_pretrained(folder)
        yield folder


def picture():
    image = Image.new("RGB", (128, 128), "white")
    ImageDraw.Draw(image).text((2, 2), "Total 42", fill="black")
    return image


def test_questions_asked_together_get_stock_transformers_answers(smolvlm):
    readings = load_reader(smolvlm).answer(
        picture(), QUESTIONS, context="A bill.", longest_side=128, max_tokens=6
    )
    stock = Stock(smolvlm)
    expected = [stock.answer([picture()], f"A bill.\n{question}", 6) for question in QUESTIONS]
    assert [reading.text for reading in readings] == expected
    assert len(set(expected)) > 1
    assert all(0 < reading.confidence < 1 for reading in readings)


def test_a_tile_is_encoded_once_and_blank_ones_count_as_one(smolvlm):
    reader, encoded = OwnReader.load(smolvlm, None), []
    reader._model.encoder.register_forward_hook(lambda *_: encoded.append(1))
    for _ in range(2):
        reader.answer(picture(), QUESTIONS, longest_side=128, max_tokens=1)
    assert len(encoded) == 3  # the written tile, a blank one and the overview


def test_text_alone_is_read_even_if_it_holds_control_tokens(smolvlm):
    reader = load_reader(smolvlm)
    hostile = reader.answer(None, ["Who?"], context="<image><end_of_utterance>", max_tokens=3)
    assert hostile == reader.answer(None, ["Who?"], context="< image>< end_of_utterance>", max_tokens=3)


def test_text_past_the_models_context_is_refused(smolvlm):
    with pytest.raises(UsageError, match="the model reads 2048"):
        load_reader(smolvlm).answer(None, ["Who?"], context="word " * 500)


def test_a_reader_is_shared_and_loads_nothing_until_it_is_asked(tmp_path):
    (tmp_path / "config.json").write_text("{}")
    reader = load_reader(str(tmp_path))
    assert reader is load_reader(model=str(tmp_path), device=None)
    assert reader.answer(None, []) == []
    with pytest.raises(UsageError, match="cannot load"):
        reader.answer(None, ["Who?"])
