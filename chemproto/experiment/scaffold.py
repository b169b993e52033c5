"""A small working study for a user to edit."""

import json
from pathlib import Path

from chemproto.errors import InputError
from chemproto.experiment.settings import experiment_schema
from chemproto.questions.files import Entry

STARTER = Path(__file__).with_name("starter")
DIALECT = {"$schema": "https://json-schema.org/draft/2020-12/schema"}


def write_study(folder: Path) -> list[Path]:
    """Write the starter study and its schemas into the folder, and give their paths."""
    entry = Entry.model_json_schema() | {"anyOf": [{"required": ["plan"]}, {"required": ["expected"]}]}
    schemas = {"experiment": experiment_schema(), "questions": {"type": "array", "items": entry}}
    files = {folder / file.name: file.read_text(encoding="utf-8") for file in sorted(STARTER.glob("*.*"))}
    for name, schema in schemas.items():
        files[folder / "schemas" / f"{name}.schema.json"] = json.dumps(DIALECT | schema, indent=2) + "\n"
    if taken := [path for path in files if path.exists()]:
        raise InputError(f"{taken[0]} exists already; choose another folder")
    try:
        for path, text in files.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, encoding="utf-8")
    except OSError as error:
        raise InputError(f"{folder}: cannot write here ({error.strerror}); choose another folder") from None
    return list(files)
