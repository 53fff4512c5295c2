# The types of clause. To add one, give it a label, and headings or examples or both.
#   headings  What the clause is usually headed.
#   examples  Its wording. A short example must be in a sentence whole, in any order and form of its words; of a whole
#             sentence, most is enough. "a/b" is either word, "a-b" is the two in a row, 1 is any figure
#             and @ any month. A sentence that matches an earlier example ranks higher.
#   unless    Wording, written the same way, that rules a sentence out.

# Found from headings and examples alone.

payment:
  label: Payment
  headings: [Payment, Payment terms, Terms of payment, Fees, Invoicing, Invoices, Charges, Compensation, Late payment,
    付款, 支付, 付款方式, 支付方式, 费用支付, 结算, 结算方式, 价款, 合同价款, 货款, 费用]
  examples:
    - pay/due/settle invoice/invoices within/after/following/later-than 1-days/1-business/1-calendar/1-working
    - pay/due/settle fees/price/charges/royalties/amounts/rent/commission within-1/later-than-1/1-days/in-advance/in-arrears/monthly/quarterly/annually
    - shall-pay/agrees-to-pay the-fees/all-fees/the-price/purchase-price/the-charges/a-fee/service-fee/license-fee/invoice
    - pay/invoice/terms net-1
    - payment-terms-are/payment-terms-shall-be/terms-of-payment-are
    - late/overdue/past-due/unpaid pay/amounts/invoice/sums interest
    - 支付/付清/付款/结清/结算/汇入 货款/价款/费用/服务费/款项/总额/总价/报酬/租金/尾款/预付款/发票 日内/天内/月内/日前/一次性/每月/按月
    - 月结/款到发货/货到付款/账期
    - 逾期付款/逾期支付/迟延付款/延迟付款 利息/违约金/滞纳金
  unless: [refund/reimburse/indemnify/audit, liability exceed, 退还/返还]

indemnity:
  label: Indemnity
  headings: [Indemnity, Indemnification, Hold harmless, 赔偿, 补偿, 赔偿责任, 侵权赔偿]
  examples:
    - shall-indemnify/to-indemnify/and-indemnify/defend-indemnify/hereby-indemnifies/fully-indemnify/be-indemnified/indemnifies-the/indemnify-and/indemnify-defend against/from/for/harmless
    - hold/save/keep harmless against/from
    - shall-defend/to-defend against/from claim/suit/action/proceeding
    - shall-reimburse/shall-compensate/make-good losses/damages third-party claim
    - 第三方/第三人 索赔/主张/侵权/诉讼/权利 赔偿/补偿/抗辩/负责处理/负责解决
    - 免受/免于遭受/免遭 损失/损害/索赔
    - 造成/导致/遭受 损失 应赔偿/应当赔偿/负责赔偿/予以赔偿/全额赔偿/应承担赔偿/应当承担赔偿
  unless: [no-obligation-to-indemnify/not-be-required-to-indemnify/not-be-obligated-to-indemnify/not-indemnify/neither-party-shall-indemnify/no-indemnity]

confidentiality:
  label: Confidentiality
  headings: [Confidentiality, Confidential information, Non-disclosure, Nondisclosure, Secrecy, 保密, 商业秘密, 保密责任]
  examples:
    - keep/hold/treat/maintain/kept/held in-confidence/strict-confidence/strictest-confidence/as-confidential/strictly-confidential/keep-confidential/kept-confidential/keep-secret/the-confidentiality-of
    - shall-keep/to-keep information/terms/material confidential/secret
    - not/neither/never/no disclose/divulge/reveal confidential-information/proprietary-information/evaluation-material/trade-secrets third-party/any-person/anyone/others/without/except
    - shall-not-disclose/not-to-disclose/not-be-disclosed/not-use-or-disclose/shall-disclose-or confidential/proprietary/information
    - protect/safeguard confidential-information/proprietary-information care/measures/precautions
    - 保密义务/保密责任/严格保密/予以保密/保守秘密 负有/承担/应/须
    - 不得/不应/不向/不会 泄露/披露/透露/泄漏 秘密/保密/信息/资料/合同内容/协议内容
  unless: [confidential-treatment requested/commission/omitted]

