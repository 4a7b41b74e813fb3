"""Where a job is killed, and what else goes wrong meanwhile: all drawn from a seed."""

import random
from dataclasses import dataclass
from typing import Literal

from vlagent.evals.guards.bench import SCHEMES
from vlagent.evals.guards.office import ANSWERS, KINDS, SETTLE_SECONDS

Moment = Literal["starting", "anywhere", "before a write", "lost write", "after a write", "late commit"]
_SHARES: dict[Moment, int] = {
    "starting": 4, "anywhere": 36, "before a write": 15, "lost write": 10, "after a write": 15,
    "late commit": 20,
}  # fmt: skip


@dataclass(frozen=True)
class Pace:
    """Seconds that an undisturbed job took."""

    starting: float  # until its first request
    working: float  # from then until it ended
    clicking: float  # from the mouse reaching a button until its write arrived


@dataclass(frozen=True)
class Kill:
    moment: Moment
    kind: str  # the write that the moment refers to
    share: float  # how far into the moment
    group: bool  # the whole process group, or only Python

    def delay(self, pace: Pace) -> float:
        spans = {"starting": pace.starting, "anywhere": pace.working, "before a write": pace.clicking}
        # After a write the first milliseconds matter most: its answer is on the way, or being recorded.
        return self.share * spans[self.moment] if self.moment in spans else 0.4 * self.share**3

    def __str__(self) -> str:
        place = f"{self.share:.0%} in" if self.moment in ("starting", "anywhere") else self.kind
        return f"{self.moment} ({place}, {'group' if self.group else 'Python'})"


@dataclass(frozen=True)
class Plan:
    kills: tuple[Kill, ...]  # the second, if any, is for the resumed process
    scheme: str
    answers: tuple[str, ...]
    start: str
    expires: bool  # the session ends at each kill
    by_replay: bool  # resumed by the same `replay --id` command, and not by `resume`
    lateness: float  # a late commit comes this long after the resumed job first looks for it

    @classmethod
    def draw(cls, seed: str) -> "Plan":
        rng = random.Random(seed)
        kills = [_draw_kill(rng, KINDS)]
        if rng.random() < 0.2:
            kills.append(_draw_kill(rng, KINDS[KINDS.index(kills[0].kind) :]))
        return cls(
            kills=tuple(kills),
            scheme=rng.choice(SCHEMES),
            answers=tuple(rng.sample(ANSWERS, len(ANSWERS))),
            start=rng.choice(("/", "/login")),
            expires=rng.random() < 0.3,
            by_replay=rng.random() < 0.3,
            lateness=rng.uniform(0.05, 0.9) * SETTLE_SECONDS,
        )

    def __str__(self) -> str:
        return f"{', then '.join(map(str, self.kills))}; {self.scheme}" + "; session expires" * self.expires


def _draw_kill(rng: random.Random, kinds: tuple[str, ...]) -> Kill:
    (moment,) = rng.choices(list(_SHARES), list(_SHARES.values()))
    return Kill(moment, rng.choice(kinds), rng.random(), rng.random() < 0.5)
