"""The kinds of question whose answers show only by running them: searches, picks and named plans."""

from typing import Any

from chemproto.answers import Answer
from chemproto.errors import InputError
from chemproto.operations import Operation
from chemproto.operations.operation import Parameter
from chemproto.operations.search import search
from chemproto.plans import Call, call, parse, show, walk
from chemproto.questions.generation.drawing import Draw, Drawn, Unfit, a, require
from chemproto.questions.generation.subjects import EVERYDAY, Subject, listed, quoted

FINGERPRINTS = {"morgan": "ECFP4", "ecfp6": "ECFP6", "maccs": "MACCS", "atom_pair": "atom-pair"}
PATTERNS = ("c1ccccc1", "C(=O)N", "C(=O)[OH]", "c1ccncc1", "[OX2H]", "S(=O)=O", "cF", "cCl", "C#N", "cOC", "C=C", "CCC")
UNKNOWABLE = ("melting point", "boiling point", "price", "shelf life", "plasma half-life", "purity", "batch yield")


def checked(draw: Draw, question: str, plan: str) -> Drawn:
    """The question, if its plan runs and no part of the answer is empty, total, tied or declined."""
    try:
        answer = draw.material.answer(plan)
    except InputError:
        raise Unfit from None
    require(all(_is_telling(part, len(draw.material.valid)) for part in answer.parts))
    return Drawn(question, plan)


def _is_telling(answer: Answer, total: int) -> bool:
    if answer.shape in ("molecules", "ranking"):
        return 0 < len(answer.value) < total and not any(len(tie) > 1 for tie in answer.ties)
    return answer.shape == "boolean" or (answer.shape != "abstain" and bool(answer.value))


def similarity(draw: Draw) -> Drawn:
    require("similarity" in draw.material.offered)
    one, other = draw.names(2)
    key, metric = draw.one(list(FINGERPRINTS)), draw.one(["tanimoto", "dice"])
    value = f'similarity(to={quoted(one)}, fingerprint="{key}", metric="{metric}")'
    measure = f"{metric.title()} similarity on {FINGERPRINTS[key]} fingerprints"
    return Drawn(f"What is the {measure} of {other} to {one}?", f"at({value}, {quoted(other)})")


def neighbours(draw: Draw) -> Drawn:
    require("similarity" in draw.material.offered)
    [name], top = draw.names(1), draw.one([2, 3])
    plan = f"rank(similarity(to={quoted(name)}), desc, top={top}, of=filter(not is({quoted(name)})))"
    return checked(draw, f"Which {top} molecules are most similar to {name}, most similar first?", plan)


def substructure(draw: Draw) -> Drawn:
    require("substructure" in draw.material.offered)
    pattern = draw.one(PATTERNS)
    return checked(draw, f"Which molecules match the SMARTS {pattern}?", f"filter(substructure({quoted(pattern)}))")


def duplicates(draw: Draw) -> Drawn:
    return checked(draw, "Which records have a structure that occurs more than once?", "filter(duplicate)")


def unique(draw: Draw) -> Drawn:
    duplicates(draw)  # with none, the answer is the size of the file
    return Drawn("How many different structures are there?", "count(unique(all))")


def clusters(draw: Draw) -> Drawn:
    distance = draw.one([0.4, 0.5, 0.6, 0.7, 0.8])
    answer = draw.material.answer(plan := f"distinct(cluster(distance={distance}))")
    require(answer.shape == "number" and 1 < answer.value < len(draw.material.valid))
    return Drawn(f"How many Butina clusters are there at a distance of {distance}?", plan)


def diversity(draw: Draw) -> Drawn:
    size = draw.one([2, 3, 5, 10])
    require(size < len(draw.material.valid))
    return Drawn(f"Pick {size} diverse molecules by MaxMin.", f"diverse({size})")


def named_plan(draw: Draw) -> Drawn:
    plans = [each for each in draw.material.offered.values() if each.plan]
    operation = draw.one([each for each in plans if each.name in draw.due and draw.random.random() < 0.8] or plans)
    required = [parameter for parameter in operation.parameters if parameter.default is None]
    given = {parameter.name: _argument(draw, operation, parameter) for parameter in required}
    words = {name: EVERYDAY[value.name] if isinstance(value, Call) else value for name, value in given.items()}
    question = operation.description + (f" Use {listed(words)}." if given else "")
    return checked(draw, question, show(call(operation.name, **given)))


def _argument(draw: Draw, operation: Operation, parameter: Parameter) -> Any:
    """A parameter that the plan compares with a value is drawn from that value's range."""
    require(parameter.type != "text")
    if parameter.type == "molecule":
        return draw.names(1)[0]
    if parameter.type == "value":
        return Call(draw.one(["mol_weight", "logp", "tpsa", "qed"]))
    if parameter.type == "boolean":
        return draw.one([True, False])
    word = Call(parameter.name)
    for node in (node for ask in parse(operation.plan) for node in walk(ask)):
        if isinstance(node, Call) and node.name in ("<", "<=", ">", ">=", "==") and word in node.args:
            value = show(node.args[1 - node.args.index(word)])
            subject = Subject(value, value, "number", draw.material.values(value))
            if len(subject.levels) > 1:
                return draw.cut(subject)
    return draw.one([1, 2, 3, 4, 5])


def unanswerable(draw: Draw) -> Drawn:
    material, words = draw.material, draw.one(UNKNOWABLE)
    # A heading of any wording may be this very property, so only a file with no measured column is sure to lack it.
    require(not any(each.column and each.type == "number" and not _is_year(each) for each in draw.subjects))
    require(not any(word in each.name.lower() for each in material.molecules.measures for word in words.split()))
    require(not search(material.own, words))
    question = draw.one([f"What is the {words} of {draw.names(1)[0]}?", f"Which molecules have {a(words)} above 50?"])
    return Drawn(question, "abstain")


def _is_year(subject: Subject) -> bool:
    return subject.is_whole and 1800 < subject.levels[0] < subject.levels[-1] < 2200


KINDS = (named_plan, similarity, unanswerable)
# Each of these reads the whole file, or has few different questions.
SPARING_KINDS = (neighbours, substructure, duplicates, unique, clusters, diversity)
