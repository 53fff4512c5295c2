# The words by which a paper's kind, numbers, dates and parties are known, separated by commas.
# Letter case, accents, spacing and punctuation do not matter, and "no" also stands for #, № and n°.

# A label is any run of these parts, so "invoice" and "number" also make "N° de facture" and "Rechnungs-Nr.".
# A part that starts with `*` may end a compound word. A part may be listed under several roles.
parts:
  # Kinds of paper
  invoice: >-
    invoice, invoices, inv, tax invoice, vat invoice, gst invoice, sales invoice, commercial invoice, final invoice,
    service invoice, billing document, guest folio, honorarabrechnung, e-invoice, bill, bill of supply, fee note, debit note, debit memo, *rechnung, rechn, rech, re nr, rg nr, rg datum, honorarnote,
    belastungsanzeige, facture, fact, note d'honoraires, *factura, fra, *fattura, fatt, parcella, fatura, nota fiscal,
    *factuur, *faktura, faktury, fakture, fakt, faktura vat, daňový doklad, daňového dokladu, rachunek, rachunku, regning,
    *lasku, laskun, reikningur, számla, factură fiscală, cfdi, τιμολόγιο, счет на оплату, счет-фактура, 发票, 發票, 账单, 请款单,
    請求書, 請求, 청구서, 세금계산서
  credit_note: >-
    credit note, credit memo, credit memorandum, credit invoice, credit advice, adjustment note, refund note, credit no, credit number, credit date, cn,
    credit tax date, credit for returns, return credit, sales credit, refund receipt, refund invoice,
    cancellation invoice, *gutschrift, stornorechnung, stornobeleg, avoir, note de crédit, nota de crédito, abono,
    nota de abono, nota di credito, nota credito, nota di accredito, creditnota, creditfactuur, kredietnota, dobropis,
    dobropisu, kreditnota, kreditfaktura, hyvityslasku, 红字, 贷项通知单, 贷记通知单, 贷记单, 贷项凭单, 折让单, 折讓單, 返還請求書, 赤伝,
    クレジットノート
  corrective: >-
    corrected invoice, corrective invoice, correction invoice, invoice correction, rechnungskorrektur, korrekturrechnung,
    korrekturbeleg, facture rectificative, factura rectificativa, fattura rettificativa, correctiefactuur,
    opravný daňový doklad, faktura korygująca, faktury korygującej, korekta faktury
  self_billing: >-
    self billing, self billed, self bill, recipient created, selbst ausgestellte rechnung, gutschriftsverfahren,
    abrechnungsgutschrift, autofacturation, autofactura, autofattura, autofaturação, samofakturowanie, självfaktura
  proforma: pro forma, proformarechnung, proformafactuur, zálohová faktura, 形式发票
  till: >-
    receipt, sales receipt, payment receipt, tax receipt, cash receipt, cash sale, cash memo, quittung, kassenbon, kassenbeleg, kassenzettel, bon,
    ticket de caisse, reçu, recibo, factura simplificada, scontrino, ricevuta, kassabon, kwitantie, účtenka, paragon,
    kvitto, kvittering, kuitti, 收据, 小票, 領収書, 領収証, レシート
  order: >-
    order, orders, ord, purchase order, purchase orders, po, p order, purch order, lpo, call off, *bestellung, bestellungen, bestell,
    best no, best nr, commande, commandes, bon de commande, bc, cde, pedido, orden, orden de compra, oc, ordine, ordine d'acquisto,
    ordine di acquisto, encomenda, nota de encomenda, pedido de compra, ordem de compra, bestelling, bestel, bestelbon,
    inkooporder, objednávka, objednávky, zamówienie, zamówienia, beställning, inköpsorder, ordre, bestilling,
    indkøbsordre, innkjøpsordre, tilaus, ostotilaus, sipariş, megrendelés, comandă, external document, d'engagement,
    订单, 訂單, 采购订单, 采购单, 採購單, 订购单, 订货单, 注文書, 注文, 発注書, 発注, 발주서
  sales_order: sales order, so, *auftrag, auftr, verkooporder, opdracht, 销售订单, 销售单, 受注
  confirmation: >-
    confirmation, acknowledgement, acknowledgment, order response, order acceptance, bestätigung, ab nr, accusé de réception,
    confirmación, conferma, confirmação, bevestiging, potvrzení, potwierdzenie, bekräftelse, erkännande, bekræftelse,
    bekreftelse, vahvistus, 确认书, 确认函, 确认单, 订单确认, 注文請書, 注文確認書
  change: >-
    change, amendment, amended, revised, änderung, modification, modificative, avenant, modificación, modifica,
    alteração, wijziging, změna, zmiana, ändring, ændring, endring, 变更, 变更单, 変更
  cancellation: >-
    cancellation, cancelled, storno, stornierung, annulation, cancelación, anulación, annullamento, cancelamento,
    annulering, zrušení, anulowanie, annullering, 取消, キャンセル
  delivery_note: >-
    delivery note, delivery notes, delivery slip, delivery docket, delivery order, delivery advice, delivery ticket,
    delivery challan, d/o no, delivery receipt, proof of delivery, despatch note, dispatch note, despatch advice, dispatch advice,
    advice note, packing slip, packing list, packing note, pack slip, shipping notice, shipping note, shipment notice, dn, asn,
    *lieferschein, lieferavis, packliste, packzettel, versandanzeige, ls, bon de livraison, bordereau de livraison,
    bon d'expédition, avis d'expédition, bl, albarán, nota de entrega, remisión, remito, guía de despacho,
    documento di trasporto, bolla di consegna, ddt, guia de remessa, guia de transporte, pakbon, leveringsbon,
    afleverbon, dodací list, dodacího listu, dowód dostawy, wydanie zewnętrzne, wz, följesedel, følgeseddel, pakkseddel,
    lähetysluettelo, lähete, 送货单, 送貨單, 发货单, 出货单, 出库单, 交货单, 装箱单, 納品書
  receipt: >-
    goods receipt, goods receipt note, goods received, goods received note, goods inward, goods inwards, receiving report,
    receiving slip, receipt advice, item receipt, material receipt, grn, wareneingang, wareneingangsschein,
    wareneingangsbeleg, wareneingangsmeldung, empfangsbestätigung, bon de réception, entrada de mercancías,
    nota de recepción, entrata merci, ontvangstbon, goederenontvangst, příjemka, przyjęcie zewnętrzne, godsmottagning,
    varemodtagelse, varemottak, 收货单, 入库单, 验收单, 検収書, 受領書
  document: document, doc, beleg, dokument, documento, doklad, dokladu, dokumentu, pièce, transaction, trans, txn, 单据, 交易, 流水, 伝票
  # Papers that are none of the four kinds
  statement: >-
    statement, statement of account, account statement, open items, kontoauszug, saldenbestätigung, offene posten,
    relevé, relevé de compte, extracto, estado de cuenta, estratto conto, extrato, rekeningoverzicht, výpis, wyciąg,
    kontoutdrag, kontoudtog, kontoutskrift, 对账单, 取引明細書
  reminder: >-
    reminder, payment reminder, overdue notice, past due notice, final notice, final demand, dunning, dunning letter, *mahnung,
    *erinnerung, relance, rappel, mise en demeure, recordatorio, sollecito, lembrete, *herinnering, aanmaning, upomínka,
    wezwanie do zapłaty, *påminnelse, rykker, purring, maksumuistutus, 催款函, 催款通知, 督促状
  quotation: >-
    quotation, quote, estimate, proposal, offer, price list, request for quotation, rfq, requisition,
    purchase requisition, *angebot, kostenvoranschlag, offerte, preisliste, anfrage, devis, offre, presupuesto, cotización,
    oferta, preventivo, offerta, orçamento, cotação, nabídka, offert, tilbud, tarjous, 报价单, 询价单, 見積書
  contract: >-
    contract, agreement, terms and conditions, *vertrag, vereinbarung, contrat, contrato, contratto, overeenkomst,
    smlouva, umowa, avtal, aftale, avtale, kontrakt, sopimus, 合同, 协议, 契約書
  remittance: >-
    remittance advice, payment advice, payment confirmation, zahlungsavis, avis de paiement, avis de virement,
    aviso de pago, 付款通知, 支払通知書

  # What a label is about
  number: >-
    re nr, rg nr, d/o no, credit no, credit number, best no, best nr, ab nr, no, nos, number, numbers, num, nbr, nr, n, nro, núm, id, nummer, nummern, numéro, número, numer, číslo, č, broj, száma,
    sorszám, identifiant, identifier, folio, numarası, număr, номер, 号, 号码, 编号, 单号, 號碼, 編號, 番号, 번호
  reference: >-
    ref, v/réf, n/réf, nos réf, er ref, er referens, reference, référence, références, referenz, zeichen, referencia, riferimento, rif, referência, referentie, kenmerk,
    značka, znak, referens, referanse, viite, viitteenne, 参考
  date: >-
    date, dt, tax point, tax date, credit date, credit tax date, päiväys, dátuma, rg datum, datum, fecha, data, dato, päivä, päivämäärä, pvm, kelte, tarih, tarihi, дата, 日期, 日付, 日, 年月日, 时间, 일자
  dated: dated, vom, en date du, de fecha, in data, d.d., ze dne, z dnia, daterad, dateret
  issue: >-
    issue, issued, issued on, created, created on, raised, submitted on, placed on, kiállítás, emiterii, düzenleme,
    ausstellung, ausgestellt am, erstellt am, émission, émis le,
    émise le, établi le, établie le, facturation, emisión, expedición, emissione, emissão, uitgifte, vystavení, vystaveno,
    vydání, wystawienia, wystawiono, utfärdad, invoiced, invoiced on, billing, 开票, 开具, 签发, 制单, 签订, 発行
  due: >-
    due, due on, due by, pay by, payable by, payable on, on or before, pay before, payment deadline, fällig, fällig am, fälligkeit, zahlbar bis,
    zahlungstermin, échéance, date limite, à régler avant le, vencimiento, scadenza, vencimento, verval, vervaldag, betalen voor,
    splatnost, splatnosti, termin płatności, termin zapłaty, förfallo, förfallodag, forfald, forfall, betalingsfrist,
    betalingsdato, eräpäivä, 到期, 付款截止, 支払期限, 支払期日, 振込期限
  delivery: >-
    delivery, deliv, delv, delivered, delivered on, deliver by, deliver on, required, required by, need by, needed by, promised,
    eta, supply, liefer, lieferung, liefertermin, anlieferung, wunschtermin, leistung, livraison, livré le, entrega,
    consegna, levering, lever, aflever, dodání, dostawy, leverans, toimitus, teljesítés, 交货, 交期, 到货, 交付, 送货, 納期, 納品, 納入
  shipping: >-
    ship, shipping, shipped, shipment, despatch, despatched, dispatch, dispatched, versand, expédition, envío, spedizione,
    verzend
  payment: >-
    payment, pay, zahlung, paiement, règlement, pago, pagamento, betaling, betalning, platba, platební, płatności, maksu,
    付款, 结算, 支払
  terms: >-
    terms, term, conditions, credit terms, bedingungen, bedingung, konditionen, zahlungsziel, modalités, délai, condición, condiciones,
    condizioni, termini, condições, voorwaarden, condities, conditie, termijn, podmínky, warunki, villkor, betingelser,
    ehto, 条件, 条款, 付款方式, 结算方式, 账期
  currency: >-
    currency, curr, ccy, amounts in, prices in, währung, beträge in, preise in, devise, monnaie, moneda, divisa, valuta, moeda,
    munteenheid, měna, waluta, valuutta, 币种, 货币, 币别, 通貨
  tax_id: >-
    vat, vat reg, vat registration, tax id, tax no, tax number, tax reg, tax registration, gst, gstin, hst, abn, ein, tin, trn,
    ust id, ust ident, umsatzsteuer id, umsatzsteuer identifikationsnummer, ust, uid, mwst, steuernummer, steuer nr, st nr,
    tva, tva intracommunautaire, tva intracom, nif, nit, ruc, rut, cif, rfc, cuit, partita iva, p iva, cnpj, nipc, contribuinte, btw, dič,
    nip, moms, momsreg, momsregistreringsnummer, cvr, mva, y-tunnus, alv, 税号, 纳税人识别号, 统一社会信用代码, 登録番号
  bank_account: >-
    iban, bank account, bank acct, bank a/c, bank details, beneficiary account, bankverbindung, bankkonto, kontonummer,
    konto nr, kto, rib, compte bancaire, coordonnées bancaires, cuenta bancaria, clabe, conto corrente, conta bancária, nib,
    bankrekening, rekeningnummer, číslo účtu, bankovní účet, numer konta, nr konta, rachunek bankowy, nr rachunku bankowego,
    bankgiro, plusgiro, postgiro, tilinumero, 银行账号, 账号, 帐号, 收款账号, 开户行及账号, 口座番号, 振込先
  account: account, acct, acc, a/c, konto, compte, cuenta, conto, conta, rekening, účet
  name: >-
    name, company, company name, business name, legal name, registration name, registered name, trading name,
    firma, firmenname, nom, société, raison sociale, nombre, razón social, nome,
    ragione sociale, denominazione, naam, název, nazwa, namn, navn, nimi, 名称, 名稱, 单位名称, 会社名
  address: >-
    address, details, information, informationen, informations, info, angaben, daten, party, anschrift, adresse, dirección, domicilio, datos, indirizzo, dati, morada, endereço,
    street, city, postal code, adres, gegevens, adresa, adress, osoite, 地址, 信息, 住所

  # Whose it is
  yours: >-
    your, yr, ihre, ihr, ihrer, ihrem, votre, vos, v/réf, v/, su, vuestro, vostro, vostra, vs, vossa, vosso, sua, seu, uw, vaše,
    wasze, viitteenne, ert, er ref, er referens, deres, 贵司, 贵方, 貴社
  ours: our, ours, unsere, unser, unserer, notre, n/réf, nos réf, nuestro, nuestra, nostro, ns, nossa, onze, ons, naše, nasz, vår, vores, 我司, 弊社
  earlier: >-
    original, orig, previous, preceding, related, corrected, credited, against, applies to, replaces, ursprung,
    ursprüngliche, bezug, zur, zu, origine, initiale, rectificada, originale, oorspronkelijke, původní, korygowanej, 原, 对应, 元
  # These open a label of their own: "Credit note | against invoice 17".
  regarding: against, applies to, replaces, zur, zu, to, for, from, von, an, para
  seller: >-
    seller, supplier, vendor, provider, service provider, contractor, merchant, exporter, sold by, supplied by, ordered from,
    order from, bill from, billed from, billed by, invoice from, lieferant, lieferanten, lief, verkäufer, auftragnehmer, kreditor,
    rechnungssteller, rechnungsersteller, leistungserbringer, fournisseur, vendeur, prestataire, proveedor, vendedor, emisor,
    fornitore, cedente, prestatore, venditore, fornecedor, emitente, prestador, leverancier, verkoper, dodavatel, prodejce,
    prodávající, dodávateľ, sprzedawca, dostawca, sprzedający, leverantör, säljare, leverandør, sælger, selger, myyjä,
    toimittaja, eladó, szállító, furnizor, satıcı, 供应商, 供應商, 供方, 供货方, 供货单位, 卖方, 销售方, 销方, 销货单位, 乙方, 発注先, 仕入先, 請求元
  buyer: >-
    buyer, purchaser, customer, cust, client, importer, sold to, ordered by, käufer, kunde, kunden, kd, besteller, auftraggeber, debitor,
    leistungsempfänger, acheteur, donneur d'ordre, cliente, comprador, receptor, cessionario, committente, acquirente,
    adquirente, tomador, klant, koper, afnemer, debiteur, opdrachtgever, odběratel, kupující, objednatel, zákazník, nabywca,
    kupujący, zamawiający, klient, kund, köpare, køber, kjøper, ostaja, asiakas,
    vevő, cumpărător, alıcı, 采购方, 采购单位, 需方, 买方, 購買方, 购买方, 购方,
    购货单位, 订货单位, 甲方, 客户, 発注元, 発注者, お客様
  bill_to: >-
    bill to, billed to, invoice to, invoiced to, invoicee, charge to, credit to, billing address, invoice address,
    billing details, billing information, invoicing address, rechnungsempfänger, rechnungsanschrift, rechnungsadresse, rechnung an, zahlbar durch,
    payable par, facturer à, facturé à,
    adresse de facturation, facturar a, facturado a, dirección de facturación, fatturare a, intestatario,
    indirizzo di fatturazione, faturar a, factuuradres, factuur aan, fakturační adresa, fakturaadress, fakturaadresse,
    laskutusosoite, 請求先
  ship_to: >-
    ship to, shipped to, deliver to, delivered to, delivery to, please deliver to, delivery address, shipping address,
    shipping details, shipping information, service address, supply address, verbrauchsstelle, lieferstelle, lieu de consommation,
    place of delivery, delivery location, consignee, lieferanschrift, lieferadresse, lieferort, lieferung an, liefern an,
    anlieferadresse, warenempfänger, versandanschrift, adresse de livraison, lieu de livraison, livrer à, livré à,
    livraison à, enviar a, entregar a, dirección de envío, datos de envío, dirección de entrega, lugar de entrega, destinazione,
    luogo di consegna, luogo di destinazione, indirizzo di spedizione, local de entrega, morada de entrega, afleveradres, leveringsadres,
    verzendadres, bezorgadres, dodací adresa, příjemce, adres dostawy, odbiorca, leveransadress, leveringsadresse,
    toimitusosoite, 收货地址, 交货地点, 交货地址, 送货地址, 收货地点, 送货地点, 收货单位, 納品先, 納入場所, 納品場所
  payee: >-
    payee, remit to, remit payment to, please remit to, remittance address, pay to, payable to, make checks payable to,
    make all checks payable to, make cheques payable to, beneficiary, account name, account holder, zahlungsempfänger,
    zahlbar an, konto zahlbar an, compte payable à, kontoinhaber, kontoname, bénéficiaire, titulaire, beneficiario, titular, t.n.v., 收款人, 收款单位, 户名, 口座名義
  sender: >-
    from, issued by, issuer, issuing office, sender, von, absender, aussteller, émetteur, expéditeur, remitente, remetente, mittente, afzender, från, 発行者
  addressee: >-
    to, for, prepared for, issued to, recipient, an, empfänger, destinataire, destinatario, destinatário, para, spett.le, spettabile, adressé à,
    adressée à, addressed to, aan, till, 宛先
  attention: attn, attention, fao, c/o, z.hd., zu händen, à l'attention de, t.a.v., att

  filler: >-
    s, of, the, de, du, d, la, l, le, del, della, dell, di, da, do, der, des, zum, und, and, bzw, et, y, van, el, abweichender, abweichende,
    please, send, accounting, requested, expected, confirmed, estimated, prévue, souhaitée, bestätigter, copy, duplicate, kopie, duplicata, copia, electrónica,
    elettronica, 增值税, 专用, 普通, 电子, 要求, 确认, 御, ご, お, 適格
  # A label with one of these is about something that is not read here.
  other: >-
    po box, page, phone, tel, telephone, mobile, fax, email, mail, web, website, contact, person, endpoint, folio fiscal, total, amount, value, sum, subtotal, balance,
    period, status, type, method, mode, line, item, qty, quantity, summary, description, notes, code, tracking, serial, project,
    job, service, salesperson, rep, manager, signature, bank, bic, swift, sort code, routing, gln, ean, reg, registration,
    printed, print, valid, expiry, ship, shipping, shipped, ship from, via, start, end, paid, version, rate, sales, time,
    seite, telefon, telefax, ansprechpartner, bearbeiter, betrag, summe, wert, zeitraum, art, artikel, position, projekt, blz, hrb,
    handelsregister, amtsgericht, geschäftsführer, steuerbevollmächtigter, berechnung, umrechnung, verrechnung, druck, hinweis,
    téléphone, tél, courriel, montant, période, siret, siren, rcs, ape, naf, banque, página, teléfono, importe, pagina, telefono,
    importo, totale, telefone, telefoon, bedrag, totaal, kvk, strana, ič, ičo, strona, regon, sida, side, org, 电话, 传真, 联系人,
    邮箱, 金额, 代码, 开户行, 電話, 担当, 金額

