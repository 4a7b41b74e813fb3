from datetime import date

import pytest
from pydantic import BaseModel

from vlagent.documents.extraction import parse_fields
from vlagent.errors import UsageError


class Party(BaseModel):
    taxId: str | None


class Item(BaseModel):
    amount: float


class Invoice(BaseModel):
    issued: date
    vendor: Party
    items: list[Item]


def test_a_schema_gives_types_nested_names_and_tables():
    fields = parse_fields(["Total : Number"], Invoice)
    assert [(f.name, f.kind) for f in fields] == [
        ("Total", "number"), ("issued", "date"), ("vendor.taxId", "text"), ("items", "table"),
    ]  # fmt: skip
    assert fields[2].label == "vendor tax Id"
    assert [(c.name, c.kind) for c in fields[3].columns] == [("amount", "number")]


@pytest.mark.parametrize(
    ("fields", "schema", "message"),
    [
        ([], None, "say what to extract"),
        (["total:money"], None, "unknown type"),
        ([":date"], None, "no name"),
        (["a", "a:date"], None, "twice"),
        ([], {"total": "number"}, "no .properties"),
        ([], [], "must be an object"),
        ([], {"properties": {"a": "number"}}, "a must be an object"),
        ([], {"properties": {"a": {"type": "date"}}}, "format"),
        ([], {"properties": {"a": {"$ref": "other.json"}}}, "refers to nothing"),
        ([], {"properties": {"a": {"$ref": "#"}}}, "refers to itself"),
        ([], "missing.json", "cannot read"),
    ],
)
def test_a_mistake_is_named(fields, schema, message):
    with pytest.raises(UsageError, match=message):
        parse_fields(fields, schema)


def test_a_schema_made_of_parts_keeps_the_fields_of_each():
    parts = [{"$ref": "#/$defs/base"}, {"properties": {"b": {}}}]
    schema = {"$defs": {"base": {"properties": {"a": {}}}}, "allOf": parts, "properties": {"c": {}}}
    assert [field.name for field in parse_fields(schema=schema)] == ["a", "b", "c"]
