# A starting point for goods, services and software. Set the figures and the governing law to your firm's own.
# "wording" and "comment" go to the other side. "fallback", "walk_away" and "reason" never do.
title: Commercial

sides:
  customer:
    called: customer, client, buyer, purchaser, licensee, subscriber, distributor, reseller, service recipient
    does: shall pay, will pay, must pay, agrees to pay, shall purchase, agrees to purchase, shall buy, will purchase
  supplier:
    called: supplier, provider, vendor, seller, licensor, contractor, consultant, manufacturer, developer
    does: >
      shall supply, will supply, agrees to supply, shall sell, agrees to sell, shall invoice, will invoice, may invoice,
      shall provide the services, will provide the services, shall perform the services, shall manufacture

topics:
  renewal: renew*
  term: initial term
  termination: may terminate, right to terminate, not ... terminate
  payment: invoice*, payment terms, due and payable, payable ... in advance, shall pay ... days
  price: price*, increase ... fees, fees ... increase*
  liability: liability, liable
  indemnity: indemni*
  insurance: insur*
  warranty: warrant*
  confidentiality: confidential information, confidentiality
  data_protection: personal data, customer data
  audit: audit*
  intellectual_property: intellectual property, ownership, deliverables
  restrictions: exclusiv*, compet*, solicit*
  assignment: assign, assignment
  subcontracting: subcontract*
  law: governed by, governing law, jurisdiction, arbitrat*

terms:
  price_increase_percent:
    label: Price increase a year
    kind: percent
    clause: price_increase
    about: &increase >
      increase ... fees, increase ... price*, increase ... charges, fees ... increase*, price* ... increase*,
      charges ... increase*, adjust ... fees, adjust ... price*, revise ... price*, change ... fees
    cues: increas*, adjust*, rise, raise*, uplift
    unless: interest, overdue
  suspension_notice_days:
    label: Notice before suspension
    kind: days
    about: &suspend may ... suspend, right to suspend, entitled to suspend
    cues: notice, notif*, warning
  liquidated_damages_percent:
    label: Cap on liquidated damages
    kind: percent
    about: &liquidated liquidated damages, service credits, delay damages
    cues: not ... exceed*, maximum, capped, limited to, up to
  insurance_sum:
    label: Insurance cover
    kind: amount
    about: &insurance maintain ... insurance, carry ... insurance, insurance ... not less than, insurance ... at least, insure
    cues: insur*, cover*, limit*, amount
    unless: deductible, excess of
  warranty_days:
    label: Warranty period
    kind: days
    about: &warranty warrants ... for, warranty period, for ... warrants, warranty ... period of
    cues: [warrant*, "defect*, conform*, perform*, operate*, function*, warranty period"]
    unless: notify, notice
  acceptance_days:
    label: Time to test and reject
    kind: days
    about: &acceptance deemed ... accepted, deemed acceptance, to inspect ... reject, may reject, accept or reject, acceptance period
    cues: reject*, accept*, inspect*
    unless: purchase order*, notice of termination
  breach_notice_hours:
    label: Notice of a data breach
    kind: hours
    about: &breach data breach, security incident, security breach, breach of security
    cues: notif*, inform, report, notice
  audit_notice_days:
    label: Notice of an audit
    kind: days
    about: &audit may ... audit, right to audit, entitled to audit, allow ... to audit, permit ... to audit
    cues: notice
  non_solicit_months:
    label: No hiring of staff for
    kind: months
    clause: no_solicit_of_employees
    about: &solicit not ... solicit ... employ*, not ... hire ... employee*, not ... solicit ... staff, not ... solicit ... personnel
    cues: solicit*, hire, employ*, entice

