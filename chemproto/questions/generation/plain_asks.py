"""The kinds of question that any subject allows: selections, rankings, statistics and look-ups."""

from collections import Counter
from statistics import fmean

from chemproto.questions.generation.drawing import Condition, Draw, Drawn, a, are_apart, require, splitting
from chemproto.questions.generation.subjects import quoted

ORDERS = (("desc", "highest"), ("asc", "lowest"))
STATISTICS = {
    "mean": "mean",
    "median": "median",
    "min": "lowest",
    "max": "highest",
    "sum": "total",
    "sd": "standard deviation of the",
}


def which(condition: Condition) -> Drawn:
    return Drawn(f"Which molecules {splitting(condition).words}?", f"filter({condition.plan})")


def pick(names: list[str]) -> str:
    return f"pick({', '.join(map(quoted, names))})"


def threshold(draw: Draw) -> Drawn:
    return which(draw.condition())


def between(draw: Draw) -> Drawn:
    subject = draw.subject("number")
    low, high = sorted((draw.cut(subject), draw.cut(subject)))
    require(low < high)
    holds = {name for name, value in subject.numbers.items() if low <= value <= high}
    plan = f"{subject.plan} >= {quoted(low)} and {subject.plan} <= {quoted(high)}"
    words = f"have {a(subject.words)} between {quoted(low)} and {quoted(high)}"
    return which(Condition(plan, words, holds, subject.numbers.keys() - holds))


def conjunction(draw: Draw) -> Drawn:
    x, y = draw.two_conditions()
    return which(Condition(f"{x.plan} and {y.plan}", f"{x.words} and {y.words}", x.holds & y.holds, x.fails | y.fails))


def disjunction(draw: Draw) -> Drawn:
    x, y = draw.two_conditions()
    return which(Condition(f"{x.plan} or {y.plan}", f"{x.words} or {y.words}", x.holds | y.holds, x.fails & y.fails))


def negation(draw: Draw) -> Drawn:
    test = draw.threshold(draw.subject("number"))
    return which(Condition(f"not {test.plan}", f"do not {test.words}", test.fails, test.holds))


def relative(draw: Draw) -> Drawn:
    subject, (sign, side) = draw.exact(), draw.one([(">", "above"), ("<", "below")])
    if draw.random.random() < 0.5:
        plan, words, value = f"mean({subject.plan})", "the mean", fmean(subject.numbers.values())
        require(all(are_apart([value, level]) for level in subject.levels))
    else:
        [name] = draw.names(1, subject)
        plan, words, value = f"at({subject.plan}, {quoted(name)})", f"that of {name}", subject.numbers[name]
        require(subject.levels[0] < value < subject.levels[-1])
        require(sum(not are_apart([value, other]) for other in subject.numbers.values()) == 1)
    return Drawn(f"Which molecules have {a(subject.words)} {side} {words}?", f"filter({subject.plan} {sign} {plan})")


def count(draw: Draw) -> Drawn:
    test = draw.condition()
    return Drawn(f"How many molecules {test.words}?", f"count(filter({test.plan}))")


def percent(draw: Draw) -> Drawn:
    test = draw.condition()
    require(len(test.holds | test.fails) == len(draw.material.valid))  # or the whole would be open to doubt
    return Drawn(f"What percentage of the molecules {test.words}?", f"percent({test.plan})")


def ranking(draw: Draw) -> Drawn:
    subject, (order, most) = draw.exact(), draw.one(ORDERS)
    top, skip = draw.one([(1, 0), (2, 0), (3, 0), (5, 0), (1, 1), (1, 2)])
    test = draw.condition() if draw.random.random() < 0.3 else None
    values = [value for name, value in subject.numbers.items() if not test or name in test.holds]
    require(len(values) > skip + top and are_apart(sorted(values, reverse=order == "desc")[: skip + top + 1]))
    if top == 1:
        question = f"hich molecule has the {('', 'second ', 'third ')[skip]}{most} {subject.words}?"
    else:
        question = f"hich {top} molecules have the {most} {subject.words}, {most} first?"
    options = f", skip={skip}" * bool(skip) + (f", of=filter({test.plan})" if test else "")
    start = f"Of the molecules that {test.words}, w" if test else "W"
    return Drawn(start + question, f"rank({subject.plan}, {order}, top={top}{options})")


