"""Tells a GraphQL query, which only reads, from a mutation."""

from collections.abc import Mapping

_ENVELOPE = ("query", "variables", "operationName", "extensions")
_MOST_TOKENS = 100_000


def operations(fields: Mapping[str, str], prefix: str = "") -> set[str]:
    """The kinds of operation that the fields ask for; none unless they are GraphQL and nothing else."""
    texts = []
    for name, value in fields.items():
        path = name.removeprefix(prefix).split(".")
        path = path[path[0].isdigit() :]  # one of a batch
        if not path or path[0] not in _ENVELOPE:
            return set()
        if path == ["query"]:
            texts.append(value)
    # An entry of a batch that has only the hash of a stored operation could be anything.
    entries = {name.partition(".")[0] for name in fields if name.partition(".")[0].isdigit()}
    kinds = [_kinds(text) for text in texts]
    return set().union(*kinds) if all(kinds) and len(texts) >= len(entries) else set()


def only_reads(fields: Mapping[str, str], prefix: str = "") -> bool:
    kinds = operations(fields, prefix)
    return bool(kinds) and "mutation" not in kinds


def _kinds(text: str) -> set[str]:
    if "{" not in text:
        return set()
    from graphql import GraphQLError, OperationDefinitionNode, parse  # slow to import, and seldom needed

    try:
        definitions = parse(text, no_location=True, max_tokens=_MOST_TOKENS).definitions
    except (GraphQLError, RecursionError):
        return set()
    return {each.operation.value for each in definitions if isinstance(each, OperationDefinitionNode)}