rules:
  # Term and termination

  - id: CT-101
    subject: Renewal period
    topic: renewal
    side: customer
    clause: renewal_term
    about: &renews automatically renew*, renew* automatically, automatically ... extended
    required: no
    title: Renews for {renewal_months}
    preferred:
      text: renewals of a year at most
      when:
        - renewal_months: {at_most: 12}
        - auto_renews: {is: no}
    fallback:
      text: renewals of two years
      when: {renewal_months: {at_most: 24}}
    walk_away:
      text: renewals of more than three years
      when: {renewal_months: {at_least: 37}}
    reason: One missed notice commits us to the whole of the next period, at prices that nobody has tested.
    wording: After the initial term, {agreement} shall renew automatically for successive periods of twelve (12) months.
    comment: We would like renewals to run a year at a time.

  - id: CT-102
    subject: Notice to stop renewal
    topic: renewal
    side: customer
    clause: notice_period_to_terminate_renewal
    about: *renews
    required: no
    title: Notice to stop renewal is {renewal_notice_days}
    preferred:
      text: 60 days or less
      when:
        - renewal_notice_days: {at_most: 60}
        - auto_renews: {is: no}
    fallback:
      text: 90 days
      when: {renewal_notice_days: {at_most: 90}}
    walk_away:
      text: more than six months
      when: {renewal_notice_days: {at_least: 184}}
    reason: A long notice period falls due before the business has thought about renewing.
    wording: >
      {agreement} shall renew automatically unless either party gives written notice of non-renewal at least sixty (60)
      days before the end of the then-current term.
    comment: We need to be able to decide on renewal closer to the end of the term.

  - id: CT-103
    subject: Initial term
    topic: term
    side: customer
    severity: low
    clause: expiration_date
    about: &term >
      initial term ... year*, initial term ... month*, initial period of, for a term of, year* ... initial term,
      initial ... month period, initial ... year period, initial ... year term
    required: no
    title: Initial term of {term_months}
    preferred:
      text: three years or less
      when: {term_months: {at_most: 36}}
    fallback:
      text: five years
      when: {term_months: {at_most: 60}}
    walk_away:
      text: more than seven years
      when: {term_months: {at_least: 85}}
    reason: Needs and market prices change, and a long commitment leaves no moment to renegotiate.
    wording: The initial term of {agreement} shall be thirty-six (36) months from its effective date.
    comment: We would prefer a shorter initial commitment.

  - id: CT-104
    subject: Committed term
    topic: term
    side: supplier
    severity: low
    clause: expiration_date
    about: *term
    check_if: >
      may terminate ... at any time, terminate ... for convenience, terminate ... without cause,
      either party may terminate this agreement by providing ... days, either party may terminate this agreement on ... days
    title: Initial term of only {term_months}
    preferred:
      text: a year or more
      when: {term_months: {at_least: 12}}
    fallback:
      text: six months
      when: {term_months: {at_least: 6}}
    walk_away:
      text: less than three months
      when: {term_months: {at_most: 2}}
    reason: Set-up costs are recovered over the first year.
    wording: The initial term of {agreement} shall be twelve (12) months from its effective date.
    comment: Our pricing assumes an initial term of a year.

  - id: CT-110
    subject: Our right to terminate without cause
    topic: termination
    side: customer
    clause: termination_for_convenience
    check_if: termination fee*, termination charge*, early termination ... pay, pay ... remainder of the term
    title: "{may_terminate_freely} may terminate without cause; we may not"
    preferred:
      text: a right to terminate on notice, without cause
      when: {may_terminate_freely: {includes: us}}
    fallback: {text: "the right after the first year, or against a declining fee"}
    walk_away: {text: no way out of a term of more than three years}
    reason: Without it, leaving a poor supplier means proving a material breach.
    wording: >
      {customer} may terminate {agreement} for convenience at any time by giving ninety (90) days' written notice to
      {supplier}.
    make_mutual: yes
    comment: We need to be able to end the agreement on reasonable notice.

  - id: CT-111
    subject: Their notice to terminate without cause
    topic: termination
    clause: termination_for_convenience
    required: no
    title: "{them} may walk away on {termination_notice_days}"
    preferred:
      text: no such right for them, or 90 days of notice or more
      when:
        - may_terminate_freely: {excludes: them}
        - termination_notice_days: {at_least: 90}
    fallback:
      text: 60 days
      when: {termination_notice_days: {at_least: 60}}
    walk_away:
      text: less than two weeks
      when: {termination_notice_days: {at_most: 13}}
    reason: We need time to replace the supply, or the revenue.
    wording: Either party may terminate {agreement} for convenience by giving ninety (90) days' written notice to the other party.
    comment: A longer notice period allows an orderly handover.

  - id: CT-120
    subject: Time to cure a breach
    topic: termination_for_cause
    clause: termination_for_cause
    check_if: terminate ... immediately ... any breach, terminate ... without ... opportunity to cure
    title: Only {cure_days} to cure a breach
    preferred:
      text: 30 days or more to cure
      when: {cure_days: {at_least: 30}}
    fallback:
      text: 14 days
      when: {cure_days: {at_least: 14}}
    walk_away:
      text: less than a week
      when: {cure_days: {at_most: 6}}
    reason: A slip that can be put right should not end the contract.
    wording: >
      Either party may terminate {agreement} by written notice if the other party commits a material breach and fails
      to remedy it within thirty (30) days after written notice of the breach.
    comment: Each party should have a fair chance to put a breach right.

  - id: CT-130
    subject: Help on exit
    topic: exit
    side: customer
    severity: low
    about: &exit >
      transition assistance, transition services, exit assistance, exit plan, termination assistance, orderly transition,
      orderly transfer, assist* ... transition, assist* ... migrat*
    title: No duty to help on exit
    preferred:
      text: help in moving to a new supplier
      when: {words: {includes: *exit}, party: {includes: them}}
    fallback: {text: help at the supplier's standard rates}
    walk_away: {text: no way to get our data back}
    reason: A supplier that has lost the account has no other reason to help.
    wording: >
      On expiry or termination, {supplier} shall provide the transition assistance that {customer} reasonably requests
      for an orderly transfer to a replacement provider.
    comment: We have added the usual help with handover at the end of the agreement.

  # Money

  - id: CT-201
    subject: Payment period
    topic: payment
    side: customer
    clause: payment
    check_if: payable ... in advance, pay ... in advance
    title: Payment in {payment_days}
    preferred:
      text: 30 days or more
      when: {payment_days: {at_least: 30}}
    fallback:
      text: 21 days
      when: {payment_days: {at_least: 21}}
    walk_away:
      text: less than a week
      when: {payment_days: {at_most: 6}}
    reason: Approving and paying an invoice takes a monthly run, so a shorter period puts us in default by routine.
    wording: >
      {customer} shall pay each undisputed invoice within thirty (30) days after receiving it.
    comment: Our standard payment period is 30 days.

  - id: CT-202
    subject: Payment period
    topic: payment
    side: supplier
    clause: payment
    check_if: pay ... only ... received payment, pay ... after ... has been paid, may withhold ... any payment
    title: Payment in {payment_days}
    preferred:
      text: 30 days or less
      when: {payment_days: {at_most: 30}}
    fallback:
      text: 45 days
      when: {payment_days: {at_most: 45}}
    walk_away:
      text: more than 90 days
      when: {payment_days: {at_least: 91}}
    reason: Every further day is credit that we give for nothing.
    wording: >
      {customer} shall pay each invoice within thirty (30) days after the date of the invoice.
    comment: Our prices assume payment within 30 days.

  - id: CT-210
    subject: Interest on late payment
    topic: interest
    side: customer
    severity: low
    about: &interest >
      interest ... overdue, overdue ... interest, interest ... late, late ... interest, bear interest, accrue interest,
      late charge*, late fee*, interest ... unpaid, past due ... interest
    required: no
    title: Late interest of {late_interest} a year
    preferred:
      text: 8% a year or less
      when: {late_interest: {at_most: 8}}
    fallback:
      text: 12% a year
      when: {late_interest: {at_most: 12}}
    walk_away:
      text: 24% a year or more
      when: {late_interest: {at_least: 24}}
    reason: Interest should cover the supplier's cost of money. A monthly rate hides how high it is.
    wording: Overdue amounts that are undisputed shall bear interest at 8% per annum.
    comment: We have brought the rate closer to the cost of borrowing.

  - id: CT-211
    subject: Interest on late payment
    topic: interest
    side: supplier
    severity: low
    about: *interest
    title: Late interest of only {late_interest} a year
    preferred:
      text: 8% a year or more
      when: {late_interest: {at_least: 8}}
    fallback:
      text: 4% a year
      when: {late_interest: {at_least: 4}}
    walk_away: {text: a waiver of statutory interest with nothing in its place}
    reason: Without interest, paying us last costs the customer nothing.
    wording: Overdue amounts shall bear interest at 8% per annum from the due date until they are paid.
    comment: Interest applies only if an invoice is paid late.

  - id: CT-220
    subject: Price increases
    topic: price
    side: customer
    clause: price_increase
    about: *increase
    required: no
    check_if: renew* ... then current ... price*, renew* ... then current ... rates, renew* ... then current ... fees
    title: Prices may rise by {price_increase_percent}
    preferred:
      text: increases of 3% a year at most
      when:
        - price_increase_percent: {at_most: 3}
        - words: {includes: "not ... increase the fees during the term, fixed for the term"}
    fallback:
      text: 5% a year
      when: {price_increase_percent: {at_most: 5}}
    walk_away:
      text: 10% or more, or no limit and no right to leave
      when: {price_increase_percent: {at_least: 10}}
    reason: An open right to raise prices undoes whatever was negotiated.
    wording: >
      {supplier} may increase the fees once in any year, by no more than 3%.
    comment: We need a ceiling on increases in order to budget.

  - id: CT-221
    subject: Right to review prices
    topic: price
    side: supplier
    severity: low
    clause: price_increase
    about: *increase
    title: Prices may rise by only {price_increase_percent}
    preferred:
      text: a yearly increase of up to 5%
      when: {price_increase_percent: {at_least: 5}}
    fallback:
      text: 3% a year, or an index
      when: {price_increase_percent: {at_least: 3}}
    walk_away: {text: prices fixed for more than three years}
    reason: Costs rise over a long term, and renewal is often automatic.
    wording: >
      {supplier} may increase the fees once in any year, by no more than 5%.
    comment: We have allowed for a yearly price review, with a ceiling.

  - id: CT-230
    subject: Minimum purchase
    topic: commitment
    side: customer
    clause: minimum_commitment
    about: minimum purchase*, minimum order*, minimum spend, take or pay, purchase at least, purchase a minimum, minimum annual
    required: no
    title: A minimum purchase
    preferred:
      text: no minimum purchase
      when: {clause: {is: absent}}
    fallback: {text: "a minimum well below the forecast, with shortfalls carried forward"}
    walk_away: {text: paying in full for what we don't take}
    reason: A minimum turns a forecast into a debt.
    wording: Any forecast or volume given by {customer} is an estimate only.
    comment: We will order as we need, and cannot commit to volumes.

  - id: CT-231
    subject: Most favoured customer
    topic: best_price
    side: supplier
    severity: high
    clause: most_favored_nation
    about: most favored, most favoured, favorable ... other customer*, favourable ... other customer*, lower price* ... other customer*
    required: no
    title: A promise of our best price
    preferred:
      text: no promise to match other customers' terms
      when: {clause: {is: absent}}
    fallback: {text: a comparison with like customers for like volumes only}
    walk_away: {text: refunds for the past}
    reason: It cannot be policed, and makes each discount to anyone a discount to this customer.
    wording: The prices are those stated in {agreement}.
    comment: Each of our deals is priced on its own scope and volume.

  - id: CT-240
    subject: Notice before suspension
    topic: suspension
    side: customer
    clause: suspension
    about: *suspend
    required: no
    check_if: suspend ... without notice, suspend ... without prior notice, suspend ... immediately, immediately suspend
    title: Suspension on {suspension_notice_days} of notice
    preferred:
      text: 14 days' notice or more
      when:
        - suspension_notice_days: {at_least: 14}
        - party: {excludes: them}
    fallback:
      text: seven days
      when: {suspension_notice_days: {at_least: 7}}
    walk_away: {text: "suspension at will, without notice"}
    reason: A lost invoice should not stop a service on which the business runs.
    wording: >
      {supplier} may suspend performance only if an undisputed amount is still overdue after fourteen (14) days' written
      notice.
    comment: We ask for a warning, and time to put things right, before any suspension.

  - id: CT-241
    subject: Right to suspend for non-payment
    topic: suspension
    side: supplier
    severity: low
    clause: suspension
    about: *suspend
    title: We may not suspend for non-payment
    preferred:
      text: a right to suspend while invoices are overdue
      when:
        words: {includes: [suspend, "overdue, unpaid, fail* to pay, non payment, past due, outstanding, not paid"]}
        party: {includes: us}
    fallback: {text: suspension after 30 days' notice}
    walk_away: {text: a duty to go on performing however much is owed}
    reason: Otherwise the only remedy is to terminate, while the debt grows.
    wording: >
      {supplier} may suspend performance if an undisputed amount is still overdue after fourteen (14) days' written notice.
    comment: This applies only to undisputed sums, and after notice.

  - id: CT-250
    subject: Liquidated damages
    topic: liquidated_damages
    side: supplier
    clause: liquidated_damages
    about: *liquidated
    required: no
    title: Liquidated damages of up to {liquidated_damages_percent}
    preferred:
      text: a cap of 10% of the fees
      when: {liquidated_damages_percent: {at_most: 10}}
    fallback:
      text: 15%
      when: {liquidated_damages_percent: {at_most: 15}}
    walk_away:
      text: 30% or more, or no cap
      when: {liquidated_damages_percent: {at_least: 30}}
    reason: They are owed without proof of loss, and soon exceed the margin.
    wording: Liquidated damages and service credits shall not exceed 10% of the fees for the affected work.
    comment: We have put an overall ceiling on these sums.

  # Liability

  - id: CT-301
    subject: Cap on our liability
    topic: liability
    severity: high
    clause: cap_on_liability
    title: Liability is capped for {liability_capped_for}, not for us
    preferred:
      text: a cap that covers us too
      when: {liability_capped_for: {includes: us}}
    fallback: {text: a higher cap for us than for them}
    walk_away: {text: unlimited liability for ordinary breach}
    reason: Without a cap, one claim can exceed the whole value of the contract.
    wording: >
      Each party's total aggregate liability under {agreement} shall not exceed the fees paid or payable in the twelve
      (12) months before the claim arose.
    make_mutual: yes
    comment: The limit on liability should apply to both parties.

  - id: CT-302
    subject: Size of the cap
    topic: liability
    side: customer
    severity: high
    clause: cap_on_liability
    required: no
    check_if: liability ... lesser of, liability ... lower of
    title: Cap of only {liability_cap_months} of fees
    preferred:
      text: a cap of at least 12 months' fees
      when:
        - liability_cap_months: {at_least: 12}
        - liability_cap_amount: {at_least: 1000000, currency: &major [USD, EUR, GBP]}
        - liability_capped_for: {excludes: them}
    fallback:
      text: six months' fees
      when: {liability_cap_months: {at_least: 6}}
    walk_away:
      text: one month's fees or less
      when: {liability_cap_months: {at_most: 1}}
    reason: The cap is the most that we can recover, and should at least pay for changing supplier.
    wording: &cap >
      Each party's total aggregate liability under {agreement} shall not exceed the fees paid or payable in the twelve
      (12) months before the claim arose.
    comment: The cap should reflect the value of the agreement.

  - id: CT-303
    subject: Size of the cap
    topic: liability
    side: supplier
    severity: high
    clause: cap_on_liability
    required: no
    check_if: liability ... greater of, liability ... higher of, liability ... times the
    title: Cap of {liability_cap_months} of fees
    preferred:
      text: a cap of at most 12 months' fees
      when:
        - liability_cap_months: {at_most: 12}
        - liability_cap_amount: {at_most: 100000, currency: *major}
    fallback:
      text: 24 months' fees
      when: {liability_cap_months: {at_most: 24}}
    walk_away:
      text: more than five years' fees
      when: {liability_cap_months: {at_least: 61}}
    reason: Exposure should be in proportion to what the contract earns, and within our insurance.
    wording: *cap
    comment: The cap should be in proportion to the fees.

  - id: CT-304
    subject: What lies outside the cap
    topic: carve_outs
    side: customer
    clause: [uncapped_liability, cap_on_liability]
    title: "Outside the cap: only {cap_carve_outs}"
    preferred:
      text: fraud, confidentiality and indemnities outside the cap
      when: {cap_carve_outs: {includes: [fraud, confidentiality, indemnities]}}
    fallback:
      text: fraud and indemnities, with a higher cap for confidentiality
      when: {cap_carve_outs: {includes: [fraud, indemnities]}}
    walk_away: {text: a cap that covers deliberate wrongdoing}
    reason: These losses bear no relation to the fees, and a capped indemnity leaves us paying for the supplier's fault.
    wording: >
      Nothing in {agreement} limits or excludes liability for fraud, for breach of confidentiality or under any indemnity.
    comment: We have added the customary exceptions to the cap.

  - id: CT-305
    subject: What lies outside the cap
    topic: carve_outs
    side: supplier
    severity: high
    clause: uncapped_liability
    required: no
    title: Unlimited liability for {cap_carve_outs}
    preferred:
      text: data protection within the cap
      when: {cap_carve_outs: {excludes: data protection}}
    fallback: {text: "a separate, higher cap for data protection"}
    walk_away: {text: unlimited liability for any loss of data}
    reason: A data breach is the likeliest large claim, and cannot be insured without a limit.
    wording: >
      Nothing in {agreement} limits or excludes liability for fraud, or for death or personal injury caused by negligence.
    comment: We have kept the exceptions to those that the law requires.

  - id: CT-306
    subject: Indirect loss
    topic: indirect_loss
    about: consequential, indirect ... damages, indirect ... loss*
    title: Indirect loss is excluded for {indirect_loss_excluded_for}, not for us
    preferred:
      text: no liability for indirect loss
      when: {indirect_loss_excluded_for: {includes: us}}
    fallback: {text: "the exclusion, with named losses agreed to be direct"}
    walk_away: {text: liability for their lost profits without a cap}
    reason: Such losses cannot be foreseen or priced.
    wording: Neither party shall be liable for any indirect or consequential loss arising under {agreement}.
    make_mutual: yes
    comment: The exclusion of indirect loss should apply to both parties.

  - id: CT-310
    subject: Their indemnity
    topic: indemnity
    side: customer
    severity: high
    clause: indemnity
    title: One-sided indemnity
    preferred:
      text: an indemnity from the supplier
      when: {indemnifies: {includes: them}}
    fallback: {text: an indemnity for infringement only}
    walk_away: {text: no cover if the product infringes}
    reason: Only the supplier can know whether what it supplies infringes another's rights.
    wording: >
      {supplier} shall defend and indemnify {customer} against any third-party claim that anything supplied under
      {agreement} infringes intellectual property rights.
    comment: We have added the customary indemnity for infringement.

  - id: CT-311
    subject: Scope of our indemnity
    topic: indemnity
    side: supplier
    severity: high
    clause: indemnity
    about: shall ... indemnify, will ... indemnify, agrees to ... indemnify, indemnifies, will defend, shall defend
    required: no
    title: Our indemnity goes beyond third-party claims
    preferred:
      text: an indemnity for third-party claims only
      when:
        - words:
            includes: third party, third parties
            excludes: indemnif* ... any breach, indemnif* ... breach of this, whether or not ... third party claim is involved
          party: {includes: us}
        - indemnifies: {excludes: us}
    fallback: {text: "also injury and damage to property, within the cap"}
    walk_away: {text: an uncapped indemnity for any breach}
    reason: An indemnity for breach sidesteps the rules on remoteness and mitigation, and often the cap.
    wording: >
      {supplier} shall indemnify {customer} only against third-party claims that anything supplied under {agreement}
      infringes intellectual property rights.
    comment: Claims between the parties are covered by the ordinary remedies for breach.

  - id: CT-320
    subject: Insurance
    topic: insurance
    side: customer
    clause: insurance
    about: *insurance
    title: Insurance of only {insurance_sum}
    preferred:
      text: cover of 1,000,000 or more
      when:
        insurance_sum: {at_least: 1000000, currency: *major}
        words: {includes: "maintain*, carry, obtain, procure, insure, hold"}
        party: {includes: them}
    fallback:
      text: cover of 500,000
      when: {insurance_sum: {at_least: 500000, currency: *major}, party: {includes: them}}
    walk_away: {text: no insurance for work on our premises or data}
    reason: A claim is worth only what the supplier can pay.
    wording: >
      {supplier} shall maintain liability insurance with a reputable insurer, with cover of at least USD 1,000,000 for
      each claim.
    comment: This is the cover that we ask of all suppliers.

  # Quality, information and ownership

  - id: CT-401
    subject: Warranty period
    topic: warranty
    side: customer
    clause: warranty_duration
    about: *warranty
    check_if: provided as is, supplied as is, sold as is
    title: Warranty of only {warranty_days}
    preferred:
      text: a warranty of 90 days or more
      when:
        - warranty_days: {at_least: 90}
        - words: {includes: "warrants ... throughout the term, warrants ... during the term"}
    fallback:
      text: 60 days
      when: {warranty_days: {at_least: 60}}
    walk_away:
      text: less than two weeks, or supply "as is"
      when: {warranty_days: {at_most: 13}}
    reason: Defects show only in use, and implied warranties are usually excluded.
    wording: &warrants >
      {supplier} warrants that everything it supplies will conform to its specification and be free from material defects
      for ninety (90) days after delivery.
    comment: We need long enough for defects to show in use.

  - id: CT-402
    subject: Warranty period
    topic: warranty
    side: supplier
    severity: low
    clause: warranty_duration
    about: *warranty
    required: no
    title: Warranty of {warranty_days}
    preferred:
      text: a warranty of a year at most
      when: {warranty_days: {at_most: 365}}
    fallback:
      text: two years
      when: {warranty_days: {at_most: 730}}
    walk_away:
      text: more than five years
      when: {warranty_days: {at_least: 1826}}
    reason: A long warranty is maintenance that nobody pays for.
    wording: *warrants
    comment: Longer cover is available as a support service.

  - id: CT-403
    subject: Implied warranties
    topic: implied_terms
    side: supplier
    about: implied ... warrant*, warrant* ... implied, merchantability, satisfactory quality
    title: Implied warranties are not excluded
    preferred:
      text: implied warranties excluded
      when:
        words: {includes: "disclaim*, excluded, excludes, in lieu of, not ... warrant* ... implied, not ... implied warrant*"}
    fallback: {text: "all excluded but title"}
    walk_away: {text: a warranty of fitness for purposes that we were not told}
    reason: Implied terms promise fitness for uses that we know nothing about. US law wants this clause conspicuous.
    wording: >
      ALL IMPLIED WARRANTIES, INCLUDING THOSE OF MERCHANTABILITY AND FITNESS FOR A PARTICULAR PURPOSE, ARE EXCLUDED SO
      FAR AS THE LAW ALLOWS.
    comment: The express warranties set out what is promised.

  - id: CT-405
    subject: Time to test and reject
    topic: acceptance
    side: customer
    severity: low
    clause: acceptance
    about: *acceptance
    required: no
    title: Only {acceptance_days} to reject
    preferred:
      text: 14 days or more
      when: {acceptance_days: {at_least: 14}}
    fallback:
      text: seven days
      when: {acceptance_days: {at_least: 7}}
    walk_away:
      text: acceptance on delivery, or within two days
      when: {acceptance_days: {at_most: 2}}
    reason: Acceptance usually ends the right to reject, and starts the payment period.
    wording: >
      {customer} may reject anything that does not meet its specification within fourteen (14) days after delivery.
    comment: We need time to test what is delivered.

  - id: CT-410
    subject: Confidentiality
    topic: confidentiality
    clause: confidentiality
    about: &secret >
      keep ... confidential, keep ... confidential information ... secret, hold ... in confidence, in strict confidence,
      not ... disclose ... confidential information, protect ... confidential information, treat ... as confidential,
      maintain the confidentiality
    title: They are not bound to confidentiality
    preferred:
      text: a duty of confidentiality that binds them
      when: {words: {includes: *secret}, party: {includes: them}}
    fallback: {text: a separate NDA that covers the whole term}
    walk_away: {text: freedom to use or publish our information}
    reason: Prices, plans and data change hands under any contract.
    wording: >
      Each party shall keep the other party's {confidential_information} confidential, and shall use it only to perform
      {agreement}.
    comment: Confidentiality should protect both parties.

  - id: CT-420
    subject: Data protection
    topic: data_protection
    side: customer
    clause: data_protection
    about: process ... personal data, technical and organi*
    title: No duty to keep personal data secure
    preferred:
      text: security measures for personal data
      when:
        words: {includes: "technical and organi*, security measures, safeguards, appropriate measures"}
        party: {includes: them}
    fallback: {text: a separate data processing agreement}
    walk_away: {text: use of our personal data for the supplier's own purposes}
    reason: We stay answerable for personal data that a supplier handles (GDPR, Article 28). Dismiss this if there is none.
    wording: >
      {supplier} shall process personal data only on {customer}'s documented instructions, and shall protect it with
      appropriate technical and organisational measures.
    comment: Data protection law requires these terms wherever personal data is handled.

  - id: CT-421
    subject: Notice of a data breach
    topic: data_breach
    side: customer
    about: *breach
    title: A data breach is reported in {breach_notice_hours}
    preferred:
      text: notice within 48 hours
      when: {breach_notice_hours: {at_most: 48}}
    fallback:
      text: 72 hours
      when: {breach_notice_hours: {at_most: 72}}
    walk_away:
      text: more than ten days
      when: {breach_notice_hours: {at_least: 241}}
    reason: We may have only 72 hours to tell a regulator, and need the facts first.
    wording: >
      {supplier} shall notify {customer} of any personal data breach within forty-eight (48) hours after becoming aware
      of it.
    comment: We need prompt notice to meet our own reporting duties.

  - id: CT-430
    subject: Right to audit
    topic: audit
    side: customer
    severity: low
    clause: audit_rights
    about: *audit
    title: We have no right to audit
    preferred:
      text: a right to audit charges and compliance
      when:
        - {words: {includes: "may ... audit, right to audit, entitled to audit"}, party: {includes: us}}
        - {words: {includes: "allow ... to audit, permit ... to audit"}, party: {includes: them}}
    fallback: {text: a yearly report from an independent auditor}
    walk_away: {text: no way to verify charges that depend on use or cost}
    reason: Otherwise we must take the supplier's word for what it charges and how it keeps our data.
    wording: >
      {customer} may audit {supplier}'s records relating to {agreement} once a year, on thirty (30) days' written notice.
    comment: We have added a limited right of audit.

  - id: CT-431
    subject: Notice of an audit
    topic: audit
    side: supplier
    severity: low
    clause: audit_rights
    about: *audit
    required: no
    title: An audit on {audit_notice_days} of notice
    preferred:
      text: 30 days' notice or more
      when: {audit_notice_days: {at_least: 30}}
    fallback:
      text: ten days
      when: {audit_notice_days: {at_least: 10}}
    walk_away: {text: "audits without notice, or by a competitor"}
    reason: An audit takes staff from their work, and other customers' data must be kept out of it.
    wording: >
      {customer} may audit {supplier}'s records relating to {agreement} once a year, on thirty (30) days' written notice.
    comment: Notice lets us have the right people and records ready.

  - id: CT-440
    subject: Ownership of deliverables
    topic: intellectual_property
    side: customer
    clause: ip_ownership_assignment
    about: own ... deliverables, own ... work product, assigns ... deliverables, assigns ... work product, retain* ... deliverables
    title: We do not own what we pay for
    preferred:
      text: ownership of what is made for us
      when:
        - {words: {includes: "assigns ... deliverables, assigns ... work product"}, party: {includes: them, excludes: us}}
        - {words: {includes: "own ... deliverables, own ... work product"}, party: {includes: us, excludes: them}}
    fallback: {text: "a perpetual, irrevocable licence that can be passed on"}
    walk_away: {text: rights that end with the contract}
    reason: Paying for work does not transfer the copyright in it. Dismiss this if nothing is made to order.
    wording: >
      {supplier} hereby assigns to {customer} all intellectual property rights in the deliverables created for
      {customer} under {agreement}.
    comment: We expect to own what is created specifically for us.

  - id: CT-441
    subject: Our existing intellectual property
    topic: intellectual_property
    side: supplier
    severity: high
    about: &retains >
      retain* ... intellectual property, retain* ... right title, retain* ... ownership, retain* ... pre existing,
      retain* ... background, assigns ... pre existing, assigns ... background, remain the ... property of,
      keep* the intellectual property rights, keep* its intellectual property rights
    title: Our existing rights are not reserved
    preferred:
      text: to keep what we already own
      when:
        words:
          includes: retain*, remain the ... property of, keep* ... intellectual property rights
          excludes: assigns ... including ... pre existing, assigns ... including ... background
        party: {includes: us}
    fallback: {text: a licence to what is built into the deliverables}
    walk_away: {text: an assignment of our tools or platform}
    reason: A broad assignment can take the tools with which we serve every other customer.
    wording: >
      {supplier} retains all intellectual property rights in its pre-existing materials, tools and know-how.
    comment: This confirms that what we bring to the work remains ours.

  # Freedom to do business

  - id: CT-501
    subject: Exclusivity
    topic: restrictions
    severity: high
    clause: exclusivity
    required: no
    title: We are bound to exclusivity
    preferred:
      text: no exclusivity that binds us
      when: {exclusivity_binds: {excludes: us}}
    fallback: {text: "exclusivity for a named product and territory, for a year, tied to performance"}
    walk_away: {text: exclusivity that binds our affiliates or outlasts the contract}
    reason: It removes our alternatives, and can raise questions of competition law.
    wording: >
      {agreement} is non-exclusive, and each party is free to deal with others.
    comment: We work on a non-exclusive basis.

  - id: CT-502
    subject: Non-compete
    topic: restrictions
    severity: high
    clause: non_compete
    about: not ... compete with, not ... competing product*, not ... competing business, not ... that competes
    required: no
    title: We may not compete
    preferred:
      text: no restriction on our business
      when: {party: {excludes: us}}
    fallback: {text: "a restriction to named competitors, during the term"}
    walk_away: {text: a restriction that outlasts the contract}
    reason: It binds parts of the business that will never see this contract.
    wording: >
      {us} remains free to carry on any business.
    comment: The confidentiality terms already protect your information.

  - id: CT-503
    subject: No hiring of staff
    topic: restrictions
    severity: low
    clause: no_solicit_of_employees
    about: *solicit
    required: no
    title: No hiring of staff for {non_solicit_months}
    preferred:
      text: a year at most
      when: {non_solicit_months: {at_most: 12}}
    fallback:
      text: 18 months
      when: {non_solicit_months: {at_most: 18}}
    walk_away:
      text: more than three years
      when: {non_solicit_months: {at_least: 37}}
    reason: Recruiters cannot track a long restriction, and courts may not enforce it.
    wording: >
      For twelve (12) months after {agreement} ends, neither party shall solicit for employment any employee of the other
      who worked on it, other than by general advertisement.
    comment: A year is the customary period.

  - id: CT-510
    subject: Assignment by them
    topic: assignment
    clause: anti_assignment
    check_if: assign* ... merger, assign* ... substantially all, assign* ... to an affiliate, assign* ... to its affiliate*
    title: "{them} may assign without our consent"
    preferred:
      text: no assignment without our consent
      when: {may_assign_freely: {excludes: them}}
    fallback: {text: "assignment to an affiliate or a buyer of the business, on notice"}
    walk_away: {text: free assignment to our competitors}
    reason: We chose this party, and should have a say in who takes its place.
    wording: Neither party may assign {agreement} without the prior written consent of the other party.
    comment: Assignment should need the other party's consent.

  - id: CT-511
    subject: Change of control
    topic: control
    side: supplier
    clause: change_of_control
    about: change of control, change in control
    required: no
    title: A change of control affects the contract
    preferred:
      text: no consent or termination on a change of control
      when: {clause: {is: absent}}
    fallback: {text: termination only if the buyer is the customer's direct competitor}
    walk_away: {text: a veto over a sale of our business}
    reason: It gives the customer a hold over any investment or sale, and lowers the price.
    wording: >
      {agreement} continues whoever owns either party.
    comment: Our obligations are the same whoever our shareholders are.

  - id: CT-520
    subject: Subcontracting
    topic: subcontracting
    side: customer
    severity: low
    clause: subcontracting
    about: subcontract*, sub contract*
    title: Work may be subcontracted freely
    preferred:
      text: our consent to subcontractors, or the supplier's responsibility for them
      when:
        words:
          includes: >
            not ... subcontract* ... consent, not ... subcontract* ... approval, responsible for ... subcontractor*,
            liable for ... subcontractor*, subcontract* ... remain* responsible, subcontract* ... remain* liable
    fallback: {text: notice and a right to object}
    walk_away: {text: no responsibility for subcontractors}
    reason: Our checks on the supplier mean little if another does the work.
    wording: >
      {supplier} shall not subcontract its obligations without {customer}'s prior written consent, and remains
      responsible for its subcontractors.
    comment: We need to know who does the work.

  - id: CT-530
    subject: Changes by one party
    topic: variation
    severity: high
    about: &varies >
      may amend this, may modify this, may change this, may update this, may vary this, may amend these terms,
      may modify these terms, may change these terms, may update these terms, may change the terms, may amend the terms,
      right to amend, right to modify this, right to modify these, right to change the terms, right to change these
    required: no
    check_if: may modify ... policy, may update ... policy, may change ... policy, may modify ... policies, may update ... policies
    title: "{them} may change the terms alone"
    preferred:
      text: changes only by agreement in writing
      when:
        - words: {excludes: *varies}
        - party: {excludes: them}
        - words: {includes: "amend* ... signed by both, modif* ... signed by both, amend* ... signed by each"}
    fallback: {text: "changes on notice, with a right to leave without charge"}
    walk_away: {text: changes to price or liability by posting them online}
    reason: Every other protection is worth nothing if the other side can rewrite it.
    wording: >
      The parties may amend {agreement} only in writing signed by both of them.
    comment: Changes should be agreed by both parties.

  # Law and boilerplate

  - id: CT-601
    subject: Governing law
    topic: law
    clause: governing_law
    title: Governed by the law of {governing_law}
    preferred:
      text: the law of New York, Delaware or England
      when: {governing_law: {is: [New York, Delaware, England, England and Wales]}}
    fallback:
      text: another established commercial law
      when:
        governing_law:
          is: [California, Illinois, Massachusetts, Texas, Ontario, Ireland, Singapore, Hong Kong, Switzerland, Germany]
    walk_away: {text: a law on which we cannot get advice}
    reason: This playbook's positions assume a law that we know.
    wording: >
      {agreement} shall be governed by the laws of the State of New York.
    comment: We propose a widely used commercial law.

  - id: CT-602
    subject: Forum for disputes
    topic: law
    severity: low
    clause: disputes
    about: courts of, court of its choice, court of its choosing, settled by arbitration, resolved by ... arbitration
    title: One party chooses the forum
    preferred:
      text: named courts, or arbitration
      when:
        words: {excludes: "of its choice, of its choosing, sole option ... court*, sole election ... court*"}
        dispute_method: {is: [courts, arbitration]}
    fallback: {text: the defendant's home courts}
    walk_away: {text: a forum that only they may choose}
    reason: Without one, a dispute begins with a dispute about where to have it.
    wording: >
      The parties submit to the exclusive jurisdiction of the courts of the place whose law governs {agreement}.
    comment: We have named a forum, for certainty.

  - id: CT-610
    subject: Force majeure
    topic: force_majeure
    severity: low
    clause: force_majeure
    about: beyond ... reasonable control, force majeure event
    title: No relief for events beyond our control
    preferred:
      text: relief for us from events beyond our control
      when:
        words: {includes: "not ... liable, not ... responsible, excused, not ... in breach, not ... default, suspended"}
        party: {includes: us}
    fallback: {text: relief for listed events only}
    walk_away: {text: "relief for them alone, without end"}
    reason: The common law gives almost no relief unless the contract does.
    wording: >
      Neither party shall be liable for a delay or failure in performance, other than in payment, that is caused by
      events beyond its reasonable control.
    comment: Relief for events beyond a party's control should apply to both.

  - id: CT-620
    subject: Entire agreement
    topic: entire_agreement
    side: supplier
    severity: low
    clause: entire_agreement
    about: &entire entire agreement, whole agreement, entire understanding, complete agreement, only agreement
    title: Earlier statements may still bind us
    preferred:
      text: an entire agreement clause
      when: {words: {includes: *entire}}
    fallback: {text: "the clause, with our proposal attached"}
    walk_away: {text: the customer's purchase terms prevail}
    reason: It keeps sales talk and the small print of purchase orders out of the contract.
    wording: >
      {agreement} is the entire agreement between the parties on its subject matter, and supersedes all earlier
      statements and understandings.
    comment: We have added the customary entire agreement clause.