data_protection:
  label: Data protection
  headings: [Data protection, Privacy, Data privacy, Personal data, Data security, Data processing, 数据保护, 个人信息, 个人信息保护, 数据安全, 隐私]
  examples:
    - personal-data/personal-information/personally-identifiable/protected-health-information/phi process/protect/safeguard/comply/security/transfer shall/agrees
    - comply/compliance/accordance data-protection/privacy-laws/gdpr/hipaa/ccpa/data-privacy
    - data-processing-agreement/data-processing-addendum/data-protection-addendum/dpa enter/apply/govern/adhere/comply
    - technical organizational/administrative measures/safeguards data
    - 个人信息/个人数据 处理/保护/收集/同意/跨境
    - 数据安全 保障/措施/遵守/依据

force_majeure:
  label: Force majeure
  headings: [Force majeure, Acts of God, Excusable delay, Events beyond control, 不可抗力]
  examples:
    - force-majeure liable/excused/responsible/suspended/breach/prevented/delay/means/unable
    - beyond/outside control liable/excused/responsible/breach/default delay/failure/prevented/perform
    - act-of-god/acts-of-god war/flood/fire/strike/earthquake
    - cannot-perform/unable-to-perform/cannot-fulfill/failure-to-perform/prevented/excused flood/earthquake/natural-disaster/riot/epidemic
    - 不可抗力 责任/免除/不能履行/无法履行/是指/通知
    - 不能预见/无法预见 不能避免/无法避免/不能克服

disputes:
  label: Disputes
  headings: [Disputes, Dispute resolution, Arbitration, Jurisdiction, Forum, Chosen courts, Settlement of disputes,
    争议解决, 争议的解决, 争议, 纠纷解决, 仲裁, 管辖, 争议解决方式, 争议处理]
  examples:
    - dispute/controversy/claim/difference arbitration/arbitrator/mediation settled/resolved/referred/submitted/determined/decided
    - submit/consent/exclusive/subject-to/shall-have/agrees-to/objection jurisdiction/venue courts/court-of/court-in/court-located/federal/tribunal
    - dispute/action/suit/proceeding brought/litigated/heard/instituted/commenced/resolved/filed only/exclusively/shall courts/court
    - dispute/disputes resolve/settle/escalate negotiation/good-faith/amicably/executives/consultation
    - agree-to-arbitrate/binding-arbitration/finally-settled/seat-of-arbitration/place-of-arbitration
    - 争议/纠纷 仲裁/法院/诉讼/起诉
    - 争议/纠纷 协商 解决
    - 仲裁委员会/仲裁中心/仲裁院/法院 提交/申请仲裁/起诉/提起/管辖
  unless:
    - court-of-competent-jurisdiction invalid/unenforceable/order/required/injunction/injunctive
    - disputes-an-invoice/disputes-any-invoice/disputed-amount/disputed-invoice/invoice-dispute

termination_for_cause:
  label: Termination for cause
  headings: [Termination for cause, Termination for breach, Termination for default, Events of default, 违约解除, 合同解除]
  examples:
    - may-terminate/right-to-terminate/entitled-to-terminate/be-terminated/immediately-terminate/notice-terminate/may-end/may-cancel breach/default/fails/failure/violates/misconduct
    - may-terminate/right-to-terminate/entitled-to-terminate/be-terminated/immediately-terminate/notice-terminate insolvent/insolvency/bankrupt/bankruptcy/liquidation/for-cause
    - terminate material-breach cure/remedy/uncured/corrected
    - breach/default not-cured/not-remedied/fails-to-cure/fails-to-remedy/uncured days
    - 有权/可以/可 解除/终止 违约/违反/逾期/破产/未履行/不履行/未能/催告/不符合

