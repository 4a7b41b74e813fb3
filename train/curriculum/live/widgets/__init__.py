"""Live exercises on real widget libraries, and on drawn controls."""

from collections.abc import AsyncIterator
from random import Random

from train.curriculum.learner import Learner
from train.curriculum.live.play import play
from train.curriculum.live.widgets import drawn, feeds, forms, menus, sorting
from train.curriculum.live.widgets.stage import open_stage
from train.curriculum.phrases import Writer
from train.curriculum.site import Site
from vlagent.core import Step

EPISODES_A_SITE = 8
WEIGHTS = {
    forms.with_calendar: 14,
    forms.with_search: 13,
    forms.with_sliders: 5,
    forms.with_editor: 6,
    menus.row_menus: 6,
    menus.menu_bar: 3,
    sorting.reorder: 7,
    sorting.board: 5,
    feeds.endless: 8,
    drawn.click_drawn: 20,
    drawn.drag_drawn: 6,
    drawn.click_spot: 8,
    drawn.coloured_buttons: 7,
}


async def episodes(
    seed: int, count: int, learner: Learner | None = None
) -> AsyncIterator[tuple[str, list[Step]]]:
    rng = Random(seed)
    writer = Writer(rng)
    async with open_stage() as stage:
        for index, make in enumerate(rng.choices(list(WEIGHTS), list(WEIGHTS.values()), k=count)):
            if index % EPISODES_A_SITE == 0:
                site = Site(writer)
                await stage.reload()
            writer.new_task()
            exercise = make(site)
            await stage.show(site, exercise)
            task = writer.sentence(exercise.task)
            yield task, await play(stage.browser, task, exercise.expert, rng, learner)
