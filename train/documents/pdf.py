"""Prints a generated document as a PDF with a text layer."""

import io

from reportlab.pdfgen.canvas import Canvas

from train.documents.paper import Paper


def as_pdf(paper: Paper) -> bytes:
    file = io.BytesIO()
    width = max(paper.width, *(text.phrase.right + 10 for text in paper.texts))
    height = max(842, *(text.baseline + 40 for text in paper.texts))
    canvas = Canvas(file, (width, height), invariant=True)
    for page in range(1, paper.page + 1):
        for text in paper.texts:
            if text.page == page:
                canvas.setFont(text.font, text.size)
                canvas.drawString(text.left, height - text.baseline, text.text)
        canvas.showPage()
    canvas.save()
    return file.getvalue()