warranty:
  label: Warranty
  headings: [Warranty, Limited warranty, Representations and warranties, 保证, 质量保证, 质保, 保修, 陈述与保证, 质量标准]
  examples:
    - warrants-that/warrants-to/and-warrants/warrants-and/guarantees-that services/products/goods/software/deliverables/equipment/work
    - warrant/guarantee free-from/free-of/conform/workmanlike/perform-substantially/perform-materially defects/specifications/documentation/manner
    - represents-and-warrants/represents-warrants/warrants-and-represents/warrants-that
    - 保证/承诺/确保 产品/货物/服务/设备/数据/软件/成果 符合/质量/合格/瑕疵/缺陷/标准
    - 质保期/保修期/质量保证期
  unless: [not-warrant/no-warranty/not-make-any/not-make-warranties/makes-no/disclaims/no-representation/not-guarantee/no-guarantees/warranty-of-any-kind/as-is-without, 不保证/不作任何]

price_increase:
  label: Price increase
  headings: [Price increase, Price adjustment, Price changes, Fee increase, Fee changes, Indexation, 价格调整, 调价]
  examples:
    - may-increase/may-raise/may-adjust/may-change/may-revise/right-to-increase/right-to-change/right-to-adjust/right-to-revise prices/fees/rates/charges/pricing
    - prices/fees/charges shall-increase/be-increased/be-adjusted/subject-to-change/subject-to-increase/shall-rise/may-rise
    - price-increase/fee-increase/price-adjustment/price-change notice/exceed/effective/%
    - prices/fees/rates/charges consumer-price-index/cpi/rpi/producer-price-index/inflation
    - 调整/上调/提高/上涨/上浮 价格/单价/服务费/收费标准/租金 有权/可/每年/通知
    - 调价/涨价
  unless: [不得 调整/上调/提高/调价/涨价]

suspension:
  label: Suspension
  headings: [Suspension, Suspension of services, 暂停, 中止, 暂停服务, 中止履行]
  examples:
    - may-suspend/right-to-suspend/entitled-to-suspend/immediately-suspend/temporarily-suspend/or-suspend/may-be-suspended/notice-suspend/may-pause services/access/performance/deliveries/supply/account/shipments/work/use
    - 有权/可以/可 暂停/中止/停止 服务/供货/履行/交付/发货/提供
  unless: [force-majeure/不可抗力]

subcontracting:
  label: Subcontracting
  headings: [Subcontracting, Subcontractors, Sub-contracting, Subprocessors, 分包, 转包, 转委托]
  examples:
    - subcontract/sub-contract not/may/neither/no consent/approval/obligations/services/work
    - may-use/may-engage/may-appoint/not-use/not-engage/not-appoint subcontractors/sub-contractors/subprocessors/sub-processors
    - responsible/liable subcontractors/sub-contractors/subprocessors acts/performance/omissions
    - 分包/转包/转委托 不得/同意/可以/有权/责任

acceptance:
  label: Acceptance
  headings: [Acceptance, Acceptance testing, Inspection of goods, Rejection, 验收, 检验, 验收标准]
  examples:
    - deemed/considered accepted/to-accept deliverables/products/goods/services/software/shipment/equipment/work
    - reject/rejection deliverables/products/goods/shipment/equipment conform/nonconforming/defective/specifications/days/criteria
    - acceptance-test/acceptance-criteria/acceptance-period/acceptance-certificate
    - inspect/test deliverables/products/goods within-1 delivery/receipt
    - 验收/检验 日内/天内/期限/视为/异议/标准/不合格
  unless: [appoints/appointment, 验收 支付/付清/付款]

