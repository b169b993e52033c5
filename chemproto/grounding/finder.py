"""Find a question's spans: the longest name, structure, column or known phrase at each place."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

from rdkit import Chem, rdBase

from chemproto.grounding.columns import ColumnWords
from chemproto.grounding.lexicon import BACKGROUND, FILE, GRAMMAR, LIBRARY, LONGEST, YEAR, Lexicon, Meaning
from chemproto.grounding.spans import JOINTS, Direction, Number, Quantity, Span, Test
from chemproto.grounding.words import respell, tokenize
from chemproto.molecules import MoleculeSet
from chemproto.plans.nodes import Literal, call

LONGEST_NAME = 24  # tokens; systematic names have many
FEW_MOLECULES = 20_000  # up to this many, names are respelled and entries are looked for in columns not named
FIRST, LAST, UNKNOWN = GRAMMAR - 1, BACKGROUND + 1, BACKGROUND + 2
ORDINAL_ENDINGS = {"st", "nd", "rd", "th"}
BEFORE_NAMES = {"of", "for", "than", "to", "does", "is", "as"}
CHUNK = re.compile(r"[BCNOPSFIcnos\[*][A-Za-z0-9@+\-\[\]()=#$:/\\.%*;,!&~]*")
FORMULA = re.compile(r"C\d*H\d+(?:[A-Z][a-z]?\d*)*")
SKETCH = re.compile(
    r"(?:(?:Cl|Br|Me|Et|Ph|Ar|[BCNOPSFIHRX])[\d()=#-]*){2,}"
)  # CH2=CH-R: no SMILES, but no words either
PLAIN_WORDS = re.compile(r"[A-Za-z]*[adeghjkmqtu-z][A-Za-z]*|[a-z]+|.|[A-Z][a-z]?(?:/[A-Z][a-z]?)+")


@dataclass(frozen=True)
class Structure:
    text: str
    is_molecule: bool  # otherwise it is only a SMARTS pattern


@dataclass(frozen=True)
class Match:
    length: int  # in tokens
    rank: int
    meaning: Meaning


def find_spans(question: str, molecules: MoleculeSet, lexicon: Lexicon) -> list[Span]:
    """Spans that cover the whole question. Words that nothing explains become `unknown` spans."""
    finder = _Finder(question, molecules, lexicon)
    spans = finder.spans()
    return finder.spans() if finder.respell(spans) else spans


@lru_cache(maxsize=8)
def _column_words(molecules: MoleculeSet, lexicon: Lexicon) -> ColumnWords:
    return ColumnWords(molecules, lexicon)


def _is_no_symbol(typed: str, found: tuple[int, Meaning]) -> bool:
    """An element's symbol counts in its own case only: "n" is not nitrogen, nor "CAS" calcium."""
    quantity = found[1][0][1]
    is_element = isinstance(quantity, Quantity) and quantity.group == "elements"
    is_short = len(typed) == 1 or (is_element and len(typed.lower().removesuffix("s")) < 3)
    return bool(is_short and not typed.istitle() and typed.lower() not in ("cl", "br"))