# An order's label that starts so names the buyer's order, not the seller's own.
purchases: po, purch, lpo, external, best, bon de commande, orden de compra, oc, inkoop, inköp, indkøb, innkjøp, 采购, 発注

# Two of these make a paper without a title a till receipt.
till_words: >-
  cash, change due, change, tendered, cashier, till, register, auth code, contactless, gegeben, rückgeld, kasse, bar, kartenzahlung,
  espèces, rendu, caisse, efectivo, cambio, cajero, contanti, resto, troco, contant, wisselgeld, 现金, 找零, 收银, 门店, お預り, お釣り, レジ

# Beside or under one of these, a code such as 381 or a word gives the kind, whatever the title is.
type_labels: >-
  document type, type of document, invoice type, type code, invoice type code, document type code, credit note type code,
  belegart, belegtyp, dokumentart, dokumentenart, dokumenttyp, dokumententyp, rechnungsart, rechnungstyp,
  code für den rechnungstyp, type de document, type de facture, type de pièce, tipo de documento, tipo de factura,
  tipo documento, tipo di documento, tipologia documento, documenttype, factuurtype, typ dokladu, rodzaj faktury

# With one of these, a paper that is titled "Auftrag" was written by the buyer.
ordering: >-
  bestellen wir, wir bestellen, beauftragen wir, wir beauftragen, erteilen wir, wir erteilen, we hereby order, please supply,
  bestellen wij, wij bestellen