delivery:
  label: Delivery
  headings: [Delivery, Shipment, Shipping, Risk of loss, Title and risk, 交付, 交货, 运输, 交货方式, 风险负担, 交货时间]
  examples:
    - shall-deliver/shall-ship/be-delivered/be-shipped products/goods/deliverables/equipment/orders date/days/facility/address/location/carrier/premises/site/by-1
    - fob/f-o-b/fca/exw/ddp/dap/cif/cip/ex-works/incoterms delivery/shipped/shipment/products/goods
    - risk pass/transfer delivery/carrier/shipment
    - 交付/交货/发货/送达/送到/运至/送至 货物/产品/设备/数据/成果/指定地点 应/负责/时间/地点/期限
    - 交货时间/交货地点/交货期/交付时间/交付地点/交付方式
  unless: [交付/交货 支付/付清/违约金]

entire_agreement:
  label: Entire agreement
  headings: [Entire agreement, Whole agreement, Integration, Complete agreement, 完整协议, 全部协议, 完整性]
  examples:
    - entire-agreement/whole-agreement/entire-understanding/complete-agreement/only-agreement/entire-and/complete-and-exclusive/complete-understanding/sole-agreement constitutes/contains/is-the/sets/represents/embodies/forms/expresses/states/comprises
    - supersedes/replaces prior/previous/earlier agreements/understandings/negotiations/discussions/communications
    - 完整协议/全部协议/完整合同/全部约定/完整的协议
    - 取代/替代 此前/之前/先前/以前 协议/约定/口头

confidential_definition:
  label: What is confidential
  headings: [Definition of confidential information, Confidential information defined, 保密信息, 保密信息的定义, 保密范围, 保密内容]
  examples:
    - confidential-information-means/confidential-information-shall-mean/confidential-information-includes/confidential-information-shall-include/confidential-information-refers/confidential-information-is-defined/confidential-information-is-any/confidential-information-is-all/confidential-information-may-include
    - proprietary-information-means/proprietary-information-shall-mean/proprietary-information-includes/proprietary-information-shall-include/evaluation-material-means/evaluation-material-shall-mean/evaluation-material-includes
    - confidential-information/proprietary-information/evaluation-material/confidential-material means/shall-mean disclosed/furnished/provided/technical/business/financial
    - collectively-the-confidential/collectively-confidential/referred-to-as-confidential/referred-to-as-the-confidential/hereinafter-confidential/hereinafter-the-confidential/as-the-evaluation-material/the-term-confidential/the-term-evaluation/collectively-the-evaluation/collectively-the-information/referred-to-as-the-information
    - confidential-information/proprietary-information/confidential-material trade-secrets/know-how/financial/technical including/includes
    - information marked/designated/identified as-confidential/as-proprietary/marked-confidential
    - 保密信息/商业秘密/保密资料/机密信息 是指/系指/包括/指

confidentiality_exceptions:
  label: Exceptions to confidentiality
  headings: [Exclusions from confidential information, Exceptions to confidentiality, 保密例外, 除外信息]
  examples:
    - public-domain/publicly-available/publicly-known/available-to-the-public/public-knowledge/generally-known/known-to-the-public/generally-available/becomes-public through/fault/breach/other-than/result/becomes/time-of/not-include/not-apply
    - independently developed information/recipient/receiving without/not/by-the
    - already/previously/rightfully/lawfully known/possession/knew prior-to/before/time-of disclosure/receipt
    - 公开/公众/公知 不包括/不适用/不属于/除外/非因 信息/保密
    - 独立开发/独立研发 信息/保密
  unless: [not-generally-known/not-publicly-available/not-generally-available/not-publicly-known means/includes/value]

compelled_disclosure:
  label: Disclosure required by law
  headings: [Compelled disclosure, Required disclosure, Disclosure required by law, Legally required disclosure, 强制披露, 依法披露]
  examples:
    - disclose required/compelled/obliged/obligated/ordered/requested by-law/court/subpoena/legally/applicable-law/governmental/regulation/regulator/judicial/legal-process/laws
    - protective-order notice/notify/seek
    - 披露/提供保密信息 法律/法院/监管/司法/政府/行政机关 要求/命令/强制
  unless: [confidential-treatment omitted]

