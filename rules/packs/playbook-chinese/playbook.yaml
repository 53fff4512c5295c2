# A starting point for contracts of sale and for services under the Civil Code of the PRC (民法典), whose articles the
# reasons cite. "wording" and "comment" go to the other side. "fallback", "walk_away" and "reason" never do.
title: Chinese sale and services

sides:
  buyer:
    called: 买方, 买受人, 需方, 采购方, 采购人, 购买方, 购货方, 委托方, 委托人, 定作人, 发包方, 客户, 接收方
    does: 支付...货款, 支付...价款, 支付...服务费, 支付...合同款, 支付...费用, 付款, 付清, 采购, 购买, 组织验收
  seller:
    called: 卖方, 出卖人, 供方, 供应商, 供货方, 销售方, 受托方, 受托人, 承揽人, 承包方, 服务方, 提供方
    does: 交付...货物, 交付...产品, 交付...设备, 交货, 供货, 发货, 提供...服务, 开具...发票

topics:
  payment: 付款期限, 付清, 支付...货款, 支付...价款
  acceptance: 验收, 检验
  warranty: 质保, 保修
  damages: 违约金
  liability: 赔偿责任, 赔偿总额
  disputes: 仲裁, 法院, 管辖

terms:
  prepayment_percent:
    label: Prepayment
    kind: percent
    about: &prepayment 预付, 首付
    cues: 预付, 首付
    unless: 违约金, 保函
  deposit_percent:
    label: Deposit (定金)
    kind: percent
    about: &deposit 定金
    cues: 定金
  retention_percent:
    label: Retention (质保金)
    kind: percent
    about: &retention 质保金, 质量保证金
    cues: *retention
  acceptance_days:
    label: Time to inspect
    kind: days
    about: &acceptance 内...验收, 内...检验, 验收期, 检验期, 异议期
    cues: 验收, 检验, 异议
    unless: 支付, 付款, 付清, 质保, 保修, 违约金, 整改, 发票
  warranty_months:
    label: Warranty period
    kind: months
    about: &warranty 质保期, 保修期, 质量保证期, 免费保修
    cues: *warranty
    unless: 质保金, 质量保证金
  late_delivery_percent:
    label: Damages a day for late delivery
    kind: percent
    about: &late_delivery 逾期交...违约金, 迟延交...违约金, 延迟交...违约金, 延期交...违约金, 未按...交付...违约金, 逾期完成...违约金
    cues: &daily [违约金, "每日, 每天, 按日, 每逾期, 每迟延, 每延迟, 每延期"]
    unless: &ceiling 不超过, 不得超过, 为限, 上限, 解除
  late_payment_percent:
    label: Damages a day for late payment
    kind: percent
    about: &late_payment 逾期付款...违约金, 逾期支付...违约金, 迟延付款...违约金, 延迟付款...违约金, 迟延支付...违约金, 未按...付款...违约金
    cues: *daily
    unless: *ceiling
  damages_cap_percent:
    label: Cap on liquidated damages
    kind: percent
    about: &damages_cap 违约金...不超过, 违约金...不得超过, 违约金...为限, 违约金...上限
    cues: 不超过, 不得超过, 为限, 上限

