"""How people ask for records to be changed, added and deleted."""

import re

from train.curriculum.office.kinds import Change, Kind
from train.curriculum.orders import name_of, order
from train.curriculum.phrases import Writer, upper_first

_BACKGROUND = (
    "(Quick one|One more thing|Small job|Before I forget|When you get a moment|For the audit)(:|,)",
    "(I am tidying up our data|We are preparing the monthly report|My manager asked about this|This came up in today's meeting|I just got off the phone|Sorry to bother you).",
    "(Hi|Hello|Morning)(,|!)",
)  # fmt: skip
_FOLLOW_UP = (
    "(. Please|, please|,|;) (update|fix|correct|amend) (the|their|our) (record|entry|details) (|accordingly)",
    ". (Can|Could|Would) you (update|fix|record|change) (that|it)?",
    "(, so| -) (update|correct) (it|that|the system)",
    ". (Make sure the system reflects that|Please put that in|Save that|Note that down)",
    "",
)  # fmt: skip
_CHANGE = (
    "(change|set|update|correct) the {n} (of|for|on) {r} to {v}",
    "(change|set|update|fix) {r}'s {n} to {v}",
    "(open|edit|find|look up|go to) {r} and (change|set|update) (the|its) {n} to {v}",
    "(for|on) {r}, (set|change) (the|) {n} to {v}",
    "(update|edit) {r} so (that|) the {n} (is|reads|says|becomes) {v}",
    "give {r} (a new {n}(:|,| of)|the {n}) {v}",
    "update {r} with (a new|the) {n}(:|,| of|) {v}",
    "(make|record|save|use|put) {v} (as|) the (new|) {n} (of|for) {r}",
    "replace the {n} of {r} with {v}",
)
_SHOULD_BE = (
    "the {n} (of|for|on) {r} (should be|ought to be|needs to be|is now|has changed to|must be) {v}",
    "{r} has the wrong {n}(. It|, it|; it) should (be|say|read) {v}",
    "{r} has a new {n}(:|,) {v}",
    "{v} is the (new|correct|right) {n} (of|for) {r}",
)


def request(writer: Writer, text: str) -> str:
    """An order, put more or less politely."""
    if (
        writer.rng.random() < 0.62
        or not re.match(r"(?!for |on |the |we |there )[a-z]+ ", text)
        or ". " in text
    ):
        return text
    return writer.say(
        "(please|kindly|I need you to|I'd like you to|we need to|go ahead and|I want to|help me) {t}",
        "(could|can|would) you (please|) {t}(| for me)?",
        "{t}(, please| please| for me|, thanks| when you can| right away)",
        t=text,
    )


def with_background(writer: Writer, text: str) -> str:
    if writer.rng.random() > 0.1:
        return text
    opening = writer.say(*_BACKGROUND)
    return f"{opening} {upper_first(text) if opening[-1] in '.!' else text}"


def edit(writer: Writer, kind: Kind, record: str, changes: list[Change], old: str = "") -> str:
    say, chance = writer.say, writer.rng.random()
    first, *rest = changes
    trait, wording = first.trait, first.trait.wording
    names = {"r": record, "v": first.said, "n": name_of(writer, trait), "old": old}
    if trait.kind == "checkbox":
        asks = [ask for ask in wording.get("tick" if first.value else "untick", ()) if "{r}" in ask]
        task = say(*asks, **names) if asks and chance < 0.7 else say(
            "(turn|switch) {state} {n} for {r}", "(update|change) {r} so that {n} is {state}",
            "(for|on) {r}, {ask} and save",
            state="on" if first.value else "off", ask=_clause(writer, first), **names,
        )  # fmt: skip
    elif trait is kind.title and chance < 0.75:
        task = say(
            "(rename|retitle|rename) {r} (to|as) {v}", "{r} (is now called|should be called|now goes by) {v}",
            "we misspelt {r}. It should (be|read) {v}", **names,
        )  # fmt: skip
    elif chance < 0.35 and "news" in wording:
        task = say(*wording["news"], **names) + ("" if rest else _follow_up(writer))
    elif chance < 0.55 and "orders" in wording:
        task = request(writer, say(*wording["orders"], **names))
    elif chance > 0.94 and old:
        task = say(
            "(change|update) the {n} of {r} from {old} to {v}",
            "the {n} of {r} is {v}, not {old}. Fix it",
            **names,
        )
    elif writer.rng.random() < 0.25:
        task = say(*_SHOULD_BE, **names) + ("" if rest else _follow_up(writer))
    else:
        task = say(*_CHANGE, **names)
        task = task if rest else request(writer, task)
    for change in rest:
        joint = ". Also " if task[-1] == "?" else writer.rng.choice([" and ", ", and ", ". Also ", "; "])
        sets = re.search(rf"\b(set|change|update) .* to {re.escape(first.said)}$", task)
        if change.said and sets and writer.rng.random() < 0.7:
            task += say("and (the|its|) {n} to {v}", n=name_of(writer, change.trait), v=change.said).join(
                [" ", ""]
            )
        else:
            task = task.rstrip("?") + joint + _clause(writer, change)
    if writer.rng.random() < 0.12 and task[-1] != "?" and "Save" not in task:
        task += say("(, then save|, and save it|. Save the change|. Leave the rest as it is)")
    return task


