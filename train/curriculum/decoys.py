"""Links that copy a task's words, while the control that does the work is elsewhere."""

from train.curriculum.lesson import Lesson
from train.curriculum.phrases import Writer, upper_first
from train.curriculum.site import changed
from train.curriculum.widgets import Control, section


def add_decoy(writer: Writer, lesson: Lesson) -> None:
    said = lesson.task.rstrip(".?").split()
    if len(said) < 5:
        return
    copied = " ".join(said[: writer.rng.choice([5, 7, 14, 14])])
    label = writer.say(
        "{t}", "{t}", "(Help|Guide|Ad|Forum|Video|Tip): {t}", "{t} (here|- click here|in one click)", t=copied
    )
    heading = writer.say("(||Sponsored|Suggested|From the community|Announcement|Popular searches)")
    decoy = section(heading, Control(upper_first(label), key="decoy").html())
    page = writer.rng.choice([stage.page for stage in lesson.stages if stage.moves or stage.exits])
    place = writer.rng.choice(["<h2>", "</main>"])
    with_decoy = changed(page, place, decoy + place)
    for stage in lesson.stages:
        if stage.page.html == page.html:
            stage.page = with_decoy
