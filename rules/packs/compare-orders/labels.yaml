# Labels, separated by commas. Those of details are in English, German, French and Chinese. Those of columns, totals,
# charges and units are also in Spanish, Italian, Portuguese, Dutch, Czech, Polish, the Nordic languages and Japanese,
# and the commonest of them in Hungarian, Romanian, Turkish and Russian.
# Letter case, accents, spacing and punctuation do not matter, and "no" also stands for number, nr, n° and #.
fields:
  number: >-
    no, po, po no, order, order no, order id, purchase order, purchase order no, document no, confirmation no,
    order confirmation no, acknowledgement no, sales order, sales order no, our order no, nummer, bestellung,
    bestellung no, bestellnummer, bestell no, auftrag, auftrag no, auftragsnummer, auftrags no, beleg no, belegnummer,
    ab no, auftragsbestätigung no, commande, commande no, no de commande, no commande, bon de commande,
    bon de commande no, no bc, 编号, 订单号, 订单编号, 采购单号, 采购订单号, 单号, 单据编号, 合同编号, 确认单号, 销售单号
  order_reference: >-
    your order, your order no, your po, your po no, your purchase order, customer po, customer po no, customer order,
    customer order no, order reference, order ref, po reference, po ref, ihre bestellung, ihre bestellnummer,
    ihre bestell no, ihre bestellung no, ihr auftrag, kundenbestellung, votre commande, votre commande no,
    no commande client, commande client, réf commande client, 客户订单号, 贵司订单号, 贵方订单号, 客户单号
  date: >-
    date, dated, order date, po date, issued, issued on, issue date, date of issue, document date, date of order,
    ordered on, confirmation date, date du document, émis le, 签发日期, created, raised, printed, datum, bestelldatum, auftragsdatum, belegdatum, vom,
    date de commande, date commande, date d'émission, 日期, 订单日期, 下单日期, 订货日期, 采购日期, 签订日期, 制单日期, 确认日期
  seller: >-
    supplier, supplier name, vendor, vendor name, seller, sold by, ordered from, lieferant, verkäufer, auftragnehmer,
    kreditor, fournisseur, vendeur, 供应商, 供应商名称, 供方, 供货方, 供货单位, 卖方, 乙方
  buyer: >-
    buyer, purchaser, customer, customer name, client, bill to, sold to, invoice to, ordered by, käufer, kunde,
    besteller, auftraggeber, rechnungsempfänger, acheteur, donneur d'ordre, facturer à, 采购方, 采购单位, 需方, 买方, 甲方,
    客户, 客户名称, 订货单位
  currency: currency, currency code, curr, ccy, prices in, währung, belegwährung, devise, monnaie, 币种, 货币, 币别, 结算币种
  delivery_date: >-
    delivery date, delivery, required by, required date, date required, need by, need by date, needed by, deliver by,
    delivery by, deliver on, delivery on, delivery due, due date, requested date, requested delivery,
    requested delivery date, expected delivery, expected delivery date, expected date, promised date,
    promised delivery, confirmed delivery, confirmed delivery date, confirmed date, eta, arrival, liefertermin,
    lieferdatum, lieferung, lieferung am, lieferung bis, wunschtermin, anliefertermin, bestätigter liefertermin, termin, anlieferung,
    date de livraison, date livraison, livraison, livraison le, livraison prévue, livraison souhaitée, à livrer le,
    délai, délai de livraison, 交货日期, 交期, 交货期, 交货时间, 到货日期, 交付日期, 送货日期, 要求交期, 确认交期
  payment_terms: >-
    payment terms, terms, payment, terms of payment, pay terms, credit terms, payment conditions, zahlungsziel,
    zahlungsbedingungen, zahlung, zahlungskonditionen, konditionen, conditions de paiement, conditions de règlement,
    paiement, règlement, modalités de paiement, délai de paiement, 付款条件, 付款方式, 付款条款, 付款期限, 结算方式, 账期
  ship_to: >-
    ship to, ship to address, deliver to, delivery to, please deliver to, delivery address, shipping address,
    place of delivery, delivery location, consignee, destination, lieferanschrift, lieferadresse, lieferort,
    lieferung an, liefern an, anlieferadresse, warenempfänger, versandanschrift, adresse de livraison,
    lieu de livraison, livrer à, livré à, livraison à, 收货地址, 交货地点, 交货地址, 送货地址, 收货地点, 送货地点
  bank_account: >-
    iban, bank account, bank account no, bank details, bankverbindung, kontonummer, rib, coordonnées bancaires,
    银行账号, 账号, 收款账号

