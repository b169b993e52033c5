"""Stored runs for the analysis tests, made by the real runner against a scripted chemist.

Each role has a model of its own name, so that the script knows who is asking. The chemist is right unless
`slips[role]` rewrites its reply.
"""

import csv
import json
import re

from rdkit import Chem
from rdkit.Chem import Descriptors
from scripted import Scripted, prompt_of

from chemproto.experiment.runner import run
from chemproto.paths import shipped

with (shipped("datasets") / "thirty.csv").open() as file:
    WEIGHTS = {row["name"]: Descriptors.MolWt(Chem.MolFromSmiles(row["smiles"])) for row in csv.DictReader(file)}
ROLES = ("planner", "structure", "property", "reporter")
OWN_MODELS = {role: role for role in ROLES}
ROW = re.compile(r"^([^:,\n]+)[:,].*?(\d+\.?\d*)$", re.MULTILINE)


def above(limit, **more):
    text = f"Which molecules have a molecular weight above {limit}?"
    return {
        "id": f"above-{limit}",
        "kind": "threshold",
        "question": text,
        "plan": f"filter(mol_weight > {limit})",
        **more,
    }


HEAVIEST = {
    "id": "heaviest",
    "kind": "ranking",
    "question": "Which 3 molecules have the highest molecular weight, highest first?",
    "plan": "rank(mol_weight, desc, top=3)",
}


def without(name):
    """A slip that loses a molecule, from a table or from a list."""
    return lambda reply: re.sub(rf"(?m)^{name}:.*\n?|{name}, |, {name}", "", reply)


def chemist(request, slips):
    role, prompt = request["model"].removeprefix("cheap-"), prompt_of(request)
    limit = re.findall(r"weight above (\d+)", prompt)
    rows = {name: float(value) for name, value in ROW.findall(request["messages"][-1]["content"]) if name != "name"}
    if "one-line plan" in prompt:
        reply = f"filter(mol_weight > {limit[-1]})" if limit else HEAVIEST["plan"]
    elif role == "planner":
        reply = "We need the molecular weight."
    elif role == "reviewer":
        reply = "Yes."
    elif role == "structure":
        reply = "\n".join(f"{name}: weight {value}" for name, value in rows.items())
    elif role == "reporter":
        reply = "They are " + ", ".join(re.findall(rf"\b(?:{'|'.join(WEIGHTS)})\b", prompt)) + "."
    else:
        ranked = sorted(rows, key=rows.get, reverse=True)
        reply = "They are " + ", ".join([n for n in rows if rows[n] > int(limit[-1])] if limit else ranked[:3]) + "."
    return slips.get(request["model"], str)(reply)


def stored(folder, arms, questions, slips=None, script=chemist, flags=None, **settings):
    """Run an experiment into `folder`/run. A model named cheap-ROLE costs a fifth of the others."""
    folder.mkdir(exist_ok=True)
    (folder / "questions.jsonl").write_text("".join(json.dumps(question) + "\n" for question in questions))
    labels = {label for arm in arms for label in [arm.get("model"), *arm.get("models", {}).values()] if label}
    with Scripted(lambda request: script(request, slips or {})) as server:
        models = {
            label: {
                "model": label,
                "base_url": server.url,
                "retries": 0,
                "prices": {"input": price, "output": 2 * price},
            }
            for label in sorted(labels)
            for price in [0.2 if label.startswith("cheap-") else 1.0]
        }
        experiment = {
            "questions": "questions.jsonl",
            "library": ["properties"],
            "models": models,
            "arms": arms,
            **settings,
        }
        (folder / "study.toml").write_text("".join(f"{key} = {_toml(value)}\n" for key, value in experiment.items()))
        return run(folder / "study.toml", out=folder / "run", **(flags or {}))


def text(name="text", **settings):
    return {
        "name": name,
        "protocol": "text",
        "models": OWN_MODELS,
        "columns": ["mol_weight"],
        "router": "flat",
    } | settings


def code_ir(name="code_ir", **settings):
    models = {"planner": "planner", "reporter": "reporter"}
    return {"name": name, "protocol": "code_ir", "models": models, "router": "flat"} | settings


def single(name, model="solver", **settings):
    return {"name": name, "protocol": "single", "model": model, "columns": ["mol_weight"], "router": "flat"} | settings


def _toml(value):
    if isinstance(value, dict):
        return "{" + ", ".join(f"{json.dumps(key)} = {_toml(each)}" for key, each in value.items()) + "}"
    return "[" + ", ".join(map(_toml, value)) + "]" if isinstance(value, list) else json.dumps(value)
