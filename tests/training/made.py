"""Small made-up data, and recipes for it."""

import json
import random

from PIL import Image, ImageDraw

from tests import tiny
from vlagent.core import Call, Decision, Element, Observation, Step, Target
from vlagent.toolbox import TOOLS
from vlagent.training.examples import Episode
from vlagent.training.parallel import Parallel
from vlagent.training.recipe import Recipe

SPECS = [tool.spec for tool in TOOLS]
COLOURS = ["red", "green", "blue", "black"]


def page(names):
    elements = [Element(ref=ref, role="textbox", name=name) for ref, name in enumerate(names)]
    return Observation(elements=elements, fingerprint="same")


def episodes(count):
    rng = random.Random(0)
    for _ in range(count):
        names = ["".join(rng.choices("abcdefgh", k=4)) for _ in range(3)]
        ref, value, observation = rng.randrange(3), str(rng.randrange(1000)), page(names)
        call = Call(tool="type", target=Target(name=names[ref]), arguments={"text": value})
        step = Step(observation=observation, decision=Decision(call=call))
        yield Episode(version=1, task=f"Set {names[ref]} to {value} now", tools=SPECS, steps=[step])


def write(path, rows):
    path.write_text("".join(f"{json.dumps(row)}\n" for row in rows))
    return str(path)


def colours(folder, count=24):
    """Each picture is a little different, and has two captions."""
    rows = []
    for number in range(count):
        colour, image = COLOURS[number % 4], Image.new("RGB", (40, 30), COLOURS[number % 4])
        image.putpixel((number, 0), (255, 255, 255))
        image.save(folder / f"{number}.png")
        rows.append({"image": f"{number}.png", "captions": [colour, f"{colour} all over"]})
    return write(folder / "colours.jsonl", rows)


def screens(folder, count=24, first=0):
    """A button on the left or on the right of a wide screen."""
    rows = []
    for number in range(first, count):
        left, image = 10 + 120 * (number % 2), Image.new("RGB", (200, 100), "white")
        ImageDraw.Draw(image).rectangle((left, 20, left + 60, 80), "blue")
        image.putpixel((number, 0), (0, 0, 0))
        image.save(folder / f"screen{number}.png")
        place = {"x": left, "y": 20, "width": 60, "height": 60}
        rows.append({"image": f"screen{number}.png", "instruction": "Go", **place})
    return write(folder / "screens.jsonl", rows)


def mixed(folder):
    """Every kind of sample, of uneven lengths."""
    talk = [{"role": "user", "content": "2+2?"}, {"role": "assistant", "content": "4"}]
    rows = [
        {"messages": talk},
        {"messages": talk * 2},
        {"image": "0.png", "question": "Hue?", "answer": "red"},
    ]
    return [colours(folder, 4), screens(folder, 2), write(folder / "talks.jsonl", rows)]


def episode_file(folder, count=60):
    return write(folder / "episodes.jsonl", [episode.model_dump(mode="json") for episode in episodes(count)])


def recipe(folder, **settings):
    usual = {"out": folder / "out", "steps": 2, "batch_size": 8, "device": "cpu", "precision": "fp32"}
    model = {} if settings.keys() & {"model", "start"} else {"model": tiny.reader(folder)}
    return Recipe(**usual | model | settings)


def gradients(stage):
    """The first step's loss and gradients."""
    loss = stage.ranks.mean(stage.backward(stage.load(0), Parallel(stage)))
    return loss, {name: weight.grad for name, weight in stage.named_parameters() if weight.grad is not None}
