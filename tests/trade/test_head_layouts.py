"""Whole heads in invented layouts and languages."""

import pytest

from tests.trade.heads import facts, read

FIELDS = "number date seller buyer order_reference currency"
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
    "French, with the buyer on the right": (
        """
Ateliers Brévanne
12 rue des Tanneurs
21000 Dijon
Tél. 03 80 55 01 42
                                        Cartonnages Lumel
                                        5 avenue du Port
                                        69007 Lyon

Facture n° F 2022-001 du 1er janvier 2022
V/Réf. : CF-2291
[table]
Net à payer   96,00 €
""",
        "invoice: F 2022-001 | 2022-01-01 | Ateliers Brévanne | Cartonnages Lumel | CF-2291 | EUR",
    ),
    "Spanish": (
        """
Herrajes Valdoria, S.L.                 ^FACTURA
CIF: B12345678
Calle Mayor 14, 28013 Madrid

Datos del cliente
Muebles Arenal S.A.
Avda. del Puerto 3, 46021 Valencia

Nº de factura    Fecha de factura        Su pedido
A-0193           3 de marzo de 2026      P-5521
[table]
Importe en EUR
""",
        "invoice: A-0193 | 2026-03-03 | Herrajes Valdoria, S.L. | Muebles Arenal S.A. | P-5521 | EUR",
    ),
    "Italian": (
        """
Ferrotecna S.r.l.
Via Roma 10 - 20121 Milano
P.IVA 01234567890
                                   Spett.le
                                   Arredi Monvalle S.p.A.
                                   Corso Italia 4
                                   10121 Torino
Fattura n. 57/2026 del 05/02/2026
Rif. Vs. ordine n. 8841 del 20/01/2026
[table]
Totale documento € 96,00
""",
        "invoice: 57/2026 | 2026-02-05 | Ferrotecna S.r.l. | Arredi Monvalle S.p.A. | 8841 | EUR",
    ),
    "Polish": (
        """
^Faktura VAT nr FV/12/2026
Data wystawienia: 5 października 2026
Data sprzedaży: 1 października 2026

Sprzedawca:                       Nabywca:
Okucia Welmar sp. z o.o.          Meble Tarnica S.A.
ul. Polna 3                       ul. Leśna 8
00-950 Warszawa                   30-001 Kraków
Numer zamówienia: Z/77/26
[table]
Do zapłaty: 96,00 zł
""",
        "invoice: FV/12/2026 | 2026-10-05 | Okucia Welmar sp. z o.o. | Meble Tarnica S.A. | Z/77/26 | PLN",
    ),
    "Swedish": (
        """
^Norrvik Beslag AB                    ^Faktura

Fakturanummer   55120                 Lundqvarn Bygg AB
Fakturadatum    2026-02-11            Storgatan 4
Ert ordernr     9013                  411 38 Göteborg
Förfallodatum   2026-03-13
[table]
Att betala   96,00 kr
~~~
Norrvik Beslag AB     Bankgiro 5050-1055
""",
        "invoice: 55120 | 2026-02-11 | Norrvik Beslag AB | Lundqvarn Bygg AB | 9013 | SEK",
    ),
    "Japanese": (
        """
                    ^請求書
                                        請求書番号：A-2026-014
                                        発行日：令和8年3月4日
青葉精機株式会社 御中
                                        株式会社北辰金具
                                        〒100-0005 東京都千代田区丸の内1-2
注文番号：77120                             TEL 03-5555-0142
[table]
ご請求金額   ¥96
""",
        "invoice: A-2026-014 | 2026-03-04 | 株式会社北辰金具 | 青葉精機株式会社 | 77120 | JPY",
    ),
    "Chinese": (
        """
                    ^电子发票（增值税专用发票）
                                        发票号码：26332000000012345678
                                        开票日期：2026年03月04日
购买方信息                               销售方信息
名称：宁波远岫家具有限公司                  名称：温州澄桥五金有限公司
[table]
价税合计（大写）  玖拾陆圆整    （小写）¥96.00
""",
        "invoice: 26332000000012345678 | 2026-03-04 | 温州澄桥五金有限公司 | 宁波远岫家具有限公司 | - | CNY",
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
    "a Dutch credit note": (
        """
Veldhoek Bouw B.V.                         Rijnstaal V.O.F.
T.a.v. crediteuren                         Havenweg 2
Dorpsstraat 5                              3011 AA Rotterdam
3511 AB Utrecht                            info@rijnstaal.example

^Creditnota
Factuurnummer: C26-009
Factuurdatum: 05-02-2026
Uw referentie: 45001
[table]
Totaal € 96,00
""",
        "credit_note: C26-009 | 2026-02-05 | Rijnstaal V.O.F. | Veldhoek Bouw B.V. | 45001 | EUR",
    ),
    "a Portuguese delivery note": (
        """
Ferragens Alvorim, Lda.
Rua do Cais 9, 4050-100 Porto
NIF: 501234567

Exmo.(s) Sr.(s)
Móveis Tramaga, S.A.
Rua Nova 2, 1100-200 Lisboa

Guia de Remessa N.º GR 2026/31
Data: 06/02/2026     V/ Encomenda: 7731

Description            Qty     Unit
Shelf bracket            4     pcs
""",
        "delivery_note: GR 2026/31 | 2026-02-06 | Ferragens Alvorim, Lda. | Móveis Tramaga, S.A. | 7731 | -",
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
    "Czech": (
        """
^FAKTURA - DAŇOVÝ DOKLAD č. 20260014
Dodavatel:                       Odběratel:
Kování Belmark s.r.o.            IČ: 12345678
Dlouhá 4                         Nábytek Orlava a.s.
110 00 Praha                     Krátká 9
                                 602 00 Brno
Datum vystavení:  4. 3. 2026     Objednávka č.: 551
Datum splatnosti: 18. 3. 2026
[table]
Celkem k úhradě 96,00 Kč
""",
        "invoice: 20260014 | 2026-03-04 | Kování Belmark s.r.o. | Nábytek Orlava a.s. | 551 | CZK",
    ),
    "a Chinese order": (
        """
^宁波远岫家具有限公司
^采 购 订 单
供方：温州澄桥五金有限公司      订单编号：CG20260304
联系人：采购部               订单日期：2026-3-4
[table]
币种：人民币
""",
        "order: CG20260304 | 2026-03-04 | 温州澄桥五金有限公司 | 宁波远岫家具有限公司 | CG20260304 | CNY",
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
    paper = read(picture)
    assert f"{paper.kind}{'?' if paper.kind_doubt else ''}: {facts(paper, FIELDS)}" == expected