# With one of these, a correction of an invoice gives money back.
refunding: >-
  refund*, credited, we credit, in your favour, in your favor, *erstatte*, *erstattung*, gutgeschrieben, gutschreiben, guthaben,
  zu ihren gunsten, rembours*, en votre faveur, a su favor, devolución, reembolso, rimbors*, terugbetal*, do zwrotu

# Words in a firm's name. Those of the order comparison count too.
legal_forms: >-
  ltd, limited, inc, incorporated, llc, llp, lp, plc, corp, corporation, co, pty, pte, pvt, bhd, gmbh, mbh, ag, kg, kgaa, ohg,
  gbr, ug, ek, ev, eg, se, sa, sas, sasu, sarl, eurl, snc, sci, sprl, sl, slu, sau, cv, srl, srls, spa, lda, ltda, eireli, bv, nv, vof,
  bvba, sro, spol, as, zoo, ab, hb, aps, asa, oy, oyj, ehf, kft, zrt, nyrt, şti, pllc, gie, scop, selarl, ggmbh,
  gesmbh, cooperative, ei, eirl, doo, ooo, kk, fze, 有限公司, 有限责任公司, 公司, 株式会社,
  有限会社, 合同会社, (株), 주식회사
# Without a legal form, these tell a firm from the person who is named above it.
firm_words: >-
  company, group, holding*, partners, associates, sons, brothers, enterprise*, industries, international, services, solutions,
  systems, technolog*, software, digital, labs, consult*, agency, studio*, design*, media, publishing, research, engineering,
  construction, manufacturing, works, supply, supplies, trading, traders, products, foods, logistics, motors, store, shop, bakery,
  restaurant, café, hotel, clinic, dental, medical, health*, insurance, universit*, college, school, institut*, council,
  foundation, association, society, club, *werk, *werke, *technik, *bau, *handel, *verlag, *praxis, *kanzlei, *büro, *verein,
  *stiftung, *schule, *gemeinde, agentur, groupe, société, établissements, atelier*, cabinet, agence, mairie, stichting,
  vereniging, gemeente, grupo, servicios, comercial, gruppo, comune
