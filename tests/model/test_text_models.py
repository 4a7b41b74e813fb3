import torch
import transformers

from vlagent.model import text_models
from vlagent.model.config import Source


def tiny_bert(folder, head):
    words = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", "who", "signed", "it", "ada", "did"]
    transformers.BertTokenizer({word: number for number, word in enumerate(words)}).save_pretrained(folder)
    sizes = {"hidden_size": 8, "intermediate_size": 8, "num_hidden_layers": 1, "num_attention_heads": 1}
    torch.manual_seed(0)
    config = transformers.BertConfig(
        vocab_size=len(words), num_labels=head[1], initializer_range=1.0, **sizes
    )
    getattr(transformers, head[0])(config).save_pretrained(folder)
    return Source(name=str(folder))


def test_a_span_comes_from_the_text_and_never_from_the_question(tmp_path, monkeypatch):
    monkeypatch.setattr(text_models, "MARKER", tiny_bert(tmp_path, ("BertForQuestionAnswering", 2)))
    assert text_models.mark("who signed it", "Ada did").text in ("Ada", "did", "Ada did")
    assert len(text_models.mark("who signed it", "Ada did " * 900).text.split()) <= text_models.MAX_SPAN + 1
    assert text_models.mark("who signed it", " ").text == ""


def test_each_text_is_ranked_by_itself(tmp_path, monkeypatch):
    monkeypatch.setattr(text_models, "RANKER", tiny_bert(tmp_path, ("BertForSequenceClassification", 1)))
    first, second, third = text_models.rank("who signed it", ["ada did", "it " * 900, "ada did"])
    assert first == third != second