# Labels of details that set no terms.
details: >-
  from, to, cc, subject, sent, re, von, an, betreff, gesendet, de, à, objet, 发件人, 收件人, 主题,
  contact, contact name, contact person, name, attn, attention, phone, tel, telephone, mobile, fax, email, web,
  website, page, address, billing address, invoice address, vat no, vat id, vat reg, vat reg no, tax id, company no,
  vendor no, your vendor no, supplier no, supplier code, customer no, account, account no, our ref, your ref,
  reference, ref, our reference, your reference, revision, rev, version, project, cost centre, cost center,
  department, requisition, requested by, prepared by, approved by, authorised by, authorized by, signature, signed,
  sales rep, salesperson, quote, quote no, bank, bic, swift, ansprechpartner, bearbeiter, sachbearbeiter, einkäufer,
  telefon, telefax, seite, anschrift, rechnungsanschrift, ust id, ust idnr, steuernummer, kunden no, kundennummer,
  lieferanten no, lieferantennummer, ihr zeichen, unser zeichen, kostenstelle, projekt, geschäftsführer, sitz,
  unterschrift, téléphone, courriel, interlocuteur, adresse, siret, siren, tva intracommunautaire, no tva,
  code client, no client, code fournisseur, référence, vos réf, nos réf, 联系人, 电话, 联系电话, 手机, 传真, 邮箱, 地址, 收货人,
  制单, 制单人, 审核, 审核人, 批准, 采购员, 业务员, 经办人, 税号, 开户行, 供应商编号, 客户编号, 页码, 签字, 盖章

# Labels of terms that have no field of their own. They are compared as wording.
terms: >-
  incoterms, incoterm, inco terms, delivery terms, shipping terms, freight terms, fob, ship via, shipping method,
  carrier, warranty, valid until, lieferbedingungen, versandart, gewährleistung, conditions de livraison,
  mode de livraison, garantie, 运输方式, 交货方式, 贸易条款, 质保

