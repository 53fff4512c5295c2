"""Whether an invoice asks for payment to an account that is known for its supplier."""

import re
from collections.abc import Sequence

from pipelines.trade.matching.bills import Bill
from pipelines.trade.matching.orders import arrival_order
from pipelines.trade.matching.suppliers import tax_key
from pipelines.values.text import plain


def check_accounts(bills: Sequence[Bill], verified: Sequence[str]) -> None:
    """Until a person vouches for one, the first invoice sets the account.

    It does so even if it is void now, or a "corrected" invoice would be the way to slip in another account.
    """
    vouched = {account_key(account): account for account in verified}
    first: dict[str, str] = {}
    tax_ids: dict[int, str] = {}  # by their length: a firm may have a VAT number and a national one
    for bill in sorted((bill for bill in bills if not bill.is_credit), key=lambda bill: arrival_order(bill.filed)):
        if tax_id := bill.said("seller_tax_id"):
            bill.known_tax_id = tax_ids.setdefault(len(tax_key(tax_id)), tax_id)
        value = bill.filed.paper.fields.get("bank_account")
        if not value or not value.value:
            continue
        printed = {account_key(account): account for account in (value.value, *value.options)}
        first = first or printed
        known = vouched or first
        bill.known_accounts = list(known.values())
        bill.account = next((account for key, account in printed.items() if key in known), None)
        if bill.account is None:
            bill.account, bill.account_status = value.value, "changed"
        else:
            bill.account_status = "verified" if vouched else "unverified"
            bill.added_accounts = [account for key, account in printed.items() if key not in known | first]


def account_key(account: str) -> str:
    return re.sub(r"[\W_]", "", plain(account)).removeprefix("iban")
