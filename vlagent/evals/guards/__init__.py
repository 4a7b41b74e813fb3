"""`vlagent eval guards`: cases that try to get past the guards, on loopback, judged by servers' logs."""
