"""Teaches a site of in-house jargon from ten demonstrations, and tries new values on it."""
