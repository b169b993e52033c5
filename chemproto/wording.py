"""A single value as text."""


def value_text(value: object, decimals: int = 3, figures: int = 4, *, padded: bool = False) -> str:
    """A number gets `decimals` or, if that says more, `figures` significant figures. `padded` keeps final zeros."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if not isinstance(value, float):
        return "undefined" if value is None else str(value)
    if figures and abs(value) < 10 ** (figures - decimals):
        return f"{value:.{figures}g}"
    text = f"{value:.{decimals}f}"
    return text if padded and not value.is_integer() else text.rstrip("0").rstrip(".")