def comparison(draw: Draw) -> Drawn:
    subject, (order, more) = draw.exact(), draw.one([("desc", "higher"), ("asc", "lower")])
    names = draw.names(2, subject)
    require(are_apart([subject.numbers[name] for name in names]))
    question = f"Which has the {more} {subject.words}, {' or '.join(names)}?"
    return Drawn(question, f"rank({subject.plan}, {order}, top=1, of={pick(names)})")


def statistic(draw: Draw) -> Drawn:
    subject = draw.subject("number")
    verb = "mean" if subject.has_bounds else draw.one(list(STATISTICS))
    question = f"What is the {STATISTICS[verb]} {subject.words}"
    if draw.random.random() < 0.5:
        require(verb != "min" or subject.levels[0])
        return Drawn(f"{question} of all the molecules?", f"{verb}({subject.plan})")
    test = draw.condition()
    require(len({value for name, value in subject.numbers.items() if name in test.holds}) > 1)
    return Drawn(f"{question} of the molecules that {test.words}?", f"{verb}({subject.plan}, of=filter({test.plan}))")


def lookup(draw: Draw) -> Drawn:
    subject = draw.subject(draw.one(["number", "number", "text"]))
    [name] = draw.names(1, subject)
    require(subject.values[name])
    return Drawn(f"What is the {subject.words} of {name}?", f"at({subject.plan}, {quoted(name)})")


def values(draw: Draw) -> Drawn:
    subject = draw.subject("number")
    *others, last = names = draw.names(draw.one([2, 3, 4]), subject)
    require(len({subject.numbers[name] for name in names}) > 1)
    question = f"What is the {subject.words} of each of {', '.join(others)} and {last}?"
    return Drawn(question, f"values({subject.plan}, of={pick(names)})")


def yes_or_no(draw: Draw) -> Drawn:
    test = draw.threshold(draw.subject("number"))
    side = draw.one([test.holds, test.fails])  # so that guessing one answer is right half the time
    name = draw.one([name for name in draw.material.names if name in side])
    return Drawn(f"Does {name} {test.words}?", f"at({test.plan}, {quoted(name)})")


def parts(draw: Draw) -> Drawn:
    first, second = (kind(draw) for kind in draw.random.sample([threshold, count, ranking, statistic, lookup], 2))
    return Drawn(f"{first.question} {second.question}", f"{first.plan}; {second.plan}")


def mode(draw: Draw) -> Drawn:
    subject = draw.subject("number", such_that=lambda each: each.is_whole and not each.has_bounds)
    (value, most), (_, next_most) = Counter(subject.values.values()).most_common(2)
    require(value and most > next_most)
    return Drawn(f"What is the commonest {subject.words}?", f"mode({subject.plan})")


def distinct(draw: Draw) -> Drawn:
    subject = draw.subject("text")
    require(len(subject.levels) < len(subject.values) and all(subject.levels))
    return Drawn(f"How many different values of {subject.words} are there?", f"distinct({subject.plan})")


def correlation(draw: Draw) -> Drawn:
    x, y, method = draw.exact(), draw.exact(), draw.one(["pearson", "spearman"])
    shared = x.numbers.keys() & y.numbers.keys()
    require(x is not y and all(len({each.numbers[name] for name in shared}) > 2 for each in (x, y)))
    question = f"What is the {method.title()} correlation between the {x.words} and the {y.words}?"
    return Drawn(question, f'correlation({x.plan}, {y.plan}, method="{method}")')


KINDS = (
    threshold, count, ranking, statistic, lookup, conjunction, values, yes_or_no, percent, between, comparison,
    parts, disjunction, negation, relative, mode, distinct, correlation,
)  # fmt: skip
