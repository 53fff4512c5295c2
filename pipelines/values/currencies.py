"""Currency codes, signs and names."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from pipelines.values.text import LETTER, Span

# Currencies of trade only: ISO's full list holds words such as ALL, TOP and CUP.
_CODES = (
    "USD EUR GBP CHF CNY JPY CAD AUD NZD HKD SGD TWD KRW INR SEK NOK DKK ISK PLN CZK HUF RON BGN TRY UAH RUB BRL MXN "
    "ARS CLP COP ZAR NGN KES EGP MAD TND DZD XOF XAF XPF AED SAR QAR ILS THB MYR IDR VND PHP PKR"
)
_DOLLARS = ("USD", "CAD", "AUD", "NZD", "HKD", "SGD", "TWD", "MXN")
_NAMES = {
    r"€|euros?|eur|欧元": ("EUR",),
    r"£|pounds? sterling|pounds?(?!s? of )|sterling|gbp|英镑": ("GBP",),
    r"US ?\$|US[ -]dollars?|usd|美元|美金": ("USD",),
    r"CA?\$|canadian dollars?|加元": ("CAD",),
    r"AU?\$|australian dollars?|澳元": ("AUD",),
    r"NZ\$": ("NZD",),
    r"SG?\$|新加坡元": ("SGD",),
    r"NT\$|新台币": ("TWD",),
    r"R\$": ("BRL",),
    r"₹": ("INR",),
    r"₩|韩元": ("KRW",),
    r"HK\$|港币|港元": ("HKD",),
    r"MX\$": ("MXN",),
    r"\$|＄|dollars?": _DOLLARS,
    r"日元|(?<=\d)円|(?<=\d )円|日本円|yen": ("JPY",),
    r"Kč|(?-i:Kc)": ("CZK",),
    r"zł|złotych": ("PLN",),
    r"(?-i:[kK]r)\.?(?!-[\dA-Z])|kronor|kroner": ("SEK", "NOK", "DKK", "ISK"),
    r"(?-i:Rs)\.?(?= ?\d)|rupees": ("INR", "PKR"),
    r"(?-i:S?Fr)\.(?= ?\d[\d'’]*\.[\d–-])": ("CHF",),
    r"₺": ("TRY",),
    r"₽": ("RUB",),
    r"₪": ("ILS",),
    r"฿": ("THB",),
    r"₱": ("PHP",),
    r"₫": ("VND",),
    r"人民币|RMB|cny|yuan|(?<![单多])元(?![器件素])": ("CNY",),
    r"[¥￥]": ("CNY", "JPY"),
    r"franken|swiss francs?|francs suisses|chf": ("CHF",),
}
_ANY = re.compile(
    f"(?:(?<!{LETTER})|(?!{LETTER}))"
    f"(?:({'|'.join(_CODES.split())})|{'|'.join(f'((?i:{name}))' for name in _NAMES)})"
    f"(?:(?<!{LETTER})|(?!{LETTER}))"
)


@dataclass(frozen=True)
class Currency:
    span: Span
    codes: tuple[str, ...]  # a sign such as $ stands for several; the likeliest is first


def find_currencies(text: str) -> Iterator[Currency]:
    meanings = list(_NAMES.values())
    for match in _ANY.finditer(text):
        yield Currency(match.span(), (match[1],) if match[1] else meanings[(match.lastindex or 0) - 2])


def find_currency(text: str) -> Currency | None:
    return next(find_currencies(text), None)
