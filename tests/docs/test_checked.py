"""Every example is checked without being run: commands parse, files load, and Python's imports exist."""

import ast
import json
from importlib import import_module
from pathlib import Path

import pytest
import typer
import yaml
from typer.core import TyperGroup

from tests.docs.examples import BLOCKS, ROOT, blocks
from vlagent.agent.flows.file import read_flow
from vlagent.agent.interactive.cache import ActCache
from vlagent.cli import app
from vlagent.documents.extraction import parse_fields
from vlagent.evals.own.suite import read_suite
from vlagent.training.recipe import Recipe


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def parse(arguments):
    command = typer.main.get_command(app)
    context = command.make_context("vlagent", list(arguments))
    while isinstance(command, TyperGroup):
        name, command, arguments = command.resolve_command(context, arguments)
        context = command.make_context(name, list(arguments), parent=context)
    return context.params


def test_no_block_goes_unchecked():
    assert BLOCKS and blocks("sh", "console", "python", "yaml", "json", "text", "") == BLOCKS


def test_a_wrong_option_is_noticed():
    with pytest.raises(typer.TyperException, match="--ulr"):
        parse(["run", "Go", "--ulr", "x"])


@pytest.mark.parametrize("block", [block for block in blocks("sh", "console") if block.commands], ids=str)
def test_commands_parse(block):
    for arguments in block.commands:
        for word in arguments:
            if Path(word).suffix in (".yaml", ".jpg", ".png", ".mp3") and "/" not in word:
                Path(word).touch()  # some commands look for their file while parsing
        given = parse([str(ROOT / word) if word.startswith("train/") else word for word in arguments])
        if ROOT in Path(given.get("recipe", "")).parents:
            Recipe.read(Path(given["recipe"]), given["changes"] or ())


@pytest.mark.parametrize("block", blocks("yaml"), ids=str)
def test_flows_suites_and_recipes_load(block):
    """A fragment is first given what it leaves out."""
    path, content = Path("example.yaml"), yaml.safe_load(block.text)
    path.write_text(block.text, encoding="utf-8")
    if isinstance(content, list):
        path.write_text(f"steps:\n{block.text}", encoding="utf-8")
        assert read_flow(path).steps
    elif "cases" in content:
        assert read_suite(path).cases
    elif "data" in content:
        assert Recipe.read(path, [] if "out" in content else ["start=builtin", "out=out", "steps=1"]).data
    elif "acts" in content:
        for scope, acts in content["acts"].items():
            cache = ActCache(path, scope)
            assert all(cache.flow(key, cache.get(key)).steps for key in acts)
    elif "pages" in content:
        assert content["pages"]  # an outline with gaps, which can only be YAML
    else:
        path.write_text(block.text + "steps: [back]\n" * ("steps" not in content), encoding="utf-8")
        assert read_flow(path).steps


@pytest.mark.parametrize("block", blocks("json"), ids=str)
def test_json_loads(block):
    is_lines = all(line.startswith("{") and line.endswith("}") for line in block.text.splitlines())
    for content in map(json.loads, block.text.splitlines() if is_lines else [block.text]):
        if "properties" in content:
            assert parse_fields(None, content)
        for server in content.get("mcpServers", {}).values():
            parse(server["args"])


@pytest.mark.parametrize("block", blocks("python"), ids=str)
def test_python_imports_what_exists(block):
    for node in ast.walk(ast.parse(block.text)):
        if isinstance(node, ast.ImportFrom) and node.module.startswith("vlagent"):
            assert all(hasattr(import_module(node.module), name.name) for name in node.names)
