# What the model is asked about a paper. It sees the examples; the checks measure how far its answers can be trusted.
# Each question is asked only where the words in heads.yaml leave the matter open.
paper_kind:
  reads: the kind of document
  required: true
  instruction: Say what kind of business document has this title.
  prompt: A business document has the title “{{ title }}”. In English, what is it?
  fields:
    kind: {choices: [invoice, credit note, purchase order, delivery note, quotation, reminder, statement]}
  examples:
    - {given: {title: Request for payment}, answer: {kind: invoice}}
    - {given: {title: Shipment manifest}, answer: {kind: delivery note}}
    - {given: {title: Ponuda}, answer: {kind: quotation}}
    - {given: {title: Refund advice}, answer: {kind: credit note}}
    - {given: {title: Supply request}, answer: {kind: purchase order}}
    - {given: {title: Second notice of arrears}, answer: {kind: reminder}}
    - {given: {title: Račun}, answer: {kind: invoice}}
    - {given: {title: Ledger extract}, answer: {kind: statement}}
  checks:
    - {given: {title: Billing advice}, answer: {kind: invoice}}
    - {given: {title: Fees and charges payable}, answer: {kind: invoice}}
    - {given: {title: Faktur}, answer: {kind: invoice}}
    - {given: {title: Consignment slip}, answer: {kind: delivery note}}
    - {given: {title: Dispatch list}, answer: {kind: delivery note}}
    - {given: {title: Return credit}, answer: {kind: credit note}}
    - {given: {title: Purchasing request}, answer: {kind: purchase order}}
    - {given: {title: Price indication}, answer: {kind: quotation}}
    - {given: {title: Overdue account}, answer: {kind: reminder}}
    - {given: {title: Account activity}, answer: {kind: statement}}

paper_label:
  reads: the meaning of a label
  instruction: Say what a label on a business document means.
  prompt: "The {{ paper }} says “{{ label }}: {{ value }}”. What does “{{ label }}” mean?"
  fields:
    means: {choices: [document number, customer number, tax number, phone number, date of issue, due date, delivery date]}
  examples:
    - {given: {paper: invoice, label: Voucher, value: V-20418}, answer: {means: document number}}
    - {given: {paper: invoice, label: Member, value: "550172"}, answer: {means: customer number}}
    - {given: {paper: invoice, label: Settle before, value: 9 March 2026}, answer: {means: due date}}
    - {given: {paper: credit note, label: Drawn up, value: 2026-01-12}, answer: {means: date of issue}}
    - {given: {paper: invoice, label: Fiscal code, value: "40718822905"}, answer: {means: tax number}}
    - {given: {paper: invoice, label: Arrived, value: 17.02.2026}, answer: {means: delivery date}}
    - {given: {paper: delivery note, label: Hotline, value: "8005550142"}, answer: {means: phone number}}
  checks:
    - {given: {paper: invoice, label: Billing document, value: "90031877"}, candidates: &code {means: [document number, customer number, tax number, phone number]}, answer: {means: document number}}
    - {given: {paper: delivery note, label: Docket, value: D-7731}, candidates: *code, answer: {means: document number}}
    - {given: {paper: invoice, label: Folio, value: "A-004512"}, candidates: *code, answer: {means: document number}}
    - {given: {paper: invoice, label: Subscriber, value: "7781203"}, candidates: *code, answer: {means: customer number}}
    - {given: {paper: invoice, label: Taxpayer, value: "3302918845"}, candidates: *code, answer: {means: tax number}}
    - {given: {paper: invoice, label: Written on, value: 4 May 2026}, candidates: &day {means: [date of issue, due date, delivery date]}, answer: {means: date of issue}}
    - {given: {paper: invoice, label: Generated, value: 2026-06-02}, candidates: *day, answer: {means: date of issue}}
    - {given: {paper: invoice, label: Last day to pay, value: 30 June 2026}, candidates: *day, answer: {means: due date}}
    - {given: {paper: invoice, label: Maturity, value: 2026-07-15}, candidates: *day, answer: {means: due date}}
    - {given: {paper: invoice, label: Goods handed over, value: 11.08.2026}, candidates: *day, answer: {means: delivery date}}

paper_party:
  reads: who is the supplier
  instruction: Say which side a heading on a business document stands for.
  prompt: "The {{ paper }} has the heading “{{ heading }}” above a firm's name. Is that firm the supplier or the customer?"
  fields:
    side: {choices: [supplier, customer]}
  examples:
    - {given: {paper: invoice, heading: Prepared for}, answer: {side: customer}}
    - {given: {paper: invoice, heading: Work done by}, answer: {side: supplier}}
    - {given: {paper: invoice, heading: Tenant}, answer: {side: customer}}
    - {given: {paper: order, heading: Placed with}, answer: {side: supplier}}
    - {given: {paper: invoice, heading: Landlord}, answer: {side: supplier}}
    - {given: {paper: delivery note, heading: Goods for}, answer: {side: customer}}
  checks:
    - {given: {paper: invoice, heading: Payer}, answer: {side: customer}}
    - {given: {paper: invoice, heading: Subscriber}, answer: {side: customer}}
    - {given: {paper: invoice, heading: Charged to}, answer: {side: customer}}
    - {given: {paper: invoice, heading: Guest}, answer: {side: customer}}
    - {given: {paper: order, heading: Purchased for}, answer: {side: customer}}
    - {given: {paper: invoice, heading: Services rendered by}, answer: {side: supplier}}
    - {given: {paper: invoice, heading: Biller}, answer: {side: supplier}}
    - {given: {paper: order, heading: Manufacturer}, answer: {side: supplier}}
    - {given: {paper: invoice, heading: Consultant}, answer: {side: supplier}}
    - {given: {paper: delivery note, heading: Wholesaler}, answer: {side: supplier}}
