"""Whole heads in many languages. All firms are invented."""

import pytest

from tests.trade.heads import whole_head

HEADS = {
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
}


@pytest.mark.parametrize("name", HEADS)
def test_a_head_is_read_without_doubt(name: str) -> None:
    picture, expected = HEADS[name]
    assert whole_head(picture) == expected
