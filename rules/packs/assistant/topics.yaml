# What a question may be about. The first topic whose cue fits, and that the document can have, is taken.
#   cues:   each is groups joined by "+", all of which must occur. A group is phrases joined by "|".
#   also:   further words that such a question may hold without asking for something else.
#   term:   a contract's term.   clause: a type of clause.   field, line: a field of an order or invoice, or of its line.
#   wants:  the sorts of question that its value answers, besides those that ask for no sort.
late_interest:
  cues: ["interest|利息|利率", "late|overdue|逾期 + pay*|paid|fee|fees|charge*|付款"]
  also: [late, overdue, rate, payment, pay, invoice, amount, sum, charge, penalty, unpaid, 逾期, 付款]
  term: late_interest
  wants: [percent, amount]
notice_deadline:
  cues: ["last day|deadline|by when|latest date|最晚|截止 + notice|cancel*|renew*|通知|续"]
  also: [stop, prevent, avoid, 约]
  term: notice_deadline
  wants: [time]
renewal_notice_days:
  cues: ["notice|notify|warning|通知|提前 + renew*|nonrenewal|roll*|续"]
  also: [period, stop, prevent, avoid, cancel, non, auto, automatic, days, advance, before, 不, 约, 期, 天]
  term: renewal_notice_days
  wants: [duration, time, amount]
renewal_months:
  cues: ["renew*|续 + how long|term|period|length|多久|多长|期限"]
  also: [each, last, auto, automatic, 约]
  term: renewal_months
  wants: [duration]
auto_renews:
  cues: ["renew*|autorenew*|evergreen|roll over|rolls over|续约|续期|续签|顺延"]
  also: [auto, automatic, automatically, itself, 自动]
  term: auto_renews
  clause: renewal_term
cure_days:
  cues: ["cure|补救期", "remedy|fix|put right|纠正|补救 + breach|default|违约"]
  also: [period, days, time, breach, material]
  term: cure_days
  wants: [duration, amount]
termination_notice_days:
  cues: ["notice|warning|通知|提前 + terminat*|cancel*|end|exit|leave|quit|get out|walk away|解约|解除|终止", "notice period|how much notice|days notice|days of notice|通知期"]
  also: [period, days, advance, early, convenience, without, cause, written, party, either, 天]
  term: termination_notice_days
  wants: [duration, time, amount]
may_terminate_freely:
  cues: ["terminat*|cancel*|exit|get out|walk away|解约|解除|终止 + who|can|may|early|convenience|without cause|any time|谁|可以|随时"]
  also: [party, either, reason, right, supplier, customer]
  term: may_terminate_freely
  clause: termination_for_convenience
  wants: [name]
termination:
  cues: ["terminat*|解约|解除|终止"]
  also: [cause, breach, right, terms]
  clause: termination_for_cause
governing_law:
  cues: ["law|laws|govern*|legal system|法律|准据法"]
  also: [state, country, jurisdiction, choice, subject, fall, use, follow, control, construed, interpreted, 适用, 国家, 地, 管辖]
  term: governing_law
  clause: governing_law
  wants: [place]
forum:
  cues: ["court|courts|venue|forum|jurisdiction|sue|seat|法院|管辖", "where|哪里|在哪 + dispute*|arbitrat*|litigat*|争议|仲裁"]
  also: [dispute, heard, hear, settled, resolved, decided, exclusive, arbitration, 解决]
  term: forum
  clause: disputes
  wants: [place, name]
dispute_method:
  cues: ["dispute*|arbitrat*|争议|仲裁|纠纷"]
  also: [resolved, resolution, settled, handled, 解决, 方式]
  term: dispute_method
  clause: disputes
cap_carve_outs:
  cues: ["carve out*|carveout*|uncapped", "outside|excluded|exception* + cap"]
  also: [liability]
  term: cap_carve_outs
  clause: uncapped_liability
liability_capped_for:
  cues: ["whose|who|谁 + liab*|责任 + cap*|limit*|上限|限"]
  term: liability_capped_for
  wants: [name]
liability_cap:
  cues: ["liab*|责任|赔偿 + cap|capped|caps|limit*|max*|most|ceiling|how much|上限|限额|最高|限制", "the cap", "liability"]
  also: [total, aggregate, amount, supplier, customer, party, damages]
  term: liability_cap
  clause: cap_on_liability
  wants: [amount]
indemnifies:
  cues: ["indemn*|hold harmless"]
  also: [party, gives]
  term: indemnifies
  clause: indemnity
  wants: [name]
due_date:
  cues: ["due date|付款截止|到期日", "when + payment|invoice|pay + due|by"]
  field: due_date
  wants: [time]
bank_account:
  cues: ["bank|iban|account|账号|账户|银行"]
  also: [number, details, pay]
  field: bank_account
payment_days:
  cues: ["payment term*|terms of payment|credit term*|credit period|payment period|payment window|net terms|账期|付款条件|付款期|支付期|付款方式", "pay|paid|payment*|payable|settle|付款|支付 + when|days|how long|how soon|how quickly|how fast|due|deadline|time|多久|天|时候", "invoice* + due"]
  also: [invoice, bill, customer, supplier, days, period, net, 发票, 限, 内]
  term: payment_days
  field: payment_terms
  clause: payment
  wants: [duration, time, amount]
