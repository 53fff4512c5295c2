"""How one supplier's invoices are matched."""

import re
from decimal import Decimal
from typing import Annotated, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, PlainSerializer

NO_LIMIT = "none"
TERM_NAMES = {
    "matching": "Matching",
    "price_percent": "Unit price, % above the order's",
    "price_amount": "Unit price, money above the order's",
    "billed_percent": "Sum billed so far, % above the order line's",
    "billed_amount": "Sum billed so far, money above the order line's",
    "quantity_percent": "Quantity, % above what is left to bill",
    "rounding": "Rounding on a total",
}


def _limit(given: object) -> Decimal | None:
    """A blank is refused: in some programs it means no limit, and in others zero."""
    text = NO_LIMIT if given is None else str(given).strip().lower().removesuffix("%").strip()
    if text == NO_LIMIT:
        return None
    if not re.fullmatch(r"\d{1,15}(\.\d{1,6}|,\d{1,2})?", text):
        found = f"“{given}” is not a figure such as 2 or 0.05" if text else "it is blank"
        raise ValueError(f"{found}. For no limit, write {NO_LIMIT}")
    return Decimal(text.replace(",", "."))


def limit_text(limit: Decimal | None) -> str:
    return NO_LIMIT if limit is None else f"{limit:f}"


Limit = Annotated[Decimal | None, BeforeValidator(_limit), PlainSerializer(limit_text)]


class Terms(BaseModel):
    """Exceeding any limit fails. None is no limit."""

    model_config = ConfigDict(extra="forbid")

    matching: Literal["two-way", "three-way"]
    price_percent: Limit
    price_amount: Limit
    billed_percent: Limit
    billed_amount: Limit
    quantity_percent: Limit
    rounding: Limit
