"""Writes questions about charts, each with the query that answers it.

In a template, `@row:1` is a row's label that belongs to the first term, `@series:2` a series of the second,
`@colour:12` a colour of both and `@year:` a year of neither. `~` is a phrase about the chart's subject.
"""

import random
import re
from dataclasses import replace
from pathlib import Path

import yaml

from train.curriculum.phrases import Writer
from vlagent.documents.charts.queries.chooser import vocabulary
from vlagent.documents.charts.queries.mentions import Token, words_of
from vlagent.documents.charts.queries.query import Query, Term

GRAMMAR = yaml.safe_load(Path(__file__).with_name("questions.yaml").read_text(encoding="utf-8"))
COUNTS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
PLACES = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")
SHORT_PLACES = ("1st", "2nd", "3rd", "4th", "5th", "6th", "7th", "8th", "9th", "10th")


class Asker:
    def __init__(self, seed: int) -> None:
        self.rng = random.Random(seed)
        self.writer = Writer(self.rng)
        fake = self.writer.faker
        tokenizer, _ = vocabulary()
        taken = set(words_of(yaml.safe_dump(GRAMMAR))) | {*COUNTS, *PLACES}
        common = (tokenizer.id_to_token(index) or "" for index in range(2100, 16000))
        self.words = [word for word in common if word.isalpha() and word not in taken and word[-3:] != "est"]
        makers = (
            fake.country,
            fake.city,
            fake.company,
            fake.name,
            fake.job,
            fake.month_name,
            fake.year,
            fake.year,
        )
        self.names = [maker() for maker in makers for _ in range(150)]

    def ask(self) -> tuple[list[Token], list[str], Query]:
        """The tokens, the terms to which each belongs, and the query without its tokens."""
        rule = self._choice(GRAMMAR["questions"])
        text, first = self._term(self.rng.choice(rule["say"]), rule.get("first", {}), "1")
        text, second = self._term(text, rule.get("second", {}), "2")
        owned = [
            pair for part in self._expanded(f"<before> {text} <after>").split() for pair in self._tokens(part)
        ]
        return [token for token, _ in owned], [owner for _, owner in owned], Query(rule["is"], first, second)

    def _choice(self, rules: list[dict]) -> dict:
        return self.rng.choices(rules, [rule.get("weight", 1) for rule in rules])[0]

    def _term(self, text: str, fields: dict, side: str) -> tuple[str, Term]:
        """Fill `$1` or `$2` with a phrase for a number, and `#1` or `%1` with a count or a place."""
        if f"${side}" in text:
            rule = self._choice(GRAMMAR["terms"])
            phrase = self._expanded(self.rng.choice(rule["say"])).replace(":1", f":{side}")
            text = text.replace(f"${side}", phrase.replace("#1", f"#{side}").replace("%1", f"%{side}"))
            fields = rule.get("first", {})
        term = Term(**fields)
        if f"[{side}]" in text:
            rule = self._choice(GRAMMAR["spans"])
            phrase = self.rng.choice(rule["say"]).replace(":1", f":{side}")
            text = text.replace(f"[{side}]", phrase)
            term = replace(term, span=rule["is"])
        count = self.rng.choices(range(2, 11), [40, 30, 10, 10, 2, 2, 2, 2, 3])[0]
        if f"#{side}" in text:
            word = self.rng.choice([COUNTS[count - 1], COUNTS[count - 1], f"={count}"])
            return text.replace(f"#{side}", word), replace(term, count=count)
        if f"%{side}" in text:
            word = self.rng.choice([PLACES, PLACES, SHORT_PLACES])[count - 1]
            return text.replace(f"%{side}", word), replace(term, count=count, only_last=True)
        return text, term

    def _expanded(self, text: str) -> str:
        text = self.writer.say(f"({text}|{text})")
        return re.sub(r"<(\w+)>", lambda name: self._expanded(GRAMMAR["phrases"][name[1]]), text)

    def _tokens(self, part: str) -> list[tuple[Token, str]]:
        rng = self.rng
        if part == "~":
            return [pair for word in self._expanded("<subject>").split() for pair in self._tokens(word)]
        if part == "?":  # any word, which may also chance to be in a label
            word = rng.choice(self.words)
            return [
                (
                    Token((word,), rng.choice(["row", "series"]), partial=True)
                    if rng.random() < 0.03
                    else Token((word,)),
                    "",
                )
            ]
        if part.startswith("="):
            return [(Token((part[1:],), "number"), "")]
        if not part.startswith("@"):
            if rng.random() < 0.012:  # a label such as `Total` or `More`, which is not meant here
                return [(Token((part,), rng.choice(["row", "series"]), partial=rng.random() < 0.6), "")]
            return [] if part in GRAMMAR["droppable"] and rng.random() < 0.15 else [(Token((part,)), "")]
        kind, _, owner = part[1:].partition(":")
        if kind == "name":
            kind = rng.choice(["row", "row", "series"])
        if kind in ("row", "series"):
            odd = [rng.choice(GRAMMAR["odd labels"]), " ".join(rng.sample(self.words, rng.randint(1, 2)))]
            name = rng.choices([rng.choice(self.names), *odd], [5, 1, 4])[0]
            return [(Token(tuple(words_of(name)), kind, partial=rng.random() < 0.25), owner)]  # type: ignore[arg-type]
        words = self._expanded("<shade>").split() if kind == "colour" else [str(rng.randint(1, 40))]
        return [(Token(tuple(words), kind), owner)]  # type: ignore[arg-type]
