"""Evaluations of users' own tools and of the team's reviewer."""
