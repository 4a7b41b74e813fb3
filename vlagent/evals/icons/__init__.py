"""Find one of eight unnamed icons, from a set that the model never trains on."""
