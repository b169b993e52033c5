"""A setting that a protocol declares for itself."""

from dataclasses import dataclass
from typing import Annotated, Any

from chemproto.errors import InputError


@dataclass(frozen=True)
class Setting:
    """Its default, the type of its values (by default, that of the default) and the least that a number may be."""

    default: Any
    type: Any = None
    at_least: float | None = None

    def checked(self, value: object) -> Any:
        from pydantic import ValidationError

        try:
            return self._adapter().validate_python(value)
        except ValidationError as failure:
            problem = failure.errors()[0]
            raise InputError(f"{problem['msg'].removeprefix('Input ')}, not {problem['input']!r:.60}") from None

    def schema(self) -> dict[str, Any]:
        return dict(self._adapter().json_schema())

    def _adapter(self) -> Any:
        from pydantic import Field, TypeAdapter

        kind = self.type or (Any if self.default is None else type(self.default))
        bounded: Any = Annotated[kind, Field(ge=self.at_least)]
        return TypeAdapter(bounded)
