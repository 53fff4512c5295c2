# Words for files that hold many papers, separated by commas. Letter case, accents, spacing and punctuation do not
# matter, and "no" also stands for number, nr, n° and #.

# The headings of a list's column of numbers. Of several, the one listed first here gives the list's own papers.
numbers:
  invoice: >-
    invoice, invoice no, inv no, invoice id, invoice ref, supplier invoice, supplier invoice no, vendor invoice no,
    bill no, rechnung, rechnungsnummer, rechnungs no, rechnung no, re no, rg no, facture, facture no, no facture,
    no de facture, factura, no factura, no de factura, fattura, no fattura, numero fattura, factuur, factuurnummer,
    factuur no, 发票号, 发票号码, 发票编号
  credit_note: >-
    credit note, credit note no, credit memo, credit memo no, credit no, gutschrift, gutschrift no, gutschrifts no,
    gutschriftsnummer, avoir, no avoir, no d'avoir, nota de crédito, nota di credito, creditnota, 红字发票号
  receipt: >-
    receipt, receipt no, receipt id, goods receipt, goods receipt no, gr, gr no, grn, grn no, gr document,
    goods received note, material document, material doc, receiving no, receiver no, item receipt, product receipt,
    wareneingang, wareneingang no, wareneingangs no, wareneingangsnummer, we no, we nummer, we beleg, materialbeleg,
    réception, réception no, no réception, no de réception, bon de réception, no br, recepción, no recepción,
    no de recepción, entrata merci, ontvangst, ontvangstnummer, 入库单号, 收货单号, 入库单, 收货单, 收料单号
  delivery_note: >-
    delivery note, delivery note no, delivery no, dn, dn no, despatch note, despatch no, dispatch no, packing slip,
    packing slip no, shipment no, lieferschein, lieferschein no, lieferscheinnummer, ls no, bon de livraison, bl, no bl,
    no de livraison, albarán, no albarán, ddt, no ddt, pakbon, pakbonnummer, 送货单号, 发货单号
  order: >-
    po, po no, po id, po ref, order, order no, order id, order ref, order reference, purchase order, purchase order no,
    purchasing document, purch doc, your order, your order no, customer po, bestellung, bestellung no, bestellnummer,
    bestell no, best no, einkaufsbeleg, auftrag, auftrags no, auftragsnummer, commande, commande no, no commande,
    no de commande, no cde, bon de commande, no bc, pedido, no pedido, no de pedido, orden de compra, ordine, no ordine,
    ordernummer, inkooporder, 订单号, 订单编号, 采购单号, 采购订单, 采购订单号

# What a list's title, its file name or a column of types calls its papers. `*` lets a word go on.
kinds:
  credit_note: credit note*, credit memo*, gutschrift*, avoir*, 红字
  receipt: receipt*, receiving*, goods received, grn, grns, gr, wareneing*, réception*, recepci*, ontvangst*, 入库, 收货
  delivery_note: delivery note*, deliveries, despatch*, lieferschein*, lieferungen, bons de livraison, bon de livraison, 送货
  invoice: invoice*, *rechnung*, factur*, fattur*, factuur*, 发票
  order: order, orders, po, pos, bestellung*, bestellliste, commande*, pedido*, ordini, inkooporder*, 订单