class _Finder:
    def __init__(self, question: str, molecules: MoleculeSet, lexicon: Lexicon) -> None:
        self.question, self.molecules, self.lexicon = question, molecules, lexicon
        self.tokens = tokenize(question)
        self.columns = _column_words(molecules, lexicon)
        self.respelled_names: dict[int, str] = {}
        self.found: list[Span] = []

    def spans(self) -> list[Span]:
        self.found, at = [], 0
        while at < len(self.tokens):
            best = max(self._matches(at), key=lambda match: (match.length, -match.rank))
            run = self.tokens[at : at + best.length]
            text = " ".join(token.word for token in run)
            self.found += [self._dated(Span(*sense, run[0].start, run[-1].end, text)) for sense in best.meaning]
            at += best.length
        return self.found

    def respell(self, spans: list[Span]) -> bool:
        """Mend the slips among unknown words; whether there were any."""
        unknown = {span.start for span in spans if span.kind == "unknown"}
        few = unknown and len(self.molecules) <= FEW_MOLECULES
        names = {name.lower(): name for name in self.molecules.names if name.isalpha()} if few else {}
        mended = False
        for at, token in enumerate(self.tokens):
            if token.start in unknown and token.word not in self.lexicon.words:
                if word := self.lexicon.respelled(token.word):
                    self.tokens[at] = token._replace(word=word)
                elif word := respell(token.word, names):
                    self.respelled_names[at] = names[word]
                mended = mended or bool(word)
        return mended

    def _matches(self, at: int) -> Iterator[Match]:
        token = self.tokens[at]
        phrase = self._phrase(at)
        yield phrase or Match(1, UNKNOWN, (("unknown", None),))
        if token.number is not None:
            yield self._number(at)
        elif (
            len(token.word) == 1
            and token.word.isalpha()
            and self._touches_next(at)
            and self.tokens[at + 1].word[0].isdigit()
        ):
            yield Match(2, UNKNOWN, (("unknown", None),))  # "B07" is not seven borons
        elif not phrase and token.word.isalpha():
            yield from self._unknown_word(at)
        if self._is_iodine(at):
            yield Match(1, FIRST, (("prop", Quantity.of(self.lexicon.library["iodine"])),))
        yield from self._names(at, phrase)
        yield from self._structure(at)
        if self.molecules.columns:
            yield from self._column(at, phrase)

    def _phrase(self, at: int) -> Match | None:
        run = self.tokens[at : at + LONGEST]
        words = [token.word for token in run]
        small = self.lexicon.look_up(words[:1])
        for length in range(len(run), 0, -1):
            typed = self._typed(at, length)
            # "a cyclic amide" is not "acyclic", and "no 2" is not NO2.
            joined = " " not in typed or len(typed) == 2 * length - 1 > 3 or not small or small[0] == LIBRARY
            found = self.lexicon.look_up(words[:length], joined)
            if not found:
                continue
            # The 2 of "2 oxindoles" is not the 2 of "2-oxindole".
            is_mistaken = _is_no_symbol(typed, found) or (
                words[0].isdigit() and typed[len(words[0]) :].startswith(" ") and not words[1].startswith("member")
            )
            if (
                found[0] == BACKGROUND
                and len(typed) == 1
                and (typed in "RWQ" or (typed == "A" and self.found and self.found[-1].kind not in JOINTS))
            ):
                continue  # "r" is "are", but R is a descriptor
            is_split_unit = found[1][0][0] == "unit" and re.search(r"\w \d", typed)  # "a 2 kg batch"
            if not (found[0] == LIBRARY and is_mistaken) and not is_split_unit:
                return Match(length, *found)
        return None

    def _number(self, at: int) -> Match:
        number = self.tokens[at].number or 0
        ending = self.tokens[at + 1].word if self._touches_next(at) else ""
        if ending in ORDINAL_ENDINGS:
            return Match(2, FIRST, (("ordinal", number),))
        if ending == "s" and number % 10 == 0:
            return Match(2, FIRST, (("decade", number if number > 100 else 1900 + number),))
        if len(ending) == 1 and ending.isalpha() and ending not in "kgux":
            return Match(2, UNKNOWN, (("unknown", None),))  # "14b", "31P", "3D"
        return Match(1, GRAMMAR, (("num", Number(number)),))

    def _unknown_word(self, at: int) -> Iterator[Match]:
        word = self.tokens[at].word
        if self._touches_next(at) and self.tokens[at + 1].number is not None:
            yield Match(2, UNKNOWN, (("unknown", None),))  # the digits of "COX2" are no threshold
        for prefix in ("non", "un"):
            rest = word.startswith(prefix) and self.lexicon.look_up([word.removeprefix(prefix)])
            if rest and rest[1][0][0] == "prop" and rest[1][0][1].is_test:
                yield Match(1, BACKGROUND, (("no", ""), *rest[1]))

    def _names(self, at: int, phrase: Match | None) -> Iterator[Match]:
        before = self.found[-1] if self.found else Span("stop")
        if at in self.respelled_names:
            yield Match(1, FILE, (("mol", (Literal(self.respelled_names[at]),)),))
        for length in range(1, min(LONGEST_NAME, len(self.tokens) - at) + 1):
            typed = self._typed(at, length)
            place = self.molecules.find(typed)
            if place is None:
                continue
            if before.kind == "noun" and not before.text.endswith("s") and not typed.islower():
                rank = FIRST  # "compound 7", "molecule A"
            elif length == 1 and (self.tokens[at].number is not None or (phrase and len(typed) < 3)):
                continue
            else:
                # A file may hold phenol itself: "the logP of phenol" is the molecule, "a phenol" the group.
                named = before.text in BEFORE_NAMES or before.kind in ("mol", "prop", "stop")
                rank = GRAMMAR if named and phrase and phrase.rank == LIBRARY else FILE
            yield Match(length, rank, (("mol", (Literal(self.molecules.names[place]),)),))

    def _structure(self, at: int) -> Iterator[Match]:
        start = self.tokens[at].start
        chunk = CHUNK.match(self.question, start)
        if not chunk or self.question[start - 1 : start].strip(" \n\t(\"'`“‘:,") or self._runs_on(chunk.end()):
            return
        text = chunk[0].rstrip(".,;:!")
        while text.endswith(")") and text.count(")") > text.count("("):
            text = text[:-1].rstrip(".,;:!")
        if PLAIN_WORDS.fullmatch(text):
            return
        length = sum(token.start < start + len(text) for token in self.tokens[at:])
        with rdBase.BlockLogs():
            is_molecule = Chem.MolFromSmiles(text) is not None
            if is_molecule or Chem.MolFromSmarts(text) is not None:
                cued = any(span.kind == "pattern" or span.text == "smiles" for span in self.found[-2:])
                yield Match(length, FIRST if cued else LAST, (("structure", Structure(text, is_molecule)),))
            elif FORMULA.fullmatch(text):
                formula = Quantity.of(self.lexicon.library["formula"])
                yield Match(length, FILE, (("entry", Test(call("==", formula.node, text), formula)),))
            elif SKETCH.fullmatch(text):
                yield Match(length, UNKNOWN, (("unknown", None),))

    def _column(self, at: int, phrase: Match | None) -> Iterator[Match]:
        nearby = {token.word for token in self.tokens[max(at - 3, 0) : at + 5]}
        asked_for = bool(nearby & {"column", "field", "tag", "reported", "listed", "recorded"})
        if heading := self.columns.heading_at(self.tokens[at:], asked_for):
            quantity = self.columns.quantity(heading[1])
            yield Match(heading[0], FIRST if asked_for else FILE, (("prop", quantity),))
        named = [span.value for span in self.found[-6:] if span.kind == "prop" and span.value.type == "text"]
        headings = [quantity.heading for quantity in named if quantity.heading]
        is_proper = at > 0 and self._typed(at, 1).istitle() and len(self.tokens[at].word) > 3  # "from Enamine"
        strange = not phrase or phrase.meaning[0][0] == "fact" or is_proper
        if not headings and strange and self.tokens[at].word.isalpha() and len(self.molecules) <= FEW_MOLECULES:
            headings = list(self.molecules.columns)
        for length in range(1, min(LONGEST, len(self.tokens) - at) + 1) if headings else ():
            typed = self._typed(at, length)
            entries = {heading: entry for heading in headings if (entry := self.columns.entry(heading, typed))}
            if len(entries) == 1 and (strange or not typed.islower() or len(typed) > 3):
                [(column, entry)] = entries.items()
                test = Test(call("==", call("column", column), entry), self.columns.quantity(column))
                yield Match(length, FIRST if named or is_proper else FILE, (("entry", test),))

    def _is_iodine(self, at: int) -> bool:
        """The I of "Cl, Br or I" is not the asker."""
        listed = [span for span in self.found if span.kind not in ("or", "and", "nor", "comma", "per")][-1:]
        follows = self.tokens[at + 1].word if at + 1 < len(self.tokens) else "."
        is_last = not follows.isalpha() or follows in ("atom", "atoms", "or", "and")
        return (
            self._typed(at, 1) == "I"
            and is_last
            and any(span.kind in ("prop", "verb", "contain", "num") for span in listed)
        )

    def _dated(self, span: Span) -> Span:
        """Words about time mean something only if the file has a column of years."""
        is_direction = isinstance(span.value, Direction)
        if span.kind != "decade" and (span.value.quantity if is_direction else span.value) is not YEAR:
            return span
        year: Quantity | None = self.columns.year
        if not year:
            return span.being("unknown")
        if span.kind == "decade":
            return replace(span, value=(span.value, year))
        return replace(span, value=replace(span.value, quantity=year) if is_direction else year)

    def _typed(self, at: int, length: int) -> str:
        return self.question[self.tokens[at].start : self.tokens[at + length - 1].end]

    def _touches_next(self, at: int) -> bool:
        return at + 1 < len(self.tokens) and self.question[self.tokens[at].end : self.tokens[at + 1].start] in (
            "",
            "'s",
        )

    def _runs_on(self, end: int) -> bool:
        """RDKit would drop the subscript of CCCl₂ without a word."""
        return self.question[end : end + 1].isalnum()
