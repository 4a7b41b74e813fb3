"""A shop: its catalogue, a product's page, the cart and the checkout."""

from dataclasses import replace
from html import escape

from train.curriculum.assets import words
from train.curriculum.lesson import Lesson, Move, Page, Stage
from train.curriculum.office.app import link
from train.curriculum.office.wording import request
from train.curriculum.site import Site, changed
from train.curriculum.widgets import Field, table


class Shop:
    def __init__(self, site: Site) -> None:
        self.site, self.writer, self.rng = site, site.writer, site.rng
        rng, say = site.rng, site.writer.say
        named = rng.choice(
            [kind["named"] for kind in words("kinds") if {"price", "available"} <= {*kind["traits"]}]
        )
        self.unsold, *names = dict.fromkeys(site.writer.value(named) for _ in range(rng.choice([6, 9, 12])))
        self.prices = dict(zip(names, rng.sample(range(200, 9000), len(names)), strict=True))
        self.cart = say("(cart|cart|basket|bag)")
        self._add = say("(Add to {c}|Add to {c}|Add|Buy)", c=self.cart)
        self._in_rows = rng.random() < 0.5
        self._count = Field(say("(Quantity|Qty|Amount|How many)"), rng.choice(["text", "number"]), value="1")
        self._size = Field(
            "Size", rng.choice(["select", "radio"]), ["Small", "Medium", "Large"], value="Small"
        )
        self._code = Field(say("(Coupon|Promo code|Discount code|Voucher)"))
        self._featured, self._chosen = rng.choice(names), names[:3]
        remove, cards = say("(Remove|Delete|Remove item)"), rng.random() < 0.5
        top = link(self.cart.capitalize(), "cart")
        rows = [
            [link(name, f"open {name}"), self._price(name), *self._buying(name) * self._in_rows]
            for name in names
        ]
        self.catalogue = site.page(say("(Shop|Catalogue|Our range)"), top, table([], rows, cards))
        form = self._size.html(site.layout) + "".join(self._buying(self._featured))
        self.product = site.page(self._featured, top, self._price(self._featured), f"<form>{form}</form>")
        rows = [
            [escape(name), self._price(name), self._quantity(name), link(remove, f"remove {name}", "button")]
            for name in self._chosen
        ]
        self.basket = site.page(
            f"Your {self.cart}",
            f"<form>{table(['Item', 'Price', self._count.label, ''], rows)}{link('Update', 'update', 'submit')}</form>",
            f"<form>{self._code.html(site.layout)}{link(say('(Apply|Redeem)'), 'redeem', 'submit')}</form>",
            link(say("(Checkout|Go to checkout|Proceed to payment)"), "checkout", "button"),
        )
        self._buyer = [Field("Full name", makes="name"), Field("Address", makes="street_address")]
        form = "".join(field.html(site.layout) for field in self._buyer)
        self.checkout = site.page("Checkout", f"<form>{form}{link('Place order', 'order', 'submit')}</form>")

    def buy(self) -> Lesson:
        rng, writer = self.rng, self.writer
        on_page = not self._in_rows or rng.random() < 0.25
        name = self._featured if on_page else rng.choice(list(self.prices))
        name = self.unsold if rng.random() < 0.15 else name
        count, size = str(rng.choice([1, 1, 2, 3, 4, 12])), rng.choice(["Medium", "Large"]) * on_page
        size *= rng.random() < 0.5
        wanted = writer.say(
            "(the|one|) {p}" if count == "1" else "{n} (of|of the|x|units of|) {p}",
            n=count,
            p=writer.quoted(name),
        )
        wanted += f" in {size.lower()}" * bool(size)
        task = writer.say(
            "(add|put) {w} (to|in) (the|my) {c}",
            "I (want|need|would like) {w} in my {c}",
            w=wanted,
            c=self.cart,
        )
        if name == self.unsold:
            return Lesson(request(writer, task), [Stage(self.catalogue, exits=[Move("give_up")])])
        through = not self._in_rows or bool(size)
        page = self.product if through else self.catalogue
        moves = self._typing(name, count) + self._size.moves(size or self._size.value)
        stages = [Stage(self.catalogue, exits=[Move("click", f"open {name}")])] * through
        stages += [
            Stage(page, moves, [Move("click", f"buy {name}")]),
            Stage(_noted(page, f"Added to your {self.cart}.")),
        ]
        return Lesson(request(writer, task), stages, stays=True)

    def change_cart(self) -> Lesson:
        rng, writer = self.rng, self.writer
        name, count, code = (
            rng.choice(self._chosen),
            str(rng.randint(2, 15)),
            writer.value("(SAVE|WELCOME|FALL)%#"),
        )
        task, moves, key = rng.choice([
            ("(remove|take|delete) {p} (from|out of) (the|my) {c}", [], f"remove {name}"),
            ("I (no longer want|changed my mind about) the {p} in my {c}", [], f"remove {name}"),
            ("(change|set) the (quantity|number) of {p} in (the|my) {c} to {n}", self._typing(name, count), "update"),
            ("I (want|need) {n} of {p}, not one. Update my {c}", self._typing(name, count), "update"),
            ("(use|apply|redeem) the (code|coupon|voucher) {code} (on|in) my {c}", self._code.moves(code), "redeem"),
        ])  # fmt: skip
        task = writer.say(task, p=writer.quoted(name), c=self.cart, n=count, code=writer.quoted(code))
        stages = [*self._to_cart(), Stage(self.basket, moves, [Move("click", key)])]
        then = self.basket
        if key == "update":
            then = changed(then, self._quantity(name), self._quantity(name, count))
        elif not moves:
            row = next(row for row in then.html.split("<tr>") if f'remove {escape(name)}"' in row)
            then = changed(then, "<tr>" + row.partition("</tr>")[0] + "</tr>", "")
        return Lesson(
            request(writer, task), [*stages, Stage(_noted(then, f"Your {self.cart} is updated."))], stays=True
        )

    def check_out(self) -> Lesson:
        values = [self.writer.value(field.makes) for field in self._buyer]
        task = self.writer.say(
            "(check out|place the order|order what is in my {c}) (as|for) {who}, (shipping|delivering) to {where}",
            "(check out|complete my order) and (send|ship) it to {who} at {where}",
            c=self.cart, who=self.writer.quoted(values[0]), where=self.writer.quoted(values[1]),
        )  # fmt: skip
        moves = [
            move for field, value in zip(self._buyer, values, strict=True) for move in field.moves(value)
        ]
        stages = [
            *self._to_cart(),
            Stage(self.basket, exits=[Move("click", "checkout")]),
            Stage(self.checkout, moves, [Move("click", "order")]),
            Stage(_noted(self.catalogue, "Thank you for your order.")),
        ]
        return Lesson(request(self.writer, task), stages, stays=True)

    def _to_cart(self) -> list[Stage]:
        return [Stage(self.catalogue, exits=[Move("click", "cart")])] * (self.rng.random() < 0.5)

    def _price(self, name: str) -> str:
        return f"${self.prices[name] / 100:.2f}"

    def _buying(self, name: str) -> list[str]:
        return [self._quantity(name), link(self._add, f"buy {name}", "submit")]

    def _quantity(self, name: str, count: str = "1") -> str:
        box = self._count
        return f'<input type="{box.kind}" aria-label="{box.label}" value="{count}" data-key="count {escape(name)}">'

    def _typing(self, name: str, count: str) -> list[Move]:
        return [replace(move, key=f"count {name}") for move in self._count.moves(count)]


def _noted(page: Page, message: str) -> Page:
    return changed(page, "<h2>", f'<p role="status">{message}</p><h2>')
