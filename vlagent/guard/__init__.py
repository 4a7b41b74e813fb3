"""Decides what may leave a run. It knows no browser and no model."""
