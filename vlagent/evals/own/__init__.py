"""A user's own suite of cases, tried with several models or tool sets."""
