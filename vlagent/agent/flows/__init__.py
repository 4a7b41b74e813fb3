"""Flows: steps that a person wrote down, replayed as a policy."""
