import io
import os
import stat
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pypdfium2 as pdfium
import pytest
from matplotlib import font_manager
from PIL import Image
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from tests.documents.sheets import FONT, drawn_pdf, saved, scan
from vlagent.documents import loading
from vlagent.documents import page as page_module
from vlagent.documents.loading import is_document, open_document
from vlagent.documents.ocr import scans, scripts
from vlagent.errors import UsageError

LINES = ["Invoice number 48213", "Größe und Gebühr, déjà payé", "Total amount 1.234,50 €"]
TEXT = "\n".join(LINES)
KOREAN = ["청구서 번호: INV-2024-0113", "2024년 3월 15일", "합계 12,000원"]
NANUM = next((font for font in font_manager.findSystemFonts() if font.endswith("NanumGothic.ttf")), None)


@pytest.fixture(autouse=True)
def small_detector(monkeypatch):
    monkeypatch.setattr(scans, "DETECTED_PIXELS", 130_000)


def first_page(source, **options):
    return open_document(source, **options).page(1)


def ink_box(image):
    return Image.eval(image.convert("L"), lambda grey: 255 * (grey < 128)).getbbox()


def changed(data, change):
    pdf = pdfium.PdfDocument(data)
    change(pdf[0])
    pdf.save(file := io.BytesIO())
    return file.getvalue()


@pytest.mark.parametrize("rotation", [0, 90, 180, 270])
def test_boxes_lie_on_the_ink_of_a_rotated_and_cropped_page(rotation):
    def rotate(page):
        page.set_rotation(rotation)
        page.set_cropbox(20, 50, 380, 290)

    page = first_page(changed(drawn_pdf(LINES[:1]), rotate))
    (phrase,) = page.phrases
    assert (phrase.text, phrase.angle, page.size) == (LINES[0], 0, (360, 240))
    assert phrase.box == pytest.approx(ink_box(page.image()), abs=2)
    assert page.cite(phrase.box).box == pytest.approx(ink_box(page.original(longest_side=360)), abs=2)


def test_prose_is_read_by_columns_and_a_table_by_rows():
    left, right = (
        [f"this is line {n} of the {side} column here" for n in range(5)] for side in ("left", "right")
    )

    def draw(canvas):
        canvas.drawString(100, 280, "A heading that reaches over both of the columns")
        for n in range(5):
            canvas.drawString(30, 250 - 12 * n, left[n])
            canvas.drawString(210, 250 - 12 * n, right[n])

    def table(canvas):
        for n in range(5):
            canvas.drawString(30, 250 - 12 * n, left[n])
            canvas.drawString(210, 250 - 12 * n, f"{n}.00")

    prose, items = (page.text.split("\n") for page in open_document(drawn_pdf(draw, table)))
    assert prose[1:] == left + right
    assert items == [f"{line}  {n}.00" for n, line in enumerate(left)]


def test_text_that_is_drawn_twice_is_read_once():
    def draw(canvas):
        for x in (40, 40.3):
            for row in range(8):  # pdfium itself looks only a few objects back
                canvas.drawString(x, 250 - 14 * row, f"Credits {row}")

    assert first_page(drawn_pdf(draw)).text.split("\n") == [f"Credits {row}" for row in range(8)]


def test_small_print_beside_a_picture_is_not_read_again_from_the_pixels():
    def draw(canvas):
        canvas.drawImage(ImageReader(Image.new("RGB", (8, 8), "navy")), 200, 200, 60, 60)
        canvas.setFontSize(8)
        for row, word in enumerate(words):
            canvas.drawString(40, 250 - 30 * row, word)

    words = ["Credits", "Tax *", "excess", "$0.00", "reserve"]
    assert [phrase.text for phrase in first_page(drawn_pdf(draw)).phrases] == words


def test_a_forms_values_stand_beside_their_labels():
    def draw(canvas):
        for y, label in [(250, "Name"), (220, "Paid"), (190, "Country"), (160, "PIN")]:
            canvas.drawString(30, y + 4, label)
        form, size = canvas.acroForm, {"x": 100, "width": 150, "height": 16}
        form.textfield(name="n", value="Zoë Müller", y=250, **size)
        form.checkbox(name="p", checked=True, x=100, y=220, size=14)
        form.choice(name="c", value="FR", options=[("Germany", "DE"), ("France", "FR")], y=190, **size)
        form.textfield(name="s", value="4711", fieldFlags="password", y=160, **size)

    assert first_page(drawn_pdf(draw)).text == "Name  Zoë Müller\nPaid  ☑\nCountry  France\nPIN"


def test_a_font_that_names_the_wrong_characters_is_read_from_its_pixels():
    pdfmetrics.registerFont(TTFont("Embedded", FONT))

    def draw(canvas):
        canvas.drawString(40, 270, "A sound heading")
        canvas.setFont("Embedded", 14)
        canvas.drawString(40, 240, "seventeen boxes delivered")

    data = drawn_pdf(draw, pageCompression=0)
    for code in range(ord("a"), ord("z") + 1):
        data = data.replace(b"<%02X> <%04X>" % (code, code), b"<%02X> <%04X>" % (code, code - 29))
    assert "seventeen" not in pdfium.PdfDocument(data)[0].get_textpage().get_text_range()
    heading, line = first_page(data).phrases
    assert (heading.text, heading.score, line.text) == ("A sound heading", 1, "seventeen boxes delivered")


def test_a_stamp_does_not_hide_the_scan_under_it():
    def draw(canvas):
        canvas.drawImage(ImageReader(scan(LINES).rotate(180).convert("RGB")), 10, 100)
        canvas.drawString(300, 20, "Copy 7")

    assert first_page(drawn_pdf(draw)).text == f"{TEXT}\nCopy 7"


