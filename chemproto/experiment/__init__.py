"""Experiment files, the runner and the run's folder."""
