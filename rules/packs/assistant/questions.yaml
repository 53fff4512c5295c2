# What the model is asked. The instruction and the examples are read once and kept, so only the prompt costs time.
request:
  instruction: >-
    You sort requests to a program that checks contracts, orders and invoices. You are shown similar requests with
    their intents, and then a new request. Give the new request's intent, and quote its subject, or null.
  prompt: "{{ nearest }}\nRequest: {{ request }}"
  fields:
    intent: {choices: [unknown]}
    subject: {quotes: request}
  examples:
    - given:
        nearest: "lookup (one fact from a document): who is the supplier\nunknown (anything else): who is the president"
        request: who painted the Mona Lisa
      answer: {intent: unknown}
    - given:
        nearest: "review (check a contract for risks): any red flags in FILE\nlookup (one fact from a document): is there an indemnity"
        request: is there a deposit in FILE
      answer: {intent: lookup, subject: deposit}
    - given:
        nearest: "compare (differences between two files): what did they change?\nhistory (list earlier work): what did I compare yesterday"
        request: what did they rework in FILE
      answer: {intent: compare}
    - given:
        nearest: "explain (why something was flagged): why did that fail\nmatch (check invoices before paying): is the bill right\nhistory (list earlier work): which runs failed"
        request: which bills failed in May
      answer: {intent: history}
  checks:
    - given:
        nearest: "review (check a contract for risks): check this contract\nunknown (anything else): check my calendar"
        request: check the football scores
      candidates: {intent: [review, unknown]}
      answer: {intent: unknown}
    - given:
        nearest: "lookup (one fact from a document): what are the fees\nreview (check a contract for risks): what are the risks in the agreement"
        request: what are the weak spots in this contract
      candidates: {intent: [lookup, review]}
      answer: {intent: review}
    - given:
        nearest: "export (save the result as a file): save the report\nexplain (why something was flagged): explain this result"
        request: store this result on my disk
      candidates: {intent: [export, explain]}
      answer: {intent: export}
    - given:
        nearest: "review (check a contract for risks): look over FILE\ncompare (differences between two files): spot the differences"
        request: look for what is unlike in FILE and FILE
      candidates: {intent: [review, compare]}
      answer: {intent: compare}
    - given:
        nearest: "lookup (one fact from a document): how long is the warranty\nunknown (anything else): how tall is Everest"
        request: how long is the trial period in FILE
      candidates: {intent: [lookup, unknown]}
      answer: {intent: lookup}
    - given:
        nearest: "history (list earlier work): show previous results\nexplain (why something was flagged): why was this flagged"
        request: what led you to flag it
      candidates: {intent: [history, explain]}
      answer: {intent: explain}

answer in a passage:
  instruction: >-
    Answer the question with the fewest words copied from the passage. If the passage does not answer it, answer null.
  prompt: "Passage: {{ passage }}\nQuestion: {{ question }}"
  fields:
    answer: {quotes: passage, idle: [""]}
  examples:
    - given: {passage: The Tenant shall pay a deposit of EUR 3000 to the Agent., question: "who gets the deposit?"}
      answer: {answer: the Agent}
    - given: {passage: The Carrier shall keep the goods insured during transport., question: "who is the insurer?"}
    - given: {passage: "Support is given in German, from 8 to 17 on weekdays.", question: "what language is support in?"}
      answer: {answer: German}
    - given: {passage: Reports are sent to the Client by e-mail., question: "how many reports are there?"}
  checks:
    - given: {passage: The servers are located in Dublin., question: "where are the servers?"}
      answer: {answer: Dublin}
    - given: {passage: Backups are made daily and kept for 90 days., question: "how long are backups kept?"}
      answer: {answer: 90 days}
    - given: {passage: Travel costs are borne by the Client., question: "who pays for travel?"}
      answer: {answer: the Client}
    - given: {passage: The goods are packed in wooden crates., question: "what are the goods packed in?"}
      answer: {answer: wooden crates}
    - given: {passage: The set-up fee is USD 900 and the monthly fee is USD 150., question: "what is the monthly fee?"}
      answer: {answer: USD 150}
    - given: {passage: The Supplier shall appoint a project manager., question: "what is the project manager's phone number?"}
    - given: {passage: Training takes place at the Customer's site., question: "how much does training cost?"}

# Its reply is free text, so it has no checks: code holds every figure and name in it against the result.
summary:
  instruction: Say the summary again in plain, friendly words. Keep every figure and name. Add nothing.
  prompt: "{{ summary }}"
  fields:
    text: {}
  examples:
    - given: {summary: "2 exceptions. Unit price of K-7: 4.10 → 4.60. Delivery date moved by 9 days."}
      answer: {text: "There are 2 things to look at. The price of K-7 went from 4.10 to 4.60, and delivery moved by 9 days."}
  checks: []
