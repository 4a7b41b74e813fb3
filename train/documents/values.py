"""Made-up labels and values, written as one country writes them."""

import random
import string
from datetime import date, timedelta
from functools import cache
from pathlib import Path

import yaml
from babel.dates import format_date
from faker import Faker

from train.documents.paper import Said
from vlagent.documents.extraction.glossary import TERMS

LANGUAGES = ("en", "de", "fr", "nl", "ko")
WORDS = yaml.safe_load(Path(__file__).with_name("terms.yaml").read_bytes())
# A country's Faker locale, its marks of money, its thousands and decimal marks, and its dates.
_DAY_FIRST = ["dd/MM/yyyy", "dd/MM/yy", "dd-MM-yyyy", "d MMM yyyy", "d MMMM yyyy", "dd-MMM-yy", "yyyy-MM-dd"]
_MONTH_FIRST = ["MM/dd/yyyy", "M/d/yy", "MMMM d, yyyy", "MMM d, yyyy", "yyyy-MM-dd"]
_YEAR_FIRST = ["yyyy-MM-dd", "yyyy.MM.dd", "yyyy년 M월 d일", "yyyy/MM/dd"]
_CODES = "##### | ######## | ??-##### | 20##-#### | ??###### | ???/20##/### | ?#### | 00#### | ????#### | ###"
_COUNTRIES = {
    "en": [
        ("en_US", ["${}", "USD {}", "$ {}"], ",.", _MONTH_FIRST),
        ("en_GB", ["£{}", "{} GBP", "€{}"], ",.", _DAY_FIRST),
        ("en_IN", ["Rs {}", "INR {}"], ",.", _DAY_FIRST),
        ("en_AU", ["${}", "AUD {}"], ",.", _DAY_FIRST),
        ("id_ID", ["Rp {}", "RM{}", "RM {}", "S${}"], ",.", _DAY_FIRST),
    ],
    "de": [("de_DE", ["{} €", "{} EUR", "EUR {}"], ".,", ["dd.MM.yyyy", "dd.MM.yy", "d. MMMM yyyy"])],
    "fr": [("fr_FR", ["{} €", "{} EUR"], " ,", ["dd/MM/yyyy", "d MMMM yyyy", "d MMM yyyy"])],
    "nl": [("nl_NL", ["€ {}", "EUR {}"], ".,", ["dd-MM-yyyy", "d MMMM yyyy", "d-M-yyyy"])],
    "ko": [("ko_KR", ["{}원", "{} 원", "KRW {}"], ",.", _YEAR_FIRST)],
}  # fmt: skip
_POOL = 60  # values of a kind in a country: each new text costs a pass of the sentence encoder


def by_language(line: str) -> dict[str, list[str]]:
    return {language: part.split(" | ") for language, part in zip(LANGUAGES, line.split("; "), strict=True)}


OTHER_KINDS = {f"other {n}": line.split("; ")[0] for n, line in enumerate(WORDS["fields"])}
UNLISTED = {concept: by_language(line) for concept, line in WORDS["unlisted"].items()}
LABELS = TERMS | {f"other {n}": by_language(line.split("; ", 1)[1]) for n, line in enumerate(WORDS["fields"])}


@cache
def _pool(locale: str, method: str) -> list[str]:
    faker = Faker(locale)
    faker.seed_instance(0)
    return [str(getattr(faker, method)()) for _ in range(_POOL)]


