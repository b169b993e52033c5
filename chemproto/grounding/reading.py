"""English to a plan: the steps in order, and the account that a reading gives of the question."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from chemproto.grounding.asides import read_asides
from chemproto.grounding.asks import Asked, compose
from chemproto.grounding.bounds import BOUNDS
from chemproto.grounding.chatter import drop_chatter
from chemproto.grounding.clauses import clauses_of
from chemproto.grounding.comparisons import COMPARISONS, with_ends_included
from chemproto.grounding.conditions import CONDITIONS, bind_the_rest
from chemproto.grounding.everyday import skip_everyday
from chemproto.grounding.explaining import Link, links_of, reason_for, words_of
from chemproto.grounding.finder import find_spans
from chemproto.grounding.functions import read_functions
from chemproto.grounding.grammar import fold
from chemproto.grounding.heads import HEADS, ORDERS, mark_lengths
from chemproto.grounding.idioms import PHRASES, SMALL, WORDS, without_size
from chemproto.grounding.leftovers import IDLE, LEFTOVERS, without_labels
from chemproto.grounding.lexicon import lexicon_of
from chemproto.grounding.linking import linker_of
from chemproto.grounding.lists import with_items
from chemproto.grounding.numbers import NUMBERS
from chemproto.grounding.paraphrases import link_paraphrases, refuse_the_rest
from chemproto.grounding.quantities import NAMES, QUANTITIES
from chemproto.grounding.references import read_similarity, read_structures, resolve_it, resolve_topics
from chemproto.grounding.rulesets import RULESETS, allow_violations, with_counts
from chemproto.grounding.scope import Scope
from chemproto.grounding.spans import Span, Unread, merge
from chemproto.molecules import MoleculeSet
from chemproto.operations import Library
from chemproto.plans import PlanError, check
from chemproto.plans.nodes import Node, Plan, call

MOST_SPANS = 400


@dataclass(frozen=True)
class Part:
    """One ask of the question. Without an `ask`, `reason` says which words were not understood."""

    text: str
    ask: Node | None
    reason: str = ""


@dataclass(frozen=True)
class Reading:
    parts: Sequence[Part]
    links: Sequence[Link] = ()  # the words behind each argument of the plan
    remarks: Sequence[str] = ()  # the words that were taken to add nothing

    @property
    def plan(self) -> Plan:
        return tuple(part.ask or call("abstain") for part in self.parts)

    @property
    def reason(self) -> str:
        return "; ".join(dict.fromkeys(part.reason for part in self.parts if part.reason))


@dataclass(frozen=True)
class Words:
    """A question's spans once each has its meaning, and before the grammar merges them."""

    spans: list[Span]
    remarks: list[Span]


def ground(question: str, molecules: MoleculeSet, library: Library) -> Reading:
    """Read a question. A part that is not understood in full has no ask."""
    words = words_in(question, molecules, library)
    read = parts_of(merged(words.spans, library), question, molecules, library)
    parts = [next(same) for _, same in groupby(read, key=lambda part: part.ask or part)]  # said twice is asked once
    remarks = [words_of([remark], question) for remark in words.remarks]
    return Reading(
        parts or [Part(question, None, "the question asks for nothing")], links_of(words.spans, question), remarks
    )


def warm(library: Library) -> None:
    """Build the lexicon and load the router, so that no timed trial pays for them."""
    linker = linker_of(lexicon_of(library))
    linker.link("ring nitrogen")
    linker.router.route("ring nitrogen")


def words_in(question: str, molecules: MoleculeSet, library: Library) -> Words:
    lexicon = lexicon_of(library)
    linker = linker_of(lexicon)
    spans = [Span("stop"), *find_spans(question, molecules, lexicon), Span("stop", None, len(question), len(question))]
    if len(spans) > MOST_SPANS:
        too_long = merge("unknown", f"starts a question of over {MOST_SPANS} words and marks; split it", spans[1])
        return Words([spans[0], too_long, spans[-1]], [])
    spans = NUMBERS.apply(with_items(spans))
    if lexicon.functions:
        spans = read_functions(spans, lexicon.functions, linker)
    spans, chatter = drop_chatter(spans)
    spans = without_size(fold(WORDS.apply(spans), SMALL), len(molecules))
    spans = NAMES.apply(PHRASES.apply(fold(spans, {"filler"})))
    spans, asides = read_asides(spans, question, linker)
    spans = fold(resolve_it(read_structures(resolve_topics(spans), library, question)), {"filler"})
    spans = fold(read_similarity(QUANTITIES.apply(spans), library), {"filler"})
    spans, idle = skip_everyday(link_paraphrases(spans, question, linker))
    spans = fold(refuse_the_rest(fold(spans, {"filler"}), linker), {"filler"})
    return Words(QUANTITIES.apply(spans), sorted(chatter + asides + idle, key=lambda remark: remark.start))


def merged(spans: Sequence[Span], library: Library) -> list[Span]:
    """Apply the grammar, which leaves tests, heads and the joints between them."""
    spans = BOUNDS.apply(COMPARISONS.apply(ORDERS.apply(with_ends_included(spans))))
    spans = RULESETS.apply(with_counts(spans, library))
    spans = bind_the_rest(CONDITIONS.apply(mark_lengths(fold(spans, IDLE - {"topic", "distinct"}))))
    spans = HEADS.apply(fold(allow_violations(spans), IDLE - {"distinct"}))
    return fold(LEFTOVERS.apply(without_labels(spans)), IDLE)


def parts_of(spans: Sequence[Span], question: str, molecules: MoleculeSet, library: Library) -> Iterator[Part]:
    """The asks that merged spans make, clause by clause."""
    clauses = clauses_of(spans)
    scene: Scope | Unread = Scope()  # what clauses such as "among the amides," leave for all that follow
    before: Asked | Unread | None = None
    opening: list[Span] = []
    for clause in clauses:
        is_scene = clause.sets_scene and clause is not clauses[-1]
        text = words_of(opening + clause.spans, question)
        handed = Scope() if "whole" in clause.lead and before else scene
        if before and clause.refers:
            handed = before if isinstance(before, Unread) else before.scope
        try:
            if isinstance(handed, Unread):
                raise handed
            asked = compose(clause, handed.inherited(), before if isinstance(before, Asked) else Asked(), is_scene)
        except Unread as unread:
            asked = Asked([unread], Scope(subjects=clause.subjects))
        failure = next((ask for ask in asked.asks if isinstance(ask, Unread)), None) if len(asked.asks) == 1 else None
        if is_scene:
            scene, before, opening = failure or asked.scope, None, opening + clause.spans
            continue
        before = asked if asked.scope.subjects else failure or asked
        for ask in asked.asks:
            yield _checked(ask, text, question, molecules, library)


def _checked(ask: Node | Unread, text: str, question: str, molecules: MoleculeSet, library: Library) -> Part:
    if isinstance(ask, Unread):
        return Part(text, None, reason_for(ask, question, molecules, lexicon_of(library)))
    try:
        check((ask,), library, molecules)
    except PlanError as error:
        return Part(text, None, str(error))
    return Part(text, ask)
