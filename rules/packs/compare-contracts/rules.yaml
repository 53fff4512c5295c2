# Tried in order. A change takes the highest rank among the rules that apply, and the title of the first with that rank.
- id: RL-100
  topic: untracked
  when: untracked
  rank: high
  title: Not tracked
  reason: This was changed with Track Changes off.

# Not wording.
- {id: RL-110, topic: hidden_text, when: hiding, rank: high, title: Words hidden or struck through, reason: The words are the same but a reader may not take them as standing.}
- {id: RL-111, topic: link, when: target, rank: high, title: Link or field changed, reason: The words are the same but they point elsewhere.}
- {id: RL-112, topic: table, when: column, rank: medium, title: Entry in another column, reason: The words are the same but they stand under another heading.}
- {id: RL-113, topic: formatting, when: format, rank: low, title: Formatting, reason: The words are the same.}
- {id: RL-114, topic: numbering, when: renumber, rank: low, title: Renumbered, reason: Only a number that follows from the order of the text changed.}
- {id: RL-116, topic: numbering, when: stray_number, rank: medium, title: Number changed by itself, reason: The order of the clauses does not explain it. Check that it is only a number.}
- {id: RL-115, topic: move, when: move, rank: medium, title: Moved, reason: A passage can mean something else in its new place.}

# Where one of these applies, no later rule is tried.
- {id: RL-120, topic: comment, when: comment, last: true, rank: low, title: Comment, reason: A comment is no part of the contract.}
- {id: RL-121, topic: picture, when: object, rank: high, title: Picture or object changed, reason: Its content cannot be compared. Look at both versions.}
- {id: RL-122, topic: punctuation, when: punctuation, last: true, rank: low, title: Punctuation or spacing, reason: The letters and figures are the same.}
- {id: RL-123, topic: letter_case, when: case, last: true, rank: low, title: Capital letters, reason: The words are the same and no defined term is affected.}
- {id: RL-124, topic: spelling, when: spelling, last: true, rank: low, title: Spelling, reason: A slip of the pen was made or mended.}
- {id: RL-126, topic: spelling, when: slip, last: true, rank: medium, title: One letter or mark, reason: It may be a slip of the pen. Check that the sense is the same.}
- {id: RL-125, topic: header_or_footer, when: margin, last: true, rank: medium, title: Header or footer changed, reason: It may name the version or the status of the draft.}

- id: RL-200
  topic: clause_added
  when: clause_added
  rank: high
  title: Clause added
  reason: The earlier version does not have this wording.
- id: RL-201
  topic: clause_dropped
  when: clause_dropped
  rank: high
  title: Clause dropped
  reason: The new version does not have this wording.
- id: RL-202
  topic: table
  when: row
  rank: high
  title: Table row added or dropped
  reason: Only one version has these entries.
- id: RL-210
  topic: date
  rank: high
  title: Date changed
  reason: A date fixes when a right or duty begins or ends.
  pattern: >-
    \b\d{4}-\d\d-\d\d\b | \b\d\d?[./-]\d\d?[./-]\d\d(?:\d\d)?\b | (?:\d{4}\s*年\s*)?\d\d?\s*月(?:\s*\d\d?\s*日)? | \d{4}\s*年
    | (?:\b\d\d?(?:st|nd|rd|th|er|\.)?\s+(?:day\s+)?(?:of\s+)?)?
    \b(?:Jan(?:uary?)?|Feb(?:ruary?)?|Mar(?:ch)?|März|Apr(?:il)?|May(?=,?\s+\d)|(?<=\d\s)May|Mai|Jun[ei]?|Jul[yi]?|Aug(?:ust)?
    |Sep(?:t|tember)?|O[ck]t(?:ober)?|Nov(?:ember)?|De[cz](?:ember)?
    |janvier|février|mars|avril|mai|juin|juillet|août|septembre|octobre|novembre|décembre)\b\.?
    (?:\s+\d\d?(?:st|nd|rd|th)?\b)?(?:,?\s+\d{4})?
