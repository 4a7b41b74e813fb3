"""Acting with a larger model: a transformers model in this process, or one on a server."""
