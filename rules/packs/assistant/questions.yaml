# What the model is asked. The instruction and the examples are read once and kept, so only the prompt costs time.
request:
  instruction: >-
    You classify each message that a user sends to a program for contracts, orders and invoices. Reply with the
    intent of the message.
  prompt: "{{ request }}"
  fields:
    intent: {choices: [off topic]}
  examples: []  # the nearest ones are added for each request
  checks:
    - given:
        nearest: |-
          check this contract => review contract
          check my calendar => off topic
          check FILE for risks => review contract
          check my inbox => off topic
        request: check the football scores
      candidates: {intent: [review contract, off topic]}
      answer: {intent: off topic}
    - given:
        nearest: |-
          what are the fees => find detail
          what are the risks in the agreement => review contract
          what are the payment terms => find detail
          find the weak points in FILE => review contract
        request: what are the dangers in this contract
      candidates: {intent: [find detail, review contract]}
      answer: {intent: review contract}
    - given:
        nearest: |-
          save the report => save file
          explain this result => explain result
          keep a copy of this on disk => save file
          walk me through the last result => explain result
        request: store this result on my disk
      candidates: {intent: [save file, explain result]}
      answer: {intent: save file}
    - given:
        nearest: |-
          look over FILE => review contract
          spot the differences => compare versions
          cast an eye over FILE => review contract
          FILE against FILE => compare versions
        request: look for what is unlike in FILE and FILE
      candidates: {intent: [review contract, compare versions]}
      answer: {intent: compare versions}
    - given:
        nearest: |-
          how long is the warranty => find detail
          how tall is Everest => off topic
          how long does the contract last => find detail
          how was your day => off topic
        request: how long is the trial period in FILE
      candidates: {intent: [find detail, off topic]}
      answer: {intent: find detail}
    - given:
        nearest: |-
          show previous results => past work
          why was this flagged => explain result
          what did we run on Monday => past work
          what made you reject it => explain result
        request: what led you to flag it
      candidates: {intent: [past work, explain result]}
      answer: {intent: explain result}
    - given:
        nearest: |-
          what did we hold in June? => past work
          is the bill right => verify invoice
          which runs failed => past work
          are we being overcharged => verify invoice
        request: did they charge us too much on this bill
      candidates: {intent: [past work, verify invoice]}
      answer: {intent: verify invoice}
    - given:
        nearest: |-
          which runs failed => past work
          why did that fail => explain result
          show the runs from October => past work
          how did you decide this => explain result
        request: list the checks of last spring
      candidates: {intent: [past work, explain result]}
      answer: {intent: past work}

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