permitted_recipients:
  label: Who may be told
  headings: [Permitted disclosure, Permitted recipients, Need to know, 允许披露, 知悉范围]
  examples:
    - need-to-know/necessary-to-know/who-need-to/who-need-access/who-require-access/who-need-it/who-need-the/who-need-such/who-have-a-need
    - may-disclose/may-be-disclosed/may-share/disclose-only/only-disclose/limit-disclosure/restrict-disclosure/limit-access/restrict-access/disclosed-only/disclose-it-only/except-to/other-than-to employees/representatives/advisors/advisers/affiliates/officers/directors/staff confidential/proprietary/evaluation-material
    - 员工/雇员/顾问/关联方/人员 必要/需要/必须 知悉/了解/知晓/接触

permitted_use:
  label: Permitted use
  headings: [Permitted use, Use of confidential information, Non-use, 使用限制, 使用目的]
  examples:
    - use confidential/proprietary-information/evaluation-material/the-information/such-information solely/only/exclusively purpose/evaluate/evaluation/perform/in-connection/fulfill/assess
    - not/neither/no use confidential/proprietary-information/evaluation-material/the-information/such-information any-purpose/other-purpose/commercial-purpose/other-than/except-for/except-to/except-as/except-in/own-benefit/purposes-other
    - 保密信息/商业秘密/保密资料 仅/只/不得 用于/目的/用途

return_or_destruction:
  label: Return or destruction
  headings: [Return of information, Return of confidential information, Return of materials, Return or destruction, Return of documents, Deletion, 返还, 销毁, 资料返还]
  examples:
    - return/destroy/delete/erase/redeliver/surrender confidential/proprietary/copies/evaluation-material/documents/personal-data request/termination/expiration/demand/promptly/immediately/ends
    - return-or-destroy/destroy-or-return/returned-or-destroyed/return-or-delete/delete-or-return/return-or-dispose/return-or-erase
    - shall-return/to-return/promptly-return/shall-destroy/promptly-destroy/shall-delete/deliver-up/hand-back/give-back information/materials/records termination/expiration/request/ends
    - 返还/归还/销毁/删除/交还 保密信息/资料/数据/载体/文件/副本 终止/要求/解除/届满/完成/结束
  unless: [return-receipt]

no_licence:
  label: No licence
  headings: [No licence, No rights granted, No grant of rights, Reservation of rights, 无许可, 权利保留]
  examples:
    - no-license/no-rights-or-license/no-right-or-license/no-other-license/no-other-rights/no-rights/no-implied-license granted/implied/conveyed/conferred/acquires
    - nothing/not/neither construed/deemed/grant/confer/constitute/imply any-license/a-license/any-rights/any-right/license-or/by-license patent/copyright/information/intellectual/trademark
    - not-receive/not-acquire/not-obtain/neither-party-acquires/neither-party-grants/not-grant/grants-no license/any-rights
    - confidential-information/proprietary-information/evaluation-material remain/retains property/title/ownership
    - 不视为/不构成/不授予/未授予/不意味/不得视为/不代表 许可/授权/转让

residuals:
  label: Residual knowledge
  headings: [Residuals, Residual knowledge, Residual information, 残留信息]
  examples:
    - unaided memory/memories
    - residuals/residual-knowledge/residual-information use free/may/right memory/ideas/know-how/information
    - retained memory/memories/minds use/means
    - 残留信息/残留记忆/留存于记忆/记忆中

injunctive_relief:
  label: Injunctive relief
  headings: [Injunctive relief, Equitable relief, Equitable remedies, Specific performance, Injunction, 禁令, 禁令救济]
  examples:
    - injunction/injunctive/equitable-relief/specific-performance/equitable-remedies entitled/seek/obtain/right-to/apply/available
    - irreparable/irreparably harm/injury/damage
    - damages not/inadequate/insufficient adequate-remedy/sufficient-remedy/inadequate breach
    - 禁令/禁止令/行为保全 申请/寻求/有权
    - 无法弥补/不可弥补/难以弥补 损害/损失
  unless: [infringement claim replace/modify/procure]

