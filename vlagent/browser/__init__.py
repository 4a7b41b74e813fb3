"""Chromium under Playwright: start it, perceive its pages and act on them."""
