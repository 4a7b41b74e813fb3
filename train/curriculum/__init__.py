"""Generated pages and pictures with known right answers."""
