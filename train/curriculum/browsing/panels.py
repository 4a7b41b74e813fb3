"""Menus, trees, tabs and accordions: a target is named with its path, or hides behind one of several panels."""

from collections.abc import Sequence
from html import escape

from train.curriculum.assets import mostly_unseen
from train.curriculum.browsing.scene import (
    CLICK,
    Maker,
    Scene,
    bullets,
    click,
    finish,
    give_up,
    link,
    row,
    tag,
)
from train.curriculum.lesson import Lesson, Move, Page, Stage
from train.curriculum.site import Site

Path = tuple[str, ...]
# What people call a branch and a leaf.
_NOUNS = {
    "menu": ("menu", "(item|entry|option|command)"),
    "tree": ("(folder|branch|group)", "(item|file|entry|node)"),
    "tabs": ("tab", "link"),
    "accordion": ("(section|panel)", "link"),
}


class Panels(Scene):
    lessons = 10

    def __init__(self, site: Site) -> None:
        super().__init__(site)
        rng = self.rng
        self._kind = rng.choice(["menu", "menu", "tree", "tabs", "tabs", "accordion"])
        self._aria, self._prose = rng.random() < 0.7, rng.random() < 0.5
        self._upright, self._native = rng.random() < 0.4, rng.random() < 0.3
        self._hover_only = self._kind == "menu" and rng.random() < 0.2
        self._plain_leaf = rng.choice(["a", "a", "span"])
        self._asks: dict[str, list[str]] = {}
        self._children: dict[Path, list[str]] = {}
        self._spare = self.labels(70)
        self._grow()
        self._first: Path = (self._children[()][0],) if self._kind == "tabs" else ()
        self._leaves = [
            (*p, n) for p, names in self._children.items() for n in names if (*p, n) not in self._children
        ]
        self._filler = {leaf: self.faker.sentence(rng.randint(3, 9)) for leaf in self._leaves}

    def _grow(self) -> None:
        rng, nests = self.rng, self._kind in ("menu", "tree")
        count = rng.randint(2 if self._kind == "tabs" else 1, 4)
        heads = self._take(count)
        if rng.random() < 0.25 and not nests:
            shape = self.say("(Tab|Part|Section|Step|Group|Panel|Volume) (|No. |#){{}}")
            heads = [shape.format(number + 1) for number in range(count)]
        groups = {head: self._take(rng.randint(2, 5)) for head in heads}
        if rng.random() < 0.25:
            chapters = rng.choice(mostly_unseen("manuals*"))["chapters"][:count]
            groups = {c["title"]: [page["title"] for page in c["pages"]] for c in chapters}
            self._asks = {page["title"]: page["asks"] for c in chapters for page in c["pages"]}
        self._children = {(): list(groups), **{(head,): names for head, names in groups.items()}}
        if nests:
            for name in self._take(rng.randint(0, 3)):
                self._children[()].insert(rng.randint(0, count), name)
            for head in rng.sample(list(groups), min(len(groups), rng.randint(0, 2))):
                self._children[head, rng.choice(groups[head])] = self._take(rng.randint(2, 4))

    def _take(self, count: int) -> list[str]:
        return [self._spare.pop() for _ in range(count)]

    def makers(self) -> Sequence[tuple[float, Maker]]:
        return [(8, self._by_path), (8, self._hunt), (5 if self._kind == "tabs" else 1.5, self._only_open)]

    def _by_path(self) -> Lesson | None:
        *above, name = self.rng.choice(self._leaves)
        if not above:
            return None
        absent = self.rng.random() < 0.1
        name = self._absent(name) if absent else name
        parts = [self.writer.named(part) for part in (*above, name)]
        branch, leaf = _NOUNS[self._kind]
        task = self.say(
            f"({CLICK}|open|go to) {{path}}",
            f"{CLICK} ({{n}}|the {{n}} {leaf}) (in|under|from) ({{inside}}|the {{inside}} {branch})",
            f"(in|under|from) the {{inside}} {branch}, {CLICK} {{n}}",
            f"(open|go to|{'switch to' if self._kind == 'tabs' else 'expand'}) {{steps}}(,| and|, then) {CLICK} {{n}}",
            path=self.rng.choice([" > ", " > ", ">", " → ", " / ", " -> "]).join([*above, name]),
            inside=" > ".join(parts[:-1]), steps=", then ".join(parts[:-1]), n=parts[-1],
        )  # fmt: skip
        hover = self._kind == "menu" and self.rng.random() < 0.15
        if hover:
            task = self.say(
                f"(hover over|point at|mouse over) {{s}} and {CLICK} {{n}}",
                s=", then ".join(parts[:-1]),
                n=parts[-1],
            )
        stages, opened = [], self._first
        for depth in range(1, len(above) + 1):
            if (path := tuple(above[:depth])) != opened:
                stages += self._opening(opened, path, hover=hover)
                opened = path
        return Lesson(task, stages + self._ending(opened, None if absent else name))

    def _hunt(self) -> Lesson:
        target = self.rng.choice(self._leaves)
        absent = self.rng.random() < 0.12
        name = self._absent(target[-1]) if absent else target[-1]
        branch, leaf = _NOUNS[self._kind]
        task = self.say(
            f"{CLICK} ({{n}}|the {{n}} {leaf})",
            f"(find|locate|look for) ({{n}}|the {leaf} (named|called|) {{n}}) and (click|open|select) it",
            f"(look through|go through|check|explore) each {branch} (to find|for) {{n}}(,| and) (click|open) it",
            f"{CLICK} {{n}}, whichever {branch} it is in",
            f"(some|one) {branch} (has|holds|hides) {{n}}(:|;|,) (click|open) it",
            n=self.writer.named(name),
        )
        if name in self._asks and self.rng.random() < 0.5:
            task = self.say(
                "(open|find|go to) the (page|entry|link) about {a}", a=self.rng.choice(self._asks[name])
            )
        stages, opened, tried = [], self._first, {(), self._first}
        while absent or target[:-1] != opened[: len(target) - 1]:
            # Deepest first, since opening another branch closes this one.
            untried = [p for p in self._children if p not in tried and p[:-1] == opened[: len(p) - 1]]
            if not untried:
                break
            untried = [path for path in untried if len(path) == max(map(len, untried))]
            path = untried[0] if self.rng.random() < 0.75 else self.rng.choice(untried)
            stages += self._opening(opened, path, [other for other in untried if other != path])
            opened = path
            tried.add(path)
        ending = self._ending(opened, None) if absent else self._ending(opened, name, target[:-1])
        return Lesson(task, stages + ending)

    def _only_open(self) -> Lesson | None:
        heads = [path for path in self._children if len(path) == 1]
        path = self.rng.choice(heads)
        if path == self._first:
            return None
        verb = (
            "(switch to|open|go to|click|show|select)"
            if self._kind == "tabs"
            else "(open|expand|unfold|show)"
        )
        branch = _NOUNS[self._kind][0]
        task = self.say(f"{verb} (the {{n}} {branch}|{{n}})", n=self.writer.named(path[0]))
        if len(heads) == len(self._children[()]) > 1 and self.rng.random() < 0.3:
            task = self.say(f"{verb} the {{p}} {branch}", p=self.place(heads.index(path), len(heads)))
        return Lesson(task, [*self._opening(self._first, path), finish(self._state(path))])

    def _absent(self, name: str) -> str:
        near = self.say("({n} {w}|{W} {n})", n=name, w=self.faker.word(), W=self.writer.words(1))
        return self.rng.choice([near, *self.rng.sample(self._spare, 2)])

    def _opening(
        self, opened: Path, path: Path, others: Sequence[Path] = (), hover: bool = False
    ) -> list[Stage]:
        page, key = self._state(opened), _key(path)
        if hover or (self._hover_only and opened):
            return [Stage(page, exits=[Move("hover", key)], also=[Move("hover", _key(p)) for p in others])]
        also = [Move("click", _key(other)) for other in others]
        if self._hover_only:
            return [click(page, key, also), Stage(page, exits=[Move("hover", key)])]
        if self._kind == "menu" and len(path) > 1:
            return [Stage(page, exits=[Move("hover", key), Move("click", key)], also=also)]
        return [click(page, key, also)]

    def _ending(self, opened: Path, name: str | None, above: Path | None = None) -> list[Stage]:
        page = self._state(opened)
        if name is None:
            return [give_up(page)]
        left = self._state(self._first) if self._kind == "menu" else page
        return [click(page, _key((*(opened if above is None else above), name))), self.after(left, name)]

    def _state(self, opened: Path) -> Page:
        draw = {"tabs": self._tabs, "accordion": self._accordion}.get(self._kind, self._nested)
        return self.show(draw(opened))

    def _nested(self, opened: Path, above: Path = ()) -> str:
        role = f'role="{"menuitem" if self._kind == "menu" else "treeitem"}" tabindex="0"' * self._aria
        items = []
        for name in self._children[above]:
            path = (*above, name)
            is_branch, is_open = path in self._children, path == opened[: len(path)]
            state = f' aria-expanded="{str(is_open).lower()}"' * (is_branch and self._aria)
            mark = ("▾ " if is_open else "▸ ") * (is_branch and not self._aria)
            item = tag("span", _key(path), mark + escape(name), f'style="cursor:pointer" {role}{state}')
            items.append(item + (self._nested(opened, path) if is_open else ""))
        if self._kind == "menu" and not above and not self._upright:
            return row([f'<div style="align-self:start">{item}</div>' for item in items], "nav")
        return bullets(items)

    def _tabs(self, opened: Path) -> str:
        heads = []
        for name in self._children[()]:
            chosen = (name,) == opened
            aria = f'role="tab" aria-selected="{str(chosen).lower()}"'
            heads.append(link(_key((name,)), name, aria if self._aria else 'class="active"' * chosen))
        return row(heads, attributes='role="tablist"' * self._aria) + self._panel(opened)

    def _accordion(self, opened: Path) -> str:
        parts = []
        for name in self._children[()]:
            is_open, key = (name,) == opened, _key((name,))
            panel = self._panel((name,)) * is_open
            if self._native:
                parts.append(
                    f"<details{' open' * is_open}>{tag('summary', key, escape(name))}{panel}</details>"
                )
            else:
                state = f'aria-expanded="{str(is_open).lower()}"' * self._aria
                parts.append(f"<h3>{tag('button', key, escape(name), state)}</h3>{panel}")
        return "".join(parts)

    def _panel(self, path: Path) -> str:
        style = 'href="#"' if self._plain_leaf == "a" else 'style="cursor:pointer;text-decoration:underline"'
        leaves = [(*path, name) for name in self._children[path]]
        links = {leaf: tag(self._plain_leaf, _key(leaf), escape(leaf[-1]), style) for leaf in leaves}
        if self._prose:
            return f"<p>{' '.join(f'{self._filler[leaf]} {markup}' for leaf, markup in links.items())}</p>"
        return bullets(list(links.values()))


def _key(path: Path) -> str:
    return "panel " + ">".join(path)
