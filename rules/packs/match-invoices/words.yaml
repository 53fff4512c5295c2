# A line that is made of these and of a charge's name, such as "Freight and packing costs", is a charge.
charge_words: >-
  and, of, for, cost, costs, charges, fees, flat, rate, standard, express, packing, und, kosten, anteilig, et, de, d,
  forfait, livraison, expédition, participation, aux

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
