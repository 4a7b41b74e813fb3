"""Chromium under Playwright: start it, perceive its pages and act on them."""

from vlagent.browser.browser import Browser

__all__ = ["Browser"]
