"""The parts that documents are made of: labelled values, parties, tables and sums."""

import textwrap
from collections.abc import Sequence

from train.documents.paper import Align, Paper, Said
from train.documents.values import OTHER_KINDS, WORDS, Values

Entry = tuple[str, str, Said]  # the field, its label and its value


class Writer:
    def __init__(self, paper: Paper, values: Values) -> None:
        self.paper, self.values, self.rng, self.chance = paper, values, values.rng, values.chance
        self.colon = self.rng.choice([":", ":", " :", "", ""])

    def some(self, **chances: float) -> list[str]:
        return [name for name, chance in chances.items() if self.chance(chance)]

    def anchor(self, *places: tuple[float, Align]) -> tuple[float, Align]:
        return self.rng.choice(places)

    def others(self, count: int, kinds: Sequence[str] = ()) -> list[str]:
        """Fields that the glossary lacks."""
        unused = [
            name
            for name, kind in OTHER_KINDS.items()
            if name not in self.paper.facts and (not kinds or kind in kinds)
        ]
        return self.rng.sample(unused, count)

    def entries(self, names: Sequence[str]) -> list[Entry]:
        facts = self.paper.facts
        return [(n, self.values.label(n), facts[n].said if n in facts else self.values.of(n)) for n in names]

    def entries_of(self, owner: str, names: Sequence[str]) -> list[Entry]:
        """Fields whose owner only a heading names, as in "tenant+phone"."""
        return [(f"{owner}+{name}", self.values.label(name), self.values.of(name)) for name in names]

    def pairs(self, entries: Sequence[Entry], left: float, right: float, style: str = "") -> None:
        """Labels with their values, in one of the ways that documents lay them out."""
        paper = self.paper
        style = style or self.values.pick("inline | inline | tab | tab | spread | flush | stacked | grid")
        if style in ("grid", "captions", "shared"):
            self._across(entries, left, right, style)
            return
        tab = max(
            (paper.measure(label) for _, label, _ in entries), default=0
        ) + paper.size * self.rng.uniform(2, 5)
        detached = style == "tab" and self.chance(0.3)
        for name, label, said in entries:
            if style == "inline":
                places = paper.line(left, f"{label}{self.colon or ':' * self.chance(0.5)} {said.text}")
            elif style == "stacked":
                paper.line(left, label + self.colon, scale=0.9)
                places = paper.line(left, said.text)
                paper.down(0.5)
            else:
                if style == "flush":
                    paper.put(left + tab - 1.5 * paper.size, label + self.colon, "right")
                else:
                    paper.put(left, label + self.colon * (not detached))
                if style == "tab" or "\n" in said.text:
                    places = paper.line(left + tab, ": " * detached + said.text)
                else:
                    places = paper.line(max(right, left + tab + paper.measure(said.text)), said.text, "right")
            paper.state(name, said, places, label)

    def _across(self, entries: Sequence[Entry], left: float, right: float, style: str) -> None:
        paper, x, top, bottom = self.paper, left, self.paper.y, self.paper.y
        for name, label, said in entries:
            lines = {
                "grid": [label, said.text],
                "captions": [said.text, label],
                "shared": [f"{label}: {said.text}"],
            }[style]
            width = max(paper.measure(part) for line in lines for part in line.split("\n"))
            if x > left and x + width > right:
                x, top = left, bottom + paper.size * (style != "shared")
            paper.y = top
            places = [paper.line(x, line, scale=0.85 if line == label else 1) for line in lines]
            paper.state(name, said, places[style == "grid"], label)
            x, bottom = (
                x + width + paper.size * self.rng.uniform(1.2 if style == "shared" else 2, 7),
                max(bottom, paper.y),
            )
        paper.y = bottom

    def party(
        self, role: str, x: float, align: Align = "left", labelled: bool = False, scale: float = 1
    ) -> None:
        """A name over an address."""
        paper, values = self.paper, self.values
        place = {"seller": "address", "buyer": "buyer_address"}.get(role, role)
        name = values.company() if role == "seller" or self.chance(0.6) else values.fake("name")
        name = paper.facts[role].value if role in paper.facts else name
        lead = f"{values.label(role)}: " if labelled and self.chance(0.25) else ""
        if labelled and not lead:
            paper.line(
                x, values.label(place if role == "buyer" and self.chance(0.2) else role) + self.colon, align
            )
        number = values.of("registration").text if role == "seller" and self.chance(0.35) else ""
        beside = bool(number) and self.chance(0.4)
        label = values.pick(f" |  | {values.label('registration')} | {values.label('registration')}:")
        registered = f"{label} {number}".strip()
        broken = len(name) > 18 and not beside and self.chance(0.25)
        shown = (
            textwrap.fill(name, int(len(name) * self.rng.uniform(0.6, 0.9)), break_long_words=False)
            if broken
            else name
        )
        places = paper.line(x, lead + shown + f" ({registered})" * beside, align, scale)
        if role != "ship_to":
            paper.state(role, Said(name, name), places)
        if number and not beside:
            places = paper.line(x, values.pick("({}) | {}").format(registered), align)
        if number:
            paper.state("registration", Said(number, number), places)
        if role == "seller" and self.chance(0.25):
            self.contacts(["tax_id"], x, align)
        paper.down(self.rng.choice([0, 0, 0, 0.6]))
        lines = values.address()
        if values.language != "ko" and self.chance(0.35):
            lines = textwrap.wrap(", ".join(line.rstrip(",") for line in lines), self.rng.randrange(28, 50))
        lead = f"{values.label('address')}: " * self.chance(0.5 if values.language == "ko" else 0.06)
        paper.state(
            place, Said(" ".join(lines), " ".join(lines)), paper.line(x, lead + "\n".join(lines), align)
        )
        if role == "seller":
            paper.unclear |= {"city", "postcode", "name"}
        elif role == "buyer" and self.chance(0.3):
            names = self.some(phone=0.5, email=0.5, tax_id=0.5)
            self.pairs(self.entries_of(role, names), x, x, "inline")
            paper.unclear |= set(names)

    def contacts(self, names: Sequence[str], x: float, align: Align) -> None:
        entries = self.entries(names)
        while entries:
            count = self.rng.choice([1, 1, 2])
            line, entries = entries[:count], entries[count:]
            parts = [
                said.text
                if name in ("email", "website") and self.chance(0.5)
                else f"{label}{self.colon} {said.text}"
                for name, label, said in line
            ]
            places = self.paper.line(x, self.values.pick("  |  / |  · ").join(parts), align)
            for name, label, said in line:
                self.paper.state(name, said, places, label)

    def table(self, left: float, right: float, count: int, narrow: bool) -> float:
        """Line items. Returns their sum."""
        paper, values = self.paper, self.values
        numbers = [*self.some(quantity=0.85, unit_price=0.6 if narrow else 0.85), "line_amount"]
        step = (right - left) * (0.2 if narrow else 0.17)
        places = {name: right - step * index for index, name in enumerate(reversed(numbers))}
        marked, wrapped = (
            self.chance(0.1 if narrow else 0.4),
            narrow and (len(numbers) > 2 or self.chance(0.3)),
        )
        flag = values.pick(" A |  S |  SR |  *") * (narrow and self.chance(0.4))
        if not narrow or self.chance(0.7):
            paper.put(left, values.label("description"))
            for name, x in places.items():
                paper.put(x, values.label(name)[: 7 if narrow else None], "right")
            paper.down(1.2)
        for _ in range(count):
            quantity, price = self.rng.choice([1, 1, 1, 2, 3, 5, 12]), values.price(1.7 if narrow else 3)
            cells = {
                "quantity": Said(quantity, str(quantity)),
                "unit_price": values.money(price, marked),
                "line_amount": values.money(quantity * price, marked),
            }
            description = values.pick(WORDS["goods"][values.language])
            paper.put(left, description)
            if wrapped:
                paper.down()
            for name, x in places.items():
                paper.put(x, cells[name].text + flag * (name == "line_amount"), "right")
            paper.items.append({"description": description} | {name: cells[name].value for name in numbers})
            paper.down()
        return sum(item["line_amount"] for item in paper.items)

    def sums(self, net: float, left: float, right: float, till: bool) -> None:
        paper, values, rate = self.paper, self.values, self.rng.choice([0, 5, 6, 6, 7, 10, 19, 20, 21])
        marked, included = self.chance(0.3 if till else 0.7), self.chance(0.5 if till else 0.1)
        unit = values.pick(f" ({values.currency}) |  {values.currency} | ....{values.currency}") * (
            not marked and self.chance(0.25)
        )
        lines: list[Entry] = []

        def add(name: str, amount: float, concept: str = "", suffix: str = "") -> None:
            label = values.label(concept or name) + suffix + unit
            lines.append(
                (name, label, values.money(amount, marked or (name == "total" and self.chance(0.3))))
            )

        if self.chance(0.3 * till):
            lines.append(("count", values.label("count"), values.number(len(paper.items), 0)))
        if self.chance(0.45 if included else 0.9):
            add("subtotal", net)
        total = net
        for name in self.some(discount=0.25, shipping=0.2 * (not till), service=0.15 * till):
            amount = round(net * self.rng.choice([0, 0.05, 0.1]), values.digits)
            total += -amount if name == "discount" else amount
            add(name, -amount if name == "discount" and amount and self.chance(0.6) else amount)
        tax = round(total * rate / (100 + rate * included), values.digits)
        percent = values.pick(f" {rate}% |  ({rate}%) |  @ {rate} %") * self.chance(0.6)
        if not included:
            total += tax
            add("tax", tax, suffix=percent)
        if till and values.digits and self.chance(0.45):
            rounded = round(total * 20) / 20
            if self.chance(0.7):
                add("before rounding", total, "total")
            add("rounding", rounded - total)
            total = rounded
        owed = self.chance(0.15)
        add("total", total, "balance" if owed else "total")
        paper.unclear |= {"balance"}
        if len(lines) > 2 and lines[-3][0] == "before rounding" and self.chance(0.15):
            lines[-1] = ("total", values.currency, lines[-1][2])
        if till and self.chance(0.9):
            note = 1000 if values.language == "ko" else self.rng.choice([5, 10, 50])
            given = total if self.chance(0.35) else (total // note + 1) * note
            add("paid", -given if self.chance(0.08) else given)
            if given > total or self.chance(0.5):
                add("change", given - total)
        elif not owed and self.chance(0.25):
            given = self.rng.choice([0, total, round(total / 3)])
            add("paid", given)
            add("balance", total - given)
            paper.unclear -= {"balance"}
        if included and self.chance(0.6):
            add("tax", tax, suffix=percent)
        if till and "discount" not in [name for name, _, _ in lines] and self.chance(0.15):
            add("discount", values.price(1))
        style = values.pick(
            "spread | spread | spread | spread | flush | flush | tab | inline" + " | grid" * (not till)
        )
        start = len(paper.texts)
        self.pairs(lines, left * (style != "grid") or 50, right, style)
        if self.chance(0.3):
            row = paper.facts["total"].places[0].baseline
            for text in paper.texts[start:]:
                text.size *= 1.15 if text.baseline == row else 1
        paper.unclear.add("tax_rate")
        if percent and "tax" in paper.facts and style != "grid":
            row = paper.facts["tax"].places[0].baseline
            paper.state(
                "tax_rate",
                Said(rate, f"{rate}%", "number"),
                [t for t in paper.texts[start:] if t.baseline == row],
            )
        if self.chance(0.5 if till else 0.12):
            self._tax_summary(20 if till else 50, right, rate, total, tax)

    def _tax_summary(self, left: float, right: float, rate: int, total: float, tax: float) -> None:
        paper, values = self.paper, self.values
        paper.down()
        columns = {values.pick("line_amount | subtotal"): total - tax, "tax": tax} | (
            {"total": total} if self.chance(0.3) else {}
        )
        first = [
            values.label("tax") + " summary" * (values.language == "en"),
            f"{values.pick('A | S | SR')} {rate}%",
        ]
        for row, label in enumerate(
            first
            + [values.label("line_amount" if self.chance(0.3) else "total").split()[0]] * self.chance(0.4)
        ):
            paper.put(left, label)
            for index, (name, amount) in enumerate(reversed(columns.items())):
                said = values.money(amount, False)
                text = paper.put(
                    right - index * (right - left) / 4, said.text if row else values.label(name)[:10], "right"
                )
                if row and name == "tax":
                    paper.state("tax", said, [text])
            paper.down()
        paper.unclear |= {"subtotal", "tax_rate"} - set(paper.facts)

    def prose(self, names: Sequence[str], left: float, width: int) -> None:
        """A paragraph that states some fields among other sentences."""
        entries = [entry for entry in self.entries(names) if "\n" not in entry[2].text]
        templates = WORDS["sentences"][self.values.language]
        sentences = [self.values.small_print() for _ in range(self.rng.randrange(2))]
        for _, label, said in entries:
            label = label if self.values.language == "de" else label.lower()
            sentences.append(
                self.rng.choice(templates).format(label=label, value=said.text.replace(" ", "\0"))
            )
        self.rng.shuffle(sentences)
        lines = textwrap.wrap(" ".join(sentences), width, break_on_hyphens=False, break_long_words=False)
        placed = [self.paper.line(left, line.replace("\0", " "))[0] for line in lines]
        for name, label, said in entries:
            self.paper.state(name, said, [t for t in placed if said.text.lower() in t.text.lower()], label)
        self.paper.down(0.7)
