"""Small PDFs and scans with known text."""

import io

from matplotlib import font_manager
from PIL import Image, ImageDraw, ImageFont
from reportlab.pdfgen.canvas import Canvas

FONT = font_manager.findfont("DejaVu Sans")


def drawn_pdf(*pages, **options):
    """Each page is a function of the canvas, or lines of text. A page is 400 by 300 points."""
    canvas = Canvas(file := io.BytesIO(), pagesize=(400, 300), invariant=True, **options)
    for page in pages:
        canvas.setFont("Helvetica", 10)
        if callable(page):
            page(canvas)
        else:
            for number, line in enumerate(page):
                canvas.drawString(40, 260 - 14 * number, line)
        canvas.showPage()
    canvas.save()
    return file.getvalue()


def scan(lines, font=FONT, ink="black", ground="white"):
    """Line n, from 0, stands at x = 20 and y = 20 + 36 n."""
    image = Image.new("RGBA", (380, 40 + 36 * len(lines)), ground)
    for number, line in enumerate(lines):
        ImageDraw.Draw(image).text((20, 20 + 36 * number), line, ink, ImageFont.truetype(font, 22))
    return image


def saved(image, kind="PNG", **options):
    image.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()
