"""The score of an answer, and reading an answer from a reply."""