# A list's other headings. Those of an order's table, in the pack compare-orders, are known too.
columns:
  number: document, document no, doc no, beleg, beleg no, belegnummer, no document, no pièce, 单号, 单据编号, 单据号
  kind: type, document type, doc type, belegart, belegtyp, type de document, 单据类型
  seller: >-
    supplier, supplier name, vendor, vendor name, name of supplier, name of vendor, seller, creditor, lieferant,
    lieferantenname, name lieferant, kreditor, kreditorname, fournisseur, nom fournisseur, nom du fournisseur, proveedor,
    fornitore, leverancier, 供应商, 供应商名称
  buyer: customer, customer name, company, company name, kunde, firma, client, société, 客户, 采购方
  date: date, document date, doc date, posting date, datum, belegdatum, buchungsdatum, fecha, data, 日期, 单据日期
  order date: >-
    order date, po date, ordered on, date ordered, bestelldatum, bestellt am, date commande, date de commande,
    fecha pedido, fecha de pedido, data ordine, orderdatum, besteldatum, 订单日期, 下单日期, 采购日期
  receipt date: >-
    receipt date, gr date, grn date, received on, date received, received date, wareneingangsdatum, we datum,
    eingangsdatum, date réception, date de réception, fecha recepción, ontvangstdatum, 入库日期, 收货日期
  invoice date: >-
    invoice date, inv date, rechnungsdatum, date facture, date de facture, fecha factura, data fattura, factuurdatum,
    开票日期, 发票日期
  delivery_date: delivery date, lieferdatum, liefertermin, date de livraison, date livraison, 交货日期, 送货日期
  due_date: payment due, payment due date, fällig, fällig am, fälligkeit, échéance, date d'échéance, 到期日
  currency: currency, currency code, curr, crcy, ccy, währung, whrg, devise, moneda, valuta, 币种, 币别
  bank_account: iban, bank account, bankverbindung, 银行账号
  payment_terms: payment terms, zahlungsbedingungen, zahlungsziel, conditions de paiement, 付款条件
  order_line: po line, po line no, po item, order line, order line no, bestellposition, bestellpos, ligne de commande, 订单行号
  sku: artículo, código, codice, codice articolo, artikelcode
  description: descripción, descrizione, omschrijving
  quantity: cantidad, quantità, aantal
  unit: unidad, unità, eenheid, oun
  unit_price: precio, precio unitario, prezzo, prezzo unitario, prijs, stukprijs
  amount: importe, importo, bedrag, net order value, line amount
  order quantity: >-
    ordered, qty ordered, quantity ordered, ordered qty, ordered quantity, order qty, order quantity, po qty,
    po quantity, bestellt, bestellmenge, bestellte menge, quantité commandée, qté commandée, 订购数量, 采购数量, 订单数量
  receipt quantity: >-
    received, qty received, quantity received, received qty, received quantity, receipt qty, gr qty, gr quantity,
    delivered, qty delivered, quantity delivered, delivered qty, delivered quantity, shipped, qty shipped, erhalten,
    geliefert, liefermenge, gelieferte menge, eingangsmenge, we menge, menge erhalten, quantité reçue, qté reçue,
    quantité livrée, qté livrée, cantidad recibida, ontvangen, 入库数量, 收货数量, 实收数量, 送货数量
  invoice quantity: >-
    invoiced, billed, qty invoiced, quantity invoiced, invoiced qty, invoiced quantity, qty billed, billed qty,
    berechnete menge, rechnungsmenge, quantité facturée, qté facturée, 开票数量
  rejected: >-
    rejected, qty rejected, rejected qty, rejected quantity, quantity rejected, returned, qty returned, damaged,
    abgelehnt, ausschuss, retoure, quantité refusée, qté refusée, 拒收数量, 退货数量
  tax_amount: tax amount, vat amount, steuerbetrag, mwst betrag, ust betrag, montant tva, 税额
  gross: gross, gross amount, amount incl vat, amount incl tax, brutto, bruttobetrag, montant ttc, 价税合计
  total: invoice total, order total, po total, document total, rechnungsbetrag, total facture, 发票金额
  status: status, state, deleted, deletion indicator, reversed, cancelled, storniert, löschkennzeichen, statut, état, 状态
  # These would be taken for one of the above.
  ignored: >-
    supplier no, supplier id, supplier code, vendor no, vendor id, vendor code, lieferanten no, lieferantennummer,
    kreditor no, code fournisseur, 供应商编号, 供应商编码, open, open qty, open quantity, outstanding, remaining, offen,
    offene menge, reste, buyer, einkäufer

# In a column of statuses, besides the words for cancelling in the pack compare-orders.
void: x, l, yes, ja, oui, true, reversed, reversal, void, voided, draft, rejected, blocked, gelöscht, entwurf, gesperrt, 冲销, 作废
# A row that sums others.
sums: total, totals, subtotal, sum, result, *summe, gesamt*, ergebnis, *ergebnis, sous total, totale, totaal, subtotaal, 小计, 合计, 总计, 汇总
# A statement of account names invoices, but does not hold them.
statements: statement, balance, remittance, reminder, kontoauszug, saldo, offene posten, mahnung, relevé, solde, 对账单, 余额
# Between the ends of a range of numbers, above a list.
ranges: to, through, bis, à, 至
# Before a page's number, and between that and the count of pages.
page: page, pg, seite, blatt, página, pagina, pag, strana, strona, sida, side, 第
page_of: of, von, sur, de, di, van, z, av, af, 页共