# A line that is only one of these is no name.
departments: >-
  accounts payable, accounts receivable, accounts, accounts department, accounts dept, accounting, accounting department, finance,
  finance department, purchasing, purchasing department, procurement, receiving, head office, buchhaltung, finanzbuchhaltung,
  kreditorenbuchhaltung, rechnungswesen, rechnungseingang, rechnungsprüfung, einkauf, vertrieb, comptabilité,
  service comptabilité, comptabilité fournisseurs, service achats, crediteurenadministratie, administratie, contabilidad,
  amministrazione, ufficio acquisti
# Before a name, or alone on the line above it, these show who is written to.
salutations: >-
  mr, mrs, ms, miss, messrs, m/s, herr, herrn, frau, firma, familie, monsieur, madame, mme, sr, sra, señor, señora, sres,
  sig, egr, exmo, exma, sayın, dhr, mevr, de heer, mevrouw, pan, pani, paní
# After a name, likewise.
honorifics: 御中, 様, 殿, 귀하
streets: >-
  st, dr, ln, suite, floor, building, po box, box, *strasse, postfach, bp, cedex, zac, zi, allée, calle, avenida, avda, plaza,
  paseo, polígono, via, viale, piazza, corso, rua, travessa, *straat, *laan, *plein, *kade, postbus, ulice, náměstí, ul, ulica,
  *gatan, *vägen, *vej, *gade, *veien, *gata, *katu, 路, 街, 丁目
