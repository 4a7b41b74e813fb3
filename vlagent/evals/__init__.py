"""Benchmarks that measure any policy through the real session and loop."""