columns:
  position: >-
    no, pos, position, line, line no, ln, seq, sl no, s no, sr no, lfd no, zeile, ligne, poste, 序号, 行号, 项次,
    line item no, position no, pos no, sn, lp, poř, pořadí, riga, línea, linha, regel, rad, linje, rivi, 項番, 番号
  # What these hold, numbers of lines, item numbers or names, is told from their contents.
  item: >-
    item, items, product, material, article, artikel, produkt, produit, part, 项目, 物料, 产品, 商品, artículo,
    articolo, artigo, producto, prodotto, produto, položka, pozycja, vare, vara, tuote, 品目, 項目
  sku: >-
    item no, item code, item id, sku, code, part no, p/n, product code, product no, product id, material no,
    material code, article no, art no, stock code, stock no, catalogue no, catalog no, cat no, ref, reference, model,
    mpn, ean, artikelnummer, artikel no, materialnummer, mat no, sachnummer, teilenummer, bestell no, code article,
    réf article, code produit, 物料编码, 物料编号, 物料号, 料号, 货号, 品号, 编码, 产品编号, 产品编码, 商品编码,
    存货编码, item ref, product ref, part code, article code, supplier code, supplier item no, vendor item no,
    vendor part no, customer part no, your part no, gtin, upc, isbn, asin, barcode, art no lieferant, art no lief,
    art no kunde, artikel id, produkt no, produktnummer, referenz, referenzen, référence produit, código, cód,
    referencia, clave, codice, codice articolo, cod art, referência, artikelcode, artikelnr, productcode, kód,
    kód zboží, katalogové číslo, kod, indeks, symbol, kod towaru, varenummer, varenr, vare no, artnr, tuotenumero,
    tuotekoodi, koodi, 商品编号, 品番, 型番, 商品コード, 商品番号
  description: >-
    description, desc, details, particulars, goods, name, item name, product name, item description, short text,
    service, bezeichnung, beschreibung, artikelbezeichnung, benennung, kurztext, leistung, désignation, libellé,
    intitulé, 品名, 名称, 描述, 物料名称, 物料描述, 产品名称, 商品名称, 货物名称, 品名规格, 名称及规格, item desc,
    product description, description of goods, description of services, item details, services, activity, task, work,
    title, designation, product/service, item & description, leistungsbeschreibung, produktbezeichnung,
    warenbezeichnung, artikeltext, text, tätigkeit, prestation, prestations, objet, descripción, concepto, detalle,
    denominación, descrizione, denominazione, descrição, designação, discriminação, omschrijving, beschrijving,
    artikelomschrijving, popis, název, název položky, označení dodávky, nazwa, opis, nazwa towaru,
    nazwa towaru lub usługi, beskrivning, benämning, beskrivelse, betegnelse, varenavn, varetekst, tekst, kuvaus,
    nimike, selite, tuotenimi, lýsing, 项目名称, 货物或应税劳务名称, 货物或应税劳务服务名称, 服务名称, 品項, 名稱,
    商品名, 品目名, 摘要, 内容, megnevezés, denumire, denumirea, açıklama, наименование, товары
  specification: >-
    specification, spec, size, ausführung, abmessung, 规格, 型号, 规格型号, colour, color, farbe, größe, taille,
    couleur, 規格, 仕様
  quantity: >-
    quantity, qty, quant, units, pieces, pcs, count, ordered, confirmed, no of units, menge, anzahl, anz, stückzahl,
    stück, bestellmenge, quantité, qté, nombre, nb, 数量, 订购数量, 采购数量, 订货量, qnty, hours, hrs, days, nights,
    shipped, delivered, received, supplied, invoiced, billed, accepted, qty shipped, qty ordered, qty delivered,
    qty received, qty invoiced, ship qty, order qty, hrs/qty, usage, liefermenge, geliefert, bestellt, stunden, stk,
    qte, quantités, livré, commandé, heures, cantidad, cant, unidades, uds, horas, quantità, qtà, q.tà, quantidade,
    qtd, qtde, aantal, hoeveelheid, uren, geleverd, besteld, množství, počet, počet mj, ilość, liczba, antal, antall,
    mängd, mængde, mengde, kvantitet, määrä, kpl, magn, 送货数量, 发货数量, 实收数量, 收货数量, 數量, 個数,
    cases, total qty, total quantity, gesamtmenge, quantité totale, mennyiség, cantitate, cantitatea, miktar, количество, кол-во
  unit: >-
    unit, uom, um, unit of measure, measure, einheit, me, mengeneinheit, einh, unité, u, 单位, 计量单位, u/m,
    unit of measurement, unités, unidad, ud, unità, unità di misura, unidade, un, eenheid, mj, jednotka, jm, j.m.,
    jednostka, enhet, enhed, yksikkö, yks, 單位, 単位
  unit_price: >-
    unit price, price, rate, cost, unit cost, price per unit, price/unit, price each, cost each, each, net price,
    list price, einzelpreis, preis, stückpreis, e-preis, ep, preis/einheit, nettopreis, listenpreis, prix unitaire,
    prix, pu, pu ht, tarif, 单价, 价格, unit rate, hourly rate, net unit price, unit net price, price per item,
    item price, unit value, einzel, einzelpreis netto, preis je einheit, stundensatz, prix unit, prix unitaire ht,
    prix net, prix ht, precio, precio unitario, precio unidad, p unit, valor unitario, prezzo, prezzo unitario, preço,
    preço unitário, vl unit, prijs, stukprijs, prijs per stuk, eenheidsprijs, tarief, cena, jednotková cena,
    cena za mj, cena/mj, cena za jednotku, cena za kus, cena netto, cena jednostkowa, cena jedn, pris, à-pris,
    enhetspris, styckpris, enhedspris, stykpris, stk pris, hinta, yksikköhinta, à-hinta, verð, 不含税单价, 單價, 単価,
    egységár, pret unitar, birim fiyat, цена
  # This and gross_amount are read only if the table has no such column without tax.
  gross_price: >-
    gross price, price incl vat, unit price incl vat, price incl tax, mrp, rrp, bruttopreis, einzelpreis brutto,
    prix ttc, pu ttc, prix unitaire ttc, pvp, precio con iva, prijs incl btw, cena s dph, cena brutto, pris inkl moms,
    含税单价, 税込単価
  price_per: >-
    per, price unit, price per, price basis, pe, preiseinheit, par, 价格单位, base qty, base quantity, price base,
    price base qty, price qty, preisbasis, basismenge, preis pro, prijs per
  discount: >-
    discount, disc, rebate, rabatt, nachlass, remise, rem, 折扣, 折扣率, disc amount, discount amount, rab,
    rabattbetrag, abschlag, réduction, descuento, dto, dcto, sconto, sc, desconto, korting, sleva, rabat, upust,
    alennus, ale, 値引, 値引き, 割引
  amount: >-
    amount, total, line total, line value, value, net, net amount, net value, extended, extension, extended price,
    ext price, ext cost, total price, total cost, subtotal, betrag, gesamt, gesamtpreis, g-preis, gp, summe, wert,
    nettowert, positionswert, montant, prix total, 金额, 总价, 小计, 合计, 总额, amt, line amount, net total,
    total net, total excl vat, total ex vat, total excl tax, amount excl vat, ext amount, extended amount, item total,
    sum, charges, fee, taxable value, taxable amount, nettobetrag, netto, gesamtbetrag, gesamt netto, positionsbetrag,
    entgelt, montant ht, total ht, montant net, importe, monto, valor, valor total, precio total, importo, totale,
    imponibile, preço total, montante, bedrag, totaal, totaalprijs, subtotaal, celkem, částka, cena celkem,
    celkem bez dph, základ, wartość, wartość netto, kwota, razem, belopp, summa, totalt, beløb, beløp, i alt,
    yhteensä, veroton, upphæð, 不含税金额, 金額, 小計, 合計, nettó ár, valoare, valoarea, tutar, сумма
  gross_amount: >-
    gross, gross amount, gross value, total incl vat, total inc vat, total incl tax, amount incl vat, brutto,
    bruttobetrag, gesamt brutto, total ttc, montant ttc, total con iva, totale ivato, totaal incl btw,
    bedrag incl btw, celkem s dph, celkem vč dph, wartość brutto, belopp inkl moms, verollinen, 价税合计, 含税金额,
    税込金額
  delivery_date: >-
    delivery date, delivery, date, due, due date, required, need by, promised, eta, liefertermin, lieferdatum, termin,
    livraison, délai, 交期, 交货日期, 交货期, 到货日期, fecha, fecha de entrega, data, data consegna, data de entrega,
    datum, leverdatum, leveransdatum, dato, 納期
  # Or the tax itself, if the contents are sums of money.
  tax_rate: >-
    vat, tax, vat rate, tax rate, mwst, ust, steuersatz, tva, taux tva, 税率, taxes, gst, gst rate, steuer, mwst satz,
    ust satz, taxe, iva, impuesto, aliquota, imposto, btw, btw tarief, dph, sazba dph, stawka vat, stawka, moms, mva,
    alv, 征收率, 税率/征收率, 稅率
  tax_amount: >-
    tax amount, vat amount, gst amount, tax amt, vat amt, cgst, sgst, igst, steuerbetrag, mwst betrag, ust betrag,
    montant tva, cuota iva, importe iva, importo iva, valor iva, btw bedrag, částka dph, kwota vat, wartość vat,
    momsbelopp, momsbeløb, 税额, 稅額, 消費税, 税額, áfaérték, valoare tva, valoarea tva, kdv tutarı, сумма ндс
  order_reference: >-
    po, po no, order, order no, order ref, purchase order, purchase order no, your order, your order no, customer po,
    bestellung, ihre bestellung, ihre bestellnummer, commande, no commande, no de commande, pedido, no pedido, ordine,
    encomenda, ordernummer, objednávka, zamówienie, ordrenummer, tilaus, 订单号, 采购订单号, 注文番号
  order_line: po line, order line, po item, order item, bestellposition, bestellpos, ligne de commande, 订单行号
  currency: currency, curr, ccy, währung, devise, 币种, moneda, valuta, moeda, měna, waluta
  note: >-
    note, notes, remark, remarks, comment, comments, status, delivery time, lead time, bemerkung, hinweis, lieferzeit,
    remarque, observations, 备注, reason, line status, observaciones, observações, opmerking, poznámka, uwagi, 備考
  ignored: >-
    weight, gewicht, poids, 重量, tax code, cost centre, cost center, kostenstelle, account, hs code, net weight,
    gross weight, back order, backordered, back ordered, b/o, outstanding, open qty, remaining, hsn, sac, hsn/sac,
    hsn code, batch, lot, serial no, charge no, rückstand, offen, restmenge, zolltarifnummer, reliquat, peso, lote,
    lotto, gewicht kg, hmotnost, waga, pkwiu, gtu, ncm, cfop, vikt, vægt, paino, 批号

