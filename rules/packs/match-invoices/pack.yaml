format: 1
version: "1"
description: Matches invoices and credit notes with their orders and deliveries.
