"""Rules for what is measured: properties, their arguments and arithmetic on them."""

from dataclasses import replace

from chemproto.grounding.grammar import Made, Rules
from chemproto.grounding.spans import MIRRORED, Direction, Quantity, Span, Test, merge
from chemproto.plans.nodes import Call, Literal, call

NAMES = Rules()  # before paraphrases are linked
QUANTITIES = Rules()
SUFFIXES = (
    "atom",
    "ring",
    "bond",
    "group",
    "system",
    "ring system",
    "linkage",
    "cage",
    "bridge",
    "scaffold",
    "fragment",
)
ARITHMETIC = {"plus": "+", "minus": "-", "per": "/", "times": "*"}
rule = NAMES


@rule("prop prop")
def said_twice(first: Span, second: Span) -> Made:
    """As in "QED drug-likeness", "the year of approval"."""
    return merge("prop", first.value, first, second) if first.value == second.value else None


@rule("prop prop|detail")
def suffix(name: Span, word: Span) -> Made:
    """The last word of "an imidazole ring" adds nothing, where the definition has the same word."""
    noun, operation = word.text.removesuffix("s"), name.value.operation
    noun = "bond" if noun in ("double bond", "triple bond", "single bond") and not name.text.isalpha() else noun
    if noun not in SUFFIXES or not word.adjoins or not operation or name.text.endswith(("ed", "ic")):
        return None
    fits = word.kind == "detail" or noun in operation.description.lower() or (name.value.is_class and noun != "atom")
    return merge("prop", name.value, name, word) if fits and name.value.is_test else None


@rule("prop relation? prop")
def on_any_atom(name: Span, _: Span | None, word: Span) -> Made:
    is_atomic = name.value.type == "number" and name.value.operation and "atom" in name.value.operation.description
    return name if is_atomic and word.text == "atom" and word.after("filler") else None


@rule("prop prop")
def aromatic_furan(word: Span, name: Span) -> Made:
    is_implied = name.value.group == "heteroaromatics"
    return name.led(*word.lead) if word.text == "aromatic" and is_implied and not name.lead else None


@rule("distinct prop")
def different_alerts(word: Span, name: Span) -> Made:
    return name.led(*word.lead) if name.value.type == "count" else None


@rule("prop structure")
def labelled_structure(label: Span, structure: Span) -> Made:
    if label.value.is_class and label.value.type == "count" and not structure.lead and "[" not in structure.text:
        return label  # "a hydrazone C=N-N"
    if label.text in SUFFIXES and structure.adjoins:
        return structure.led("contain")
    return structure.led("smiles") if label.text == "smiles" and not structure.after("of") else None


@rule("prop colon structure")
def labelled_structure_after_colon(label: Span, _: Span, structure: Span) -> Made:
    return labelled_structure(label, structure)


@rule("column prop")
def column_before(_: Span, column: Span) -> Made:
    return column if column.value.heading else None


@rule("prop column")
def column_after(column: Span, _: Span) -> Made:
    return column if column.value.heading else None


@rule("prop cmp|not|colon? entry")
def entry_of_column(column: Span, relation: Span | None, entry: Span) -> Made:
    if column.value != entry.value.quantity:
        return None
    negated = relation and (relation.kind == "not" or (relation.kind == "cmp" and relation.value.op == "!="))
    return merge("entry", Test(call("not", entry.value.node), column.value) if negated else entry.value, column, entry)


@rule("entry")
def entry_as_test(entry: Span) -> Made:
    return entry.being("test", entry.value)


rule = QUANTITIES


@rule("prop open? prop|unknown? cmp? num|mol|unknown close?")
def argument(name: Span, _: Span | None, label: Span | None, equals: Span | None, given: Span, __: Span | None) -> Made:
    """The next missing argument of a user's property."""
    quantity, node = name.value, name.value.node
    missing = [each for each in quantity.operation.parameters if each.default is None] if quantity.operation else []
    if not isinstance(node, Call) or len(node.args) >= len(missing):
        return None
    wanted = missing[len(node.args)].type
    if label and label.text not in (missing[len(node.args)].name, *missing[len(node.args)].aliases):
        return None
    values = {"num": ("number", "count"), "mol": ("molecule",), "unknown": ("text",)}
    if wanted not in values[given.kind]:
        return None
    value = given.value[0] if given.kind == "mol" else Literal(given.value.value if given.kind == "num" else given.text)
    return merge("prop", replace(quantity, node=replace(node, args=(*node.args, value))), name, label, equals, given)


