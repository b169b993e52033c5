from protocol_lab import _endpoint, five, library, play  # noqa: F401 (fixtures)
