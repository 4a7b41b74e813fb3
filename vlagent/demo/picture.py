"""Draws the chart. Its numbers exist only as pixels."""

import io
import math

from PIL import Image, ImageDraw, ImageFont

from vlagent.demo.scenario import Scenario

WIDTH, HEIGHT = 640, 400
LEFT, TOP, RIGHT, BOTTOM = 58, 72, 620, 360


def draw_chart(scenario: Scenario) -> bytes:
    theme, values = scenario.theme, scenario.values
    image = Image.new("RGB", (WIDTH, HEIGHT), theme.card)
    draw = ImageDraw.Draw(image)
    font = ImageFont.load_default(15)
    draw.text((WIDTH / 2, 28), scenario.title, theme.text, ImageFont.load_default(20), anchor="mm")

    highest = max(values.values())
    step = next(step for step in (10, 20, 50, 100, 200) if highest <= 6 * step)
    limit = step * math.ceil(highest / step)

    def level(value: int) -> int:
        return round(BOTTOM - (BOTTOM - TOP) * value / limit)

    for tick in range(0, limit + 1, step):
        draw.line((LEFT, level(tick), RIGHT, level(tick)), theme.rule)
        draw.text((LEFT - 10, level(tick)), str(tick), theme.muted, font, anchor="rm")
    pitch = (RIGHT - LEFT) / len(values)
    for index, (label, value) in enumerate(values.items()):
        x, y = round(LEFT + pitch * (index + 0.5)), level(value)
        draw.rectangle((x - pitch * 0.3, y, x + pitch * 0.3, BOTTOM), scenario.bar_colour)
        draw.rectangle((x - 18, y - 20, x + 18, y - 2), theme.card)  # keeps a gridline out of the number
        draw.text((x, y - 6), str(value), theme.text, font, anchor="ms")
        draw.text((x, BOTTOM + 24), label, theme.text, font, anchor="ms")
    draw.line((LEFT, TOP - 8, LEFT, BOTTOM, RIGHT, BOTTOM), theme.muted)

    png = io.BytesIO()
    image.save(png, "PNG")
    return png.getvalue()
