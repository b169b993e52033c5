"""Question files: reading, checking and pinning them."""
