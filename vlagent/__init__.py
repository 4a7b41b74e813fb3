"""A local vision-language agent for screens and documents."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from vlagent.agent.agent import Agent
    from vlagent.documents.asking import ask
    from vlagent.documents.charts import read_chart
    from vlagent.documents.extraction import extract
    from vlagent.toolbox.tool import tool

__all__ = ["Agent", "ask", "extract", "read_chart", "tool"]

# Imported on first use, so that `vlagent --help` does not wait for Playwright or OCR.
_MODULES = {
    "Agent": "agent.agent",
    "ask": "documents.asking",
    "extract": "documents.extraction",
    "read_chart": "documents.charts",
    "tool": "toolbox.tool",
}


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"module 'vlagent' has no attribute {name!r}")
    return getattr(import_module(f"vlagent.{_MODULES[name]}"), name)
