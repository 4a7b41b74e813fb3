"""Lessons in whole record-keeping applications, where the task gives a goal and the route must be found."""