@pytest.mark.parametrize("degrees", [7, 90, 184, 270])
def test_a_turned_scan_is_read_upright_and_cited_as_it_lies(degrees):
    def turned(lines):
        return scan(lines).rotate(degrees, Image.Resampling.BICUBIC, expand=True, fillcolor="white")

    page = first_page(saved(turned(LINES)))
    assert (page.text, page.unread) == (TEXT, [])
    assert ink_box(page.image())[:2] == pytest.approx((page.phrases[2].left, page.phrases[0].top), abs=5)
    assert page.cite(page.phrases[0].box).box == pytest.approx(ink_box(turned([LINES[0], "", ""])), abs=6)


def test_every_kind_of_picture_gives_the_same_page():
    image = scan(LINES).convert("RGB")
    exif = Image.Exif()
    exif[0x0112] = 6
    deep = np.array(image.convert("L"), np.uint16) * 257
    files = {
        "heic": saved(image, "HEIF"),
        "webp": saved(image, "WEBP"),
        "cmyk": saved(image.convert("CMYK"), "JPEG"),
        "exif": saved(image.rotate(90, expand=True), "JPEG", exif=exif),
        "tiff with exif": saved(image.rotate(90, expand=True), "TIFF", exif=exif),
        "16 bits": saved(Image.fromarray(deep)),
        "16 bits, big end first": saved(Image.fromarray(deep.astype(">u2")), "TIFF"),
        "transparent": saved(scan(LINES, ground=(0, 0, 0, 0))),
    }
    for name, data in files.items():
        shown = first_page(data).original(longest_side=380)
        assert np.abs(np.array(shown, float) - np.array(image)).mean() < 3, name


def test_a_tiff_has_pages_and_white_ink_on_nothing_is_seen():
    first, second = scan(LINES[:1]), scan(LINES[2:], ink="white", ground=(0, 0, 0, 0))
    document = open_document(saved(first, "TIFF", save_all=True, append_images=[second]))
    assert [(page.number, page.text) for page in document] == [(1, LINES[0]), (2, LINES[2])]


@pytest.mark.skipif(
    not NANUM or "kor" not in scripts.languages(), reason="needs fonts-nanum, tesseract-ocr-kor"
)
@pytest.mark.parametrize("degrees", [0, pytest.param(180, marks=pytest.mark.slow)])
def test_korean_is_read(degrees):
    page = first_page(saved(scan(KOREAN, NANUM).rotate(degrees)))
    assert (page.text.split("\n"), page.unread) == (KOREAN, [])


def test_a_script_that_cannot_be_read_is_marked(monkeypatch):
    monkeypatch.setattr(scripts, "languages", tuple)
    page = first_page(saved(scan([LINES[0], "المجموع الكلي للفاتورة", LINES[2]])))
    assert LINES[0] in page.text
    assert page.unread and all(50 < top < bottom < 95 for _, top, _, bottom in page.unread)


def test_pages_are_cached_privately_by_content(vlagent_home, tmp_path, monkeypatch):
    data = drawn_pdf(LINES)
    phrases = first_page(data).phrases
    (kept,) = (vlagent_home / "pages").iterdir()
    assert stat.S_IMODE(kept.stat().st_mode) == 0o600
    (tmp_path / "copy.bin").write_bytes(data)
    with monkeypatch.context() as patch:
        patch.delattr(page_module, "read_page")
        assert first_page(tmp_path / "copy.bin").phrases == phrases
    kept.write_text("{")
    assert first_page(data).phrases == phrases


def test_an_encrypted_file_needs_its_password_and_is_not_cached(vlagent_home):
    data = drawn_pdf(LINES, encrypt="sesame")
    for password, cause in [(None, "encrypted: give its --password"), ("wrong", "with this password")]:
        with pytest.raises(UsageError, match=cause):
            open_document(data, password)
    assert first_page(data, password="sesame").text == TEXT
    assert not list(vlagent_home.rglob("*.json"))


def test_bad_files_name_their_cause(tmp_path, monkeypatch):
    monkeypatch.setattr(loading, "MAX_PAGES", 2)
    os.mkfifo(tmp_path / "pipe.pdf")
    with (tmp_path / "huge.pdf").open("wb") as huge:
        huge.truncate(loading.MAX_BYTES + 1)
    cases = {
        "no such file": tmp_path / "missing.pdf",
        "is a folder": tmp_path,
        "is not a file": tmp_path / "pipe.pdf",
        "limit is 2 GB": tmp_path / "huge.pdf",
        "is empty": b"",
        "not a PDF or a picture": b"<html>Please log in</html>",
        "corrupt or incomplete": drawn_pdf(LINES)[:300],
        "truncated": saved(scan(LINES))[:2000],
        "megapixels": saved(Image.new("1", (12000, 12000))),
        "3 pages, and the limit is 2": drawn_pdf([], [], []),
    }
    for cause, source in cases.items():
        with pytest.raises(UsageError, match=cause):
            _ = first_page(source).text
    with pytest.raises(UsageError, match="no page 0"):
        open_document(drawn_pdf([])).page(0)


def test_threads_may_share_a_document():
    document = open_document(drawn_pdf(*([f"Page {n}"] for n in range(1, 41))))
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(lambda page: page.text, document)) == [f"Page {n}" for n in range(1, 41)]


def test_a_folders_documents_are_known_by_name(tmp_path):
    for name in ("a.PDF", "b.heic", "._a.PDF", "notes.txt"):
        (tmp_path / name).touch()
    assert sorted(path.name for path in tmp_path.iterdir() if is_document(path)) == ["a.PDF", "b.heic"]