# In English these are found by the trained finder. Their English examples count only where it finds nothing.

effective_date:
  label: Effective date
  headings: [Effective date, Commencement date, 生效, 合同生效, 生效日期]
  examples:
    - this-agreement takes-effect/take-effect/comes-into-force/come-into-force/becomes-effective/starts/begins on-1/on-@
    - 本合同/本协议 生效 之日/日起/签字/盖章/签署/签订

expiration_date:
  label: Term
  headings: [合同期限, 期限, 有效期, 服务期限, 合作期限, 协议期限]
  examples:
    - this-agreement-expires/this-agreement-ends/this-agreement-lasts/this-agreement-runs/this-agreement-continues 1-months/1-years/1-@/@-1
    - 有效期/合同期限/协议期限/服务期限/合作期限/租赁期限 年/月/至

renewal_term:
  label: Renewal
  headings: [Renewal, Automatic renewal, 续约, 续期, 续签]
  examples:
    - automatically-renew/renews-automatically/automatically-extend/rolls-over successive/further/additional/another
    - further-term/new-term/another-term begins/starts/follows unless
    - 自动/有权/可 续期/续约/顺延/续展/延长/续签/延续 期满/届满/到期
  unless: [not-renew-automatically/not-automatically/not-be-automatically, 不自动/不再自动/不会自动]

notice_period_to_terminate_renewal:
  label: Notice to stop renewal
  headings: [Non-renewal, 不续约]
  examples:
    - renews/renewal/further-term/rolls-over unless notice/objects/notifies/cancels 1-days/1-months before/beforehand/prior/ahead/in-advance
    - 期满/届满/到期 前 通知/提出/异议 续期/续约/顺延/续展/延长/续签/延续

governing_law:
  label: Governing law
  headings: [Governing law, Applicable law, Choice of law, 适用法律, 法律适用, 管辖法律]
  examples:
    - governed-by/governs/govern-this laws-of/law-of/english-law/york-law/delaware-law this-agreement/these-terms
    - 适用/管辖/依据/按照/受 法律 本合同/本协议 解释/管辖/效力/争议
    - 适用 中华人民共和国法律/中国法律/香港法律/新加坡法律/大陆地区法律/特别行政区法律

most_favored_nation:
  label: Most favoured customer
  headings: [Most favoured nation, Most favoured customer, 最惠待遇, 最惠价格]
  examples:
    - most-favored-customer/most-favored-nation price/terms/pricing
    - 最惠/最优惠 价格/待遇/条件
    - 价格 不高于/不得高于 其他客户/第三方/任何其他

non_compete:
  label: Non-compete
  headings: [Non-compete, Non-competition, 竞业限制, 竞业禁止, 不竞争]
  examples:
    - shall-not-compete/not-to-compete/may-not-compete
    - 不得/不应 从事/经营/销售/生产/代理/开发 竞争/同类

exclusivity:
  label: Exclusivity
  headings: [Exclusivity, 独家, 排他, 排他性]
  examples:
    - shall-buy/shall-purchase exclusively-from/only-from/solely-from
    - 独家/排他/唯一 代理/经销/供应/合作/采购/许可/授权/服务商
    - 不得 向第三方/从第三方/向任何第三方/从任何第三方/向其他 采购/购买 同类/相同/类似
  unless: [non-exclusive, 非独家/非排他]

no_solicit_of_customers:
  label: No soliciting customers
  headings: [禁止招揽]
  examples:
    - not-solicit/neither-party-shall-solicit/not-entice customers/clients
    - 不得/不应 招揽/诱使/引诱/争夺/拉拢 客户

