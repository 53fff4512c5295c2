# The tokens that the model may spend on one file, in a match too. Past them, the questions that are not
# `required` are dropped, and past three times as many, the rest. The run then says which, and is never clear.
tokens: 12000