banks: >-
  *bank, bank*, banque, banco, banca, sparkasse, caisse, crédit, caixa, credit union, swift, bic, blz, iban, sort code, routing, aba,
  ach, bsb, ifsc, wire, transfer, remit*, beneficiary, 银行, 开户, 銀行, 支店

# The last of these before an account tells whose it is.
their_account: >-
  your account, your bank account, your iban, debited, debit from, debit to, collected from, ihr konto, ihrem konto, ihres kontos,
  ihrem bankkonto, ihre iban, ihre bankverbindung, vom konto, von dem konto, abgebucht, buchen wir, ziehen wir, eingezogen,
  zahlungspflichtig*, votre compte, prélevé*, su cuenta, cargo en cuenta, vostro conto, sua conta, uw rekening*, afgeschreven,
  付款账号, 付款账户
# After one of these alone, it could be either side's.
direct_debit: >-
  direct debit, mandate, *lastschrift*, abbuch*, *einzug, mandat, mandatsreferenz, prélèvement, domiciliación, addebito,
  débito direto, incasso, inkaso, autogiro, 口座振替
our_account: >-
  our account, our bank*, our iban, pay to, pay into, paid to, paid into, payable to, payment to, payments to, remit*, transfer*, wire, payee,
  beneficiary, unser konto, unsere bank*, überweis*, zahlungsempfänger, notre compte, virement, nuestra cuenta, transferencia,
  nostro conto, bonifico, nossa conta, onze rekening, overmaken, over te maken, 收款, 汇款, 振込