- id: RL-211
  topic: period
  rank: high
  title: Period changed
  reason: A period decides how long there is to pay, to object or to leave.
  beside: >-
    hour, hours, day, days, week, weeks, month, months, year, years, anniversary, stunden, tag, *tage, *tagen, woche,
    wochen, monat, monate, monaten, jahr, jahre, jahren, heures, jour, jours, semaine, semaines, mois, ans, días, meses,
    años, 小时, 天, 日, 周, 月, 年, 个工作
  words: >-
    hour, hours, day, days, week, weeks, month, months, year, years, business day, business days, working day,
    working days, calendar, daily, weekly, monthly, quarterly, annual, annually, yearly, annum, immediately, promptly,
    biannual*, biennial*, semiannual*, bimonthly, biweekly, monday, tuesday, wednesday, thursday, friday, saturday, sunday,
    perpetual, perpetuity, indefinitely, *tage, *tagen, woche, wochen, monat, monate, monaten, jahr, jahre, jahren,
    monatlich, jährlich, unverzüglich, jour, jours, ouvrés, ouvrables, semaines, mois, ans, días, meses, años,
    工作日, 自然日, 年, 月, 天, 小时, 立即, 永久
  pattern: (?:(?<=days\s)|(?<=weeks\s)|(?<=months\s))(?:of|from|after|following)\s(?:the\s)?\w+ # what it runs from
- id: RL-212
  topic: amount
  rank: high
  title: Amount changed
  reason: A sum, a rate or its currency is different.
  beside: &money >-
    $, €, £, ¥, %, usd, eur, gbp, chf, cny, rmb, jpy, cad, aud, dollar, dollars, euro, euros, pound, pounds, percent,
    per cent, prozent, 元, 圆, 人民币, 美元, 分之, 倍
  words: *money
  pattern: \bper\s\w+ | \b[A-Z]{1,3}\$ | \b[A-Z][\w.]+\s(?:[Dd]ollars|[Pp]ounds)
- id: RL-213
  topic: reference
  when: reference
  rank: high
  title: Cross-reference changed
  reason: It points to another clause, and renumbering does not explain that.
  pattern: \b(?:Schedule|Exhibit|Annexe?|Appendix|Attachment|Anlage|Article|Part)\s(?:[A-Z]|[IVX]{2,4})\b
- id: RL-214
  topic: amount
  when: figure
  rank: high
  title: Figure changed
  reason: A number in the wording is different.
- {id: RL-215, topic: amount, when: sign, rank: high, title: Sign or unit changed, reason: The digits may be the same but the figure is not.}
- {id: RL-216, topic: address, when: address, rank: high, title: E-mail or web address changed, reason: One character is enough to lead elsewhere.}
- id: RL-217
  topic: lookalike
  when: lookalike
  rank: high
  title: Look-alike characters
  reason: It holds letters of another alphabet, or a mark that turns their order. A search will miss it.
- id: RL-220
  topic: negation
  when: opposite
  rank: high
  title: Negation or exception changed
  reason: One such word can reverse a clause.
  words: >-
    not, no, non, never, neither, nor, none, nothing, cannot, *n't, without, except, unless, other than, excluding,
    excludes, exclude, excluded, notwithstanding, prohibited, nicht, kein*, nie, niemals, weder, ohne, außer,
    ausgenommen, ne, pas, aucun, aucune, jamais, sans, sauf, ni, sin, ningún, ninguna, salvo,
    不, 无, 未, 非, 没有, 勿, 禁止, 除外
- id: RL-221
  topic: obligation
  rank: high
  title: Duty or right changed
  reason: Words such as “shall” and “may” decide whether a party must act or is free to.
  words: >-
    shall, must, will, may, should, can, might, is entitled, are entitled, be entitled, the right to, obliged,
    obligated, required to, agrees to, undertakes, muss, müssen, soll, sollen, kann, können, darf, dürfen, verpflichtet,
    berechtigt, doit, doivent, devra, devront, peut, peuvent, pourra, pourront, debe, deberá, puede, podrá,
    应, 须, 可以, 可, 有权, 不得, 有义务
- id: RL-222
  topic: exclusivity
  rank: high
  title: Exclusivity changed
  reason: It decides whether others may have the same rights or business.
  words: >-
    exclusiv*, nonexclusiv*, non-exclusive, non-exclusively, sole, solely, only, compete, ausschließlich*, exklusiv*,
    allein*, exclusif, 独家, 独占, 排他, 唯一, 专有
