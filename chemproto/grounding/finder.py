"""Find all that a question's words may stand for. The parser chooses among the spans, or leaves them."""

import re
from collections.abc import Iterator, Mapping, Sequence

from rdkit import Chem, rdBase

from chemproto.grounding.amounts import amounts_in
from chemproto.grounding.columns import FEW_MOLECULES, columns_of
from chemproto.grounding.dates import dates_in
from chemproto.grounding.spans import TextSpan
from chemproto.grounding.tokens import Token, respelled, tokenize
from chemproto.grounding.vocabulary import Vocabulary, vocabulary_of
from chemproto.molecules import MoleculeSet
from chemproto.operations import Library
from chemproto.plans import Literal, call

LONGEST_NAME = 24  # tokens; systematic names have many
CHUNK = re.compile(r"""(?<![^\s("'`“‘:,=>])[BCNOPSFIcnos\[*][\w@+\-\[\]()=#$:/\\.%*;,!&~]*""")
LIKE_A_STRUCTURE = re.compile(r"(?=.*[\d(=#\[])(?:Cl|Br|[BCNOPSFIHcnos\d()=#@+\-/\\.%*₀-₉]|\[[^\]]*\])+")
FORMULA = re.compile(r"\bC\d*H\d+(?:[A-Z][a-z]?\d*)*\b")
QUOTED = re.compile(r"""(?<!\w)(?:"[^"]+"|'[^']+'|“[^”]+”|‘[^’]+’|`[^`]+`)(?!\w)""")
KEY = re.compile(r"[^\W_]+(?:_[^\W_]+)+")


def find_spans(question: str, molecules: MoleculeSet, library: Library) -> tuple[list[Token], list[TextSpan]]:
    """The question's tokens, and its spans, less those inside a longer one."""
    vocabulary, columns = vocabulary_of(library), columns_of(molecules)
    typed = tokenize(question)
    tokens = [mended for token in typed for mended in vocabulary.mended(token)]
    runs = dict(_runs(question, typed))
    amounts = [*amounts_in(question, tokens), *dates_in(question)]
    found = [
        *vocabulary.spans(question, tokens),
        *columns.spans(typed, runs),
        *_molecules(runs, molecules, vocabulary),
        *_structures(question),
        *amounts,
        *(implied for span in amounts for implied in columns.implied_by(span)),
        *_texts(question),
    ]
    kept: list[TextSpan] = []
    for span in sorted(dict.fromkeys(found), key=lambda span: span.start - span.end):  # the widest first
        if not any(_hides(wide, span, question) for wide in kept):
            kept.append(span)
    return tokens, sorted(kept, key=lambda span: span.extent)


def _hides(wide: TextSpan, span: TextSpan, question: str) -> bool:
    if not span.within(*wide.extent) or span.extent == wide.extent:
        return False
    if wide.kind in ("label", "quoted"):  # these may not be meant as such
        return span.kind == wide.kind
    # "2 oxindoles" need not be 2-oxindole.
    return not (span.kind == "number" and span.start == wide.start and question[span.end] == " ")


def _texts(question: str) -> Iterator[TextSpan]:
    """A formula, and a quoted name such as `ring_count`, are keys: their parts mean nothing alone."""
    yield from (TextSpan(*match.span(), "key", Literal(match[0])) for match in FORMULA.finditer(question))
    for match in QUOTED.finditer(question):
        text = match[0][1:-1]
        yield TextSpan(match.start() + 1, match.end() - 1, "key" if KEY.fullmatch(text) else "quoted", Literal(text))


def _runs(question: str, tokens: Sequence[Token]) -> Iterator[tuple[tuple[int, int], str]]:
    """Each run of whole words, as typed."""
    for at, first in enumerate(tokens):
        if not question[first.start - 1 : first.start].isalnum():
            for last in tokens[at : at + LONGEST_NAME]:
                if not question[last.end : last.end + 1].isalnum():
                    yield (first.start, last.end), question[first.start : last.end]


def _molecules(
    runs: Mapping[tuple[int, int], str], molecules: MoleculeSet, vocabulary: Vocabulary
) -> Iterator[TextSpan]:
    names = [name.lower() for name in molecules.names if name.isalpha()] if len(molecules) <= FEW_MOLECULES else []
    for extent, text in runs.items():
        place = molecules.find(text)
        if place is None and text.isalpha() and len(text) > 5 and text.lower() not in vocabulary.words:
            place = molecules.find(respelled(text.lower(), names) or "")
        if place is not None and (len(text) > 2 or text == molecules.names[place] or not text.isalpha()):
            yield TextSpan(*extent, "molecule", Literal(molecules.names[place]))


def _structures(question: str) -> Iterator[TextSpan]:
    """A broken structure is found too, so that the plan's check can say what is wrong with it."""
    at = 0
    while chunk := CHUNK.search(question, at):
        text = chunk[0].rstrip(".,;:!")
        while text.endswith(")") and text.count(")") > text.count("("):
            text = text[:-1].rstrip(".,;:!")
        with rdBase.BlockLogs():
            is_molecule = text.isascii() and text != "I" and Chem.MolFromSmiles(text) is not None
            is_pattern = not text.isalpha() and text.isascii() and Chem.MolFromSmarts(text) is not None
        is_found = is_molecule or is_pattern or (len(text) > 5 and LIKE_A_STRUCTURE.fullmatch(text))
        if is_found and not FORMULA.fullmatch(text):
            extent = chunk.start(), chunk.start() + len(text)
            yield TextSpan(*extent, "pattern", call("substructure", text))
            yield TextSpan(*extent, "structure", call("smiles", text))
        at = chunk.end() if is_found else chunk.start() + 1
