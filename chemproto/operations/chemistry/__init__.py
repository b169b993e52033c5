"""The functions that the catalogue names where RDKit has no single call. Each takes the molecule first."""
