"""Made-up facts for a manual's page, as a table, a definition list or prose, with questions about them."""

from train.curriculum.phrases import Writer
from train.curriculum.widgets import table

Question = tuple[str, str]  # and its answer


def settings(writer: Writer) -> tuple[str, list[Question]]:
    rng, say, word = writer.rng, writer.say, writer.faker.word
    shape = rng.choice(["{}_{}", "--{}-{}", "{}.{}", "{} {}"])
    names = dict.fromkeys(shape.format(word(), word()).lower() for _ in range(rng.randint(2, 5)))
    rows = [[name, _default(writer), writer.faker.numerify("%.#")] for name in names]
    questions = []
    for name, default, version in rows:
        asked = say(
            "what is the default (value|) (of|for) {n}?", "what does {n} default to?",
            "what is {n} set to (if I leave it out|unless I change it)?",
            n=name,
        )  # fmt: skip
        since = say("(in which|in what) (version|release) was {n} (added|introduced)?", n=name)
        questions += [(asked, default), (since, version)]
    if rng.random() < 0.4:
        head = [say("(Option|Setting|Name|Parameter)"), "Default", say("(Since version|Added in|Introduced)")]
        return table(head, rows), questions
    line = say(
        "<p><code>{{0}}</code> (defaults to|has a default of|is by default) {{1}}. It (came with|was added in) version {{2}}.</p>",
        "<dl><dt>{{0}} [default: {{1}}, since {{2}}]</dt><dd>{{3}}</dd></dl>",
        "<ul><li><b>{{0}}</b>: {{3}} Default: {{1}}. (Introduced in|Since) release {{2}}.</li></ul>",
    )
    return "".join(line.format(*row, writer.faker.sentence()) for row in rows), questions


def byline(writer: Writer) -> tuple[str, list[Question]]:
    say, name = writer.say, writer.faker.name()
    date = writer.faker.date(writer.rng.choice(["%d %B %Y", "%B %d, %Y", "%Y-%m-%d"]))
    text = say(
        "<p>(Written by|Author:|By) {n}</p><p>(Last updated|Updated on|Last revised:) {d}</p>",
        "<p>(Written by|By) {n}, (last updated|revised) on {d}.</p>",
        n=name, d=date,
    )  # fmt: skip
    return text, [
        (say("(who wrote it|who is the author|who is it by)?"), name),
        (say("(when|on what date) was it last (updated|changed|revised)?"), date),
    ]


def _default(writer: Writer) -> str:
    made = [str(writer.rng.randint(2, 9000)), writer.faker.word(), writer.faker.file_name()]
    return writer.rng.choice([*made, made[0], writer.say("(true|false|auto|none|off|utf-8)")])
