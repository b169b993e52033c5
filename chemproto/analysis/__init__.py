"""Statistics and blame, from stored runs alone. It returns data and draws nothing."""
