import io
import tarfile

import numpy as np
import pytest
import soundfile
import torch
import transformers
from PIL import Image

from tests import tiny
from tests.training import made
from vlagent.audio import MAX_SECONDS, RATE, load_audio
from vlagent.errors import UsageError
from vlagent.model.answering import answer
from vlagent.model.config import ModelConfig
from vlagent.model.vlm import VisionLanguageModel
from vlagent.training.align import Alignment, align
from vlagent.training.data import Source, load_samples
from vlagent.training.export import export
from vlagent.training.finetune import finetune
from vlagent.training.ranks import Ranks

PITCHES = {"low": 200, "mid": 900, "top": 3000}


def tone(pitch, seconds=0.3, rate=RATE, channels=1, kind="WAV"):
    """Only the last channel sounds."""
    samples, file = np.zeros((round(seconds * rate), channels)), io.BytesIO()
    samples[:, -1] = 0.5 * np.sin(2 * np.pi * pitch * np.arange(len(samples)) / rate)
    soundfile.write(file, samples, rate, format=kind)
    return file.getvalue()


def pitch_of(samples):
    return np.abs(np.fft.rfft(samples)).argmax() * RATE / len(samples)


def tones(folder, count=18):
    """Each has its own length."""
    rows = []
    for number in range(count):
        name = list(PITCHES)[number % 3]
        (folder / f"{number}.wav").write_bytes(tone(PITCHES[name], 0.1 + number / 50))
        rows.append({"audio": f"{number}.wav", "text": name})
    return made.write(folder / "tones.jsonl", rows)


@pytest.fixture(scope="module")
def parts(tmp_path_factory):
    folder = tmp_path_factory.mktemp("parts")
    llm = tiny.smolvlm(folder)
    sizes = {"layers": 2, "attention_heads": 2, "ffn_dim": 32}
    config = transformers.WhisperConfig(
        d_model=32,
        init_std=0.2,
        **{f"{side}_{name}": size for side in ("encoder", "decoder") for name, size in sizes.items()},
    )
    transformers.WhisperForConditionalGeneration(config).save_pretrained(folder / "whisper")
    projector = {"kind": "region", "hidden": 32}
    return {"encoder": {"name": str(folder / "whisper")}, "projector": projector, "llm": {"name": llm}}


@pytest.mark.parametrize(
    ("kind", "rate", "channels"), [("WAV", 8000, 1), ("FLAC", 96000, 6), ("MP3", 44100, 2), ("OGG", 22050, 2)]
)
def test_any_format_rate_and_channels_give_the_same_tone(kind, rate, channels):
    samples = load_audio(tone(440, 1, rate, channels, kind))
    assert samples.dtype == np.float32 and samples.shape == (RATE,)
    assert pitch_of(samples) == 440


def test_a_wav_that_was_written_to_a_pipe_is_whole():
    whole = tone(440)
    assert np.array_equal(load_audio(whole[:40] + b"\xff" * 4 + whole[44:]), load_audio(whole))


def test_a_clip_that_cannot_be_used_is_a_bad_row(tmp_path):
    not_numbers = io.BytesIO()
    soundfile.write(not_numbers, np.full(800, np.nan), RATE, "FLOAT", format="WAV")
    clips = [
        (tone(440, MAX_SECONDS, 8000), None),
        (tone(440, MAX_SECONDS + 0.01, 8000), "the limit is 30 seconds"),
        (tiny.png("red"), "as WAV, FLAC, MP3 or OGG"),
        (b"", "cannot read"),
        (tone(440)[:3000], "cut short"),
        (tone(440, 2, kind="FLAC")[:3000], "cannot read"),
        (tone(440, 0), "no sound"),
        (not_numbers.getvalue(), "not numbers"),
    ]
    for number, (content, _) in enumerate(clips):
        (tmp_path / f"{number}.wav").write_bytes(content)
    rows = [{"audio": f"{number}.wav", "text": "x"} for number in range(len(clips) + 1)]
    boxed = {"audio": "0.wav", "text": "x", "box": [0, 0, 1, 1]}
    data = load_samples([made.write(tmp_path / "rows.jsonl", [boxed, *rows])], max_bad=1, audio=True)
    assert [sample.picture.size for sample in data] == [(MAX_SECONDS * RATE, 1)]
    causes = ["no box", *(cause for _, cause in clips[1:]), "no such file"]
    for line, cause in zip(data.skipped, causes, strict=True):
        assert cause in line