rules:
  - id: CN-101
    subject: Payment period (付款期限)
    topic: payment
    side: buyer
    clause: payment
    title: Payment in {payment_days}
    preferred:
      text: 30 days or more
      when: {payment_days: {at_least: 30}}
    fallback:
      text: 15 days
      when: {payment_days: {at_least: 15}}
    walk_away:
      text: three days or less
      when: {payment_days: {at_most: 3}}
    reason: If no time is agreed or can be inferred, the price is due on receipt of the goods (Article 628).
    wording: "{buyer}应在验收合格并收到发票后30日内支付合同价款。"
    comment: 建议付款期限为30日，以便完成付款手续。

  - id: CN-102
    subject: Payment period (付款期限)
    topic: payment
    side: seller
    clause: payment
    check_if: 背靠背, 收到业主...后...支付, 收到最终用户...后...支付, 财政资金到位
    title: Payment in {payment_days}
    preferred:
      text: 30 days or less
      when: {payment_days: {at_most: 30}}
    fallback:
      text: 60 days
      when: {payment_days: {at_most: 60}}
    walk_away:
      text: more than 120 days, or payment only once the buyer is paid
      when: {payment_days: {at_least: 121}}
    reason: Every further day is credit that we give for nothing.
    wording: "{buyer}应在交付后30日内支付合同价款。"
    comment: 我方报价以30日内付款为前提。

  - id: CN-103
    subject: Prepayment (预付款)
    topic: prepayment
    side: buyer
    about: *prepayment
    required: no
    title: Prepayment of {prepayment_percent}
    preferred:
      text: 30% or less
      when: {prepayment_percent: {at_most: 30}}
    fallback:
      text: 50%, against a bank's guarantee
      when: {prepayment_percent: {at_most: 50}}
    walk_away:
      text: 80% or more
      when: {prepayment_percent: {at_least: 80}}
    reason: A prepayment is an unsecured loan to the seller.
    wording: &prepay "{buyer}应于{agreement}生效后支付合同总价的30%作为预付款。"
    comment: 建议预付款比例与履约进度相匹配。

  - id: CN-104
    subject: Prepayment (预付款)
    topic: prepayment
    side: seller
    severity: low
    about: *prepayment
    title: Prepayment of only {prepayment_percent}
    preferred:
      text: 30% or more
      when: {prepayment_percent: {at_least: 30}}
    fallback:
      text: 10%
      when: {prepayment_percent: {at_least: 10}}
    walk_away: {text: nothing in advance for goods made to order}
    reason: It pays for materials, and shows that the buyer means to perform.
    wording: *prepay
    comment: 预付款用于备料及安排生产。

  - id: CN-105
    subject: Deposit (定金)
    topic: deposit
    about: *deposit
    required: no
    title: Deposit of {deposit_percent}
    preferred:
      text: 20% or less
      when: {deposit_percent: {at_most: 20}}
    fallback: {text: the excess is renamed a prepayment}
    walk_away:
      text: half the price or more
      when: {deposit_percent: {at_least: 50}}
    reason: What exceeds 20% of the contract's value has no effect as a deposit (Article 586).
    wording: 定金为合同总价的20%，合同履行后抵作价款。
    comment: 根据《民法典》第五百八十六条，定金不得超过主合同标的额的百分之二十。

  - id: CN-106
    subject: Retention (质保金)
    topic: retention
    side: seller
    about: *retention
    required: no
    title: Retention of {retention_percent}
    preferred:
      text: 5% or less
      when: {retention_percent: {at_most: 5}}
    fallback:
      text: 10%
      when: {retention_percent: {at_most: 10}}
    walk_away:
      text: 20% or more
      when: {retention_percent: {at_least: 20}}
    reason: The retention is often the whole margin, and is the hardest part to collect.
    wording: 质保金为合同总价的5%，于质保期届满时无息付清。
    comment: 建议按行业惯例确定质保金比例。

  - id: CN-110
    subject: VAT invoice (发票)
    topic: invoice
    side: buyer
    severity: low
    about: 发票
    title: No duty to issue a special VAT invoice
    preferred:
      text: a special VAT invoice
      when: {words: {includes: "增值税专用发票, 增值税专票"}}
    fallback:
      text: an ordinary invoice, at a price that allows for the tax
      when: {words: {includes: 发票}}
    walk_away: {text: no invoice}
    reason: Input tax cannot be deducted on an ordinary invoice.
    wording: "{seller}应在{buyer}付款前开具合法有效的等额增值税专用发票。"
    comment: 补充发票条款，以便双方办理财税手续。

  - id: CN-201
    subject: Time to inspect (验收期)
    topic: acceptance
    side: buyer
    clause: acceptance
    about: *acceptance
    required: no
    title: Only {acceptance_days} to inspect
    preferred:
      text: 15 days or more
      when: {acceptance_days: {at_least: 15}}
    fallback:
      text: seven days
      when: {acceptance_days: {at_least: 7}}
    walk_away:
      text: two days or less
      when: {acceptance_days: {at_most: 2}}
    reason: Goods count as conforming if no notice is given within the agreed period (Article 621).
    wording: "{buyer}应在收货后15日内完成验收；隐蔽瑕疵不受该期限限制。"
    comment: 我方需要合理时间完成检验。

  - id: CN-202
    subject: Time to inspect (验收期)
    topic: acceptance
    side: seller
    clause: acceptance
    about: *acceptance
    title: "{acceptance_days} to inspect"
    preferred:
      text: 15 days or less
      when: {acceptance_days: {at_most: 15}}
    fallback:
      text: 30 days
      when: {acceptance_days: {at_most: 30}}
    walk_away:
      text: more than 90 days
      when: {acceptance_days: {at_least: 91}}
    reason: Without an agreed period the buyer may object for up to two years (Article 621), and payment waits on it.
    wording: "{buyer}应在收货后15日内完成验收，逾期未提出书面异议的，视为验收合格。"
    comment: 建议明确验收期限，以便及时处理问题。

  - id: CN-210
    subject: Warranty period (质保期)
    topic: warranty
    side: buyer
    clause: warranty_duration
    about: *warranty
    title: Warranty of only {warranty_months}
    preferred:
      text: a year or more
      when: {warranty_months: {at_least: 12}}
    fallback:
      text: six months
      when: {warranty_months: {at_least: 6}}
    walk_away:
      text: less than three months
      when: {warranty_months: {at_most: 2}}
    reason: An agreed warranty period replaces the two years that the law allows for objections (Article 621).
    wording: &warrants 质保期为12个月，自验收合格之日起计算。
    comment: 建议质保期足以覆盖正常使用中可能出现的问题。

  - id: CN-211
    subject: Warranty period (质保期)
    topic: warranty
    side: seller
    severity: low
    clause: warranty_duration
    about: *warranty
    title: Warranty of {warranty_months}
    preferred:
      text: a year or less
      when: {warranty_months: {at_most: 12}}
    fallback:
      text: two years
      when: {warranty_months: {at_most: 24}}
    walk_away:
      text: more than five years
      when: {warranty_months: {at_least: 61}}
    reason: A long warranty is maintenance that nobody pays for, and it holds up the retention.
    wording: *warrants
    comment: 如需更长的保障期，可另行约定维保服务。

  - id: CN-220
    subject: Retention of title (所有权保留)
    topic: title
    side: seller
    severity: low
    about: 所有权
    title: Title passes before payment
    preferred:
      text: title kept until the price is paid
      when: {words: {includes: "付清...前...所有权, 保留...所有权, 所有权保留, 所有权...付清...转移, 付清...后...所有权"}}
    fallback: {text: a guarantee of payment instead}
    walk_away: {text: long credit with no security}
    reason: It lets us take the goods back (Article 642), but binds third parties in good faith only if registered (Article 641).
    wording: 在{buyer}付清全部价款前，货物的所有权由{seller}保留。
    comment: 该约定不影响贵方正常使用货物。

  - id: CN-301
    subject: Damages for late delivery (逾期交付违约金)
    topic: damages
    side: buyer
    about: *late_delivery
    title: Only {late_delivery_percent} a day for late delivery
    preferred:
      text: 0.05% a day or more
      when: {late_delivery_percent: {at_least: 0.05}}
    fallback:
      text: 0.03% a day
      when: {late_delivery_percent: {at_least: 0.03}}
    walk_away: {text: no liability for delay}
    reason: Agreed damages spare us proof of loss (Article 585).
    wording: &delivery "{seller}逾期交付的，每逾期一日，应按逾期部分价款的0.05%向{buyer}支付违约金。"
    comment: 按期交付对我方十分重要，建议约定相应的违约责任。

  - id: CN-302
    subject: Damages for late delivery (逾期交付违约金)
    topic: damages
    side: seller
    about: *late_delivery
    required: no
    title: "{late_delivery_percent} a day for late delivery"
    preferred:
      text: 0.05% a day or less
      when: {late_delivery_percent: {at_most: 0.05}}
    fallback:
      text: 0.1% a day
      when: {late_delivery_percent: {at_most: 0.1}}
    walk_away:
      text: 1% a day or more
      when: {late_delivery_percent: {at_least: 1}}
    reason: A court may reduce damages that far exceed the loss (Article 585), but only if we ask and prove it.
    wording: *delivery
    comment: 建议违约金标准与可能的实际损失相当。

  - id: CN-303
    subject: Damages for late payment (逾期付款违约金)
    topic: damages
    side: buyer
    about: *late_payment
    required: no
    title: "{late_payment_percent} a day for late payment"
    preferred:
      text: 0.03% a day or less
      when: {late_payment_percent: {at_most: 0.03}}
    fallback:
      text: 0.05% a day
      when: {late_payment_percent: {at_most: 0.05}}
    walk_away:
      text: 0.5% a day or more
      when: {late_payment_percent: {at_least: 0.5}}
    reason: 0.05% a day is over 18% a year, far above the seller's cost of money.
    wording: &payment "{buyer}逾期付款的，每逾期一日，应按逾期金额的0.03%向{seller}支付违约金。"
    comment: 建议违约金标准与资金占用损失相当。

  - id: CN-304
    subject: Damages for late payment (逾期付款违约金)
    topic: damages
    side: seller
    about: *late_payment
    title: Only {late_payment_percent} a day for late payment
    preferred:
      text: 0.03% a day or more
      when: {late_payment_percent: {at_least: 0.03}}
    fallback:
      text: 0.02% a day
      when: {late_payment_percent: {at_least: 0.02}}
    walk_away: {text: a waiver of all loss from late payment}
    reason: Without an agreed rate a court awards little more than the loan prime rate.
    wording: *payment
    comment: 建议双方的逾期责任对等。

  - id: CN-305
    subject: Cap on liquidated damages (违约金上限)
    topic: damages
    side: seller
    about: *damages_cap
    check_if: 违约金不足以
    title: Liquidated damages of up to {damages_cap_percent}
    preferred:
      text: a cap of 10% of the price
      when: {damages_cap_percent: {at_most: 10}}
    fallback:
      text: 20%
      when: {damages_cap_percent: {at_most: 20}}
    walk_away:
      text: more than 30%
      when: {damages_cap_percent: {at_least: 31}}
    reason: A daily rate without a ceiling soon exceeds the margin.
    wording: "{agreement}项下的违约金累计不超过合同总价的10%。"
    comment: 建议为违约金设定合理上限。

  - id: CN-310
    subject: Cap on our liability (责任限额)
    topic: liability
    side: seller
    severity: high
    clause: cap_on_liability
    title: Liability is capped for {liability_capped_for}, not for us
    preferred:
      text: a cap that covers us too
      when: {liability_capped_for: {includes: us}}
    fallback: {text: a cap of twice the price}
    walk_away: {text: unlimited liability for lost profits}
    reason: >
      Damages include foreseeable lost profit (Article 584). An exclusion is void for personal injury, and for damage
      to property done on purpose or by gross negligence (Article 506).
    wording: 任何一方在{agreement}项下的赔偿责任总额不超过合同总价，但造成人身损害或因故意、重大过失造成财产损失的除外。
    make_mutual: yes
    comment: 建议责任限额对双方同等适用。

  - id: CN-320
    subject: Their right to terminate at will (任意解除)
    topic: termination
    severity: high
    clause: termination_for_convenience
    required: no
    title: "{them} may terminate at will"
    preferred:
      text: no termination at will, or 30 days' notice
      when:
        - may_terminate_freely: {excludes: them}
        - termination_notice_days: {at_least: 30}
    fallback:
      text: 15 days' notice, with payment for work done
      when: {termination_notice_days: {at_least: 15}}
    walk_away: {text: termination at any time without compensation}
    reason: We need time to adjust. A mandate, and for the customer a contract for work, can be ended at will by law (Articles 933 and 787).
    wording: 任何一方提前30日书面通知对方，可以解除{agreement}，并应结清已履行部分的价款。
    comment: 建议为提前解除设置合理的通知期。

  - id: CN-401
    subject: Force majeure (不可抗力)
    topic: force_majeure
    severity: low
    clause: force_majeure
    about: 不可抗力
    title: Force majeure lacks relief or notice
    preferred:
      text: relief for force majeure, on prompt notice
      when: {words: {includes: ["免除, 免责, 不承担, 不负, 无需承担, 不视为违约", "通知, 告知"], excludes: "不免除, 不得免除, 不能免除...不可抗力"}}
    fallback: {text: the statutory relief alone}
    walk_away: {text: liability even for force majeure}
    reason: The law gives relief (Articles 180 and 590), and a clause settles notice and proof.
    wording: 因不可抗力不能履行{agreement}的一方，根据其影响部分或全部免除责任，但应及时通知对方，并在合理期限内提供证明。
    comment: 参照《民法典》第五百九十条完善不可抗力条款。

  - id: CN-410
    subject: Confidentiality (保密)
    topic: confidentiality
    severity: low
    clause: confidentiality
    about: &secret 保密义务, 保密责任, 予以保密, 严格保密, 不得...泄露, 不得...披露
    title: They are not bound to confidentiality
    preferred:
      text: a duty of confidentiality that binds them
      when: {words: {includes: *secret}, party: {includes: them}}
    fallback: {text: a separate confidentiality agreement}
    walk_away: {text: freedom to use our trade secrets}
    reason: A confidentiality term is evidence of the protective measures that a trade secret needs.
    wording: 双方应对履行{agreement}过程中知悉的对方商业秘密予以保密，该义务在{agreement}终止后继续有效。
    comment: 保密义务对双方同等适用。

  - id: CN-501
    subject: Disputes (争议解决)
    topic: disputes
    severity: high
    clause: disputes
    about: 仲裁委员会, 人民法院, 申请仲裁
    title: No single forum for disputes
    preferred:
      text: either the courts or one arbitration commission, not both
      when:
        words: {excludes: "仲裁...或...法院, 法院...或...仲裁, 仲裁...也可...法院, 法院...也可...仲裁"}
        dispute_method: {is: [courts, arbitration]}
    fallback: {text: the courts of the defendant's domicile}
    walk_away: {text: a forum abroad for a contract with no foreign element}
    reason: An agreement to go either to arbitration or to court is void as an arbitration agreement.
    wording: 因{agreement}引起的争议，双方协商不成的，任何一方均可向原告住所地有管辖权的人民法院提起诉讼。
    comment: 建议明确唯一的争议解决方式。
