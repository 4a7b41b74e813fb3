"""Lessons in finding one's way: through manuals, menus, panels, pagers, lists and dialogs."""

import re
from collections.abc import Iterator
from dataclasses import replace

from train.curriculum.browsing.choices import Choices
from train.curriculum.browsing.directories import Directory
from train.curriculum.browsing.notices import Notice
from train.curriculum.browsing.pagers import Pager
from train.curriculum.browsing.panels import Panels
from train.curriculum.browsing.reader import Reader
from train.curriculum.browsing.rows import Rows
from train.curriculum.browsing.scene import Scene
from train.curriculum.lesson import Lesson
from train.curriculum.site import Site

_SCENES: dict[type[Scene], float] = {
    Reader: 8,
    Directory: 3,
    Panels: 5,
    Rows: 5,
    Choices: 6,
    Pager: 1.5,
    Notice: 2,
}


def lessons(site: Site, count: int) -> Iterator[Lesson]:
    """Each scene serves a run of lessons, because its pages cost more than its tasks."""
    while count > 0:
        fitting = [kind for kind in _SCENES if 0.6 * kind.lessons <= count] or [Choices, Rows]
        scene = site.rng.choices(fitting, [_SCENES[kind] for kind in fitting])[0](site)
        run = count if count < scene.lessons + 3 else scene.lessons
        for _ in range(run):
            site.writer.new_task()
            lesson = scene.lesson()
            task = re.sub(r" ([,?])", r"\1", lesson.task)
            # "Please" and the like do not fit before a question.
            yield replace(
                lesson, task=task[0].upper() + task[1:] if "?" in task else site.writer.sentence(task)
            )
        count -= run
