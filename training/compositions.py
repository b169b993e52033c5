"""Generated questions for logic: written pairs have too few with several conditions, negations and rankings at once."""

import random
from typing import NamedTuple

from chemproto.plans import parse
from training.pairs import Pair

# Variation swaps these for any others of their kinds.
REALS = {"mol_weight": "MW", "logp": "logP", "tpsa": "TPSA", "qed": "QED", "fsp3": "Fsp3", "sa_score": "SA score"}
COUNTS = {"hbd": "donors", "hba": "acceptors", "rings": "rings", "rotatable_bonds": "rotatable bonds"}
CLASSES = ("phenol", "ester", "amide", "ketone", "nitrile", "pyridine", "fluorine", "halogen", "sulfonamide")
RULES = {"lipinski": "Lipinski", "veber": "Veber", "ghose": "Ghose", "rule_of_three": "the rule of three"}
NAMES = ("aspirin", "caffeine", "morphine", "warfarin", "diazepam", "naproxen", "imatinib", "nicotine")
WORDS = ("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
PLACES = ("second", "third", "fourth", "fifth")
BOUNDS = {
    ">": "above #|over #|greater than #|more than #|> #|exceeding #|higher than #|in excess of #|larger than #",
    "<": "below #|under #|less than #|< #|lower than #|smaller than #|strictly below #|short of #",
    ">=": "at least #|>= #|≥ #|# or more|no less than #|not below #|# or higher|# and up|# or above|a minimum of #|#+",
    "<=": "at most #|<= #|≤ #|# or less|no more than #|up to #|not above #|not exceeding #|# or lower|no higher than #",
    "==": "exactly #|equal to #|precisely #|= #",
}
ENDS = {"desc": "highest|largest|greatest|biggest|maximum", "asc": "lowest|smallest|least|minimum"}
WAYS = {
    "desc": "descending|high to low|largest first|decreasing",
    "asc": "ascending|low to high|lowest first|increasing",
}
STATISTICS = {
    "mean": "mean|average", "median": "median", "sd": "standard deviation of", "sum": "total|sum of",
    "max": "maximum|highest|largest", "min": "minimum|lowest|smallest",
}  # fmt: skip
SETS = "molecules|compounds|ones|structures|drugs|entries"


class Phrase(NamedTuple):
    text: str
    plan: str


class Composer:
    def __init__(self, chance: random.Random) -> None:
        self.chance = chance

    def pair(self) -> Pair:
        text, plan = self.ask()
        return Pair(text[0].upper() + text[1:], parse(plan), batch="generated")

    def one(self, choices: str) -> str:
        return self.chance.choice(choices.split("|"))

    def ask(self) -> Phrase:
        text, test = self.logic()
        those, (value, name) = self.one(SETS), self.value()
        top, order = self.chance.randint(2, 10), self.one("asc|desc")
        many, end = self.chance.choice((top, WORDS[top - 2])), self.one(ENDS[order])
        (statistic, words), (second, others) = self.chance.sample(list(STATISTICS.items()), 2)
        words, other, place = self.one(words), self.value(), self.chance.randrange(len(PLACES))
        drop, more = self.one("drop|exclude|remove|leave out|discard|filter out|skip"), self.condition()
        among, chosen = self.one("among|of|out of|within|for"), f"of=filter({test})"
        ranked = f"rank({name}, {order}, top={top}"
        return self.chance.choice((
            *[Phrase(f"{self.one('which|what')} {those} have {text}?", f"filter({test})")] * 2,
            Phrase(f"{self.one('list|show|find|keep|select|give me|I need')} the {those} with {text}",
                   f"filter({test})"),
            Phrase(text, f"filter({test})"),
            Phrase(f"{drop} the {those} with {text}{self.one('|. What is left?')}", f"filter(not ({test}))"),
            Phrase(f"{those} with {text}, {self.one('except|but not|excluding')} those with {more.text}",
                   f"filter(({test}) and not ({more.plan}))"),
            Phrase(f"{drop} anything with {more.text}. Which of the rest have {text}?",
                   f"filter(not ({more.plan}) and ({test}))"),
            Phrase(f"{self.one('how many|count the|number of')} {those} with {text}?", f"count(filter({test}))"),
            Phrase(f"{among} the {those} with {more.text}, how many have {text}?",
                   f"count(filter(({more.plan}) and ({test})))"),
            Phrase(f"what percentage of the {those} with {more.text} have {text}?",
                   f"percent({test}, of=filter({more.plan}))"),
            Phrase(f"{among} the {those} with {text}, which {many} have the {end} {value}?", f"{ranked}, {chosen})"),
            Phrase(f"the {many} {end} {value} {among} {those} with {text}", f"{ranked}, {chosen})"),
            Phrase(f"which has the {PLACES[place]} {end} {value} {among} {those} with {text}?",
                   f"rank({name}, {order}, top=1, skip={place + 1}, {chosen})"),
            Phrase(f"{among} the {many} {those} with the {end} {value}, which have {text}?",
                   f"filter({test}, of={ranked}))"),
            Phrase(f"{self.one('sort|rank|order|arrange')} the {those} with {text} by {value}, {self.one(WAYS[order])}",
                   f"rank({name}, {order}, {chosen})"),
            Phrase(f"{words} {value} of the {those} with {text}", f"{statistic}({name}, {chosen})"),
            Phrase(f"what is the {words} {other.text} of the {many} with the {end} {value}?",
                   f"{statistic}({other.plan}, of={ranked}))"),
            Phrase(f"{words} {value} and {self.one(others)} {other.text}",
                   f"{statistic}({name}); {second}({other.plan})"),
            Phrase(f"{self.one('give|list|compute')} the {value} of each one with {text}", f"values({name}, {chosen})"),
        ))  # fmt: skip

    def logic(self) -> Phrase:
        count = self.chance.choice((1, 1, 2, 2, 2, 3, 3, 4, 5))
        parts = [self.condition() for _ in range(count)]
        texts, plans = [each.text for each in parts], [f"({each.plan})" for each in parts]
        if count == 1:
            return parts[0]
        word = "or" if self.chance.random() < 0.2 else "and"
        if count > 2 and word == "and" and self.chance.random() < 0.3:
            texts[-2:] = [self.one("either # or #|(# or #)").replace("#", "%s") % tuple(texts[-2:])]
            plans[-2:] = [f"({plans[-2]} or {plans[-1]})"]
        elif count == 4 and word == "or":
            texts, plans = ([f"({a} and {b})" for a, b in (each[:2], each[2:])] for each in (texts, plans))
        last = self.one(" or |, or " if word == "or" else " and | and |, and |, | but | plus | as well as ")
        return Phrase(", ".join(texts[:-1]) + last + texts[-1], f" {word} ".join(plans))

    def condition(self) -> Phrase:
        (value, name), sign = self.value(), self.one(">|<|>=|<=|>|<|>=|<=|==")
        low, high = sorted(self.chance.sample(range(2, 11) if name in COUNTS else range(2, 600), 2))
        said = WORDS[low - 2] if name in COUNTS and self.chance.random() < 0.4 else str(low)
        bound, molecule = self.one(BOUNDS[sign]).replace("#", said), self.chance.choice(NAMES)
        a, b = self.chance.sample(CLASSES, 2)
        rule, side = self.chance.choice(list(RULES)), self.one("<|>")
        than, statistic = self.one("higher|greater" if side == ">" else "lower|smaller"), self.one("mean|median")
        compared = Phrase(
            f"{bound} {value}" if name in COUNTS else f"{self.one('|a ')}{value} {bound}", f"{name} {sign} {low}"
        )
        within = f"{name} >= {low} and {name} <= {high}"
        return self.chance.choice((
            *[compared] * 10,
            Phrase(f"{value} {bound}", compared.plan),
            Phrase(f"{low} {sign} {value}", f"{low} {sign} {name}"),
            Phrase(f"{low} < {value} <= {high}", f"{low} < {name} <= {high}"),
            Phrase(f"{value} {self.one(f'between {low} and {high}|from {low} to {high}|{low}-{high}')}", within),
            Phrase(f"{value} {self.one(f'outside {low}-{high}|not between {low} and {high}')}", f"not ({within})"),
            Phrase(f"a {than} {value} than {molecule}", f'{name} {side} at({name}, "{molecule}")'),
            Phrase(f"{value} {than} than the {statistic}", f"{name} {side} {statistic}({name})"),
            *[Phrase(f"{self.one('a|a|at least one|any')} {{{a}}}", a), Phrase(f"no {{{a}}}", f"not {a}")] * 3,
            Phrase(self.one(f"neither {{{a}}} nor {{{b}}}|no {{{a}}} or {{{b}}}"), f"not {a} and not {b}"),
            Phrase(f"{self.one('a pass on|no problem with|compliance with')} {{{RULES[rule]}}}", rule),
            Phrase(f"{self.one('a fail on|a breach of')} {{{RULES[rule]}}}", f"not {rule}"),
        ))  # fmt: skip

    def value(self) -> Phrase:
        name, text = self.chance.choice([*REALS.items(), *COUNTS.items()])
        return Phrase(f"{{{text}}}", name)