competitive_restriction_exception:
  label: Exception to a restriction on competing
  examples:
    - 竞业/竞争/独家/排他 不适用/除外/不受 限制/约定/义务

no_solicit_of_employees:
  label: No soliciting staff
  headings: [禁止招揽, 禁止挖角]
  examples:
    - not-solicit/neither-party-shall-solicit/not-entice/not-poach/not-hire/neither-party-may-hire employees/staff/personnel
    - 不得/不应 招揽/聘用/雇用/雇佣/诱使/招聘/挖 员工/雇员/人员

non_disparagement:
  label: Non-disparagement
  headings: [Non-disparagement, 禁止诋毁]
  examples:
    - not-disparage/not-to-disparage/neither-party-shall-disparage
    - 不得/不应 诋毁/贬损/贬低/诽谤

termination_for_convenience:
  label: Termination for convenience
  headings: [Termination for convenience, Termination without cause, 任意解除, 提前终止]
  examples:
    - may-terminate/may-end/may-cancel this-agreement for-convenience/for-any-reason/without-cause/for-any-or-no-reason/without-reason
    - 随时/无需理由/无须理由/无理由/任何理由/说明理由 解除/终止
    - 提前 通知 有权/可 解除/终止
  unless: [neither-party/not-terminate/no-party, 不得 解除/终止, 违约/违反/不可抗力/破产]

rofr_rofo_rofn:
  label: Right of first refusal
  headings: [Right of first refusal, 优先权, 优先购买权]
  examples:
    - has-a-right-of-first/have-a-right-of-first/have-the-right-of-first refusal/offer/negotiation
    - 优先购买权/优先受让权/优先续约权/优先承租权/优先合作权/优先谈判权
    - 同等条件 优先

change_of_control:
  label: Change of control
  headings: [Change of control, 控制权变更]
  examples:
    - change-of-control/change-in-control may-terminate
    - 控制权/控股股东/实际控制人 变更/变化/变动/转移
    - 合并/分立/被收购 通知/同意/解除/终止

anti_assignment:
  label: Assignment
  headings: [Assignment, 转让, 合同转让, 权利义务转让]
  examples:
    - may-assign/not-assign/may-transfer/not-transfer this-agreement without consent/approval
    - 不得/不能/无权/须经/应经 转让/转移/让与 权利/义务/本合同/本协议

revenue_profit_sharing:
  label: Revenue or profit sharing
  headings: [收益分配, 利润分配, 分成, 收益分成]
  examples:
    - 收入/收益/利润/销售额 分成/分配/提成 比例/%/百分之/按

price_restrictions:
  label: Price restriction
  examples:
    - 价格/单价/费用 不得/不予/不作/不再 调整/上调/提高/上涨/涨价
    - 价格/单价 固定不变/保持不变

minimum_commitment:
  label: Minimum commitment
  headings: [Minimum purchase, Minimum commitment, 最低采购量]
  examples:
    - shall-buy/shall-purchase/shall-order at-least-1/minimum-of-1 year/quarter/month/annually
    - 最低/最少/不少于/不低于/不得低于/不得少于 采购/订购/购买/订货/起订/销售额/销量

volume_restriction:
  label: Volume restriction
  examples:
    - 超出/超过 用量/次数/用户数/流量/配额/调用量 另行/额外/加收/同意

ip_ownership_assignment:
  label: Ownership of intellectual property
  headings: [知识产权, 知识产权归属, 成果归属]
  examples:
    - intellectual-property deliverables/work-product vest-in/belong-to/assigns-to
    - 知识产权/著作权/专利权/成果 归甲方/归乙方/归属于/归委托方/归买方/归客户/转让给
  unless: [共有/共同所有/共同享有]

joint_ip_ownership:
  label: Joint intellectual property
  examples:
    - 知识产权/著作权/专利/成果 共有/共同所有/共同享有/共同拥有

