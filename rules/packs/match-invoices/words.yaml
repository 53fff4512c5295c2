# A line that is made of these and of a charge's name, such as "Freight and packing costs", is a charge.
charge_words: >-
  and, of, for, cost, costs, charges, fees, flat, rate, standard, express, packing, und, kosten, anteilig, et, de, d,
  forfait, livraison, expédition, participation, aux

# In a delivery's remark or heading, these say that some goods were not kept. `*` lets a word go on.
refused_words: >-
  rejected, refused, damaged, broken, defective, faulty, missing, returned, not delivered, not received, short delivered,
  shortage, abgelehnt, verweigert, beschädigt*, defekt*, fehlt, fehlen, fehlmenge, retoure, nicht geliefert, refusé*,
  endommagé*, cassé*, manquant*, non livré*, rechazad*, dañad*, respint*, danneggiat*, afgekeurd, beschadigd, 拒收, 破损, 退货

# Terms of payment that begin with one of these say that the invoice is settled.
paid_words: >-
  paid, already paid, prepaid, bezahlt, bereits bezahlt, betrag erhalten, betrag dankend erhalten, payé, payée, déjà payé,
  déjà payée, acquittée, facture acquittée, pagado, pagada, pagato, pagata, betaald, reeds betaald, 已付, 已支付

# A line that says one of these, and is no item of the order, is paid on account of the goods.
deposit_words: >-
  deposit, down payment, advance, prepayment, on account, anzahlung*, vorauszahlung*, abschlag*, acompte*, anticipo, acconto,
  aanbetaling, voorschot, 预付款, 定金, 订金

# What the lists call each reason.
reasons:
  price: price
  quantity: quantity
  over_billed: billed too much
  not_ordered: not ordered
  no_order: no order
  no_receipt: no receipt
  no_invoice: no invoice
  duplicate: duplicate
  arithmetic: sums
  currency: currency
  bank_account: bank account
  supplier: supplier
  tax: tax
  credit: credit too high
  pairing: which item
  unit: unit
  proforma: pro forma
  doubt: to check
  unread: not read
  paid: already paid
  void: void