@rule("ask|howmuch adj")
def how_heavy(how: Span, adjective: Span) -> Made:
    if how.text != "how" or adjective.lead:
        return None
    quantity = adjective.value.quantity
    return [how, adjective.being("implied", quantity)] if quantity else how


@rule("prop number any")
def counted_after(name: Span, number: Span, after: Span) -> Made:
    is_suffix = number.text in ("count", "counts", "number", "#") or after.kind in ("num", "cmp", "mol", "between")
    return (
        [merge("prop", name.value, name, number).led("number"), after.led(*["of"] * number.text.endswith("of"))]
        if is_suffix and not number.lead
        else None
    )


@rule("prop mol? comma? as prop")
def as_smiles(name: Span, molecule: Span | None, _: Span | None, __: Span, form: Span) -> Made:
    """The phrase "the scaffold as SMILES" asks for one thing."""
    return [name, *filter(None, [molecule])] if name.value.type == "text" and form.text.endswith("smiles") else None


@rule("number prop")
def counted_before(number: Span, name: Span) -> Made:
    if name.after("noun", "with", "verb", "that") or name.value.type != "count":
        return None
    return replace(merge("prop", name.value, number, name), lead=number.lead | {"number"}, text=name.text)


@rule("agg prop and|plus prop")
def sum_of_two(total: Span, first: Span, _: Span, second: Span) -> Made:
    return (
        _arithmetic("+", first, second, total)
        if total.value == "sum" and total.text != "add up" and second.adjoins
        else None
    )


@rule("prop and prop combined")
def combined(first: Span, _: Span, second: Span, word: Span) -> Made:
    return _arithmetic("+", first, second, word)


@rule("ratio prop to|per prop")
def ratio_of(ratio: Span, first: Span, _: Span, second: Span) -> Made:
    return _arithmetic("/", first, second, ratio)


@rule("prop to|per prop ratio")
def ratio_after(first: Span, _: Span, second: Span, ratio: Span) -> Made:
    return _arithmetic("/", first, second, ratio)


@rule("prop per|times|plus|minus prop")
def operator(first: Span, sign: Span, second: Span) -> Made:
    if sign.kind == "per" and sign.text == "/" and first.value.is_test and first.value.type == second.value.type:
        is_choice = first.value.is_class or first.value.operation.group == "elements"
        return [first, sign.being("or"), second] if is_choice else _arithmetic("/", first, second, sign)
    is_list = sign.text == "plus" and first.value.type != second.value.type
    return _arithmetic(ARITHMETIC[sign.kind], first, second, sign) if second.adjoins and not is_list else None


@rule("more|most|order adj")
def more_polar(degree: Span, adjective: Span) -> Made:
    if degree.value.quantity or not adjective.value.quantity:
        return None
    op = adjective.value.op if degree.value.op == ">" else MIRRORED[adjective.value.op]
    return merge(degree.kind, Direction(op, adjective.value.quantity, adjective.value.loose), degree, adjective)


@rule("mol comma|and|or|nor|than and|or? mol any")
def several_molecules(first: Span, joint: Span, last: Span | None, second: Span, after: Span) -> Made:
    starts_own_ask = second.after("verb", "do") or (after.kind == "prop" and after.adjoins and first.after("of"))
    if starts_own_ask or (joint.kind == "than" and joint.text == "than"):
        return None
    both = merge("mol", first.value + second.value, first, second)
    return [both.led("or") if (last or joint).kind in ("or", "nor") else both, after]


def _arithmetic(operator: str, first: Span, second: Span, word: Span) -> Span | None:
    types = {first.value.type, second.value.type}
    if not types <= {"count", "number"}:
        return None
    kind = "count" if types == {"count"} and operator != "/" else "number"
    spans = sorted((first, second, word), key=lambda span: span.start)
    return merge("prop", Quantity(call(operator, first.value.node, second.value.node), kind), *spans)