# Of two columns for the same thing, the one with such a word is read, unless only the other adds up.
preferred: >-
  confirmed, new, net, promised, your, customer, bestätigt*, neu*, netto*, ihre, confirm*, ht, votre, 确认, 不含税,
  客户, shipped, ship, delivered, received, supplied, invoiced, billed, accepted, agreed, geliefert*, liefermenge,
  livré*, entregad*, consegnat*, geleverd, 实收, 送货, 发货

totals:
  net_total: >-
    subtotal, net, net total, total net, net amount, net value, goods total, goods value, total goods, total excl vat,
    total ex vat, total excl tax, total before tax, nettobetrag, netto, nettowert, nettosumme, summe netto,
    gesamt netto, gesamtnettowert, zwischensumme, warenwert, total ht, montant ht, sous-total, total hors taxes, 小计,
    不含税金额, 不含税合计, 未税金额, 未税合计, 净额, sub total, sum of lines, total of lines, line total,
    lines total, items total, taxable amount, taxable value, untaxed amount, tax base, positionssumme,
    summe der positionen, basisbetrag, nettoentgelt, base ht, net ht, total net ht, base imponible, importe neto,
    neto, suma, imponibile, totale imponibile, totale merce, subtotale, total líquido, total ilíquido, valor líquido,
    incidência, subtotaal, mezisoučet, základ, základ daně, wartość netto, razem netto, suma netto, delsumma,
    nettobelopp, momsunderlag, nettobeløb, momsgrundlag, nettobeløp, mva grunnlag, delsum, välisumma, veroton,
    veroton hinta, 小計, 税抜合計, 税抜金額
  tax_total: >-
    tax, vat, gst, hst, sales tax, total tax, total vat, vat total, tax total, tax amount, vat amount, mwst, ust,
    mehrwertsteuer, umsatzsteuer, steuer, tva, total tva, montant tva, 税额, 税金, 增值税, taxes, value added tax,
    pst, qst, cgst, sgst, igst, steuerbetrag, mwst betrag, ust betrag, taxe, tps, tvq, iva, igic, igv, impuesto,
    impuestos, cuota iva, imposta, totale iva, imposto, btw, btw bedrag, dph, daň, kwota vat, podatek, moms, mva,
    merverdiavgift, alv, arvonlisävero, vero, vsk, 合计税额, 稅額, 營業稅, 消費税, 消費税額, 消費税等, 税額
  total: >-
    total, grand total, order total, total value, order value, total amount, gross, gross total, total incl vat,
    total inc vat, total incl tax, gesamt, gesamtbetrag, gesamtsumme, gesamtwert, summe, endbetrag, brutto,
    bruttobetrag, auftragswert, bestellwert, total ttc, montant ttc, montant total, 合计, 总计, 价税合计, 总金额,
    合计金额, 总额, invoice total, total invoice, invoice amount, invoice value, credit total, total credit,
    credit amount, rechnungsbetrag, rechnungssumme, bruttosumme, endsumme, gutschriftsbetrag, total facture,
    total général, importe total, total factura, totale, totale fattura, totale documento, valor total, total geral,
    totaal, totaalbedrag, factuurbedrag, celkem, celková částka, cena celkem, razem, ogółem, wartość brutto,
    razem brutto, summa, totalt, totalbelopp, i alt, ialt, totalbeløb, sum, totalbeløp, yhteensä, loppusumma, samtals,
    total new charges, total current charges, összesen, genel toplam, итого, всего,
    价税合计小写, 小写, 總計, 合計, 合計金額, 総額, 税込合計
  amount_due: >-
    amount due, total due, balance due, balance, amount payable, total payable, to pay, please pay, zahlbetrag,
    zu zahlen, offener betrag, restbetrag, net à payer, reste à payer, solde, total a pagar, netto a pagare,
    te betalen, k úhradě, celkem k úhradě, do zapłaty, att betala, at betale, å betale, maksettava, 应付金额,
    fizetendő, total plata, total de plata, ödenecek tutar, всего к оплате, 请款金额, ご請求金額, 請求金額, ご請求額
  carried: >-
    carried forward, brought forward, page total, übertrag, report, à reporter, 本页小计, 承前页, 转下页,
    carry forward, balance carried forward, c/f, b/f, carried over, vortrag, seitensumme, suma y sigue, suma anterior,
    riporto, a riportare, a transportar, převod, z przeniesienia, do przeniesienia, överfört, overført, siirto, 繰越

