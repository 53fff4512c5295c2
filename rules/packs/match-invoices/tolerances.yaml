# The terms of every supplier that has none of its own. Exceeding any limit fails. For no limit, write none.
# three-way needs a delivery note or a goods receipt, and two-way only the order.
matching: three-way
# How far the net unit price may be above the order's: in percent, and in money.
price_percent: 2
price_amount: none
# How far the sum billed so far may be above the order line's: in percent, and in money.
billed_percent: none
billed_amount: none
# How far the quantity may be above what is left to bill, in percent.
quantity_percent: 0
# How far an invoice's own sums may be off, in its currency.
rounding: 0.05
