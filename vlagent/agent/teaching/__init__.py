"""`vlagent teach`: fine-tunes a model on the journal's runs. It opens no browser."""
