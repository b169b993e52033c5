"""The reader's pairs, and the code that trains and scores it. None of this is in the wheel."""
