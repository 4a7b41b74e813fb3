import csv
import io
import json
import pickle
import sys
import tarfile

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image
from pydantic import BaseModel

from vlagent.errors import UsageError
from vlagent.training.data import BadRows, Source, load_samples, read_rows

COLOURS = {"a": (255, 0, 0), "b": (0, 255, 0), "c": (0, 0, 255)}
CAPTIONS = {"a": "Red, all over", "b": 'A "green" café', "c": "Blue"}


def encoded(image, kind="PNG", **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def picture(name):
    return encoded(Image.new("RGB", (40, 20), COLOURS[name]))


@pytest.fixture
def folder(tmp_path):
    for name in COLOURS:
        (tmp_path / f"{name}.png").write_bytes(picture(name))
    return tmp_path


def jsonl(path, rows):
    path.write_text("".join(json.dumps(row) + "\n" for row in rows))
    return str(path)


def shard(path, members):
    with tarfile.open(path, "w") as tar:
        for name, content in members.items():
            info = tarfile.TarInfo(name)
            info.size = len(content)
            tar.addfile(info, io.BytesIO(content))


def assert_the_three(data):
    assert data.skipped == []
    found = [(s.picture.open().getpixel((0, 0)), s.captions) for s in pickle.loads(pickle.dumps(data))]
    assert found == [(COLOURS[name], (CAPTIONS[name],)) for name in COLOURS]


@pytest.mark.parametrize(
    ("name", "header", "delimiter", "above"),
    [
        ("metadata.csv", ["file_name", "text"], ",", ""),
        ("train.csv", ["filepath", "title"], "\t", ""),
        ("Photos.CSV", ["File Name", " CAPTION "], ";", "\ufeffOur photos, May\r\n;\r\n"),
        ("captions.txt", ["image", "caption", ""], "|", "sep=|\r\n"),
    ],
)
def test_a_folder_with_a_table(folder, name, header, delimiter, above):
    with (folder / name).open("w", newline="", encoding="utf-8") as file:
        file.write(above)
        rows = [[f".\\{name}.png", caption] for name, caption in CAPTIONS.items()]
        csv.writer(file, delimiter=delimiter).writerows([header, rows[0], [], ["", ""], header, *rows[1:]])
    assert_the_three(load_samples([str(folder)]))


@given(st.lists(st.text("ab ,;\t\"'\n[é", min_size=1).filter(str.strip), min_size=1), st.sampled_from(",;\t"))
def test_any_caption_survives_csv(tmp_path_factory, captions, delimiter):
    folder = tmp_path_factory.mktemp("csv")
    (folder / "a.png").write_bytes(picture("a"))
    captions = [f"x{caption}" for caption in captions]
    with (folder / "data.csv").open("w", newline="", encoding="utf-8") as file:
        csv.writer(file, delimiter=delimiter).writerows(
            [["image", "text"], *(["a.png", c] for c in captions)]
        )
    assert load_samples([str(folder)])[0].captions == tuple(dict.fromkeys(map(str.strip, captions)))


def test_a_broken_csv_line_costs_only_itself(folder):
    lines = [b"image,caption", b'a.png,"open', b"b.png,fine", b"c.png,one,two", b"c.png,caf\xe9", b"c.png"]
    (folder / "data.csv").write_bytes(b"\n".join([*lines, b"a.png,\"['x', 'y']\""]))
    data = load_samples([str(folder)], max_bad=1)
    assert [sample.captions for sample in data] == [("fine",), ("x", "y")]
    causes = ["2: a quote", "4: more cells", "5: the text is not UTF-8", "6: the caption is empty"]
    assert all(f"data.csv, line {cause}" in row for cause, row in zip(causes, data.skipped, strict=True))


def test_sidecar_captions(folder):
    (folder / "._a.png").write_bytes(b"left by macOS")
    for name, caption in CAPTIONS.items():
        (folder / f"{name}.txt").write_text(caption + "\n", encoding="utf-8")
    assert_the_three(load_samples([str(folder)]))
    assert_the_three(load_samples([str(folder / "*.png")]))


def test_settings_name_the_columns_pictures_split_and_limit(folder):
    (folder / "lists").mkdir()
    rows = [{"Bild": "c.png", "de": "nein", "en": "no", "split": "test"}]
    rows += [{"Bild": f"{name}.png", "de": name, "en": name * 2, "split": "train"} for name in COLOURS]
    path = jsonl(folder / "lists" / "all.jsonl", rows)
    with pytest.raises(UsageError, match="no column for the picture among Bild, de, en"):
        load_samples([path])
    columns = {"image": "bild", "captions": ["de", "en"]}
    data = load_samples([Source(path=path, images=folder, columns=columns, split="train", limit=2)])
    assert [sample.captions for sample in data] == [("a", "aa"), ("b", "bb")]


def test_one_picture_merges_under_any_name_and_its_key_follows_its_content(folder):
    (folder / "copy.png").write_bytes(picture("a"))
    rows = [("a.png", "one"), ("b.png", "other"), ("copy.png", "two"), ("a.png", "one")]
    path = jsonl(folder / "index.jsonl", [{"file": name, "caption": text} for name, text in rows])
    before = load_samples([path])
    assert [sample.captions for sample in before] == [("one", "two"), ("other",)]
    (folder / "b.png").write_bytes(picture("c"))
    after = load_samples([path])
    assert after[0].picture.key == before[0].picture.key
    assert after[1].picture.key != before[1].picture.key


@pytest.mark.parametrize("indent", [None, 1])
def test_llava_conversations(folder, indent):
    def talk(*said):
        return [{"from": ("human", "gpt")[i % 2], "value": text} for i, text in enumerate(said)]

    rows = [
        {"id": 1, "image": "a.png", "conversations": talk("<image>\nWhat?", "Red", "Sure?", "Yes")},
        {"conversations": talk("Hi", "Hello")},
        {"image": "b.png", "conversations": talk("What?\n<image>")},
        {"conversations": talk("<image>\nWhat?", "Lost")},
        {"image": ["a.png", "b.png"], "conversations": talk("Which?", "Both")},
    ]
    text = json.dumps(rows, indent=indent)
    (folder / "llava.json").write_text(text)
    data = load_samples([str(folder)], max_bad=1)
    assert [sample.turns for sample in data] == [(("What?", "Red"), ("Sure?", "Yes")), (("Hi", "Hello"),)]
    assert data[1].picture is None
    line = text[: text.rindex("{", 0, text.index('"image": "b.png"'))].count("\n") + 1
    causes = [f"line {line} (row 3): the conversation must alternate", "names no picture", "has 2 pictures"]
    assert all(cause in row for cause, row in zip(causes, data.skipped, strict=True))
    (folder / "llava.json").write_text(text[:-30])
    with pytest.raises(UsageError, match=r"llava.json, line \d+: broken JSON"):
        load_samples([str(folder)], max_bad=1)


def test_other_ways_to_write_a_question(folder):
    parts = [{"type": "image"}, {"type": "text", "text": "How many?"}]
    chat = [{"role": "user", "content": parts}, {"role": "assistant", "content": "0"}]
    rows = [
        {"Image": "a.png", "Question": "How many?", "Answer": 0},
        {"images": ["b.png"], "messages": chat},
        {"images": ["c.png"], "texts": [{"user": "How many?", "assistant": "0", "source": "ours"}]},
    ]
    assert [s.turns for s in load_samples([jsonl(folder / "qa.jsonl", rows)])] == [(("How many?", "0"),)] * 3


def test_shards(tmp_path):
    long = "folder/" + "b" * 120  # needs an extended header
    first = {"a.txt": CAPTIONS["a"].encode(), f"{long}.PNG": picture("b"), "a.png": picture("a")}
    shard(tmp_path / "s-08.tar", first | {f"{long}.json": json.dumps({"caption": CAPTIONS["b"]}).encode()})
    shard(tmp_path / "s-09.tar", {"._c.png": b"?", "c.png": picture("c"), "c.txt": b"Blue"})
    for path in (tmp_path, tmp_path / "s-{08..09}.tar", tmp_path / "*.tar"):
        assert_the_three(load_samples([str(path)]))
    with pytest.raises(UsageError, match="no data at .*s-10.tar"):
        load_samples([str(tmp_path / "s-{08..10}.tar")])
    whole = (tmp_path / "s-09.tar").read_bytes()
    for length in (1024, 1550):  # at a header, and within a picture
        (tmp_path / "s-09.tar").write_bytes(whole[:length])
        with pytest.raises(UsageError, match="s-09.tar is not a whole"):
            load_samples([str(tmp_path)])


@pytest.fixture
def datasets(tmp_path, monkeypatch):
    datasets = pytest.importorskip("datasets")
    monkeypatch.setattr(datasets.config, "HF_DATASETS_CACHE", tmp_path / "cache")
    monkeypatch.setattr(datasets.config, "HF_HUB_OFFLINE", True)
    return datasets


def test_hugging_face_data_sets(tmp_path, datasets):
    images = [Image.open(io.BytesIO(picture(name))) for name in COLOURS]
    train = datasets.Dataset.from_dict({"image": images, "caption": list(CAPTIONS.values())})
    asked = {"images": [[], images[:1], images[1:2]], "question": ["Which?"] * 3, "label": [0, 0, 1]}
    test = datasets.Dataset.from_dict(asked).cast_column("label", datasets.ClassLabel(names=["red", "green"]))
    datasets.DatasetDict(train=train, test=test).save_to_disk(
        str(tmp_path / "saved"), num_shards={"train": 2, "test": 1}
    )
    parquet = tmp_path / "repo" / "data" / "train-00000-of-00001.parquet"
    parquet.parent.mkdir(parents=True)
    train.to_parquet(parquet)
    for path in (tmp_path / "saved", tmp_path / "repo", parquet, f"hf:{tmp_path / 'repo'}"):
        assert_the_three(load_samples([str(path)]))
    data = load_samples([Source(path=str(tmp_path / "saved"), split="test")], max_bad=0.5)
    assert [(s.picture.open().getpixel((0, 0)), s.turns[0][1]) for s in data] == [
        (COLOURS["a"], "red"),
        (COLOURS["b"], "green"),
    ]
    assert data.skipped == [f"{tmp_path / 'saved'} (test), row 1: the picture's name is empty"]
    with pytest.raises(UsageError, match="no split 'dev'; set split to one of: train, test"):
        load_samples([Source(path=str(tmp_path / "saved"), split="dev")])
    parquet.write_bytes(b"cut short")
    with pytest.raises(UsageError, match="cannot load the data set"):
        load_samples([str(parquet)])


def test_a_missing_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "datasets", None)
    with pytest.raises(UsageError, match=r"vlagent\[datasets\]"):
        load_samples(["hf:some/name"])


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "TIFF"])
@pytest.mark.parametrize(("orientation", "turns"), [(1, 0), (3, 2), (6, 1), (8, 3)])
def test_pictures_are_upright(tmp_path, kind, orientation, turns):
    pixels = np.zeros((32, 64, 3), np.uint8)
    pixels[:16, :16] = 255
    exif = Image.Exif()
    exif[0x0112] = orientation
    (tmp_path / "photo").write_bytes(encoded(Image.fromarray(np.rot90(pixels, turns)), kind, exif=exif))
    row = {"image": "photo", "box": [40, 0, 24, 24], "texts": ["dark"]}
    (sample,) = load_samples([jsonl(tmp_path / "rows.jsonl", [row])])
    assert sample.picture.size == (64, 32)
    assert np.abs(np.array(sample.picture.open(), int) - pixels).mean() < 5


