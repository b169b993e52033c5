"""The kinds of question that need a file's own columns: units, dates, labels, gaps and groups."""

from collections import defaultdict

from chemproto.molecules.units import unit_of
from chemproto.questions.generation.drawing import Draw, Drawn, a, are_apart, require
from chemproto.questions.generation.plain_asks import ORDERS, pick
from chemproto.questions.generation.subjects import Subject, quoted

UNITS = ("nM", "uM", "mM", "ug/mL", "mg/mL", "min", "h", "Da", "kDa")
MOST_GROUPS = 12


def units(draw: Draw) -> Drawn:
    subject = draw.subject("number", such_that=lambda each: each.unit)
    own = draw.material.molecules.measures.named(subject.column).content.unit
    assert own
    others = [(text, unit) for text in UNITS if (unit := unit_of(text)) and unit.converts_to(own) and unit != own]
    text, unit = draw.one(others)
    if draw.random.random() < 0.5:
        [name] = draw.names(1, subject)
        require(abs(subject.numbers[name] * own.size / unit.size) > 0.1)  # or zero would pass for it
        plan = f"at(column({quoted(subject.column)}, unit={quoted(text)}), {quoted(name)})"
        return Drawn(f"What is the {subject.words} of {name}, in {text}?", plan)
    cut = draw.cut(subject)
    require(subject.levels[0] < cut < subject.levels[-1])
    amount, (sign, side) = (
        f"{cut * own.size / unit.size:.9g}",
        draw.one([(">", "above"), ("<", "below")]),
    )
    question = f"Which molecules have {a(subject.words)} {side} {amount} {text}?"
    return Drawn(question, f"filter({subject.plan} {sign} quantity({amount}, {quoted(text)}))")


def potency(draw: Draw) -> Drawn:
    subject = draw.subject("number", such_that=lambda each: each.plan == "p_scale(activity)")
    top, values = draw.one([1, 2, 3, 5]), sorted(subject.numbers.values(), reverse=True)
    require(len(values) > top and are_apart(values[: top + 1]))
    answer = draw.material.answer(plan := f"rank(activity, asc, top={top})")
    require(answer.shape == "ranking" and len(answer.value) == top and not answer.ties)
    asked = "is the most potent molecule" if top == 1 else f"are the {top} most potent molecules, most potent first"
    return Drawn(f"Which {asked}?", plan)


def logarithm(draw: Draw) -> Drawn:
    subject = draw.subject("number", such_that=lambda each: each.unit and each.levels[0] > 0)
    [name] = draw.names(1, subject)
    question = f"What is the base-10 logarithm of the {subject.words} of {name}?"
    return Drawn(question, f"at(log10({subject.plan}), {quoted(name)})")


def dates(draw: Draw) -> Drawn:
    subject, length = draw.subject("date"), draw.one([4, 7, 10])  # a year, a month or a day
    if draw.random.random() < 0.2:
        verb, words = draw.one([("min", "earliest"), ("max", "latest")])
        return Drawn(f"What is the {words} {subject.words}?", f"{verb}({subject.plan})")
    periods = sorted({day[:length] for day in subject.levels})
    require(len(periods) > 1)
    within = "on" if length == 10 else "in"
    sign, words, choices = draw.one(
        [("<", "before", periods[1:]), (">", "after", periods[:-1]), ("==", within, periods)]
    )
    period = draw.one(choices)
    question = f"Which molecules have {a(subject.words)} {words} {period}?"
    return Drawn(question, f"filter({subject.plan} {sign} date({quoted(period)}))")


def labels(draw: Draw) -> Drawn:
    subject = draw.subject("label")
    label = draw.one(draw.material.molecules.measures.named(subject.column).labels)
    answer = draw.material.answer(plan := f"filter({subject.plan} == {quoted(label)})")
    require(answer.shape == "molecules" and 0 < len(answer.value) < len(subject.values))
    return Drawn(f'Which molecules have "{label}" as their {subject.words}?', plan)


def missing(draw: Draw) -> Drawn:
    def has_gaps(subject: Subject) -> bool:
        return bool(subject.column) and len(subject.values) < len(draw.material.valid)

    subject = draw.subject("number", "date", "label", "boolean", such_that=has_gaps)
    return Drawn(f"Which molecules have no {subject.words}?", f"filter(not defined({subject.plan}))")


def groups(draw: Draw) -> Drawn:
    def has_few_levels(subject: Subject) -> bool:
        is_label = subject.type == "label" or (subject.is_featured and subject.is_whole and not subject.has_bounds)
        return is_label and len(subject.levels) <= min(MOST_GROUPS, len(subject.values) / 2)

    labelled = any(each.type == "label" and has_few_levels(each) for each in draw.subjects)
    group = draw.subject("label" if labelled else "number", such_that=has_few_levels)
    subject, verb = draw.exact(), draw.one(["count", "mean", "max", "rank"])
    require(subject is not group and group.values.keys() & subject.numbers.keys())
    if verb == "count":
        question, ask = "how many molecules are there", "count(all)"
    elif verb == "rank":
        order, most = draw.one(ORDERS)
        members = defaultdict(list)
        for name in group.values.keys() & subject.numbers.keys():
            members[group.values[name]].append(subject.numbers[name])
        require(all(are_apart(sorted(each, reverse=order == "desc")[:2]) for each in members.values()))
        require(not labelled or set(draw.material.molecules.measures.named(group.column).labels) >= members.keys())
        question, ask = f"which molecule has the {most} {subject.words}", f"rank({subject.plan}, {order}, top=1)"
    else:
        question, ask = f"what is the {verb.replace('max', 'highest')} {subject.words}", f"{verb}({subject.plan})"
    return Drawn(f"For each {group.words}, {question}?", f"per({group.plan}, {ask})")


def descriptors(draw: Draw) -> Drawn:
    names = draw.names(1)
    return Drawn(f"What are the standard descriptors of {names[0]}?", f"descriptors(of={pick(names)})")


KINDS = (units, potency, dates, labels, missing, groups, logarithm, descriptors)
