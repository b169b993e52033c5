"""The file's own words: its headings, and the labels in its cells."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache

from chemproto.grounding.spans import TextSpan
from chemproto.grounding.tokens import Token, key_of, tokenize
from chemproto.grounding.vocabulary import Sense
from chemproto.molecules import Measure, MoleculeSet
from chemproto.molecules.units import unit_of
from chemproto.plans import Call, Literal, call
from chemproto.words import Aliases, spaced, stem

FEW_MOLECULES = 20_000  # beyond this many, a column is read only if the question names it
YEARS = range(1800, 2101)
# Alone, these name no column.
GENERAL = {"molec", "compo", "value", "numbe", "count", "name", "of", "in", "at", "the", "per", "to", "for", "is", "no"}


def root(token: Token) -> str:
    """What "approved" and "approval" share."""
    return stem(key_of(token))[:5]


def roots(text: str) -> list[str]:
    return [root(token) for token in tokenize(spaced(text)) if token.word[-1].isalnum()]


class Columns:
    def __init__(self, molecules: MoleculeSet) -> None:
        self.measures = list(molecules.measures)
        self._molecules = molecules
        self._labels: dict[Measure, dict[str, str]] = {}
        whole: dict[str, list[Measure]] = defaultdict(list)
        parts: dict[str, list[Measure]] = defaultdict(list)
        for measure in self.measures:
            for name in {measure.name, measure.short_name, spaced(measure.short_name)}:
                whole[" ".join(map(root, tokenize(name)))].append(measure)
            words = [" ".join(map(root, tokenize(word))) for word in re.split(r"[\s_()]+", measure.short_name)[:8]]
            for part in {tuple(words[start:end]) for end in range(len(words) + 1) for start in range(end)}:
                if not {part[0], part[-1]} & {"", *GENERAL} and re.search("[a-z]..|[a-z] ?[0-9]", " ".join(part)):
                    parts[" ".join(part)].append(measure)
        named = (parts | whole).items()
        self._aliases = Aliases((phrase, measure) for phrase, owners in named for measure in self._meant(owners))

    def _meant(self, measures: Sequence[Measure]) -> list[Measure]:
        """Words that fit several columns mean the main assay, or none. A logarithm brings its linear twin."""
        own = {each for each in measures if each.origin != "scale"} or set(measures)
        if len(own) > 1 and len(assays := self._molecules.measures.assays) == 1:
            own &= set(assays)
        logs = {each.heading for each in own if each.caption.scale != "linear"}
        twins = [each for each in measures if each not in own and each.heading in logs]
        return [*own, *twins[:1]] if len(own) == 1 else []

    def sense(self, measure: Measure) -> Sense:
        kind = "label" if measure.kind == "text" else "log" if measure.caption.scale != "linear" else measure.kind
        return f"{kind} column", call("column", measure.name)

    def spans(self, tokens: Sequence[Token], runs: Mapping[tuple[int, int], str]) -> Iterator[TextSpan]:
        """Headings, whole or in part; words for the main assay; labels, among the question's `runs` of words."""
        named = []
        for place, measures in self._aliases.find(list(map(root, tokens))):
            named += measures
            yield from (TextSpan(tokens[place][0].start, tokens[place][-1].end, *self.sense(each)) for each in measures)
        for token in tokens:
            if root(token) in ("poten", "activ") and token.word != "potential" and self._molecules.measures.assays:
                yield TextSpan(token.start, token.end, "activity", call("activity"))
        searched = [each for each in self._readable(named) if each.kind in ("label", "text")]
        for extent, text in runs.items():
            # "a", "4" or a type such as "Ki" is a label only beside its heading.
            is_telling = len(text) > 2 or bool(re.fullmatch(r"[A-Z][A-Z\d]?", text) and extent[0])
            is_telling &= not any(each.origin == "type" and each.name.lower() == text.lower() for each in named)
            owners = {each: label for each in searched if (label := self._label(each, text))}
            owners = {each: owners[each] for each in named if each in owners} or (owners if is_telling else {})
            if len(owners) == 1:
                [(measure, label)] = owners.items()
                yield TextSpan(*extent, "label", call("==", call("column", measure.name), label))

    def implied_by(self, span: TextSpan) -> Iterator[TextSpan]:
        """The column of a date or a quantity, if only one column could hold it."""
        match span.node:
            case Call("quantity", (_, Literal(str(text)))) if unit := unit_of(text):
                units = ((each, unit_of(each.unit)) for each in self._readable())
                fitting = [each for each, own in units if own and own.converts_to(unit)]
            case Call("date"):
                fitting = [each for each in self._readable() if each.kind == "date"]
            case Literal(year) if year in YEARS:
                fitting = [each for each in self._readable() if each.kind == "date" or self._holds_years(each)]
            case _:
                return
        if len(fitting) == 1:
            yield TextSpan(*span.extent, "implied", call("column", fitting[0].name))

    def _readable(self, named: Sequence[Measure] = ()) -> Sequence[Measure]:
        return self.measures if len(self._molecules) <= FEW_MOLECULES else named

    def _holds_years(self, measure: Measure) -> bool:
        texts = measure.content.spellings.texts
        return bool(texts) and all(re.fullmatch(r"(18|19|20)\d\d(\.0)?", text) for text in texts)

    def _label(self, measure: Measure, text: str) -> str | None:
        if measure not in self._labels:
            self._labels[measure] = {label.casefold(): label for label in measure.labels}
        labels, text = self._labels[measure], text.casefold()
        return labels.get(text) or (labels.get(text.removesuffix("s")) if len(text) > 3 else None)


columns_of = lru_cache(maxsize=64)(Columns)
