"""Lists that load more as they are scrolled, or at a button."""

from html import escape

from train.curriculum.live.play import Scene, call
from train.curriculum.live.widgets.exercise import (
    FINISH,
    GIVE_UP,
    IMPOSSIBLE,
    Exercise,
    act,
    acts,
    clicks,
    distinct_values,
    mount,
)
from train.curriculum.site import Site
from vlagent.core import Call

# A title, what the rows are named by, and what their buttons may say.
FEEDS = (
    ("People", "name", ["Follow", "Message", "Invite", "Block"]),
    ("Articles", "catch_phrase", ["Like", "Save", "Share", "Hide"]),
    ("Jobs", "job", ["Save", "Share", "Dismiss"]),
    ("Documents", "file_name", ["Preview", "Star", "Archive"]),
    ("Places", "city", ["Bookmark", "Compare", "Book"]),
    ("Orders", "??-#####", ["Track", "Refund", "Approve"]),
    ("Vendors", "company", ["Contact", "Shortlist", "Review"]),
)


def endless(site: Site) -> Exercise:
    rng, writer = site.rng, site.writer
    title, kind, verbs = rng.choice(FEEDS)
    size = rng.randint(8, 12)
    wanted, *names = distinct_values(writer, kind, size * rng.randint(2, 5))
    if rng.random() > 2 * IMPOSSIBLE:
        names.insert(rng.randrange(len(names)), wanted)
    verbs = rng.sample(verbs, rng.randint(0, 2))
    verb = rng.choice(["Open", *verbs, *verbs, *verbs])

    def row(name: str) -> str:
        link = f'<a href="#" {act(writer, str((name, "Open") == (wanted, verb)), "")}>{escape(name)}</a>'
        buttons = (f"<button {act(writer, str((name, v) == (wanted, verb)))}>{v}</button>" for v in verbs)
        return f'<li style="min-height:96px">{link} <small>{writer.value("date")}</small> {" ".join(buttons)}</li>'

    batches = ["".join(map(row, names[start : start + size])) for start in range(0, len(names), size)]
    ending = writer.say(
        "(No more results|You have reached the end|That's all|End of list|Nothing more to show)"
    )
    more = writer.say("<button id=more>(Load more|Show more|More results|See older)</button>")
    end = more if rng.random() < 0.25 else writer.say("<p style='height:24px'>(||Scroll for more)</p>")
    html = f'<ul id="feed" {mount("feed", batches=batches, ending=ending)}></ul>{end}'
    if rng.random() < 0.3:
        html = f'<div style="height:{rng.randint(380, 520)}px;overflow:auto">{html}</div>'
    task = writer.say(
        "{verb} {name}",
        "(find|look for|scroll to|scroll down to) {name} and ({verb} it|click {verb})" if verb != "Open" else
        "(find|look for|scroll to|scroll down to) {name} and (open|click) it",
        verb=verb.lower(),
        name=writer.quoted(wanted),
    )  # fmt: skip

    async def expert(scene: Scene) -> list[Call]:
        if made := await acts(scene):
            return FINISH if made == ["True"] else []
        if found := await clicks(scene, "[data-act=True], #more"):
            return found[:1]
        if await scene.tab.locator("#ended").count():
            return GIVE_UP
        return [call("scroll", direction="bottom"), call("scroll", direction="down")]

    return Exercise(task, title, html, expert)
