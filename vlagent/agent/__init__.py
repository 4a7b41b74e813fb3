"""The loop, and the policies, conditions and limits that it runs with."""
