# What the model is asked about one sentence of a contract. It sees the examples; the checks measure how far a model's
# answers can be trusted. A small model reads parties' real names and roles far better than stand-ins, and does best
# when a field's name is the question. `idle` choices are those that give no reading, so a wrong one does no harm.
# A sentence in Chinese goes to the question whose name ends in “_in_chinese”, because trust is earned per language.
time_to_pay:
  reads: the time to pay
  instruction: &pay_instruction Say how long the customer has to pay an invoice, or null if the clause is about another time limit.
  prompt: "{{ text }}"
  fields: &pay_fields {time to pay: {idle: [""]}}
  examples: &pay_examples
    - {given: {text: Fees are to be settled within 30 days of the invoice.}, answer: {time to pay: 30 days}}
    - {given: {text: "The Buyer must query an invoice within 10 days, or it is taken as correct."}}
    - {given: {text: "Invoices go out 5 days after month end, and the money must arrive 45 days later."}, answer: {time to pay: 45 days}}
    - {given: {text: Sums that are more than 15 days overdue bear interest.}}
    - {given: {text: 卖方应于7天内开具发票。}}
    - {given: {text: "The Client has 60 days to clear each bill, and 7 days to object to it."}, answer: {time to pay: 60 days}}
    - {given: {text: The Vendor shall send its invoice within 20 days of delivery.}}
    - {given: {text: 货款于验收后40天内结清。}, answer: {time to pay: 40天}}
    - {given: {text: The Licensor shall refund any prepaid fees within 30 days of termination.}}
    - {given: {text: Prices may be raised on 60 days' notice.}}
    - {given: {text: The Supplier extends 90 days of credit.}, answer: {time to pay: 90 days}}
  checks:
    - {given: {text: The Customer gets 40 days from each bill to put the Supplier in funds.}, candidates: {time to pay: [40 days]}, answer: {time to pay: 40 days}}
    - {given: {text: We expect your money in our account no later than 21 days after we bill you.}, candidates: {time to pay: [21 days]}, answer: {time to pay: 21 days}}
    - {given: {text: Statements are issued within 7 days of shipment and must be honoured within 50 days.}, candidates: {time to pay: [7 days, 50 days]}, answer: {time to pay: 50 days}}
    - {given: {text: "Each invoice matures 75 days after its date, and queries are barred after 20 days."}, candidates: {time to pay: [75 days, 20 days]}, answer: {time to pay: 75 days}}
    - {given: {text: Remittance is to follow within 15 business days of a correct invoice.}, candidates: {time to pay: [15 business days]}, answer: {time to pay: 15 business days}}
    - {given: {text: Rechnungen sind binnen 14 Tagen zu begleichen.}, candidates: {time to pay: [14 Tagen]}, answer: {time to pay: 14 Tagen}}
    - {given: {text: "If a rebate was miscalculated, the Reseller has 1 month to correct it and pay the difference."}, candidates: {time to pay: [1 month]}}
    - {given: {text: The Client will settle up 25 days after each statement at the latest.}, candidates: {time to pay: [25 days]}, answer: {time to pay: 25 days}}
    - {given: {text: The price falls to be paid on the expiry of 2 months from delivery.}, candidates: {time to pay: [2 months]}, answer: {time to pay: 2 months}}
    - {given: {text: Any objection to a bill must be made within 14 days.}, candidates: {time to pay: [14 days]}}
    - {given: {text: The Provider may suspend the service if an invoice is still open 10 days after a reminder.}, candidates: {time to pay: [10 days]}}
    - {given: {text: The Consultant shall submit expense claims within 30 days of incurring them.}, candidates: {time to pay: [30 days]}}
    - {given: {text: The rates are fixed for 90 days from signature.}, candidates: {time to pay: [90 days]}}
    - {given: {text: The Distributor shall report its sales within 25 days after each quarter.}, candidates: {time to pay: [25 days]}}

time_to_pay_in_chinese:
  reads: the time to pay
  instruction: *pay_instruction
  prompt: "{{ text }}"
  fields: *pay_fields
  examples: *pay_examples
  checks:
    - {given: {text: 买方须于60天内将款项汇出。}, candidates: {time to pay: [60天]}, answer: {time to pay: 60天}}
    - {given: {text: 账期为90天。}, candidates: {time to pay: [90天]}, answer: {time to pay: 90天}}
    - {given: {text: 乙方5天内开票，甲方30天内付清。}, candidates: {time to pay: [5天, 30天]}, answer: {time to pay: 30天}}
    - {given: {text: 对账单的异议应在10天内提出。}, candidates: {time to pay: [10天]}}
    - {given: {text: 逾期超过15天的，乙方可暂停供货。}, candidates: {time to pay: [15天]}}
    - {given: {text: 报价有效期为20天。}, candidates: {time to pay: [20天]}}

kind_of_renewal:
  reads: whether it renews
  instruction: &renewal_instruction Sum up what the clause says about renewal.
  prompt: "{{ text }}"
  fields: &renewal_fields
    the contract:
      choices: [&renews keeps renewing until someone stops it, &ends ends unless someone chooses to extend it, &silent says nothing about renewal]
      idle: [*silent]
  examples:
    - {given: {text: Any extension needs a new document signed by both parties.}, answer: {the contract: *ends}}
    - {given: {text: The agreement rolls over for another year unless a party objects.}, answer: {the contract: *renews}}
    - {given: {text: The initial term is three years from the Effective Date.}, answer: {the contract: *silent}}
    - {given: {text: The contract lapses at the end of the term and does not continue by itself.}, answer: {the contract: *ends}}
    - {given: {text: "If nobody says otherwise, a fresh term starts when the old one runs out."}, answer: {the contract: *renews}}
    - {given: {text: Fees for any renewal term may rise by 3%.}, answer: {the contract: *silent}}
    - {given: {text: The Licensee has an option to extend for two years by giving notice.}, answer: {the contract: *ends}}
    - {given: {text: The subscription carries on from year to year until cancelled.}, answer: {the contract: *renews}}
  checks:
    - {given: {text: Silence at the end of the year keeps this contract alive for another twelve months.}, answer: {the contract: *renews}}
    - {given: {text: "This is an evergreen contract, with each year followed by another until notice is given."}, answer: {the contract: *renews}}
    - {given: {text: Your plan restarts every year without you doing anything.}, answer: {the contract: *renews}}
    - {given: {text: "Failing notice to the contrary, the term is prolonged by one year at a time."}, answer: {the contract: *renews}}
    - {given: {text: "When the two years are up the deal is over, unless both sides sign up again."}, answer: {the contract: *ends}}
    - {given: {text: The parties may agree in writing to prolong the term.}, answer: {the contract: *ends}}
    - {given: {text: "After that it comes to a stop, and more work means a new contract."}, answer: {the contract: *ends}}
    - {given: {text: "Each term is succeeded by a like term, save where a party has dissented."}, answer: {the contract: *renews}}
    - {given: {text: Nothing causes this agreement to renew automatically.}, answer: {the contract: *ends}}
    - {given: {text: "The Customer may ask for a further year, which the Supplier is free to refuse."}, answer: {the contract: *ends}}
    - {given: {text: This agreement starts on 1 May and lasts for 24 months.}, answer: {the contract: *silent}}
    - {given: {text: Clause 9 survives the expiry of this agreement.}, answer: {the contract: *silent}}
    - {given: {text: This agreement continues until the work is complete.}, answer: {the contract: *silent}}

kind_of_renewal_in_chinese:
  reads: whether it renews
  instruction: *renewal_instruction
  prompt: "{{ text }}"
  fields: *renewal_fields
  examples:
    - {given: {text: 如需续约，双方另行签订。}, answer: {the contract: *ends}}
    - {given: {text: 期满无异议的，合同顺延1年。}, answer: {the contract: *renews}}
    - {given: {text: 合同自盖章之日起生效。}, answer: {the contract: *silent}}
    - {given: {text: 除非一方反对，协议继续有效。}, answer: {the contract: *renews}}
    - {given: {text: 期满后不再续期。}, answer: {the contract: *ends}}
  checks:
    - {given: {text: 到期未通知终止的，视为续约。}, answer: {the contract: *renews}}
    - {given: {text: 本合同逐年自行延续。}, answer: {the contract: *renews}}
    - {given: {text: 合同到期即终止，不自动延长。}, answer: {the contract: *ends}}
    - {given: {text: 经双方协商一致可以延期。}, answer: {the contract: *ends}}
    - {given: {text: 本合同有效期两年。}, answer: {the contract: *silent}}

notice_period:
  reads: a notice period
  instruction: &notice_instruction Say how much advance notice a party must give to end a contract or stop it renewing, or null if the clause does not say.
  prompt: "{{ text }}"
  fields: &notice_fields {advance notice: {idle: [""]}}
  examples: &notice_examples
    - {given: {text: The contract runs on for 12 months unless a party objects 60 days before it ends.}, answer: {advance notice: 60 days}}
    - {given: {text: Each renewal lasts 6 months.}}
    - {given: {text: "The Client may leave on 2 weeks' warning, and shall pay what it owes within 30 days."}, answer: {advance notice: 2 weeks}}
    - {given: {text: The Vendor shall return all data within 10 days after the end.}}
    - {given: {text: 不续约的，应提前30天告知，否则延长12个月。}, answer: {advance notice: 30天}}
    - {given: {text: "After the first 18 months, either side can withdraw by telling the other 3 months ahead."}, answer: {advance notice: 3 months}}
    - {given: {text: The Licensor will announce new prices 45 days before each renewal.}}
    - {given: {text: "To avoid another term, write to us while at least 90 days remain."}, answer: {advance notice: 90 days}}
  checks:
    - {given: {text: A party that wants out must speak up 45 days before the anniversary.}, candidates: {advance notice: [45 days]}, answer: {advance notice: 45 days}}
    - {given: {text: "Further periods of 24 months follow, unless cancelled with 4 months to spare."}, candidates: {advance notice: [24 months, 4 months]}, answer: {advance notice: 4 months}}
    - {given: {text: "The Buyer can quit by letter, which takes effect 20 days later."}, candidates: {advance notice: [20 days]}, answer: {advance notice: 20 days}}
    - {given: {text: "The Agency may resign on 6 weeks' notice and will hand over its files within 5 days."}, candidates: {advance notice: [6 weeks, 5 days]}, answer: {advance notice: 6 weeks}}
    - {given: {text: The cut-off for declining a new term is 75 days before expiry.}, candidates: {advance notice: [75 days]}, answer: {advance notice: 75 days}}
    - {given: {text: The agreement then continues for periods of 12 months.}, candidates: {advance notice: [12 months]}}
    - {given: {text: "The Customer may cancel at any time, and is refunded within 14 days."}, candidates: {advance notice: [14 days]}}
    - {given: {text: The parties shall meet 30 days before renewal to review the service.}, candidates: {advance notice: [30 days]}}
    - {given: {text: Either party may cancel during the first 90 days.}, candidates: {advance notice: [90 days]}}

notice_period_in_chinese:
  reads: a notice period
  instruction: *notice_instruction
  prompt: "{{ text }}"
  fields: *notice_fields
  examples: *notice_examples
  checks:
    - {given: {text: 甲方提前15天通知即可解约。}, candidates: {advance notice: [15天]}, answer: {advance notice: 15天}}
    - {given: {text: 到期前60天无人反对的，顺延6个月。}, candidates: {advance notice: [60天, 6个月]}, answer: {advance notice: 60天}}
    - {given: {text: 拒绝续约须在届满45天之前提出。}, candidates: {advance notice: [45天]}, answer: {advance notice: 45天}}
    - {given: {text: 每次续期12个月。}, candidates: {advance notice: [12个月]}}
    - {given: {text: 解约后10天内退还押金。}, candidates: {advance notice: [10天]}}

who_may_leave:
  reads: who may terminate
  instruction: Say when the clause lets the contract be ended early, and who may do so.
  prompt: "{{ text }}"
  fields:
    early exit: {choices: [at will, only if something happens, forbidden, not granted here], idle: [only if something happens, not granted here]}
    open to: {}
  examples:
    - {given: {text: "The Client may bring this contract to an end whenever it chooses, on 30 days' notice to the Agency."}, answer: {early exit: at will, open to: Client}}
    - {given: {text: Either party may cancel if the other commits a material breach.}, answer: {early exit: only if something happens, open to: both parties}}
    - {given: {text: The Buyer accepts that the Seller is free to cancel without giving a reason.}, answer: {early exit: at will, open to: Seller}}
    - {given: {text: On termination the Distributor shall pay all outstanding fees.}, answer: {early exit: not granted here}}
    - {given: {text: Neither party may end this agreement early without cause.}, answer: {early exit: forbidden}}
    - {given: {text: Orbis may terminate at once if Kestrel is taken over.}, answer: {early exit: only if something happens, open to: Orbis}}
    - {given: {text: The Vendor and the Purchaser are each entitled to leave by giving 2 months' notice.}, answer: {early exit: at will, open to: both parties}}
    - {given: {text: "The Tenant is bound for the whole term, but the Landlord may exit as it pleases."}, answer: {early exit: at will, open to: Landlord}}
    - {given: {text: Notice of termination must be sent to the Company by post.}, answer: {early exit: not granted here}}
    - {given: {text: The contract cannot be cancelled at will.}, answer: {early exit: forbidden}}
    - {given: {text: "Should the Contractor fail to deliver, the Company can withdraw."}, answer: {early exit: only if something happens, open to: Company}}
    - {given: {text: Each side can step away whenever it likes.}, answer: {early exit: at will, open to: both parties}}
  checks:
    - {given: {text: "The Customer can walk away at any point by giving the Supplier 45 days' notice, no explanation required."}, candidates: &two_leave {open to: [Customer, Supplier, both parties]}, answer: {early exit: at will, open to: Customer}}
    - {given: {text: "The Customer is locked in for the term, whereas the Supplier may quit on a month's notice."}, candidates: *two_leave, answer: {early exit: at will, open to: Supplier}}
    - {given: {text: "Upon 30 days' notice to the Customer, the engagement may be wound up by the Supplier for its own business reasons."}, candidates: *two_leave, answer: {early exit: at will, open to: Supplier}}
    - {given: {text: The Customer and the Supplier may each give notice to quit at any time.}, candidates: {open to: [both parties]}, answer: {early exit: at will, open to: both parties}}
    - {given: {text: Neither the Customer nor the Supplier can pull out simply because it wishes to.}, candidates: *two_leave, answer: {early exit: forbidden}}
    - {given: {text: The Customer may end this agreement if the Supplier becomes insolvent.}, candidates: *two_leave, answer: {early exit: only if something happens, open to: Customer}}
    - {given: {text: Both sides are at liberty to discontinue the relationship on 90 days' notice.}, candidates: &any_leave {open to: [both parties]}, answer: {early exit: at will, open to: both parties}}
    - {given: {text: There is no right to walk away early.}, candidates: *any_leave, answer: {early exit: forbidden}}
    - {given: {text: A party may terminate where the other has not remedied a default within 30 days.}, candidates: *any_leave, answer: {early exit: only if something happens, open to: both parties}}
    - {given: {text: Halden needs no grounds to put an end to this agreement.}, candidates: {open to: [Halden]}, answer: {early exit: at will, open to: Halden}}
    - {given: {text: Fees earned before termination remain payable by the Customer.}, candidates: &one_leaves {open to: [Customer]}, answer: {early exit: not granted here}}
    - {given: {text: The Customer may cancel if the service is down for more than 10 days.}, candidates: *one_leaves, answer: {early exit: only if something happens, open to: Customer}}

whose_cap:
  reads: whose liability is capped
  instruction: Say how the clause limits damages, and whose liability it is about.
  prompt: "{{ text }}"
  fields:
    damages: {choices: [have a maximum, are unlimited, exclude some losses, are not mentioned], idle: [exclude some losses, are not mentioned]}
    liable party: {}
  examples:
    - {given: {text: The Vendor will never have to pay the Client more than the fees of one year.}, answer: {damages: have a maximum, liable party: Vendor}}
    - {given: {text: Neither party is liable for lost profits or indirect loss.}, answer: {damages: exclude some losses, liable party: both parties}}
    - {given: {text: "Each party is liable in full, without any ceiling."}, answer: {damages: are unlimited, liable party: both parties}}
    - {given: {text: The most that the Buyer can recover from the Seller is the contract price.}, answer: {damages: have a maximum, liable party: Seller}}
    - {given: {text: "The Contractor shall hold insurance of $1,000,000."}, answer: {damages: are not mentioned, liable party: Contractor}}
    - {given: {text: "Neither side can be made to pay more than $100,000."}, answer: {damages: have a maximum, liable party: both parties}}
    - {given: {text: Nothing in this agreement limits liability for death or fraud.}, answer: {damages: exclude some losses, liable party: both parties}}
    - {given: {text: "Orbis's exposure is unlimited, while that of Kestrel stops at £50,000."}, answer: {damages: have a maximum, liable party: Kestrel}}
    - {given: {text: This agreement sets no maximum on damages.}, answer: {damages: are unlimited, liable party: both parties}}
    - {given: {text: The Licensee answers for losses only up to the sums paid to the Licensor.}, answer: {damages: have a maximum, liable party: Licensee}}
    - {given: {text: What the Agency and the Company can claim from each other is held to the annual charges.}, answer: {damages: have a maximum, liable party: both parties}}
  checks:
    - {given: {text: The most the Supplier will ever owe the Customer is the fees for the last 6 months.}, candidates: &two_liable {liable party: [Supplier, Customer, both parties]}, answer: {damages: have a maximum, liable party: Supplier}}
    - {given: {text: "The Customer cannot collect more than $50,000 from the Supplier, whatever the claim."}, candidates: *two_liable, answer: {damages: have a maximum, liable party: Supplier}}
    - {given: {text: The Supplier bears unlimited liability; the Customer's goes no higher than the fees.}, candidates: *two_liable, answer: {damages: have a maximum, liable party: Customer}}
    - {given: {text: Neither the Supplier nor the Customer will be on the hook for more than £1 million.}, candidates: *two_liable, answer: {damages: have a maximum, liable party: both parties}}
    - {given: {text: In no case will the Customer be required to compensate the Supplier beyond the contract value.}, candidates: *two_liable, answer: {damages: have a maximum, liable party: Customer}}
    - {given: {text: A ceiling of one year's charges applies to what each side may have to pay the other.}, candidates: &all_liable {liable party: [both parties]}, answer: {damages: have a maximum, liable party: both parties}}
    - {given: {text: The parties have chosen not to put any ceiling on damages.}, candidates: *all_liable, answer: {damages: are unlimited, liable party: both parties}}
    - {given: {text: "Each side answers for all the loss it causes, however large."}, candidates: *all_liable, answer: {damages: are unlimited, liable party: both parties}}
    - {given: {text: The limits above do not apply to breaches of confidentiality.}, candidates: *all_liable, answer: {damages: exclude some losses, liable party: both parties}}
    - {given: {text: Halden's financial responsibility tops out at the price of the order.}, candidates: &one_liable {liable party: [Halden]}, answer: {damages: have a maximum, liable party: Halden}}
    - {given: {text: Halden is not liable for loss of data or goodwill.}, candidates: *one_liable, answer: {damages: exclude some losses, liable party: Halden}}
    - {given: {text: "Damages due from Halden will come to $20,000 at most."}, candidates: *one_liable, answer: {damages: have a maximum, liable party: Halden}}
    - {given: {text: Neither party answers for delay caused by events beyond its control.}, candidates: *all_liable, answer: {damages: exclude some losses, liable party: both parties}}
    - {given: {text: Each party's exposure is confined to the fees of the current year.}, candidates: *all_liable, answer: {damages: have a maximum, liable party: both parties}}

who_indemnifies:
  reads: who indemnifies
  instruction: &indemnity_instruction Say whether the clause promises to cover claims and losses, and who must pay.
  prompt: "{{ text }}"
  fields: &indemnity_fields
    clause: {choices: [promise to cover losses, no indemnity, procedure], idle: [procedure]}
    paid by: {choices: [both parties]}  # and the parties that the sentence names
  examples: &indemnity_examples
    - {given: {text: The Vendor shall reimburse the Client for all damages awarded in a suit by an outsider.}, answer: {clause: promise to cover losses, paid by: Vendor}}
    - {given: {text: The Seller will be held harmless by the Buyer from any claim about the designs.}, answer: {clause: promise to cover losses, paid by: Buyer}}
    - {given: {text: The Licensee shall tell the Licensor promptly of any claim and let it run the defence.}, answer: {clause: procedure}}
    - {given: {text: Each side shall cover the other's losses from claims that its own staff cause.}, answer: {clause: promise to cover losses, paid by: both parties}}
    - {given: {text: "If anyone sues Orbis over the products, Kestrel will pay the award and the legal costs."}, answer: {clause: promise to cover losses, paid by: Kestrel}}
    - {given: {text: Nothing here obliges either party to indemnify the other.}, answer: {clause: no indemnity}}
    - {given: {text: The Company may recover from the Contractor every sum that it has to pay to a third party.}, answer: {clause: promise to cover losses, paid by: Contractor}}
    - {given: {text: The indemnified party may take part in the defence at its own cost.}, answer: {clause: procedure}}
    - {given: {text: The Client answers for any third-party demand made on the Agency.}, answer: {clause: promise to cover losses, paid by: Client}}
    - {given: {text: The Tenant and the Landlord shall keep one another whole against outside claims.}, answer: {clause: promise to cover losses, paid by: both parties}}
  checks:
    - {given: {text: The parties will each compensate the other for third-party claims caused by their own negligence.}, candidates: &all_pay {paid by: [both parties]}, answer: {clause: promise to cover losses, paid by: both parties}}
    - {given: {text: No indemnity is given by either side.}, candidates: *all_pay, answer: {clause: no indemnity, paid by: both parties}}
    - {given: {text: A party that seeks indemnity must give the other all reasonable help.}, candidates: *all_pay, answer: {clause: procedure}}
    - {given: {text: Each side will pick up the other's costs if its own staff cause a lawsuit.}, candidates: *all_pay, answer: {clause: promise to cover losses, paid by: both parties}}
    - {given: {text: Notice of a claim must be given within 10 days.}, candidates: *all_pay, answer: {clause: procedure}}
    - {given: {text: Halden will meet every award made in an infringement suit.}, candidates: {paid by: [Halden]}, answer: {clause: promise to cover losses, paid by: Halden}}
    - {given: {text: The indemnifying party shall not settle a claim without the other's consent.}, candidates: *all_pay, answer: {clause: procedure}}
    - {given: {text: Halden may choose counsel and control the defence of any such claim.}, candidates: {paid by: [Halden]}, answer: {clause: procedure}}

# Which of two named parties pays is much harder, so it has a threshold of its own.
who_indemnifies_whom:
  reads: who indemnifies
  instruction: *indemnity_instruction
  prompt: "{{ text }}"
  fields: *indemnity_fields
  examples: *indemnity_examples
  checks:
    - {given: {text: The Supplier will stand behind the Customer and pay any judgment that the software infringes.}, candidates: &two_pay {paid by: [Supplier, Customer, both parties]}, answer: {clause: promise to cover losses, paid by: Supplier}}
    - {given: {text: Any loss that the Supplier suffers from a third party's action shall be made good by the Customer.}, candidates: *two_pay, answer: {clause: promise to cover losses, paid by: Customer}}
    - {given: {text: The Customer is entitled to be compensated by the Supplier for all third-party claims.}, candidates: *two_pay, answer: {clause: promise to cover losses, paid by: Supplier}}
    - {given: {text: "The Customer agrees to protect the Supplier from, and foot the bill for, lawsuits over its content."}, candidates: *two_pay, answer: {clause: promise to cover losses, paid by: Customer}}
    - {given: {text: "Where a stranger brings proceedings against the Customer, the Supplier shall bear the costs."}, candidates: *two_pay, answer: {clause: promise to cover losses, paid by: Supplier}}
    - {given: {text: The Supplier can look to the Customer for repayment of any fines and third-party damages.}, candidates: *two_pay, answer: {clause: promise to cover losses, paid by: Customer}}
    - {given: {text: "The Supplier shall keep the Customer free of outside claims, and the Customer shall do the same."}, candidates: *two_pay, answer: {clause: promise to cover losses, paid by: both parties}}
    - {given: {text: The Customer shall not settle any claim without the Supplier's consent.}, candidates: *two_pay, answer: {clause: procedure}}
    - {given: {text: The Customer will defend the Supplier at its own expense against suits over the data.}, candidates: *two_pay, answer: {clause: promise to cover losses, paid by: Customer}}
    - {given: {text: It falls to the Supplier to meet any damages that a third party wins against the Customer.}, candidates: *two_pay, answer: {clause: promise to cover losses, paid by: Supplier}}
    - {given: {text: The Distributor shall see to it that the Manufacturer suffers no loss from claims about the Distributor's advertising.}, candidates: {paid by: [Manufacturer, Distributor, both parties]}, answer: {clause: promise to cover losses, paid by: Distributor}}

whose_law:
  reads: the governing law
  instruction: Say why the clause names a place, and which place.
  prompt: "{{ text }}"
  fields:
    topic: {choices: [which law applies, where to sue, company registration, obeying regulations], idle: [where to sue, company registration, obeying regulations]}
    place: {}
  examples:
    - {given: {text: This contract is to be read as the law of the State of Ohio would read it.}, answer: {topic: which law applies, place: Ohio}}
    - {given: {text: Any action at law must be started in Spain.}, answer: {topic: where to sue, place: Spain}}
    - {given: {text: The Distributor shall obey all export laws of Canada.}, answer: {topic: obeying regulations, place: Canada}}
    - {given: {text: "A tribunal in Austria shall decide, applying Swedish rules of substance."}, answer: {topic: which law applies, place: Swedish}}
    - {given: {text: The Vendor is organised under the law of Maine.}, answer: {topic: company registration, place: Maine}}
    - {given: {text: "Though the Buyer is based in Texas, the parties choose the legal system of New Zealand."}, answer: {topic: which law applies, place: New Zealand}}
    - {given: {text: Labels have to satisfy French law.}, answer: {topic: obeying regulations, place: French}}
    - {given: {text: "The parties submit to the courts of Iowa, under their rules."}, answer: {topic: where to sue, place: Iowa}}
  checks:
    - {given: {text: Any question about this deal is answered by looking to Oregon statutes and case law.}, candidates: {place: [Oregon]}, answer: {topic: which law applies, place: Oregon}}
    - {given: {text: Arbitrators sitting in France will apply the law in force in Singapore.}, candidates: {place: [France, Singapore]}, answer: {topic: which law applies, place: Singapore}}
    - {given: {text: The parties have picked Dutch law.}, candidates: {place: [Dutch]}, answer: {topic: which law applies, place: Dutch}}
    - {given: {text: "The legal rules of Nevada, not those of Utah, control."}, candidates: {place: [Nevada, Utah]}, answer: {topic: which law applies, place: Nevada}}
    - {given: {text: Suits may be brought only in the law courts of Delaware.}, candidates: {place: [Delaware]}, answer: {topic: where to sue, place: Delaware}}
    - {given: {text: The Supplier is a company formed under the laws of Ireland.}, candidates: {place: [Ireland]}, answer: {topic: company registration, place: Ireland}}
    - {given: {text: The Licensee needs every permit that Japanese law requires.}, candidates: {place: [Japanese]}, answer: {topic: obeying regulations, place: Japanese}}