def test_transparency_is_white_and_deep_grey_keeps_its_shade(tmp_path):
    Image.new("RGBA", (8, 8), (255, 0, 0, 0)).save(tmp_path / "alpha.png")
    Image.new("P", (8, 8)).save(tmp_path / "palette.png", transparency=0)
    Image.new("I;16", (8, 8), 128 * 257).save(tmp_path / "deep.png")
    rows = [{"image": f"{name}.png", "text": name} for name in ("alpha", "palette", "deep")]
    data = load_samples([jsonl(tmp_path / "rows.jsonl", rows)])
    assert [s.picture.open().getpixel((0, 0)) for s in data] == [(255,) * 3, (255,) * 3, (128,) * 3]


def test_bad_rows_are_reported_by_line_and_too_many_stop_the_run(folder):
    noise = Image.effect_noise((200, 200), 50)
    (folder / "cut.jpg").write_bytes(encoded(noise, "JPEG")[:-500])
    (folder / "cut.png").write_bytes(encoded(noise)[:-500])
    (folder / "page.jpg").write_text("<html>")
    bad = {
        '{"image": "gone.png", "text": "x"}': "no such file",
        '{"image": "cut.jpg", "text": "x"}': "truncated",
        '{"image": "cut.png", "text": "x"}': "truncated",
        '{"image": "page.jpg", "text": "x"}': "not a picture",
        '{"image": "https://example.com/a.jpg", "text": "x"}': "is a URL",
        '{"image": "a.png", "text": " "}': "the caption is empty",
        '{"image": "a.png", "text": NaN}': "the caption is empty",
        '{"image": "a.png", "question": "Why?", "answer": null}': "the answer is empty",
        '{"image": "a.png", "text": "x", "box": [30, 0, 20, 5]}': "not inside its picture of 40×20",
        '{"image": "a.png", "text": "x", "box": [1, 2, 3]}': "a box is 4 numbers",
        '{"image": "a.png", "instruction": "x", "point": [5, 21]}': "not inside",
        '{"image": "a.png", "te': "broken JSON",
        '{"image": "a.png", "text": "\\ud83d"}': "not UTF-8",
        "7": "not a JSON object",
    }
    path = folder / "rows.jsonl"
    path.write_text("\n".join(['{"image": "a.png", "text": "good"}', "", *bad]))
    data = load_samples([str(path)], max_bad=14 / 15)
    assert [sample.captions for sample in data] == [("good",)]
    reported = dict(row.split(": ", 1) for row in data.skipped)
    assert len(reported) == len(bad)
    for line, cause in enumerate(bad.values(), 3):
        assert cause in reported[f"{path}, line {line}"]
    with pytest.raises(UsageError, match="14 of 15 rows are bad"):
        load_samples([str(path)], max_bad=0.9)