# A label that is not listed above is told from the words in it. `*` at either end lets the word go on.
label_words:
  total: >-
    total*, subtotal*, sum, amount, value, *summe, *betrag, gesamt*, *wert, montant, somme, importe, suma, importo, valor,
    *totaal*, *bedrag, celkem, celková, cena, částka, razem, wartość, kwota, *summa, *belopp, *beløb, *beløp, i alt,
    yhteensä, összesen, toplam, итого, 合计, 总计, 金额, 总额, 合計, 金額
  part: >-
    sub total, subtotal*, subtotaal, lines, items, goods, merchandise, products, positionen, zwischensumme,
    sous total, lignes, marchandises, mercadoria*, mercancía*, 小计, 小計
  tax: >-
    tax, taxes, vat, gst, hst, pst, qst, cgst, sgst, igst, *steuer, steuer*, mwst, ust, tva, taxe, tps, tvq, iva,
    igic, igv, impuesto*, imposta, imposte, imposto*, btw, dph, daň, daně, podatek, moms*, mva, alv, vero, vsk, 税,
    稅, áfa, kdv, ндс
  without: >-
    excl*, ex, exc, without, before, net, pre, untaxed, taxable, base, basis, exkl*, ohne, vor, *netto*, ht, hors,
    sin, neto, imponible, senza, escl*, imponibile, sem, líquido, zonder, bez, základ, ekskl*, eks, utan, uden, uten,
    veroton, ilman, 不含税, 未税, 税抜, 対象
  including: >-
    incl*, inc, with, gross, after, of which, thereof, contain*, inkl*, mit, *brutto*, enthalt*, enthält, davon,
    darin, ttc, dont, compris*, con, di cui, compres*, com, waarvan, vč, včetně, s dph, w tym, varav, heraf, herav,
    hvorav, med, sis, sisältää, verollinen, dahil, в том числе, 含税, 价税, 其中, 税込, 内税, 内消費税, うち
  due: >-
    due, payable, to pay, outstanding, zu zahlen*, zahlbetrag, fällig*, offen*, à payer, à régler, dû, a pagar,
    pendiente, da pagare, a pagare, dovuto, te betalen, te voldoen, k úhradě, k platbě, do zapłaty, att betala,
    at betale, til betaling, å betale, maksettava*, 应付, 請求
  paid: >-
    paid, prepaid, payment, payments, prepayment*, advance, deposit received, less deposit, received, cash, change,
    tendered, card, visa, mastercard, amex, paypal, *anzahlung*, *bezahlt*, *gezahlt*, vorauszahlung*,
    abschlagszahlung*, bar, gegeben, rückgeld, zurück, *karte, kartenzahlung, payé, réglé, acompte*, versé, espèces,
    rendu, carte, pagado, anticipo, efectivo, cambio, tarjeta, pagato, acconto, contanti, resto, pago, troco, betaald,
    voldaan, aanbetaling, contant, uhrazeno, zaplaceno, záloh*, zapłacono, zaliczka, betalt, förskott, kontant,
    maksettu, 已付, 预付, 现金, 找零, 入金, お預り, お釣
  earlier: >-
    previous, prior, past due, overdue, arrears, opening balance, last bill, vorherig*, saldovortrag, alter saldo,
    précédent*, antérieur, anterior, precedente, vorig*, předchozí, poprzedni*, föregående, tidligere, 上期, 前回
  no_money: >-
    qty, quantity, pcs, pieces, units, weight, kg, hours, pages, page, packages, cartons, points, rate of exchange,
    exchange rate, no of, number, id, reg, registration, capital, menge, anzahl, *gewicht, *kurs, *nummer, nr, idnr,
    quantité, poids, colis, cantidad, peso, bultos, aantal, 数量, 重量, 税号
  count: qty, quantity, items, pcs, anzahl, artikel, posten, articles, artículos, articoli, aantal, 数量, 件数, 点数
  weight: weight, kg, *gewicht, poids, peso, hmotnost, waga, vikt, vægt, paino, 重量
  free: free, foc, no charge, n/c, gratis, kostenlos, kostenfrei, gratuit*, offert, omaggio, zdarma, 免费, 赠品
  early_payment: >-
    skonto*, escompte, early payment, prompt payment, if paid, cash discount, pronto pago, betalingskorting
  reverse_charge: >-
    reverse charge*, steuerschuldnerschaft, autoliquidation, sujeto pasivo, inversione contabile, verlegd,
    odwrotne obciążenie, omvänd, omvendt, daň odvede zákazník
  # These stand before an order's number in or above a line.
  order: >-
    po, p o, purchase order, order, your order, bestellung, bestell, bestellnummer, kundenbestellung, commande,
    bon de commande, pedido, orden de compra, ordine, encomenda, bestelling, ordernummer, objednávka, zamówienie,
    beställning, ordre, tilaus, 订单号, 订单, 注文番号

