"""Watching a person: `record` and `login`, and the flow that a list of steps makes."""
