# A starting point for confidentiality agreements. Set the figures and the governing law to your firm's own.
# "wording" and "comment" go to the other side. "fallback", "walk_away" and "reason" never do.
title: NDA

sides:
  discloser:
    called: disclosing party, discloser, disclosor, provider, owner
    does: will furnish, may furnish, will disclose, wishes to disclose, will make available, may seek injunct*
  recipient:
    called: receiving party, recipient, receiver
    does: >
      not disclose, shall keep, will keep, agrees to keep, agree to keep, shall hold, agrees to hold, shall return,
      will return, shall promptly return, will promptly, not use
  # Each party both gives and receives, so it gets those rules of either side that it can live with in the other role.
  mutual:
    shared_if: >
      mutual non disclosure, mutual nondisclosure, mutual confidential*, mutual nda, each party may disclose,
      either party may disclose, disclose* to each other, disclosed by one party, disclosed by either party,
      each party ... the other party confidential information, each party ... confidential information of the other,
      party receiving, party disclosing, each a disclosing party, each party ... receiving party

topics:
  secrecy: confidentiality, free to disclose
  duration: obligations ... expire*, obligations ... terminate*, obligations ... cease*
  use: may use, free to use
  return: retain, return, destroy
  compelled: required by law, subpoena, court order
  law: governed by, governing law

terms:
  confidentiality_months:
    label: Confidential for
    kind: months
    about: &lasts >
      obligation* ... year*, obligation* ... month*, year* ... obligation*, surviv* ... year*, confiden* ... period of,
      period of ... confiden*, confiden* ... year* after, confiden* ... year* from, obligation* ... indefinitely,
      obligation* ... perpetu*
    cues:
      - obligation*, confiden*, surviv*
      - surviv*, continue*, remain*, expire*, terminate*, last*, period, cease*, apply, binding
    unless: solicit*, hire, compete*, acquire, securities, standstill, employment
  return_days:
    label: Time to return or destroy
    kind: days
    clause: return_or_destruction
    about: &return return ... destroy, destroy ... return, return ... confidential information, return ... copies, deliver ... all copies
    cues: ["return*, destroy*, delete, deliver", "within, later than"]
    unless: retain*, certif*
  marking_days:
    label: Time to confirm oral disclosures
    kind: days
    about: &oral >
      oral* ... writ* ... days, oral* ... days ... writ*, verbal* ... writ* ... days, summar* ... writ* ... days,
      reduced to writing ... days, confirm* ... writ* ... days ... disclosure
    cues: writ*, summar*, confirm*
  non_solicit_months:
    label: No hiring of staff for
    kind: months
    clause: no_solicit_of_employees
    about: &solicit not ... solicit ... employ*, not ... hire ... employee*, not ... solicit ... staff, not ... solicit ... personnel
    cues: solicit*, hire, employ*, entice
  standstill_months:
    label: Standstill
    kind: months
    about: &standstill not ... acquire ... securities, not ... acquire ... shares, standstill period
    cues: not ... acquire, standstill, period
  leak_notice_hours:
    label: Notice of a leak
    kind: hours
    about: &leak notif* ... unauthori*, unauthori* ... notif*, inform ... unauthori*, notice ... unauthori*
    cues: notif*, inform, notice

