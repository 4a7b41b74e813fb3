"""Watching a person use the browser: what they do, and what the page was like just before."""
