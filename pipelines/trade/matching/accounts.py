"""Whether an invoice asks for payment to an account that is known for its supplier."""

import re
from collections.abc import Collection, Iterable, Sequence

from pipelines.trade.ledger.entries import Filed
from pipelines.trade.matching.bills import Bill
from pipelines.trade.matching.orders import arrival_order
from pipelines.trade.matching.references import listed
from pipelines.trade.matching.suppliers import tax_key
from pipelines.trade.papers.doubts import fails_check_digits
from pipelines.values.ibans import LENGTHS, compact, is_iban
from pipelines.values.text import plain

LEAST_DIGITS = 6  # of an account's number without its bank's


def check_accounts(bills: Sequence[Bill], verified: Sequence[str]) -> list[str]:
    """Until a person vouches for one, the first invoice sets the account. Returns those that are known.

    It does so even if it is void now, or a "corrected" invoice would be the way to slip in another account.
    """
    vouched = {account_key(account): account for account in verified}
    first: dict[str, str] = {}
    origin: Bill | None = None
    tax_ids: dict[int, str] = {}  # by their length: a firm may have a VAT number and a national one
    for bill in sorted((bill for bill in bills if not bill.is_credit), key=lambda bill: arrival_order(bill.filed)):
        if tax_id := bill.said("seller_tax_id"):
            bill.known_tax_id = tax_ids.setdefault(len(tax_key(tax_id)), tax_id)
        value = bill.filed.paper.fields.get("bank_account")
        printed = {account_key(one): one for one in (value.value, *value.options)} if value and value.value else {}
        first = first or printed
        known = vouched or first
        bill.known_accounts = list(known.values())
        if not printed:
            continue
        bill.account = next((account for key, account in printed.items() if key in known), None)
        if bill.account is None:
            bill.account, bill.account_status, bill.account_origin = bill.said("bank_account"), "changed", origin
        else:
            bill.account_status, origin = "verified" if vouched else "unverified", origin or bill
            bill.added_accounts = [account for key, account in printed.items() if key not in known | first]
    return list((vouched or first).values())


def is_unsound(bill: Bill) -> bool:
    """The account to pay is an IBAN that no bank can have given out."""
    account, value = bill.account, bill.filed.paper.fields.get("bank_account")
    if not account or not value or bill.account_status == "verified":
        return False
    code = compact(account).removeprefix("IBAN")
    has_form = code[:2] in LENGTHS and code[2:4].isdecimal() and len(code) >= min(LENGTHS.values())
    return not is_iban(code) and (has_form or (fails_check_digits(value) and account in (value.doubt or "")))


def accounts_of(filed: Filed) -> list[str]:
    value = filed.paper.fields.get("bank_account")
    return [value.shown, *listed(value)] if value else []


def strange_accounts(mail: Filed, known: Iterable[str]) -> list[str]:
    keys = {account_key(account) for account in known}
    return [account for account in dict.fromkeys(accounts_of(mail)) if not _is_among(account_key(account), keys)]


def _is_among(key: str, keys: Collection[str]) -> bool:
    """An IBAN holds the local number, but a new IBAN may hold a known number at another bank."""
    digits = key.lstrip("0")
    return key in keys or (digits.isdecimal() and len(digits) >= LEAST_DIGITS and any(digits in one for one in keys))


def account_key(account: str) -> str:
    return re.sub(r"[\W_]", "", plain(account)).removeprefix("iban")
