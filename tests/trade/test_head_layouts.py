"""Whole heads in invented layouts."""

import pytest

from tests.trade.heads import whole_head

LAYOUTS = {
    "labels above their values": (
        """
^Harwick Tools                                    ^INVOICE
18 Foundry Lane
Dayton, OH 45402
(937) 555-0142

BILL TO                      SHIP TO
Pellmont Farms               Pellmont Depot
4 Orchard Road               9 Rail Street
Xenia, OH 45385              Xenia, OH 45385

INVOICE #     DATE           P.O. #       TERMS
10442         03/04/2026     77-1093      Net 30
[table]
Balance due   $96.00
""",
        "invoice: 10442 | 2026-03-04 | Harwick Tools | Pellmont Farms | 77-1093 | USD",
    ),
    "window address, seller only in the footer": (
        """



Tessmar Metallbau GmbH
z.Hd. Einkauf
Am Hafen 3
26122 Oldenburg

                                        Lübeck, den 4. März 2026
^Rechnung 2026/0415
Ihre Bestellung 450012 vom 17.02.2026
[table]
Alle Preise in Euro.
~~~
Korvin Beschläge KG        Sparkasse Holstein             USt-IdNr. DE811234567
Werftweg 8                 IBAN DE89 3704 0044 0532 0130 00
23552 Lübeck
""",
        "invoice: 2026/0415 | 2026-03-04 | Korvin Beschläge KG | Tessmar Metallbau GmbH | 450012 | EUR",
    ),
    "recognised without spaces": (
        """
KorvinBeschlägeGmbH
Werftweg8,23552Lübeck
Tel.0451555014

Rechnungsempfänger:
TessmarMetallbauGmbH
AmHafen3

RechnungsNr.RE2026-77
Rechnungsdatum04.03.2026
IhreBestellung:450012
[table]
Währung:EUR
""",
        "invoice: RE2026-77 | 2026-03-04 | KorvinBeschlägeGmbH | TessmarMetallbauGmbH | 450012 | EUR",
    ),
    "an order's letterhead is the buyer": (
        """
^Pellmont Farms Ltd
4 Orchard Road, Hereford HR1 2AB
www.pellmont.example

Harwick Tools Ltd
18 Foundry Lane
Derby DE1 3QT

^PURCHASE ORDER
No. 88-104
Date: 03/04/2026
Your quote no.: Q-551
[table]
All prices in GBP
""",
        "order: 88-104 | 2026-04-03 | Harwick Tools Ltd | Pellmont Farms Ltd | - | GBP",
    ),
    "an online shop's": (
        """
^Invoice
Invoice number  7F3A91C2-0004
Date of issue   March 4, 2026
Date due        March 18, 2026

Quillon Software, Inc.             Bill to
510 Alder Way                      Marlby Foods
Reno, Nevada 89502                 2 Vine Street
United States                      York YO1 7HH
billing@quillon.example            ap@marlby.example

^$96.00 USD due March 18, 2026
[table]
""",
        "invoice: 7F3A91C2-0004 | 2026-03-04 | Quillon Software, Inc. | Marlby Foods | - | USD",
    ),
    "the buyer first, the seller at the right": (
        """
^TAX INVOICE                    Invoice Date        Wattlebank Joinery Pty Ltd
                               4 Mar 2026          12 Kiln Road
Marlby Foods                                       Geelong VIC 3220
2 Vine Street                  Invoice Number      AUSTRALIA
Ballarat VIC 3350              INV-0231            Phone 03 5550 0142

                               Reference
                               PO-5531

                               ABN
                               51 824 753 556
[table]
Amount due   $96.00
""",
        "invoice: INV-0231 | 2026-03-04 | Wattlebank Joinery Pty Ltd | Marlby Foods | PO-5531 | AUD",
    ),
    "a sole trader's": (
        """
                                              ^I N V O I C E
                                              # 14
Brindle Lettering

                                   Date:             Mar 4, 2026
Bill To:                           Payment Terms:    Net 14
Marlby Foods                       PO Number:
                                   Balance Due:      £96.00
[table]
""",
        "invoice: 14 | 2026-03-04 | Brindle Lettering | Marlby Foods | - | GBP",
    ),
    "a till receipt": (
        """
^HARWICK TOOLS
18 Foundry Lane, Derby DE1 3QT
[table]
Cash        £100.00
Change        £4.00
Till 3   Trans No 40817
14/03/2026 10:42
""",
        "invoice: 40817 | 2026-03-14 | HARWICK TOOLS | - | - | GBP",
    ),
    "a firm's letter": (
        """
Orrin & Vale                                           Page 1 of 1
Chartered Surveyors
3 Mill Court, Bath BA1 2QT
T 01225 550142   E office@orrinvale.example

Accounts Payable
Marlby Foods Limited
2 Vine Street
York
YO1 7HH

4th March 2026

Our ref: JV/2231
Your order no. 4500019283

^INVOICE No. 0417
[table]
Please pay £96.00 within 30 days.
""",
        "invoice: 0417 | 2026-03-04 | Orrin & Vale | Marlby Foods Limited | 4500019283 | GBP",
    ),
    "boxes with two dates": (
        """
                      ^Tax Invoice
Velloram Fasteners Pvt. Ltd.          Invoice No.           Dated
14 Anna Salai, Chennai 600002         SF/26-27/118          4-Mar-26
GSTIN/UIN: 33AAACS1234A1Z5            Delivery Note         Mode/Terms of Payment
                                                            30 Days
Buyer (Bill to)                       Buyer's Order No.     Dated
Kaveri Pumps                          KP-7712               20-Feb-26
8 Mill Road, Coimbatore 641001
[table]
Amount Chargeable ₹ 96.00
""",
        "invoice: SF/26-27/118 | 2026-03-04 | Velloram Fasteners Pvt. Ltd. | Kaveri Pumps | KP-7712 | INR",
    ),
    "a buyer who is a clerk": (
        """
Pellmont Farms, Inc.                        ^Purchase Order
4 Orchard Road                              P.O. No.    Date
Xenia, OH 45385                             2207        3/4/2026

Vendor                          Ship To
Harwick Tools                   Pellmont Farms, Inc.
18 Foundry Lane                 9 Rail Street
Dayton, OH 45402                Xenia, OH 45385

Requisitioner    Ship via    Buyer        Terms
Stores           Ground      Day Desk     Net 30
[table]
Total $96.00
""",
        "order: 2207 | 2026-03-04 | Harwick Tools | Pellmont Farms, Inc. | 2207 | USD",
    ),
    "a seller who is a clerk": (
        """
^Korvin
Korvin Beschläge e.K. – Werftweg 8 – 23552 Lübeck

Firma
Tessmar Metallbau
Am Hafen 3
26122 Oldenburg

^Lieferschein
Nr.        Datum         Kunde      Ihre Bestellung     Verkäufer
L-5512     04.03.26      10442      450012              Innendienst

Description            Qty     Unit
Shelf bracket            4     pcs
""",
        "delivery_note: L-5512 | 2026-03-04 | Korvin Beschläge e.K. | Tessmar Metallbau | 450012 | -",
    ),
    "from and for": (
        """
^Invoice
From
Quillon Studio
510 Alder Way
For
Marlby Foods
2 Vine Street

Number   INV0001
Date     Mar 4, 2026
Terms    On receipt
[table]
Balance due $96.00
""",
        "invoice: INV0001 | 2026-03-04 | Quillon Studio | Marlby Foods | - | USD",
    ),
}


@pytest.mark.parametrize("name", LAYOUTS)
def test_a_head_is_read_without_doubt(name: str) -> None:
    picture, expected = LAYOUTS[name]
    assert whole_head(picture) == expected
