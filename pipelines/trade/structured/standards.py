"""Where UBL and CII (Factur-X, ZUGFeRD, XRechnung, Order-X) keep each value, and what their codes mean.

Spaces separate paths, the likeliest first, and `|` separates the names that one step may have.
"""

from dataclasses import dataclass

from pipelines.trade.order import Kind
from pipelines.trade.paper import Variant


@dataclass(frozen=True)
class Standard:
    fields: dict[str, str]  # a paper's fields, from the root
    head: dict[str, str]  # what else the root leads to
    line_fields: dict[str, str]  # a line's fields, from the line
    line: dict[str, str]
    charge: dict[str, str]  # from an allowance or a charge
    address: str
    wording: dict[str, str]  # free text, by what it is about


_SELLER = "AccountingSupplierParty|SellerSupplierParty|DespatchSupplierParty/Party"
_BUYER = "AccountingCustomerParty|BuyerCustomerParty|DeliveryCustomerParty/Party"
_ORDERING = "BuyerCustomerParty/Party"
_TOTALS = "LegalMonetaryTotal|AnticipatedMonetaryTotal"
_PLACE = "{0}/DeliveryLocation/Address {0}/DeliveryAddress"


def _names(*parties: str) -> str:
    return " ".join(f"{party}/PartyName/Name {party}/PartyLegalEntity/RegistrationName" for party in parties)


def _ubl_day(delivery: str) -> str:
    period = "PromisedDeliveryPeriod|RequestedDeliveryPeriod|EstimatedDeliveryPeriod"
    return f"{delivery}/ActualDeliveryDate {delivery}/{period}/EndDate|StartDate"


UBL = Standard(
    fields={
        "number": "ID",
        "date": "IssueDate",
        "seller": _names("SellerSupplierParty/Party", _SELLER),
        "buyer": _names(_ORDERING, _BUYER),
        "seller_tax_id": f"{_SELLER}/PartyTaxScheme/CompanyID",
        "due_date": "DueDate PaymentMeans|PaymentTerms/PaymentDueDate",
        "delivery_date": f"{_ubl_day('Delivery')} {_ubl_day('Shipment/Delivery')}",
        "payment_terms": "PaymentTerms/Note",
        "net_total": f"{_TOTALS}/TaxExclusiveAmount|LineExtensionAmount",
        "total": f"{_TOTALS}/TaxInclusiveAmount",
        "amount_due": f"{_TOTALS}/PayableAmount",
    },
    head={
        "type": "InvoiceTypeCode CreditNoteTypeCode",
        "currency": "DocumentCurrencyCode",
        "order_reference": "OrderReference/ID",
        "invoice_reference": "BillingReference/InvoiceDocumentReference/ID",
        "delivery_reference": "DespatchDocumentReference/ID",
        "bank_account": "PaymentMeans/PayeeFinancialAccount/ID",
        "ship_to": f"{_PLACE.format('Delivery')} {_PLACE.format('Shipment/Delivery')}",
        "tax_total": "TaxTotal/TaxAmount",
        "prepaid": f"{_TOTALS}/PrepaidAmount",
        "rounding": f"{_TOTALS}/PayableRoundingAmount",
        "charges": "AllowanceCharge",
        "all_allowances": f"{_TOTALS}/AllowanceTotalAmount",
        "all_charges": f"{_TOTALS}/ChargeTotalAmount",
        "lines": "InvoiceLine CreditNoteLine OrderLine DespatchLine ReceiptLine",
        "answer": "AcceptedIndicator OrderResponseCode",
        "test": "",
    },
    line_fields={
        "description": "Item/Name Item/Description",
        "quantity": "InvoicedQuantity CreditedQuantity Quantity DeliveredQuantity ReceivedQuantity",
        "unit_price": "Price/PriceAmount",
        "price_per": "Price/BaseQuantity",
        "amount": "LineExtensionAmount",
        "tax_rate": "Item/ClassifiedTaxCategory/Percent TaxTotal/TaxSubtotal/TaxCategory/Percent",
        "delivery_date": _ubl_day("Delivery"),
        "order_line": "OrderLineReference/LineID",
        "note": "Note",
    },
    line={
        "body": "SellerSubstitutedLineItem LineItem",  # an order keeps a line's values one step down
        "own_number": "ID",
        "item_numbers": "Item/SellersItemIdentification|BuyersItemIdentification|StandardItemIdentification/ID",
        "order_reference": "OrderLineReference/OrderReference/ID",
        "delivery_reference": "DespatchLineReference/DocumentReference/ID",
        "invoice_reference": "BillingReference/InvoiceDocumentReference/ID",
        "status": "LineStatusCode",
        "role": "",
        "rejected": "RejectedQuantity",
        "charges": "AllowanceCharge",
        "list_price": "",
        "price_charges": "",
    },
    charge={
        "adds": "ChargeIndicator",
        "amount": "Amount",
        "label": "AllowanceChargeReason",
        "code": "AllowanceChargeReasonCode",
    },
    address="StreetName BuildingNumber AdditionalStreetName AddressLine/Line PostalZone CityName",
    wording={
        "Note": "Note CancellationNote RejectionNote",
        "Delivery terms": "DeliveryTerms/ID|SpecialTerms",
        "Conditions": "TransactionConditions/Description",
    },
)

