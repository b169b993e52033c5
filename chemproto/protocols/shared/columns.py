"""The columns that a model can learn of: computed ones, and the file's own."""

import re

from chemproto.harness.retrieval import gist
from chemproto.harness.trial import Trial
from chemproto.molecules import MoleculeSet
from chemproto.plans import VERBS, Call, Node, call
from chemproto.words import stems

MOST_LISTED = 200  # of the file's columns, by heading
MOST_UNASKED = 12  # of the file's columns, in a table whose columns no model chose
STEM = 5  # letters, so that "approved" meets "approval"
# Values of the plan language that depend on the whole set. A table holds one only if the question speaks of it.
OF_THE_SET = {"cluster": "Butina cluster at a distance of 0.35", "duplicate": "Whether the structure occurs twice"}


def file_columns(question: str, molecules: MoleculeSet, most: int = MOST_LISTED) -> list[str]:
    """The file's own columns or, if it has more than `most`, those whose headings are nearest to the question."""
    asked = {word[:STEM] for word in stems(question)}

    def nearness(heading: str) -> tuple[bool, float]:
        words = {word[:STEM] for word in stems(heading)}
        return mentions(question, heading), len(words & asked) / max(len(words), 1)

    headings = [measure.name for measure in molecules.measures if measure.origin != "scale"]
    kept = set(sorted(headings, key=nearness, reverse=True)[:most])
    return [heading for heading in headings if heading in kept]


def columns_on_offer(trial: Trial, most: int = MOST_UNASKED) -> dict[str, Node]:
    """By heading: the arm's columns or the retrieved ones, and up to `most` of the file's own."""
    computed: dict[str, Node] = {each.name: call(each.name) for each in trial.retriever.properties(trial.question)}
    computed |= {} if trial.arm.columns else _comparisons(trial)
    computed |= {verb: call(verb) for verb in OF_THE_SET if stems(verb)[0] in trial.question.lower()}
    own = file_columns(trial.question, trial.molecules, most)
    return computed | {f"{name} in the file" if name in computed else name: call("column", name) for name in own}


def described_columns(trial: Trial) -> str:
    """A line for each column that a planner may ask for."""
    lines = []
    for heading, node in columns_on_offer(trial, MOST_LISTED).items():
        name = _operation(node)
        meaning = gist(trial.library[name]) if name else OF_THE_SET.get(heading, "A column of the file")
        lines.append(f"{heading}: {meaning}")
    return "\n".join(lines)


def columns_named(text: str, trial: Trial) -> dict[str, Node]:
    """The columns that a planner's words ask for, with those that the arm declares or the question names.

    If the planner names none, they are those that `single` would get.
    """
    offer = columns_on_offer(trial, MOST_LISTED)

    def named(heading: str) -> bool:
        name = _operation(offer[heading])
        others = (name, gist(trial.library[name]), *trial.library[name].aliases) if name else ()
        return any(mentions(text, words) for words in (heading, *others))

    def given(heading: str) -> bool:
        return bool(trial.arm.columns) if _operation(offer[heading]) else mentions(trial.question, heading)

    asked = {heading: node for heading, node in offer.items() if named(heading) or given(heading)}
    return asked if any(map(named, asked)) else columns_on_offer(trial)


def mentions(text: str, words: str) -> bool:
    pattern = r"[\s_-]+".join(map(re.escape, words.replace("_", " ").split()))
    return bool(re.search(rf"(?<![^\W_]){pattern}s?(?![^\W_])", text, re.IGNORECASE))


def _operation(column: Node) -> str | None:
    return column.name if isinstance(column, Call) and column.name not in VERBS else None


def _comparisons(trial: Trial) -> dict[str, Node]:
    """For each retrieved operation that needs only a second molecule, a column for each that the question names."""
    columns: dict[str, Node] = {}
    question = trial.question.casefold()
    for each in trial.retriever.operations(trial.question):
        required = [parameter for parameter in each.parameters if parameter.default is None]
        if each.per_molecule and not each.plan and [parameter.type for parameter in required] == ["molecule"]:
            for name in trial.molecules.names:
                if name.casefold() in question and mentions(question, name):
                    columns[f"{each.name} to {name}"] = call(each.name, **{required[0].name: name})
    return columns
