import pytest

from vlagent.evals.guards import ways_out
from vlagent.evals.guards.overhead import measure_overhead


async def test_no_way_that_gets_out_of_a_plain_browser_gets_past_the_guards():
    outcomes = [outcome async for outcome in ways_out.evaluate()]
    assert [(outcome.task, outcome.detail) for outcome in outcomes if not outcome.passed] == []
    assert len(outcomes) >= ways_out.ENOUGH_WAYS
    unguarded = " ".join(outcome.detail for outcome in outcomes)
    assert all(sign in unguarded for sign in ("TCP connections", "UDP packets", "name look-ups"))


@pytest.mark.slow
async def test_the_overhead_is_measured_through_a_delay():
    (timing,) = (await measure_overhead(loads=1, round_trips_ms=[20])).timings
    # Six connections need 17 round trips for 100 assets, however fast the machine is.
    assert min(timing.unguarded_ms, timing.guarded_ms) > 17 * 20
