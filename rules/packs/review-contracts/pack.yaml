format: 1
version: "1.0"
description: Finds the clauses and terms of a contract.