rules:
  - id: ND-101
    subject: How long secrecy lasts
    topic: duration
    side: discloser
    severity: high
    clause: expiration_date
    about: *lasts
    title: Confidential for only {confidentiality_months}
    preferred:
      text: five years or more
      when:
        - confidentiality_months: {at_least: 60}
        - words: {includes: "indefinitely, perpetu*", excludes: "year*, month*"}
    fallback:
      text: three years
      when: {confidentiality_months: {at_least: 36}}
    walk_away:
      text: less than a year
      when: {confidentiality_months: {at_most: 11}}
    reason: When the period ends, the recipient may use and publish everything.
    wording: The obligations of confidentiality in {agreement} shall continue for five (5) years after each disclosure.
    comment: The information will stay sensitive for longer than the period proposed.

  - id: ND-102
    subject: How long secrecy lasts
    topic: duration
    side: recipient
    clause: expiration_date
    about: *lasts
    title: Bound for {confidentiality_months}
    preferred:
      text: three years or less
      when: {confidentiality_months: {at_most: 36}}
    fallback:
      text: five years
      when: {confidentiality_months: {at_most: 60}}
    walk_away:
      text: more than ten years, trade secrets aside
      when: {confidentiality_months: {at_least: 121}}
    reason: Nobody can track for ever what was received under which agreement.
    wording: &three The obligations of confidentiality in {agreement} shall continue for three (3) years after each disclosure.
    comment: We would like a period that matches the useful life of the information.

  - id: ND-103
    subject: How long secrecy lasts
    topic: duration
    side: mutual
    clause: expiration_date
    about: *lasts
    title: Confidential for {confidentiality_months}
    preferred:
      text: three to five years
      when: {confidentiality_months: {at_least: 36, at_most: 60}}
    fallback:
      text: two to seven years
      when: {confidentiality_months: {at_least: 24, at_most: 84}}
    walk_away:
      text: less than a year
      when: {confidentiality_months: {at_most: 11}}
    reason: The period both protects us and binds us.
    wording: *three
    comment: We propose a period that suits both parties.

  - id: ND-110
    subject: Duty of secrecy
    topic: secrecy
    side: [discloser, mutual]
    severity: high
    clause: confidentiality
    about: &secret >
      keep ... confidential, kept ... confidential, hold ... in confidence, in strict* confidence, strictest confidence,
      not ... disclose, treat ... as confidential, maintain the confidentiality, protect ... confidential information
    check_if: free to disclose, inadvertently disclos*
    title: They are not bound to secrecy
    preferred:
      text: a duty not to disclose that binds them
      when: {words: {includes: *secret}, party: {includes: them}}
    fallback: {text: "the care that they give their own secrets, and at least reasonable care"}
    walk_away: {text: only an undertaking to try}
    reason: This is what the agreement is for.
    wording: >
      {recipient} shall keep the {confidential_information} confidential, and shall disclose it only as {agreement} allows.
    comment: We have stated the basic duty expressly.

  - id: ND-111
    subject: Use for the purpose only
    topic: use
    side: [discloser, mutual]
    severity: high
    clause: permitted_use
    about: &purpose >
      use* ... solely, use* ... only for, use* ... only to, use* ... only in connection, only use, use* ... exclusively for,
      not ... use* ... except, not ... use* ... other than, not ... use* ... other purpose
    check_if: free to use, may use ... residual*
    title: Use is not limited to the purpose
    preferred:
      text: use only for the stated purpose
      when: {words: {includes: *purpose, excludes: may use ... for any purpose}}
    fallback: {text: "a wider purpose, if it is stated"}
    walk_away: {text: use for any purpose}
    reason: A promise not to tell others does not stop the recipient from using it against us.
    wording: >
      {recipient} shall use the {confidential_information} only for the purpose for which it was disclosed.
    comment: The information is shared for this purpose alone.

  - id: ND-112
    subject: Who may be told
    topic: recipients
    side: [discloser, mutual]
    clause: permitted_recipients
    about: &need need to know, needs to know, need to have access, need for access, who need, require access
    title: It may be passed to people who don't need it
    preferred:
      text: disclosure only to those who need to know
      when: {words: {includes: *need}}
    fallback: {text: "affiliates and advisers too, if the recipient answers for them"}
    walk_away: {text: disclosure to anyone the recipient chooses}
    reason: Each further reader is a further risk, and we have no contract with them.
    wording: >
      {recipient} may disclose the {confidential_information} only to its employees and advisers who need to know it and
      are bound by equivalent duties, and is responsible for their compliance.
    comment: We have limited onward disclosure to those who need the information.

  - id: ND-120
    subject: Time to confirm oral disclosures
    topic: marking
    side: [discloser, mutual]
    about: *oral
    required: no
    title: Oral disclosures must be confirmed in {marking_days}
    preferred:
      text: 30 days or more, if confirmation is needed at all
      when: {marking_days: {at_least: 30}}
    fallback:
      text: 15 days
      when: {marking_days: {at_least: 15}}
    walk_away:
      text: less than five days
      when: {marking_days: {at_most: 4}}
    reason: What is said in a meeting loses all protection if nobody writes it up in time.
    wording: Information disclosed orally is protected if it is confirmed in writing within thirty (30) days.
    comment: We need a workable period to confirm what was said.

  - id: ND-130
    subject: Standard exceptions
    topic: exceptions
    side: [recipient, mutual]
    severity: high
    clause: confidentiality_exceptions
    about: public domain, publicly available, available to the public, independently developed, publicly known
    title: A standard exception is missing
    preferred:
      text: exceptions for what is public, already known, received from others or developed independently
      when:
        words:
          includes:
            - independent*
            - public*, generally known, generally available
            - already, prior to, before, previously, possession, at the time of disclosure
            - third party, third parties, source other than, another source, from a source, from a person
    fallback: {text: "the exceptions, on written proof"}
    walk_away: {text: no exception for public information}
    reason: Without them we can be in breach for using what we already had or what everyone knows.
    wording: >
      {confidential_information} does not include information that is publicly available, was already known to
      {recipient}, is lawfully received from a third party, or is independently developed.
    comment: We have completed the customary exceptions.

  - id: ND-131
    subject: Disclosure required by law
    topic: compelled
    side: [recipient, mutual]
    clause: compelled_disclosure
    about: &compelled >
      required by law, required by applicable law, legally compelled, legally required, subpoena, court order,
      order of a court, required ... by ... law, legal process
    title: No leave to obey the law
    preferred:
      text: leave to disclose what the law requires
      when: {words: {includes: *compelled, excludes: "even if required, even where required, even when required"}}
    fallback: {text: "the same, after notice where that is lawful"}
    walk_away: {text: their consent before we obey a court}
    reason: Otherwise we must choose between breach and contempt of court.
    wording: &notice >
      {recipient} may disclose {confidential_information} to the extent required by law, after giving {discloser} prompt
      notice where that is lawful.
    comment: We must be able to comply with legal requirements.

  - id: ND-132
    subject: Warning of a compelled disclosure
    topic: compelled
    side: [discloser, mutual]
    clause: compelled_disclosure
    about: *compelled
    required: no
    title: No warning before a compelled disclosure
    preferred:
      text: notice before a disclosure that the law requires
      when: {words: {includes: "notice, notif*, inform, informs, advise*, opportunity to seek", excludes: "without notice, without notifying"}}
    fallback: {text: notice as soon as the law allows}
    walk_away: {text: disclosure on any informal request}
    reason: Notice is our only chance to object or to seek a protective order.
    wording: *notice
    comment: We ask to be told, so that we can seek protection.

  - id: ND-140
    subject: Return or destruction
    topic: return
    side: [discloser, mutual]
    clause: return_or_destruction
    about: *return
    title: "{return_days} to return or destroy"
    preferred:
      text: return or destruction promptly, or within 30 days
      when:
        - return_days: {at_most: 30}
        - words:
            includes: ["return, returned, destroy, destroyed", "prompt*, immediate*, forthwith"]
            excludes: days, months
    fallback:
      text: 60 days
      when: {return_days: {at_most: 60}}
    walk_away:
      text: more than six months, or no duty at all
      when: {return_days: {at_least: 181}}
    reason: What the recipient no longer holds cannot leak.
    wording: &returns >
      {recipient} shall return or destroy all {confidential_information} within thirty (30) days after a written request.
    comment: We have set a time for returning the information.

  - id: ND-141
    subject: Time to return or destroy
    topic: return
    side: [recipient, mutual]
    severity: low
    about: return ... within ... days, within ... days ... return, destroy ... within ... days, within ... days ... destroy
    required: no
    title: Only {return_days} to return or destroy
    preferred:
      text: ten days or more
      when: {return_days: {at_least: 10}}
    fallback:
      text: five days
      when: {return_days: {at_least: 5}}
    walk_away: {text: erasure of back-ups and of records that the law makes us keep}
    reason: Finding every copy in mail and shared drives takes time.
    wording: *returns
    comment: We need enough time to find every copy.

  - id: ND-150
    subject: Notice of a leak
    topic: leak
    side: [discloser, mutual]
    severity: low
    about: *leak
    title: A leak is reported in {leak_notice_hours}
    preferred:
      text: notice at once, or within 72 hours
      when:
        - leak_notice_hours: {at_most: 72}
        - words: {includes: "prompt* notif*, immediate* notif*, notif* ... prompt*, notif* ... immediate*, promptly notify, immediately notify, promptly inform", excludes: "days, hours"}
    fallback:
      text: a week
      when: {leak_notice_hours: {at_most: 168}}
    walk_away: {text: a refusal to report leaks}
    reason: The harm can be contained only in the first days.
    wording: >
      {recipient} shall notify {discloser} within seventy-two (72) hours after becoming aware of any unauthorised use or
      disclosure.
    comment: Early notice lets both parties limit the harm.

  - id: ND-160
    subject: Residual knowledge
    topic: residuals
    side: [discloser, mutual]
    severity: high
    clause: residuals
    about: residuals, unaided memor*, residual knowledge, residual information
    required: no
    title: They may use whatever they remember
    preferred:
      text: no residuals clause
      when: {clause: {is: absent}}
    fallback: {text: "general skills only, without trade secrets or personal data"}
    walk_away: {text: free use of anything remembered}
    reason: It is a licence to whatever can be remembered, and misuse becomes impossible to prove.
    wording: >
      {agreement} applies to {confidential_information} in every form.
    comment: The protection should not depend on the form in which information is kept.

  - id: ND-161
    subject: No licence
    topic: licence
    side: [discloser, mutual]
    severity: low
    clause: no_licence
    about: &ours not ... licen*, remain* the ... property, remain* ... property of, retains all right*
    title: Our ownership is not reserved
    preferred:
      text: ownership kept, and no licence granted
      when: {words: {includes: *ours, excludes: hereby grants ... licen*}}
    fallback: {text: a licence to evaluate only}
    walk_away: {text: a licence or assignment of what we disclose}
    reason: It shuts out any claim to an implied licence.
    wording: >
      The {confidential_information} remains the property of {discloser}, and no licence is granted under {agreement}.
    comment: This confirms that disclosure transfers no rights.

  - id: ND-162
    subject: Injunctions
    topic: remedies
    side: [discloser, mutual]
    severity: low
    clause: injunctive_relief
    about: &injunction injunct*, equitable relief, specific performance, equitable remed*
    title: No right to seek an injunction
    preferred:
      text: a right to seek an injunction
      when: {words: {includes: *injunction}}
    fallback: {text: "the right, without an admission of irreparable harm"}
    walk_away: {text: damages as the only remedy}
    reason: Money cannot make a secret secret again.
    wording: >
      Damages may be an inadequate remedy for a breach of {agreement}, and {discloser} may seek injunctive relief in
      addition to any other remedy.
    comment: We have added the customary reference to injunctions.

  - id: ND-170
    subject: No hiring of staff
    topic: restrictions
    side: [recipient, mutual]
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
    reason: Talks that lead nowhere should not restrict our hiring for years.
    wording: >
      For twelve (12) months from the date of {agreement}, {recipient} shall not solicit for employment any employee of
      {discloser} whom it met in these discussions, other than by general advertisement.
    comment: A year is the customary period.

  - id: ND-171
    subject: Non-compete
    topic: restrictions
    side: [recipient, mutual]
    severity: high
    clause: non_compete
    about: not ... compete with, not ... competing business, not ... circumvent*
    required: no
    title: We may not compete
    preferred:
      text: no restriction on our business
      when: {party: {excludes: us}}
    fallback: {text: no use of the information to compete}
    walk_away: {text: any restriction that does not depend on using the information}
    reason: An NDA should restrict the use of information and nothing else.
    wording: >
      {recipient} remains free to carry on any business, provided that it complies with {agreement}.
    comment: The limits on use already protect your information.

  - id: ND-172
    subject: Standstill
    topic: standstill
    side: [recipient, mutual]
    about: *standstill
    required: no
    title: Standstill of {standstill_months}
    preferred:
      text: a year at most
      when: {standstill_months: {at_most: 12}}
    fallback:
      text: 18 months
      when: {standstill_months: {at_most: 18}}
    walk_away:
      text: more than three years
      when: {standstill_months: {at_least: 37}}
    reason: It keeps us from bidding while others are free to.
    wording: >
      For twelve (12) months from the date of {agreement}, {recipient} shall not acquire securities of {discloser}
      without its consent.
    comment: We have shortened the standstill to the customary period.

  - id: ND-180
    subject: Indemnity
    topic: indemnity
    side: [recipient, mutual]
    clause: indemnity
    about: indemnify, indemnifies
    required: no
    title: We give an indemnity
    preferred:
      text: no indemnity from us
      when: {indemnifies: {excludes: us}}
    fallback: {text: an indemnity for direct loss that a court has awarded}
    walk_away: {text: an indemnity for alleged breaches}
    reason: It sidesteps the rules on remoteness and mitigation, and adds their legal costs.
    wording: Each party has the remedies that the law gives for a breach of {agreement}.
    comment: The ordinary remedies for breach are enough in an NDA.

  - id: ND-181
    subject: Cap on their liability
    topic: liability
    side: discloser
    severity: high
    about: liability ... not exceed, liability ... limited to, not ... liability ... exceed
    required: no
    title: Their liability for a leak is capped
    preferred:
      text: no cap on the recipient's liability
      when: {liability_capped_for: {excludes: them}}
    fallback: {text: a cap that matches the value of the information}
    walk_away: {text: a nominal cap}
    reason: A cap is the price at which they may break their word.
    wording: Each party has the remedies that the law gives for a breach of {agreement}.
    comment: A limit on liability is not usual in an NDA.

  - id: ND-190
    subject: Governing law
    topic: law
    severity: low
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
    walk_away: {text: a law under which an injunction cannot be had}
    reason: This playbook's positions assume a law that we know.
    wording: >
      {agreement} shall be governed by the laws of the State of New York.
    comment: We propose a widely used commercial law.
