import io
import json
import subprocess
import sys

from PIL import Image

from tests.documents.plots import plot


def chart(*arguments):
    command = [sys.executable, "-m", "vlagent", "chart", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True)


def test_prints_json_and_writes_csv(tmp_path):
    picture, out = tmp_path / "chart.png", tmp_path / "chart.csv"
    picture.write_bytes(plot("bar", ["Jan", "Feb"], {"Value": [42, 17]}, printed=True, title="Sales"))
    done = chart(picture, "--json", "--out", out)
    assert (done.returncode, done.stderr) == (0, "")
    table = {"columns": ["Label", "Value"], "rows": [["Jan", 42], ["Feb", 17]]}
    about = {"kind": "bar", "unit": "", "page": 1}
    assert json.loads(done.stdout) == {"charts": [{"title": "Sales", "source": "printed", **about, **table}]}
    assert out.read_text().splitlines() == ["Label,Value", "Jan,42", "Feb,17"]


def test_a_picture_with_no_chart_writes_nothing(tmp_path):
    Image.new("RGB", (20, 20)).save(tmp_path / "blank.png")
    done = chart(tmp_path / "blank.png", "--json", "--out", tmp_path / "chart.csv")
    assert (done.returncode, json.loads(done.stdout)) == (1, {"charts": []})
    assert not (tmp_path / "chart.csv").exists()


def test_a_missing_file_gets_one_line(tmp_path):
    done = chart(tmp_path / "missing.png")
    assert (done.returncode, done.stderr) == (2, f"vlagent: no such file: {tmp_path / 'missing.png'}\n")


def test_the_pictures_in_a_pdf_go_to_one_file(tmp_path):
    tables = {"Sales": [42, 17], "Costs": [5, 8]}
    pngs = [plot("bar", ["Jan", "Feb"], {"Value": v}, printed=True, title=t) for t, v in tables.items()]
    first, second = (Image.open(io.BytesIO(png)).convert("RGB") for png in pngs)
    first.save(tmp_path / "report.pdf", append_images=[second], save_all=True, quality=95)
    done = chart(tmp_path / "report.pdf", "--out", tmp_path / "all.csv")
    assert "page: 2" in done.stderr
    assert (tmp_path / "all.csv").read_text().splitlines() == [
        *("Sales", "Label,Value", "Jan,42", "Feb,17", ""),
        *("Costs", "Label,Value", "Jan,5", "Feb,8"),
    ]
    done = chart(tmp_path / "report.pdf", "--page", 3)
    assert done.returncode == 2 and "has no page 3" in done.stderr