- id: RL-230
  topic: party
  when: name
  rank: high
  title: Party changed
  reason: The right or duty may now lie with someone else.
  words: >-
    either party, each party, both parties, other party, neither party, mutual, mutually, affiliate, affiliates,
    supplier, customer, buyer, seller, purchaser, vendor, provider, client, contractor, licensor, licensee, landlord,
    tenant, lessor, lessee, employer, employee, lender, borrower, discloser, recipient, disclosing, receiving,
    controller, processor, distributor, auftraggeber*, auftragnehmer*, käufer*, verkäufer*, kunde, kunden, lieferant*,
    mieter*, vermieter*, lizenzgeber*, lizenznehmer*, fournisseur, prestataire, acheteur, vendeur,
    甲方, 乙方, 丙方, 双方, 任何一方, 买方, 卖方, 出租人, 承租人
- id: RL-231
  topic: definition
  when: definition
  rank: high
  title: Definition changed
  reason: It changes every clause that uses the term.
- id: RL-240
  topic: liability
  rank: high
  title: Risk or remedy changed
  reason: The words concern liability, indemnity, termination or ownership.
  words: >-
    liable, liability, liabilities, indemn*, hold harmless, unlimited, uncapped, consequential, indirect, gross,
    wilful, willful, terminat*, waive, waives, waiver, warrants, guarantee*, penalt*, liquidated, irrevocabl*,
    revocable, transferable, sublicens*, assigns, automatically, refundable, royalty, jointly, severally,
    direct, aggregate, exw, fca, cpt, cip, dap, dpu, ddp, fas, fob, cfr, cif,
    haftung, haftet, kündig*, vertragsstrafe*, grob*, unwiderruflich*, responsabilité, résili*, pénalité*,
    赔偿, 违约金, 解除, 终止, 连带, 不可撤销, 自动, 定金, 订金
- id: RL-241
  topic: limit
  rank: high
  title: Limit or standard changed
  reason: The words set a threshold, or how much effort or cause is needed.
  words: >-
    at least, at most, more than, less than, up to, exceed*, maximum, minimum, greater, lesser, higher, lower, earlier,
    later, before, after, best, reasonabl*, unreasonabl*, material, materially, discretion, consent, plus, inclusive,
    increase, decrease, reduce, written, in writing,
    mindestens, höchstens, wesentlich*, zustimmung, zuzüglich, au moins, au plus, 至少, 最多, 以上, 以下, 超过, 重大,
    合理, 书面同意, 含税
- id: RL-242
  topic: governing_law
  rank: high
  title: Law or forum changed
  reason: The sentence says which law applies or where a dispute is heard.
  within: >-
    governed by, governing law, courts of, courts in, courts located, exclusive jurisdiction, arbitration, gerichtsstand,
    anwendbares recht, unterliegt dem recht, régi par, tribunaux, 管辖, 仲裁, 适用法律
- id: RL-243
  topic: choice
  rank: high
  title: Tick box changed
  reason: Another option is chosen.
  pattern: '[☐☒☑✓✗] | \[\s?[xX]?\s?\]'
- id: RL-250
  topic: defined_term
  when: defined_term
  rank: medium
  title: Defined term added or dropped
  reason: A defined term brings its whole definition with it.
- id: RL-251
  topic: scope
  rank: medium
  title: Scope changed
  reason: Small words such as “and”, “or” and “all” widen or narrow a clause.
  words: and, or, all, any, including, und, oder, alle, et, ou, tous, 和, 或, 全部, 任何, 包括
- id: RL-299
  topic: wording
  when: otherwise
  rank: medium
  title: Wording changed
  reason: No rule knows these words. Read the change yourself.

# Points to check, which are no changes in the text.
- {id: RL-900, topic: unread, when: unread, rank: medium, title: Not compared, reason: ""}
- {id: RL-901, topic: set_aside, when: aside, rank: medium, title: Margins or watermark differ, reason: It was set aside from the wording.}
- id: RL-902
  topic: untracked
  when: reversed
  rank: high
  title: A tracked change undoes an untracked one
  reason: This was changed with Track Changes off, and then changed back with it on. Rejecting that would keep it.
