format: 1
version: "1"
description: Reads orders, delivery notes, invoices and credit notes.
