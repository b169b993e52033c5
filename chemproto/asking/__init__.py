"""One question outside a run."""
