"""A small site for a first run: sign in, find a view by its icon, read a chart, fill in a form."""

from vlagent.demo.site import DemoSite

__all__ = ["DemoSite"]