charges:
  freight: >-
    freight, frt, shipping, carriage, carr, cartage, trucking, postage, transport*, delivery, haulage, courier,
    fracht*, versand*, porto, spedition*, lieferkosten, port, frais de livraison, 运费, 运输费, 快递费, 物流费, s&h,
    p&p, *fracht*, frais de port, frais d'expédition, envío, portes, flete, trasporto, spedizione, frete,
    verzendkosten, verzending, vracht*, bezorgkosten, doprava, dopravné, poštovné, wysyłk*, dostawa, przesyłka,
    frakt*, fragt*, rahti, toimituskulut, 運費, 送料, 運賃
  packaging: >-
    packaging, packing charge, verpackung, verpackungs*, emballage, 包装费, embalaje, imballo, imballaggio, embalagem,
    verpakking*, balné, opakowanie, 梱包
  insurance: >-
    insurance, *versicherung, assurance, 保险费, seguro, assicurazione, verzekering, pojištění, ubezpieczenie,
    försäkring, forsikring
  surcharge: >-
    surcharge, handling, fee, charge, levy, *zuschlag, *gebühr, *pauschale, frais, supplément, 附加费, 手续费, 服务费,
    surcharges, fees, charges, tip, gratuity, *zuschläge, *gebühren, recargo, gastos, spese, bollo, maggiorazione,
    taxa, *toeslag, příplatek, poplatek, dopłata, opłata, *avgift, *gebyr, tillägg, tillæg, laskutuslisä, 手数料
  discount: >-
    discount, rebate, *rabatt, nachlass, remise, 折扣, 优惠, discounts, allowance, allowances, coupon, voucher,
    promo*, rabatt*, *rabatte, *nachlass, nachlässe, abschlag, abschläge, gutschein, skonto, remises, rabais,
    ristourne, réduction, escompte, descuento*, dto, sconto, sconti, abbuono, desconto*, *korting, sleva, rabat,
    upust, alennus, 折让, 値引, 割引
  withholding: withholding, withheld, retention, tds, einbehalt, retenue, retención, irpf, ritenuta, retenção, 源泉
  rounding: >-
    rounding, round off, rounded off, rundung*, arrondi, redondeo, arrotondamento, arredondamento, afronding*,
    zaokrouhlení, zaokrąglenie, *avrundning, öresutjämning, *afrunding, *avrunding, pyöristys, 抹零

