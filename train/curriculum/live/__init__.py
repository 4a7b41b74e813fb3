"""Exercises on pages whose own scripts run, with experts that can go on from any state."""
