# The tokens that the model may spend on one comparison. Past them, the questions that are not
# `required` are dropped, and past three times as many, the rest. The run then says which, and is never clear.
tokens: 12000