units:
  piece: >-
    pc, pcs, pce, piece, pieces, ea, each, unit, units, no, nos, off, st, stk, stck, stück, u, un, unité, unités, 个,
    件, 只, 台, 支, 根, 条, 把, 块, 张, 片, 顶, pièce, pièces, c62, h87, ud, uds, unidad, unidades, pza, pz, pezzi,
    pezzo, und, unid, peça, stuk, stuks, ks, kus, szt, styck, styk, kpl, 個, 本, 枚, 点
  box: >-
    box, boxes, bx, carton, cartons, ctn, case, cases, cs, karton, kartons, ktn, boîte, boîtes, bte, 箱, 盒, caja,
    cajas, scatola, caixa, cx, doos, krabice, kartong, kasse
  pack: >-
    pack, packs, bundle, bundles, pk, pkg, packet, pak, pck, packung, packungen, ve, paquet, paquets, pqt, 包,
    paquete, confezione, conf, pacote, pakket, bal, opak, förp, pakke, pkt
  bag: bag, bags, sack, beutel, sac, sacs, sachet, 袋
  set: set, sets, kit, satz, jeu, lot, 套, juego, sada, zestaw, sats, sæt, 式, 組
  pair: pair, pairs, pr, paar, paire, paires, 双, 副
  roll: >-
    roll, rolls, rl, reel, rolle, rollen, rouleau, rouleaux, rlx, 卷, rollo, rotolo, rolo, rol, role, rolka, rulle
  drum: drum, drums, can, cans, pail, tub, fass, kanister, bidon, bidons, fût, 桶
  bottle: bottle, bottles, flasche, flaschen, flacon, 瓶
  sheet: sheet, sheets, blatt, feuille
  ream: ream, reams, ries, ramette
  pallet: pallet, pallets, pal, palette, paletten, palettes, 托
  dozen: dozen, doz, dz, dutzend
  metre: m, metre, metres, meter, meters, mtr, lfm, 米, mètre, mètres, metro, metros, metri, mb
  square metre: m2, sqm, qm, 平方米, mtk
  foot: ft, foot, feet
  litre: l, ltr, litre, litres, liter, liters, 升, lt, litro, litros, litri
  kilogram: kg, kgs, kilo, 千克, 公斤, kgm, kilogram, kilogramm
  pound: lb, lbs
  tonne: t, tonne, tonnes, ton, tons, 吨
  hour: >-
    h, hr, hrs, hour, hours, std, stunden, heure, heures, 小时, hur, stunde, hora, horas, ora, ore, uur, uren, hod,
    godz, tim, timmar, timer, 時間
  day: >-
    day, days, tag, tage, jour, jours, 天, día, días, giorno, giorni, dia, dias, dag, dagen, dagar, dage, den, dní,
    dni
  year: year, years, yr, jahr, jahre, an, ans, 年
  cubic metre: m3, cbm, mtq, 立方米
  month: month, months, monat, monate, mois, mes, meses, mese, mesi, maand, 个月, ヶ月
  kilowatt hour: kwh
  lump sum: lump sum, pauschal, pauschale, psch, forfait