JSON = st.recursive(
    st.none() | st.floats() | st.integers() | st.sampled_from(["a.png", "", "\0", "\ud800", "[{", "user"]),
    lambda inner: (
        st.lists(inner, max_size=4) | st.dictionaries(st.sampled_from(["user", "role", "x"]), inner)
    ),
    max_leaves=6,
)
NAMES = st.sampled_from(["image", "texts", "question", "answer", "messages", "instruction", "box", "point"])


@given(st.lists(st.dictionaries(NAMES, JSON), max_size=20))
def test_any_row_gives_a_sample_or_a_report(tmp_path_factory, rows):
    folder = tmp_path_factory.mktemp("rows")
    (folder / "a.png").write_bytes(picture("a"))
    path = jsonl(folder / "rows.jsonl", [{"image": "a.png", "text": "x"} | row for row in [{}, *rows]])
    data = load_samples([Source(path=path, box_format="xywh", units="pixels")], max_bad=1)
    assert len(data) + len(data.skipped) <= len(rows) + 1
    for sample in data:
        assert "".join([*sample.captions, *sum(sample.turns, ()), sample.instruction]).encode()


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({}, "no table, shards or .txt captions"),
        ({"train.csv": b"", "test.csv": b""}, "name the one to read: test.csv, train.csv"),
        ({"data.jsonl": b"\n"}, "has no rows"),
        ({"data.csv": b"a.png,A dog\n"}, "no header"),
        ({"data.csv": b"image,text,Text\n"}, "two columns are named"),
        ({"data.csv": "image,text\n".encode("utf-16")}, "not UTF-8"),
        ({"data.json": b'{\n"images": []\n}'}, "must be a JSON list"),
    ],
)
def test_a_folder_that_cannot_be_read_says_why(folder, files, cause):
    for name, content in files.items():
        (folder / name).write_bytes(content)
    with pytest.raises(UsageError, match=cause):
        load_samples([str(folder)])


def test_rows_of_any_model_follow_the_same_policy(tmp_path):
    class Count(BaseModel):
        n: int

    path, bad = tmp_path / "counts.jsonl", BadRows(0.5)
    path.write_bytes(b'\xef\xbb\xbf{"n": 1}\n\n{"n": "x"}\n{"n": 2}\n{"n"\n{"n": 3, "by": "caf\xe9"}\n')
    assert [row.n for row in read_rows(path, Count, bad)] == [1, 2]
    assert [row.split(": ")[0] for row in bad.skipped] == [f"{path}, line {n}" for n in (3, 5, 6)]
    with pytest.raises(UsageError, match="3 of 5 rows are bad"):
        bad.check()
