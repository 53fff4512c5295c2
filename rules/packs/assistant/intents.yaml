# What can be asked for. `label` is offered to a person as a choice, and `means` is shown to the model.
compare: {label: Compare two documents, means: differences between two files}
review: {label: Review a contract, means: check a contract for risks}
match: {label: Match invoices to orders and deliveries, means: check invoices before paying}
extract: {label: Read an order or invoice, means: read all data from a file}
lookup: {label: Find an answer in a document, means: one fact from a document}
explain: {label: Explain a finding, means: why something was flagged}
history: {label: Search the history, means: list earlier work}
export: {label: Save a report, means: save the result as a file}
release: {label: Release a held invoice, means: lift a hold}
void: {label: Void an invoice, means: void an invoice}
paid: {label: Mark an invoice as paid, means: record a payment}
reword: {label: Reword the summary, means: say the summary in other words}
delete: {label: Delete a run, means: delete stored runs}
unknown: {label: Something else, means: anything else}
