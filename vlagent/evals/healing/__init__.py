"""Whether flows heal after their sites change, judged by what the servers receive."""