new_account: >-
  new account, new bank*, new iban, new details, changed, updated, neue bank*, neues konto, neue iban, neuen bank*, geändert*,
  nouveau compte, nouveau rib, nouvel iban, nouvelles coordonnées, nueva cuenta, nuovo conto, nuovo iban, nuove coordinate,
  nova conta, nieuw rekening*, nieuwe rekening*, nový účet, nowy numer, nytt konto, 新账, 变更, 新しい口座
old_account: old account, old bank*, former, previous account, no longer, alte bank*, altes konto, bisherige*, ancien*, 旧账, 原账

# A sentence with one of these and a period or a date gives the payment terms.
paying: >-
  pay, payable, payment, due, net, zahlbar, zahlung*, zahlen, fällig, überweis*, ohne abzug, paiement, règlement, régler, pago,
  pagar, pagamento, betal*, splatn*, płatn*, 付款, 月结, 支払
# A date after one of these is the last day to pay.
until: by, before, until, due on, bis, avant le, au plus tard le, antes del, entro, até, voor, vóór, uiterlijk, senast, inden, innen

# Common words that tell a paper's language, and the country that the language suggests.
languages:
  en: the, and, invoice, order, price, quantity, qty, amount, description, your, due, number
  de: und, der, die, wir, *rechnung*, *bestell*, liefer*, menge, *preis, *betrag, bezeichnung
  fr: les, nous, votre, facture, commande, livraison, prix, quantité, désignation, tva, montant
  es: factura, calle, albarán, cif, unidades, fecha, pedido, cantidad, precio, descripción, importe, dirección
  it: fattura, ordine, quantità, prezzo, descrizione, importo, totale, imponibile
  pt: fatura, guia, remessa, rua, lda, exmo, morada, encomenda, quantidade, preço, descrição, vencimento, emissão
  nl: factuur*, aantal, prijs, omschrijving, bedrag, totaal, btw, uw
  cs: dodavatel, odběratel, množství, celkem, dph, splatnosti, položka, dič
  pl: sprzedawca, nabywca, ilość, razem, wartość, płatności, nip, wystawienia
  sv: belopp, förfallo*, att betala, summa, bankgiro, benämning, och
  da: beløb, forfald*, cvr, i alt, varenr, betalingsbetingelser
  nb: beløp, forfall*, mva, antall, kid, å betale
  fi: lasku*, eräpäivä, yhteensä, määrä, alv, hinta
  zh: 发票, 开票, 价税合计, 有限公司, 订单, 数量, 单价, 金额, 供应商, 日期
  ja: 請求, 株式会社, 発行, 注文, 単価, 金額, 消費税, 御中, 納品