def addition(writer: Writer, kind: Kind, noun: str, name: Change, changes: list[Change]) -> str:
    say, rng = writer.say, writer.rng
    boxes = [change for change in changes if not change.said]
    phrased = [c for c in changes if "adds" in c.trait.wording and rng.random() < 0.5]
    pair = rng.choice(
        ["{n} {v}", "{n} {v}", "(the|a) {n} (of|) {v}", "{v} as (the|its) {n}", "{n}: {v}", "{n} set to {v}"]
    )
    pairs = [say(pair, n=name_of(writer, c.trait), v=c.said) for c in changes if c not in (*boxes, *phrased)]
    task = say(
        *["(add|create|register|enter|set up|record) (a|a new|the) {thing} (called|named|||) {r}"] * 3,
        "(add|register|enter|put in) {r} as a (new|) {thing}", "(add|put) {r} (to|in) (the|our) {things}",
        "(new|we have a new|I need a new|there is a new) {thing}(:|,) {r}",
        "(make|create) (an entry|a record) for the {thing} {r}",
        thing=noun, things=kind.things, r=name.said,
    )  # fmt: skip
    if "new" in kind.entry and rng.random() < 0.2:
        task = say(*kind.entry["new"], r=name.said) + say(
            "(. Add a|, so create a|. Please set up a) new {t}", t=noun
        )
    for change in phrased:
        task += rng.choice([", ", ", ", " "]) + say(*change.trait.wording["adds"], v=change.said)
    if pairs:
        task += rng.choice([" with ", " with ", ", with ", ", ", ". Use ", "; "]) + writer.listed(pairs)
    task += "".join(f", and {_clause(writer, box)}" for box in boxes)
    return request(writer, task) if re.match("add|create|register|enter|set|make", task) else task


def removal(writer: Writer, kind: Kind, record: str) -> str:
    if "gone" in kind.entry and writer.rng.random() < 0.35:
        return writer.say(*kind.entry["gone"], r=record) + writer.say(
            "(. Delete|. Please remove|, so delete|; remove|, so get rid of) (the record|the entry|it|that record)",
            ". (Take it|Strike it) (off the list|out of the system)",
        )
    task = writer.say(
        "(delete|delete|remove|get rid of|erase|drop|permanently delete) {r} (|||from the system|for good|and confirm)",
        "take {r} (off the list|out of the database)", "(find|open) {r} and (delete|remove) it", r=record,
    )  # fmt: skip
    return request(writer, task)


def _clause(writer: Writer, change: Change) -> str:
    if change.trait.kind == "checkbox":
        asks = change.trait.wording.get("tick" if change.value else "untick", ())
        plain = [ask for ask in asks if "{r}" not in ask]
        return writer.rng.choice([*plain, order(writer, change.trait, change.value)])
    return writer.say(
        "(set|change|update) (the|its|) {n} to {v}", "the {n} (should be|is now|is) {v}", "make the {n} {v}",
        n=name_of(writer, change.trait), v=change.said,
    )  # fmt: skip


def _follow_up(writer: Writer) -> str:
    return re.sub("^-", " -", writer.say(*_FOLLOW_UP))