_AGREED = "SupplyChainTradeTransaction/ApplicableHeaderTradeAgreement"
_DELIVERED = "SupplyChainTradeTransaction/ApplicableHeaderTradeDelivery"
_SETTLED = "SupplyChainTradeTransaction/ApplicableHeaderTradeSettlement"
_SUMS = f"{_SETTLED}/SpecifiedTradeSettlementHeaderMonetarySummation"
_ID = "IssuerAssignedID|ID"
_PRODUCT = "SubstitutedReferencedProduct|SpecifiedTradeProduct"
_NET, _GROSS = (f"SpecifiedLineTradeAgreement/{kind}PriceProductTradePrice" for kind in ("Net", "Gross"))


def _cii_day(delivery: str) -> str:
    event = f"{delivery}/ActualDeliverySupplyChainEvent|RequestedDeliverySupplyChainEvent"
    period = f"{event}/OccurrenceSpecifiedPeriod/EndDateTime|StartDateTime"
    return f"{event}/OccurrenceDateTime/DateTimeString {period}/DateTimeString"


CII = Standard(
    fields={
        "number": "ExchangedDocument/ID",
        "date": "ExchangedDocument/IssueDateTime/DateTimeString ExchangedDocument/IssueDateTime",
        "seller": f"{_AGREED}/SellerTradeParty/Name",
        "buyer": f"{_AGREED}/BuyerTradeParty/Name",
        "seller_tax_id": f"{_AGREED}/SellerTradeParty/SpecifiedTaxRegistration/ID",
        "due_date": f"{_SETTLED}/SpecifiedTradePaymentTerms/DueDateDateTime/DateTimeString",
        "delivery_date": _cii_day(_DELIVERED),
        "payment_terms": f"{_SETTLED}/SpecifiedTradePaymentTerms/Description",
        "net_total": f"{_SUMS}/TaxBasisTotalAmount|LineTotalAmount",
        "total": f"{_SUMS}/GrandTotalAmount",
        "amount_due": f"{_SUMS}/DuePayableAmount",
    },
    head={
        "type": "ExchangedDocument/TypeCode",
        "currency": f"{_SETTLED}/InvoiceCurrencyCode|OrderCurrencyCode",
        "order_reference": f"{_AGREED}/BuyerOrderReferencedDocument/{_ID}",
        "invoice_reference": f"{_SETTLED}/InvoiceReferencedDocument/{_ID}",
        "delivery_reference": f"{_DELIVERED}/DeliveryNoteReferencedDocument|DespatchAdviceReferencedDocument/{_ID}",
        "bank_account": f"{_SETTLED}/SpecifiedTradeSettlementPaymentMeans/PayeePartyCreditorFinancialAccount"
        "/IBANID|ProprietaryID",
        "ship_to": f"{_DELIVERED}/ShipToTradeParty/PostalTradeAddress",
        "tax_total": f"{_SUMS}/TaxTotalAmount",
        "prepaid": f"{_SUMS}/TotalPrepaidAmount",
        "rounding": f"{_SUMS}/RoundingAmount",
        "charges": f"{_SETTLED}/SpecifiedTradeAllowanceCharge|SpecifiedLogisticsServiceCharge",
        "all_allowances": f"{_SUMS}/AllowanceTotalAmount",
        "all_charges": f"{_SUMS}/ChargeTotalAmount",
        "lines": "SupplyChainTradeTransaction/IncludedSupplyChainTradeLineItem",
        "answer": "ExchangedDocument/StatusCode",
        "test": "ExchangedDocumentContext/TestIndicator/Indicator",
    },
    line_fields={
        "description": f"{_PRODUCT}/Name {_PRODUCT}/Description",
        "quantity": "SpecifiedLineTradeDelivery/BilledQuantity|AgreedQuantity|RequestedQuantity",
        "unit_price": f"{_NET}/ChargeAmount",
        "price_per": f"{_NET}/BasisQuantity {_GROSS}/BasisQuantity",
        "amount": "SpecifiedLineTradeSettlement/SpecifiedTradeSettlementLineMonetarySummation"
        "|SpecifiedTradeSettlementHeaderMonetarySummation/LineTotalAmount",
        "tax_rate": "SpecifiedLineTradeSettlement/ApplicableTradeTax/RateApplicablePercent|ApplicablePercent",
        "delivery_date": _cii_day("SpecifiedLineTradeDelivery"),
        "order_line": "SpecifiedLineTradeAgreement/BuyerOrderReferencedDocument/LineID",
        "note": "AssociatedDocumentLineDocument/IncludedNote/Content",
    },
    line={
        "body": "",
        "own_number": "AssociatedDocumentLineDocument/LineID",
        "item_numbers": " ".join(f"{name}/SellerAssignedID|BuyerAssignedID|GlobalID" for name in _PRODUCT.split("|")),
        "order_reference": f"SpecifiedLineTradeAgreement/BuyerOrderReferencedDocument/{_ID}",
        "delivery_reference": f"SpecifiedLineTradeDelivery/DeliveryNoteReferencedDocument/{_ID}",
        "invoice_reference": f"SpecifiedLineTradeSettlement/InvoiceReferencedDocument/{_ID}",
        "status": "AssociatedDocumentLineDocument/LineStatusCode",
        "role": "AssociatedDocumentLineDocument/LineStatusReasonCode",
        "rejected": "",
        "charges": "SpecifiedLineTradeSettlement/SpecifiedTradeAllowanceCharge",
        "list_price": f"{_GROSS}/ChargeAmount",
        "price_charges": f"{_GROSS}/AppliedTradeAllowanceCharge",
    },
    charge={
        "adds": "ChargeIndicator/Indicator ChargeIndicator",
        "amount": "ActualAmount AppliedAmount",
        "label": "Reason Description",
        "code": "ReasonCode",
    },
    address="LineOne LineTwo LineThree PostcodeCode CityName",
    wording={
        "Note": "ExchangedDocument/IncludedNote/Content",
        "Delivery terms": f"{_AGREED}/ApplicableTradeDeliveryTerms/DeliveryTypeCode|Description",
    },
)