class Values:
    def __init__(self, rng: random.Random, language: str) -> None:
        self.rng, self.language = rng, language
        self.locale, marks, self._separators, patterns = rng.choice(_COUNTRIES[language])
        self.mark, self._pattern = rng.choice(marks), rng.choice(patterns)
        self.currency = self.mark.format("").strip()
        self.digits = 0 if language == "ko" or (self.locale == "en_IN" and self.chance(0.4)) else 2
        self.today = date(2012, 1, 1) + timedelta(rng.randrange(5500))

    def chance(self, probability: float) -> bool:
        return self.rng.random() < probability

    def fake(self, method: str) -> str:
        return self.rng.choice(_pool(self.locale, method))

    def pick(self, words: str) -> str:
        return self.rng.choice(words.split(" | "))

    def label(self, concept: str) -> str:
        source = UNLISTED[concept] if concept in UNLISTED and self.chance(0.2) else LABELS[concept]
        terms = source.get(self.language) or source["en"]
        return terms[0] if self.chance(0.25) else self.rng.choice(terms)

    def day(self, offset: int = 0) -> Said:
        day = self.today + timedelta(offset)
        return Said(day.isoformat(), format_date(day, self._pattern, self.language), "date")

    def number(self, value: float, digits: int) -> Said:
        text = f"{value:,.{digits}f}".translate(str.maketrans(",.", self._separators))
        return Said(round(value, digits), text, "number")

    def money(self, value: float, marked: bool = True) -> Said:
        said = self.number(value, self.digits)
        return said._replace(text=self.mark.format(said.text)) if marked else said

    def price(self, most: float = 3) -> float:
        value = 10 ** self.rng.uniform(0, most)
        return (
            round(value * 10) * 100
            if self.language == "ko"
            else round(value, self.rng.choice([0, 1, self.digits]) if self.digits else 0)
        )

    def code(self, patterns: str = _CODES) -> str:
        fills = {"#": string.digits, "?": string.ascii_uppercase}
        return "".join(self.rng.choice(fills.get(letter, letter)) for letter in self.pick(patterns))

    def company(self) -> str:
        if self.chance(0.2):
            return self.fake("company")
        words = [self.code("??? | ?? | ? & ? | ?.?.?.")] * self.chance(0.2) + [self.fake("last_name")]
        words += [self.pick(" | & ") + self.fake("first_name")] * self.chance(0.35)
        words += [self.pick(WORDS["trades"]) for _ in range(self.rng.choice([0, 1, 1, 1, 2]))]
        words += [
            self.pick(f"({self.fake('city')}) | ({self.code('? | ??')}) | {self.fake('city')}")
        ] * self.chance(0.15)
        return " ".join(words + [self.pick(WORDS["legal_forms"][self.language])] * self.chance(0.65))

    def address(self) -> list[str]:
        """Its lines."""
        street, postcode, city = (
            self.fake("street_address").replace("\n", ", "),
            self.fake("postcode"),
            self.fake("city"),
        )
        if self.language == "ko":
            return [self.fake("address")] if self.chance(0.6) else [city, street]
        if self.language != "en":
            return [street, f"{postcode} {city}", *[self.fake("current_country")] * self.chance(0.2)]
        if self.locale == "id_ID":
            house = f"{self.pick('No. | No | Lot | Unit | Lot No.:')} {self.rng.randrange(1, 200)}"
            road = f"{self.pick('Jalan | Jln | Jl.')} {self.fake('last_name')} {self.code('# | #/## | ##')}"
            street = f"{house}, {road}"
        unit = self.pick("Unit | Suite | Lot | Level | Floor | Shop No. : | Unit:")
        unit += f" {self.code('# | ## | ?-##')}"
        inside = f"{unit}, {self.fake('last_name')} {self.pick('Mall | Plaza | Building | House | Centre')}"
        region = self.fake("administrative_unit")
        state = self.code("??")
        town = self.pick(
            f"{city}, {state} {postcode} | {city} {postcode} | "
            f"{postcode} {city}, {region} | {postcode} {city}"
        )
        lines = [
            *[inside] * self.chance(0.3),
            street,
            *[f"{self.fake('last_name')} {self.fake('first_name')}"] * self.chance(0.3),
            town,
        ]
        lines += [self.pick(f"{region} | {self.fake('current_country')}")] * self.chance(0.3)
        return (
            [f"{line}," for line in lines[:-1]] + [lines[-1] + "." * self.chance(0.5)]
            if self.chance(0.4)
            else lines
        )

    def of(self, concept: str) -> Said:
        """A value for a field."""
        kind, rng = OTHER_KINDS.get(concept, concept), self.rng
        if kind == "day" or kind.endswith("date"):
            reach = {"date": (0, 1), "due_date": (7, 60), "day": (-3000, 900)}.get(kind, (-20, 0))
            return self.day(rng.randrange(*reach))
        if kind == "money":
            return self.money(self.price(4.5), self.chance(0.8))
        if kind in ("small", "measure", "percent"):
            digits = rng.choice([0, 1]) if kind != "small" else 0
            said = self.number(rng.uniform(1, 9000 if kind == "measure" else 40), digits)
            unit = {"small": "", "percent": self.pick("% |  %"), "measure": self.pick(" kg |  km |  kWh | ")}[
                kind
            ]
            return said._replace(text=said.text + unit)
        text = self._text(kind)
        return Said(text, text)

    def _text(self, kind: str) -> str:
        methods = {
            "person": "name",
            "name": "name",
            "staff": "first_name",
            "first": "first_name",
            "last": "last_name",
            "job": "job",
            "city": "city",
            "country": "country",
            "colour": "color_name",
            "postcode": "postcode",
            "phone": "phone_number",
            "fax": "phone_number",
            "email": "company_email",
        }
        codes = {
            "tax_id": "??######### | ############ | ###-##-##### | ??#########?## | ?? ### #### ##",
            "registration": "######-? | ######## | ### ### ### #####",
            "bic": "???????? | ??????##XXX",
            "iban": "??## #### #### #### #### ## | ??##????########## | ??## ???? #### #### ##"
            " | ###-######-##",
            "time": "1#:3# | 0#:2#:1# | #:4# PM",
        }
        if kind in methods:
            return self.fake(methods[kind])
        match kind:
            case "company":
                return self.company()
            case "place" | "address":
                return self.pick("\n | , ").join(line.rstrip(",") for line in self.address())
            case "website":
                return f"www.{self.fake('domain_name')}"
            case "currency":
                return self.pick("EUR | USD | GBP | KRW")
            case "payment_method":
                return self.label("paid")
            case "terms":
                return self.pick("Net 30 | 14 days | 30 Tage netto | Due on receipt | 30 jours")
            case "choice":
                return self.pick(WORDS["choices"][self.language])
            case "words" | "subject":
                return self.pick(WORDS["goods"][self.language]) + f" {self.fake('word')}" * self.chance(0.5)
        return self.code(codes[kind]) if kind in codes else self.code()

    def small_print(self) -> str:
        line = self.rng.choice(WORDS["small_print"][self.language])
        return line.format(
            n=self.pick("7 | 14 | 21"), day=self.day(40).text, money=self.money(self.price()).text
        )