license_grant:
  label: Licence
  headings: [许可, 授权, 许可范围, 授权范围]
  examples:
    - grants-a-non-exclusive/hereby-grants/grants-customer/grants-licensee license to-use
    - 授予/授权 许可/使用权 甲方/乙方/被许可/客户
  unless: [no-license/nothing/not-grant, 不视为/不构成/不授予/未授予/不意味/未经]

non_transferable_license:
  label: Licence that cannot be transferred
  examples:
    - 不可转让/不得转让/不可转许可/不可再许可/不可分许可/不得转授权/不得再许可 许可/使用权/授权

affiliate_license_licensor:
  label: Licence from affiliates
  examples:
    - 及其关联方授予/及其关联公司授予 许可

affiliate_license_licensee:
  label: Licence to affiliates
  examples:
    - 授予 及其关联方/及其关联公司 许可/使用权

unlimited_all_you_can_eat_license:
  label: Unlimited licence
  examples:
    - 不限用户/不限次数/不限数量/无限量/无限次 使用/许可

irrevocable_or_perpetual_license:
  label: Irrevocable or perpetual licence
  examples:
    - 永久/不可撤销 许可/使用权

source_code_escrow:
  label: Source code escrow
  headings: [Source code escrow, 源代码托管]
  examples:
    - source-code escrow deposit/place/release
    - 源代码/源码 托管/提存

post_termination_services:
  label: Duties after termination
  headings: [终止后的义务, 终止的后果]
  examples:
    - 终止后/解除后/期满后/届满后 协助/移交/过渡/交接/继续提供/处置

audit_rights:
  label: Audit rights
  headings: [Audit, Audit rights, 审计, 审计权]
  examples:
    - may-audit/right-to-audit records/books/compliance
    - 有权/可以 审计/查阅/核查/检查/查账 账簿/账目/记录/场所/情况

uncapped_liability:
  label: Uncapped liability
  examples:
    - nothing-in-this-agreement limits/excludes liability death/fraud/either-party
    - liability is-unlimited/be-unlimited/is-uncapped/be-uncapped
    - 责任限制/责任上限/赔偿上限/赔偿限额/上述限制/前述限制/限额 不适用/不受/除外
    - 赔偿/责任 不设上限/无上限/不受限制
    - 故意/重大过失/人身伤亡/欺诈 除外/除 不超过/为限/上限

cap_on_liability:
  label: Cap on liability
  headings: [Limitation of liability, Liability cap, 责任限制, 赔偿限额, 责任上限]
  examples:
    - total/aggregate/maximum liability not-exceed/limited-to/capped/no-event
    - 赔偿/责任 不超过/不得超过/为限/上限为/限额为/不应超过
    - 间接损失/利润损失/间接损害 不承担/不负责/不赔偿/均不

liquidated_damages:
  label: Liquidated damages
  headings: [Liquidated damages, 违约金]
  examples:
    - shall-pay liquidated-damages
    - 违约金 支付/承担/偿付/收取/计算

warranty_duration:
  label: Warranty period
  headings: [Warranty period, 质保期, 保修期]
  examples:
    - warrants for-1-days/for-1-months/period-of-1 defects/conform/perform
    - 质保期/保修期/质量保证期/保修/质保 年/个月/日

insurance:
  label: Insurance
  headings: [Insurance, 保险]
  examples:
    - shall-maintain/shall-carry/shall-hold/shall-keep liability-insurance/indemnity-insurance/insurance-cover
    - 投保/购买/办理/维持 保险/责任险/一切险

covenant_not_to_sue:
  label: Covenant not to sue
  headings: [Covenant not to sue]
  examples:
    - covenants-not-to-sue/agrees-not-to-sue
    - 不得/不会/承诺不 质疑/提出异议/挑战/起诉 商标/专利/知识产权/有效性

third_party_beneficiary:
  label: Third-party beneficiary
  examples:
    - 第三方受益人/受益第三人 有权/是/为
