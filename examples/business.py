"""Plain typed functions from outside chemistry, for questions that span domains.

    chemproto ask "What is the logP of aspirin, and when does a patent filed in 2009 expire?" \\
        --operations examples/business.py

A parameter's unit and aliases tell the English reader which number in the question belongs to it.
"""

from typing import Annotated

from chemproto.operations import Quantity, operation

PATENT_TERM = 20  # years from filing


@operation(
    group="patents",
    unit="year",
    aliases=["patent expiry year", "patent expiration", "expiry year", "expiry", "expire", "patent term end"],
    examples=["when does a patent filed in 2011 run out", "the year exclusivity ends", "when can generics enter"],
)
def patent_expiry(
    filed: Annotated[int, Quantity("year", ["filing year", "filing date", "filing", "applied for"])],
) -> int:
    """Year in which a patent expires: 20 years after filing, with no extension."""
    return filed + PATENT_TERM


@operation(
    group="finance",
    unit="USD",
    aliases=["cost of a batch", "batch price", "total cost", "material cost", "cost"],
    examples=["what would 50 g come to at $3 a gram", "the bill for this much material", "price up an order by weight"],
)
def batch_cost(
    grams: Annotated[float, Quantity("g", ["batch size", "batch", "amount", "quantity"])],
    price_per_gram: Annotated[float, Quantity("USD/g", ["price", "unit price", "per gram", "a gram"])],
) -> float:
    """Cost of a batch: its mass times the price per gram."""
    return grams * price_per_gram


@operation(
    group="finance",
    aliases=["break-even", "break-even point", "break-even volume"],
    examples=[
        "how many must we sell to cover our costs",
        "sales needed before any profit",
        "when is the outlay repaid",
    ],
)
def break_even_units(
    fixed_cost: Annotated[float, Quantity("USD", ["overhead", "upfront cost", "investment"])],
    margin: Annotated[float, Quantity("USD", ["profit per unit", "margin per unit", "per unit"])],
) -> float | None:
    """Units to sell before the margins cover a fixed cost; undefined without a positive margin."""
    return fixed_cost / margin if margin > 0 else None


@operation(
    group="dosing",
    unit="mg",
    aliases=["dosage", "total dose", "weight-based dose", "dose for a body weight"],
    examples=["how many mg for a 70 kg adult at 5 mg/kg", "scale the amount to the patient", "how much to give a rat"],
)
def dose(
    body_weight: Annotated[float, Quantity("kg", ["patient weight", "patient", "weighing", "weighs"])],
    mg_per_kg: Annotated[float, Quantity("mg/kg", ["dose rate", "per kg", "per kilogram"])],
) -> float:
    """Total dose for a body weight, at a stated dose per kilogram."""
    return body_weight * mg_per_kg


@operation(
    group="laboratory",
    unit="%",
    aliases=["percentage yield", "reaction yield", "yield"],
    examples=["I isolated 3 g of a possible 4 g", "how efficient was the reaction", "what share of theory did I get"],
)
def percent_yield(
    actual: Annotated[float, Quantity("g", ["isolated", "obtained", "got", "actual yield"])],
    theoretical: Annotated[float, Quantity("g", ["theory", "expected", "possible", "theoretical yield"])],
) -> float | None:
    """Mass obtained as a percentage of the theoretical mass; undefined if that is not positive."""
    return 100 * actual / theoretical if theoretical > 0 else None


@operation(
    group="laboratory",
    unit="mL",
    aliases=["volume of stock", "dilution", "dilute"],
    examples=["how much 10 mM solution makes 50 mL at 1 mM", "solve C1V1 = C2V2", "what to pipette for a weaker mix"],
)
def stock_volume(
    stock: Annotated[float, Quantity("mM", ["stock concentration", "stock solution"])],
    target: Annotated[float, Quantity("mM", ["final concentration", "target concentration", "final"])],
    volume: Annotated[float, Quantity("mL", ["final volume", "total volume"])],
) -> float | None:
    """Volume of stock to dilute to a final volume and concentration; undefined if the stock is too weak."""
    return volume * target / stock if 0 <= target <= stock and stock > 0 else None