delivery_date:
  cues: ["deliver*|arriv*|ship*|交货|到货|交付|发货 + when|date|due|day|deadline|时候|日期|哪天|时间", "交期"]
  also: [goods, order, expected, requested]
  field: delivery_date
  line: delivery_date
  clause: delivery
  wants: [time]
ship_to:
  cues: ["ship to|收货地址|送货地址", "deliver*|ship*|sent|送|交货 + where|address|哪里|地址|地点"]
  also: [goods, order]
  field: ship_to
  wants: [place]
effective_date:
  cues: ["effective|start*|begin*|commenc*|take effect|takes effect|come into force|生效|开始"]
  also: [date, day, 日期]
  term: effective_date
  wants: [time]
expiry_date:
  cues: ["expir*|end date|run out|runs out|到期", "when|时候 + end|ends|finish*|结束"]
  also: [date, day, term, 日期]
  term: expiry_date
  clause: expiration_date
  wants: [time]
term_months:
  cues: ["initial term|the term|contract term|contract length|duration|有效期|合同期限", "how long + last|lasts|run|runs|contract|agreement|term|valid|locked"]
  also: [length, months, years, period]
  term: term_months
  clause: expiration_date
  wants: [duration]
may_assign_freely:
  cues: ["assign*|转让"]
  also: [consent, without, rights, party, transfer]
  clause: anti_assignment
parties:
  cues: ["parties|counterpart*|当事人|双方|签约方", "who + between|with"]
  also: [names, involved, contracting]
  term: parties
  wants: [name]
seller_tax_id:
  cues: ["vat|tax + number|id|no", "税号"]
  also: [supplier, seller, vendor, registration]
  field: seller_tax_id
seller:
  cues: ["who|which|name|what|谁|哪 + supplier|vendor|seller|provider|供应商|卖方", "who + issued|sent|from|supplies|selling"]
  also: [company, firm, name]
  field: seller
  wants: [name]
buyer:
  cues: ["who|which|name|what|谁|哪 + buyer|customer|purchaser|client|买方|客户|采购方", "who + ordered|placed|buying"]
  also: [company, firm, name]
  field: buyer
  wants: [name]
line_count:
  cues: ["how many lines|how many line items|how many items|how many positions|number of lines|多少行|几行"]
  field: lines
  wants: [count, amount]
unit_price:
  cues: ["price*|cost|costs|each|apiece|单价|价格|多少钱", "how much + is|are|for"]
  also: [unit, pay, paying, item, piece, charge]
  line: unit_price
  wants: [amount]
quantity:
  cues: ["quantit*|qty|how many|数量|多少个|多少件|几个|订了多少"]
  also: [order, ordered, units, pieces, pcs, item, buy, billed, invoiced, delivered, 订]
  line: quantity
  wants: [count, amount]
tax_total:
  cues: ["vat|tax|gst|税额|税金|增值税"]
  also: [total, amount, charged]
  field: tax_total
  wants: [amount]
net_total:
  cues: ["net total|net amount|net value|subtotal|sub total|before tax|before vat|excluding vat|不含税"]
  also: [total, amount, 金额]
  field: net_total
  wants: [amount]
total:
  cues: ["total|amount|value|worth|come to|comes to|how much|sum|owe|总金额|总价|总额|合计|金额|多少钱"]
  also: [grand, gross, overall, altogether, price, cost, line, item, due, 一共]
  field: total
  line: amount
  wants: [amount]
currency:
  cues: ["currency|币种|货币"]
  also: [priced, used]
  field: currency
order_reference:
  cues: ["which order|which po|order reference|po reference", "order number|po number|订单号"]
  also: [refer, cite, belong]
  field: order_reference
number:
  cues: ["number|reference|编号|号码|单号"]
  field: number
agreement_date:
  cues: ["date|dated|日期", "when|时候 + signed|made|issued|placed|raised|签"]
  also: [issue, signing, signature, 签订, 签署, 开票, 下单]
  term: agreement_date
  field: date
  wants: [time]
confidentiality: {cues: ["confidential*|secrecy|保密"], also: [obligations, duty, last, survive, information], clause: confidentiality}
non_compete: {cues: ["non compet*|noncompet*|compete|竞业"], also: [restriction, 限制, 禁止], clause: non_compete}
exclusivity: {cues: ["exclusiv*|独家|排他"], clause: exclusivity}
insurance: {cues: ["insur*|保险"], also: [carry, cover, coverage, requirement], clause: insurance}
warranty: {cues: ["warrant*|guarantee*|质保|保修"], also: [period, last, 期], clause: warranty}
force_majeure: {cues: ["force majeure|act of god|不可抗力"], clause: force_majeure}
data_protection: {cues: ["data protection|gdpr|personal data|privacy|数据保护|个人信息"], clause: data_protection}
audit_rights: {cues: ["audit*|审计"], also: [right], clause: audit_rights}
intellectual_property: {cues: ["intellectual property|ip|知识产权"], also: [own, ownership, right, 归], clause: ip_ownership_assignment}
subcontracting: {cues: ["subcontract*|sub contract*|分包"], clause: subcontracting}
price_increase: {cues: ["price*|fee|fees + rais*|increas*|go up|rise", "涨价|调价"], clause: price_increase}
liquidated_damages: {cues: ["liquidated damages|违约金"], clause: liquidated_damages}
change_of_control: {cues: ["change of control|控制权"], clause: change_of_control}
non_solicitation: {cues: ["solicit*|nonsolicit*|poach*|挖角"], also: [non, staff, employees], clause: no_solicit_of_employees}
