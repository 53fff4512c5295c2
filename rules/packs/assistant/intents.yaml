# What can be asked for. `label` is offered to a person as a choice. `means` is the intent's name for the model, which
# does best when no two begin with the same word.
compare: {label: Compare two documents, means: compare versions}
review: {label: Review a contract, means: review contract}
match: {label: Match invoices to orders and deliveries, means: verify invoice}
extract: {label: Read an order or invoice, means: extract data}
lookup: {label: Find an answer in a document, means: find detail}
explain: {label: Explain a finding, means: explain result}
history: {label: Search the history, means: past work}
export: {label: Save a report, means: save file}
release: {label: Release a held invoice, means: release hold}
void: {label: Void an invoice, means: void invoice}
paid: {label: Mark an invoice as paid, means: mark paid}
reword: {label: Reword the summary, means: simplify summary}
delete: {label: Delete a document, means: delete runs}
unknown: {label: Something else, means: off topic}