def test_clips_are_read_from_wherever_pictures_are(tmp_path):
    import datasets

    content, clips = tone(500), tmp_path / "clips"
    clips.mkdir()
    (clips / "a.WAV").write_bytes(content)
    (clips / "a.txt").write_text("beep")
    (tmp_path / "voice.tsv").write_text("path\tTranscription\na.WAV\tbeep\n")
    own = made.write(tmp_path / "own.jsonl", [{"Ton": "a.WAV", "image": "a.png", "text": "beep"}])
    with tarfile.open(tmp_path / "shard.tar", "w") as shard:
        shard.add(clips, "")
    columns = {"audio": [{"bytes": content, "path": "gone.wav"}], "sentence": ["beep"]}
    datasets.Dataset.from_dict(columns).cast_column("audio", datasets.Audio()).save_to_disk(tmp_path / "set")
    sources = [clips, clips / "*.WAV", *(tmp_path / name for name in ("voice.tsv", "shard.tar", "set"))]
    for source in [*sources, Source(path=own, columns={"audio": "Ton"})]:
        (sample,) = load_samples([source], audio=True)
        assert (pitch_of(sample.picture.open()), sample.captions) == (500, ("beep",))

    talk = [{"from": "human", "value": "<audio>\nPitch?"}, {"from": "gpt", "value": "500"}]
    talks = made.write(tmp_path / "talks.jsonl", [{"audio": "a.WAV", "conversations": talk}])
    assert load_samples([talks], audio=True)[0].turns == (("Pitch?", "500"),)


def test_frames_are_whispers_own_whatever_else_is_in_the_batch(parts):
    encoder = VisionLanguageModel(ModelConfig(**parts), "cpu", torch.float32).encoder
    full, short = (np.random.default_rng(0).normal(size=n).astype(np.float32) for n in (30 * RATE, 2000))
    bands = transformers.WhisperFeatureExtractor()(full, sampling_rate=RATE, return_tensors="pt")
    whisper = transformers.WhisperModel.from_pretrained(parts["encoder"]["name"])
    expected = whisper.encoder(bands["input_features"]).last_hidden_state[0]
    patches = encoder(torch.cat([encoder.cut(short), encoder.cut(full)]))
    torch.testing.assert_close(patches[2:].flatten(0, 1), expected, atol=1e-4, rtol=1e-4)
    torch.testing.assert_close(patches[:2], encoder(encoder.cut(short)))


@pytest.mark.parametrize(
    ("kind", "tokens"), [("linear", 4), ("mlp", 4), ("pixel_shuffle", 1), ("grid", 4), ("region", 1)]
)
def test_every_projector_takes_audio(parts, kind, tokens):
    model = VisionLanguageModel(ModelConfig(**parts | {"projector": {"kind": kind}}), "cpu", torch.float32)
    assert model.image_tokens(model.encoder.cut(load_audio(tone(440, 0.4)))).shape == (5, tokens, 32)


def test_the_cache_and_a_split_batch_change_no_gradient_and_the_encoder_can_be_tuned(tmp_path, parts):
    def gradients(**settings):
        model = parts | {"projector": {"kind": "mlp", "hidden": 32}}
        recipe = made.recipe(tmp_path, model=model, data=tones(tmp_path, 8), **settings)
        return made.gradients(Alignment(recipe, Ranks()))[1]

    cached, tuned = gradients(), gradients(tune_encoder=True, micro_batch_size=3, gradient_checkpointing=True)
    torch.testing.assert_close({name: tuned[name] for name in cached}, cached, atol=1e-4, rtol=1e-3)
    assert tuned["model.encoder.tower.conv1.weight"].any()


def test_both_stages_learn_tones_and_the_model_can_be_asked_about_a_new_clip(tmp_path, parts):
    usual = {"data": tones(tmp_path), "held_out": 0.34, "learning_rate": 1e-2}
    assert align(made.recipe(tmp_path, model=parts, steps=20, **usual))["recall_at_1"] == 1
    tuning = {"start": str(tmp_path / "out"), "tune": "full", "pretrained_learning_rate": 1e-2}
    finetune(made.recipe(tmp_path, out=tmp_path / "tuned", steps=100, **tuning | usual))
    model = VisionLanguageModel.load(tmp_path / "tuned", "cpu", torch.float32)
    assert [answer(model, tone(pitch, 0.25), limit=5) for pitch in PITCHES.values()] == list(PITCHES)
    for clip in (tmp_path / "0.wav", load_audio(tmp_path / "0.wav")):
        assert answer(model, clip, "What do you hear?") == "low"
    with pytest.raises(UsageError, match="one row of floats"):
        answer(model, np.zeros((800, 2)))
    with pytest.raises(UsageError, match="cannot be exported: it takes audio"):
        export(tmp_path / "tuned", tmp_path / "exported")
    with pytest.raises(UsageError, match="takes audio, not pictures"):
        answer(model, Image.new("RGB", (8, 8)))


def test_what_is_for_pictures_is_not_mixed_with_audio(tmp_path, parts):
    for change, cause in [({"longest_side": 64}, "for pictures"), ({"projector": {"factor": 3}}, "1 or 2")]:
        with pytest.raises(UsageError, match=cause):
            VisionLanguageModel(ModelConfig(**parts | change), "cpu")
    with pytest.raises(UsageError, match="no column for the clip among image, captions"):
        align(made.recipe(tmp_path, model=parts, data=made.colours(tmp_path, 3)))
    seeing = VisionLanguageModel(ModelConfig(**parts | {"encoder": parts["llm"]}), "cpu")
    with pytest.raises(UsageError, match="takes a PIL image, not bytes"):
        answer(seeing, tone(440))
