"""The `vlagent` fixture. pytest loads this in every project that has vlagent, so it imports nothing else."""

from collections.abc import Generator, Iterator
from typing import TYPE_CHECKING, Any

import pytest

if TYPE_CHECKING:
    from vlagent.agent.agent import Agent
    from vlagent.agent.interactive.cache import ActCache
    from vlagent.agent.interactive.opening import Opening

_PASSED = pytest.StashKey[bool]()


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("vlagent")
    group.addoption(
        "--vlagent-cache",
        choices=("use", "frozen", "refresh", "off"),
        default="use",
        help="use: replay cached acts and add new ones (default); frozen: an act that is not cached fails; "
        "refresh: the model does every act again; off: no cache.",
    )
    group.addoption(
        "--vlagent-heal", action="store_true", help="Let the model find a cached act's changed targets."
    )
    group.addoption("--vlagent-model", metavar="MODEL", help="As `vlagent run --model`.")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item: pytest.Item) -> Generator[None, pytest.TestReport, pytest.TestReport]:
    report = yield
    if report.when == "call":
        item.stash[_PASSED] = report.passed
    return report


class CachingAgent:
    """An agent's `session` and `attach`, with one test's cache."""

    def __init__(self, agent: "Agent", cache: "ActCache") -> None:
        self._agent, self._cache = agent, cache

    def session(self, url: str, **options: Any) -> "Opening":
        return self._agent.session(url, cache=self._cache, **options)

    def attach(self, page: Any, **options: Any) -> "Opening":
        return self._agent.attach(page, cache=self._cache, **options)


@pytest.fixture(scope="session")
def vlagent_agent(pytestconfig: pytest.Config) -> "Agent":
    """The agent behind `vlagent`. Override it to give every test the same options."""
    from vlagent.agent.agent import Agent

    return Agent(pytestconfig.getoption("--vlagent-model"))


@pytest.fixture
def vlagent(request: pytest.FixtureRequest, vlagent_agent: "Agent") -> Iterator[CachingAgent]:
    """`session(url)` and `attach(page)`. A test that passes keeps its acts in MODULE.acts.yaml."""
    from vlagent.agent.interactive.cache import ActCache

    test, option = request.node, request.config.getoption
    # Not the node's id, to which xdist may add a group.
    names = [node.name for node in test.listchain() if isinstance(node, pytest.Class | pytest.Item)]
    path = test.path.with_suffix(".acts.yaml")
    cache = ActCache(path, "::".join(names), option("--vlagent-cache"), option("--vlagent-heal"))
    yield CachingAgent(vlagent_agent, cache)
    if test.stash.get(_PASSED, False):  # a failed test may have acted wrongly
        cache.save()
