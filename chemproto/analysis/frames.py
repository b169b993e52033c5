"""Rows as DataFrames."""

from collections.abc import Iterable
from typing import Any

import pandas as pd

Row = dict[str, Any]


def frame_of(rows: Iterable[Row]) -> pd.DataFrame:
    """The rows as a frame, with a question mark for any half character, which pandas refuses."""

    def whole(value: object) -> object:
        return value.encode(errors="replace").decode() if isinstance(value, str) and not value.isascii() else value

    return pd.DataFrame([{key: whole(value) for key, value in row.items()} for row in rows])
