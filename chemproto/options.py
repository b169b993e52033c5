"""The flags that commands share. A command declares one as a keyword: `molecules: Molecules = None`."""

from pathlib import Path
from typing import Annotated

from cyclopts import Group, Parameter

_MOLECULES = Group("Molecules")
_LIBRARY = Group("Library")
_MODEL = Group("Model")
_SPEED = Group("Speed")

Molecules = Annotated[Path | None, Parameter(group=_MOLECULES, help="A CSV, TSV, XLSX, Parquet, SMI or SDF file.")]
SmilesColumn = Annotated[str | None, Parameter(group=_MOLECULES, help="The column that holds the structures.")]
NameColumn = Annotated[str | None, Parameter(group=_MOLECULES, help="The column that holds the names.")]

Operations = Annotated[
    tuple[Path, ...],
    Parameter(group=_LIBRARY, negative=(), help="A Python or YAML file of your own operations. Repeatable."),
]
Library = Annotated[str | None, Parameter(group=_LIBRARY, help="`study`, `all`, or groups separated by commas.")]
Router = Annotated[str | None, Parameter(group=_LIBRARY, help="The router that picks operations.")]
Encoder = Annotated[str | None, Parameter(group=_LIBRARY, help="A sentence-transformers model for the router.")]

Model = Annotated[
    str | None,
    Parameter(
        group=_MODEL, help="`local`, `local:small`, `local:large`, a GGUF file, hub reference or name at --base-url."
    ),
]
BaseUrl = Annotated[str | None, Parameter(group=_MODEL, help="An OpenAI-compatible endpoint.")]
ApiKeyEnv = Annotated[str | None, Parameter(group=_MODEL, help="The environment variable that holds its key.")]
ExtraBody = Annotated[str | None, Parameter(group=_MODEL, help="A JSON object of the vendor's own settings.")]
Prices = Annotated[Path | None, Parameter(group=_MODEL, help="A file of the endpoint's prices.")]

Scheduler = Annotated[str | None, Parameter(group=_SPEED, help="The address of a dask.distributed scheduler.")]
Concurrency = Annotated[int | None, Parameter(group=_SPEED, help="Trials at once, against hosted endpoints.")]
NoCache = Annotated[bool, Parameter(group=_SPEED, negative=(), help="Neither read nor keep computed columns.")]
Switch = Annotated[bool, Parameter(negative=())]
Json = Annotated[bool, Parameter(name="--json", negative=(), help="Print JSON.")]