# ZUGFeRD 1 is CII under other names.
OLDER_NAMES = {
    "HeaderExchangedDocument": "ExchangedDocument",
    "SpecifiedExchangedDocumentContext": "ExchangedDocumentContext",
    "SpecifiedSupplyChainTradeTransaction": "SupplyChainTradeTransaction",
    "SpecifiedTradeSettlementMonetarySummation": "SpecifiedTradeSettlementHeaderMonetarySummation",
    **{
        f"{word}SupplyChainTrade{part}": f"{word}{level}Trade{part}"
        for word, level in (("Applicable", "Header"), ("Specified", "Line"))
        for part in ("Agreement", "Delivery", "Settlement")
    },
}

Sort = tuple[Kind, Variant | None]
ROOTS: dict[str, tuple[Standard, Sort]] = {
    "Invoice": (UBL, ("invoice", None)),
    "CreditNote": (UBL, ("credit_note", None)),
    "Order": (UBL, ("order", None)),
    "OrderChange": (UBL, ("order", "change")),
    "OrderResponse": (UBL, ("order", "confirmation")),
    "OrderResponseSimple": (UBL, ("order", "confirmation")),
    "OrderCancellation": (UBL, ("order", "cancellation")),
    "DespatchAdvice": (UBL, ("delivery_note", None)),
    "ReceiptAdvice": (UBL, ("delivery_note", "receipt")),
    "CrossIndustryInvoice": (CII, ("invoice", None)),
    "CrossIndustryDocument": (CII, ("invoice", None)),
    "SCRDMCCBDACIOMessageStructure": (CII, ("order", None)),
}
# UNTDID 1001.
_TYPES: dict[Sort, str] = {
    ("credit_note", None): "81 83 261 262 296 308 381 396 420 458 502 503 532",
    ("invoice", None): "71 80 82 84 102 218 219 326 331 380 382 383 384 385 386 388 393 395 553 575 623 780 817 870 "
    "875 876 877",
    ("invoice", "proforma"): "325",
    ("order", None): "105 220 221 224 225 226 227",
    ("order", "change"): "230",
    ("order", "confirmation"): "231",
}
TYPES = {code: sort for sort, codes in _TYPES.items() for code in codes.split()}
# Types that are billed like an invoice, but that nobody should pay as one without a look.
ODD_TYPES = {"389": "a self-billed invoice, which the buyer wrote", "751": "information for the accounts only"}
TRUE, FALSE = ("true", "1"), ("false", "0")
REFUSALS = (*FALSE, "re", "27")  # of a whole order
PENDING = ("ab",)  # the order was received, but not yet answered
# A line's status, in UBL's words or from UNTDID 1229.
LINE_GONE = ("cancelled", "2", "7")
LINE_AS_ORDERED = ("", "nostatus", "4", "5", "11")
LINE_OPEN = ("disputed", "10")
NO_GOODS = ("group", "information")  # a line that sums or explains others
NO_REFERENCE = ("", "na", "none", "0")  # where a value is compulsory, senders write "NA"
CHARGE_CODES = {"FC": "freight", "DL": "freight", "SAA": "freight", "PC": "packaging", "ABL": "packaging"}
# UN/ECE Recommendations 20 and 21.
_UNITS = {
    "piece": "C62 H87 EA PCE NAR NMB XPP XUN",
    "box": "BX XBX CT XCT CS XCS",
    "pack": "PK XPK PA XPA NMP BE XBE",
    "bag": "BG XBG SA XSA",
    "set": "SET KT LS",
    "pair": "PR NPR",
    "roll": "RO XRO NRL RL XRL",
    "drum": "DR XDR CA XCA XCX XBA",
    "bottle": "BO XBO",
    "sheet": "ST XST LEF",
    "ream": "RM",
    "pallet": "PF XPX",
    "dozen": "DZN",
    "metre": "MTR LM",
    "square metre": "MTK",
    "cubic metre": "MTQ",
    "kilometre": "KMT",
    "centimetre": "CMT",
    "millimetre": "MMT",
    "foot": "FOT",
    "litre": "LTR",
    "millilitre": "MLT",
    "kilogram": "KGM",
    "gram": "GRM",
    "pound": "LBR",
    "tonne": "TNE",
    "minute": "MIN",
    "hour": "HUR LH",
    "day": "DAY E49",
    "week": "WEE",
    "month": "MON",
    "year": "ANN",
    "kWh": "KWH",
}
# The spellings that the list of units has for them.
_SHORT = {"square metre": "m2", "cubic metre": "m3", "kilogram": "kg", "gram": "g", "pound": "lb", "millilitre": "ml"}
UNITS = {code: _SHORT.get(unit, unit) for unit, codes in _UNITS.items() for code in codes.split()}
