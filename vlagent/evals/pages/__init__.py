"""Instructions and short forms on real software that the model never trains on."""
