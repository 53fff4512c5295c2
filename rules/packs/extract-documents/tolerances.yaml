# How far a paper's own sums may be off, in its currency.
rounding: 0.05
