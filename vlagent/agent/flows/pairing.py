"""Pairs all of a page's lost labels with its new ones at once, so that each settles the others."""

from collections.abc import Mapping

Weights = Mapping[tuple[int, int], float]  # by row and column; a pair that is left out cannot be


def partners(weights: Weights, lead: float) -> list[int]:
    """The column that the best pairing gives row 0, then any that it has in one within `lead` of that.

    Empty when row 0 does about as well with no column at all.
    """
    left, found = dict(weights), list[int]()
    best, column = _best(left)
    total = best
    while best - total < lead:
        if column is None:
            return found if len(found) > 1 else []
        found.append(column)
        del left[0, column]
        total, column = _best(left)
    return found


def _best(weights: Weights) -> tuple[float, int | None]:
    """The total of the best pairing, and row 0's column in it."""
    import networkx  # only a run that heals pays for it

    graph = networkx.Graph()
    graph.add_weighted_edges_from((-1 - row, column, weight) for (row, column), weight in weights.items())
    pairs = {-1 - min(pair): max(pair) for pair in networkx.max_weight_matching(graph)}
    return sum(weights[pair] for pair in pairs.items()), pairs.get(0)