# Where a date's order or a sign such as $ depends on the country: its currency, and words that place an address there.
countries:
  US: {currency: USD, month_first: true, words: "usa, u.s.a., united states, vereinigte staaten, états-unis, routing number, ein number"}
  CA: {currency: CAD, words: "canada, kanada, ontario, québec, alberta, british columbia, toronto, vancouver, montréal, hst, qst, tvq"}
  AU: {currency: AUD, words: "australia, australien, abn, bsb, nsw, qld, sydney, melbourne, brisbane"}
  NZ: {currency: NZD, words: "new zealand, auckland, christchurch"}
  SG: {currency: SGD, words: "singapore, uen"}
  HK: {currency: HKD, words: "hong kong, kowloon, 香港"}
  TW: {currency: TWD, words: "taiwan, taipei, 台灣, 台北"}
  MX: {currency: MXN, words: "méxico, cdmx, rfc, clabe"}
  CL: {currency: CLP, words: chile}
  CO: {currency: COP, words: "colombia, bogotá"}
  AR: {currency: ARS, words: "argentina, buenos aires, cuit"}
  GB: {currency: GBP, words: "uk, united kingdom, great britain, england, scotland, wales, sort code"}
  IE: {currency: EUR, words: "ireland, dublin"}
  DE: {currency: EUR, words: "germany, deutschland, allemagne"}
  FR: {currency: EUR, words: "france, frankreich, siret"}
  NL: {currency: EUR, words: "netherlands, nederland"}
  ES: {currency: EUR, words: "spain, españa"}
  IT: {currency: EUR, words: "italy, italia"}
  CH: {currency: CHF, words: "switzerland, schweiz, suisse"}
  IN: {currency: INR, words: "india, gstin, ifsc"}
  PK: {currency: PKR, words: pakistan}
  ZA: {currency: ZAR, words: south africa}
  AE: {currency: AED, words: "uae, united arab emirates, dubai"}
  SE: {currency: SEK, language: sv, words: "sweden, sverige, stockholm, göteborg, malmö, bankgiro"}
  NO: {currency: NOK, language: nb, words: "norway, norge, oslo, foretaksregisteret"}
  DK: {currency: DKK, language: da, words: "denmark, danmark, københavn, copenhagen, cvr"}
  IS: {currency: ISK, words: "iceland, reykjavík, kennitala"}
  CN: {currency: CNY, language: zh, words: "china, shanghai, beijing, shenzhen, 中国"}
  JP: {currency: JPY, language: ja, words: "japan, tokyo, osaka, 日本, 東京"}

