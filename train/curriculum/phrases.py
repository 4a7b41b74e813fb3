"""Varied wording and made-up values."""

import re
from collections.abc import Sequence
from random import Random

from faker import Faker

_CHOICE = re.compile(r"\(([^()]*\|[^()]*)\)")


class Writer:
    def __init__(self, rng: Random) -> None:
        self.rng = rng
        self.faker = Faker(["en_US"], use_weighting=False)
        self.faker.seed_instance(rng.random())
        self._abroad = Faker(["ko_KR", "de_DE", "fr_FR", "ru_RU"], use_weighting=False)
        self._abroad.seed_instance(rng.random())
        self.quotes = "{}"

    def new_task(self) -> None:
        """One person quotes the same way throughout a task."""
        self.quotes = self.rng.choices(["{}", '"{}"', "'{}'", "“{}”"], [55, 32, 11, 2])[0]

    def say(self, *templates: str, **values: str) -> str:
        """Pick a template, then one side of each `(a|b)`, then fill in the values."""
        text = self.rng.choice(templates)
        while _CHOICE.search(text):
            text = _CHOICE.sub(lambda match: self.rng.choice(match[1].split("|")), text)
        return " ".join(text.split()).format(**values)

    def quoted(self, value: str) -> str:
        plain = value.startswith("{") or (value.isdigit() and self.rng.random() < 0.6)
        return value if plain else self.quotes.format(value)

    def named(self, label: str) -> str:
        """A label as people repeat it: quoted, as printed, or in lower case."""
        label = label.rstrip(" :*")
        if self.rng.random() < 0.5 and self.quotes != "{}":
            return self.quotes.format(label)
        return label.lower() if self.rng.random() < 0.4 else label

    def listed(self, parts: Sequence[str]) -> str:
        if len(parts) < 2:
            return "".join(parts)
        return ", ".join(parts[:-1]) + self.rng.choice([" and ", " and ", ", and ", ", ", ", "]) + parts[-1]

    def in_turn(self, parts: Sequence[str]) -> str:
        text = parts[0]
        for index, part in enumerate(parts[1:], 2):
            last = [" and ", " and ", ", and ", " and then ", ". Finally "] if index == len(parts) else []
            joint = self.rng.choice([", ", ", ", ", then ", ". ", ". Then ", "; ", " and ", *last])
            text += joint + (upper_first(part) if joint == ". " else lower_first(part))
        return text

    def sentence(self, text: str) -> str:
        if self.rng.random() < 0.08 and not text.endswith("?") and not text.startswith("I"):
            text = self.say("(please|can you|I need you to|now|I want to) {text}", text=lower_first(text))
        text = upper_first(text) if self.rng.random() < 0.88 else text
        return text + "." if self.rng.random() < 0.45 and text[-1] not in "?." else text

    def value(self, kind: str | list[str]) -> str:
        """A value from a list, a Faker method's name or a bothify pattern, which may hold `(a|b)`."""
        if isinstance(kind, list):
            return self.rng.choice(kind)
        if kind == "name":  # Faker's own have titles, which no form asks for
            return f"{self.faker.first_name()} {self.faker.last_name()}"
        if _CHOICE.search(kind):
            return self.faker.bothify(self.say(kind))
        text = str(getattr(self.faker, kind)()) if kind.isidentifier() else self.faker.bothify(kind)
        if kind in ("sentence", "catch_phrase"):
            text = " ".join(text.rstrip(".").split()[: self.rng.randint(2, 7)])
        return text

    def unusual_value(self, is_date: bool) -> str:
        """Another way to write a date; otherwise a code, another script, or a sentence if it will be quoted."""
        if is_date:
            return self.faker.date(self.rng.choice(["%d %B %Y", "%B %d, %Y", "%d.%m.%Y", "%m/%d/%Y"]))
        values = [
            self.faker.bothify("??-###/#"),
            self.faker.timezone(),
            self._abroad.name(),
            self._abroad.city(),
        ]
        if self.quotes != "{}":
            values += [f"{self.words(5)}, and {self.words(6).lower()}{self.rng.choice('.!?')}"] * 3
        return self.rng.choice(values)

    def password(self) -> str:
        if self.rng.random() < 0.5:
            return self.say("(PW|PASSWORD|PASS|SECRET|APP_PASSWORD|ADMIN_PW|PWD|PIN)").join("{}")
        word = self.faker.word
        made = self.faker.password(self.rng.randint(5, 12), special_chars=self.rng.random() < 0.2)
        return self.rng.choice([made, f"{word()}{self.rng.randrange(999)}", f"{word()}-{word()}-7", word()])

    def words(self, most: int = 2) -> str:
        return " ".join(self.faker.words(self.rng.randint(1, most))).capitalize()


def lower_first(text: str) -> str:
    return text if re.match(r"I\b|.[A-Z]", text) else text[0].lower() + text[1:]


def upper_first(text: str) -> str:
    return text[0].upper() + text[1:]
