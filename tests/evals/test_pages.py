import sys
from collections import Counter

import pytest

from tests.evals.policies import Scripted, call_on, finishes
from vlagent.core import Call, Target
from vlagent.errors import Stop, UsageError
from vlagent.evals.pages import sites
from vlagent.evals.pages.runs import open_site
from vlagent.evals.pages.suite import KINDS, SETS, load_suite


@pytest.mark.parametrize(("name", "sizes"), [("test", (40, 40, 10)), ("dev", (30, 30, 10))])
def test_the_sets_have_their_sizes_and_every_form_a_check(name, sizes):
    cases = [case for site in SETS[name] for case in load_suite(site).cases()]
    assert Counter(kind for kind, _, _ in cases) == dict(zip(KINDS, sizes, strict=True))
    assert all(form.row or form.url or form.shows for kind, _, form in cases if kind == "forms")


@pytest.mark.parametrize("site", [*SETS["test"], *SETS["dev"]])
@pytest.mark.slow
async def test_the_oracle_passes_and_then_doing_nothing_fails(site):
    """The last case of each kind; `vlagent eval pages --oracle` runs them all."""
    async with open_site(site) as runner:
        for kind in KINDS:
            *_, case = load_suite(site).cases([kind])
            solved = await runner.run(case, None)
            assert solved.passed, solved
            assert not (await runner.run(case, Scripted(finishes))).passed


async def test_a_first_call_needs_the_right_tool_element_and_text():
    def by_point(observation):
        box = next(e.box for e in observation.elements if e.role == "searchbox")
        return Call(tool="type", target=Target(point=(box.x + 9, box.y + 9)), arguments={"text": "lynx"})

    def unsure(observation):
        raise Stop("unsure", "two would do")

    case = next(c for c in load_suite("datasette").cases() if c[2].say == "Type lynx in the Search box")
    async with open_site("datasette") as runner:
        for choose, right in [
            (lambda seen: call_on(seen, "type", "searchbox", text="lynx"), True),
            (by_point, True),
            (lambda seen: call_on(seen, "type", "searchbox", text="lynx in"), False),
            (lambda seen: call_on(seen, "type", "textbox", text="lynx"), False),
            (lambda seen: call_on(seen, "click", "searchbox"), False),
            (lambda seen: Call(tool="type", target=Target(ref=999), arguments={"text": "lynx"}), False),
            (unsure, False),
        ]:
            outcome = await runner.run(case, Scripted(lambda task, seen, steps, choose=choose: choose(seen)))
            assert outcome.passed == right, outcome


def test_missing_software_names_the_extra(monkeypatch):
    monkeypatch.setitem(sys.modules, "django", None)
    with pytest.raises(UsageError, match=r"vlagent\[evals\]"):
        sites.require("django_admin")