# In a title, these make it a paper that nobody may pay on.
not_binding: >-
  draft, specimen, entwurf, brouillon, borrador, bozza, rascunho, 草稿, return note, returns note, goods return, goods returned,
  return to vendor, return authorization, return authorisation, rücklieferschein, retourenschein, bon de retour, 退货单

# A sentence with a sum of money that stands nowhere else on an invoice is a doubt if it adds that sum (`extra`) or asks
# for it (`request`), unless it names a `condition`.
asides:
  extra: >-
    in addition, additional, additionally, on top, extra, plus, not included, separately, zusätzlich*, zuzüglich, zzgl,
    hinzu*, gesondert*, separat*, nicht enthalten, en sus, en plus, supplémentaire*, s'ajout*, non compris*, séparément,
    adicional*, además, aparte, aggiuntiv*, a parte, bijkomend*, 另收, 另付, 另计, 另加, 另需, 另行, 加收, 额外, 別途
  request: >-
    please pay, please transfer, please remit, kindly pay, kindly transfer, kindly remit, will be debited,
    will be collected, überweisen sie, zahlen sie, wir bitten um überweisung, buchen wir, merci de régler,
    veuillez régler, veuillez virer, veuillez payer, merci de virer, sera prélevé*, 请支付, 请付, 请汇, 请将
  condition: >-
    if, unless, when, should, may, late, overdue, per, each, every, over, under, orders, up to, save, free, next,
    instalment*, installment*, monthly, reminder*, returned, failure, wenn, falls, sofern, bei, ab, je, pro, verzug*,
    *mahn*, rate, raten, monatlich*, skonto*, si, en cas, retard*, pénalité*, indemnité*, recouvrement, par, dès,
    à partir, escompte, mensualité*, en caso, por, demora, se, in caso, ritardo, indien, bij, 如, 若, 逾期, 每, 满, 分期,
    場合, can, could, available, optional, können, kann, möglich, erhältlich, peut, peuvent, pouvez, possible, 可,
    refunded, refundable, *erstattet, remboursé*, 退还
