"""`agent.session` and `agent.attach`: one browser, driven a sentence at a time from a program or a test."""
