# What the pack playbook-chinese tells its user. Its wording and comments go to the other side, and stay as written.

Payment period (付款期限): 付款期限
three days or less: 不超过三天
If no time is agreed or can be inferred, the price is due on receipt of the goods (Article 628).: 对支付时间没有约定且无法确定的，应在收到标的物的同时支付价款（《民法典》第 628 条）。
more than 120 days, or payment only once the buyer is paid: 超过 120 天，或以买方收到款项为付款前提

Prepayment (预付款): 预付款
"Prepayment of {prepayment_percent:words}": "预付款为 {prepayment_percent}"
30% or less: 不超过 30%
50%, against a bank's guarantee: 50%，并由银行提供保函
80% or more: 80% 或以上
A prepayment is an unsecured loan to the seller.: 预付款是给卖方的无担保借款。
"Prepayment of only {prepayment_percent:words}": "预付款仅 {prepayment_percent}"
30% or more: 不低于 30%
nothing in advance for goods made to order: 定制货物没有任何预付款
It pays for materials, and shows that the buyer means to perform.: 预付款用于购买材料，也表明买方有履约诚意。

"Deposit of {deposit_percent:words}": "定金为 {deposit_percent}"
20% or less: 不超过 20%
the excess is renamed a prepayment: 超出部分改为预付款
half the price or more: 达到或超过价款的一半
What exceeds 20% of the contract's value has no effect as a deposit (Article 586).: 超过主合同标的额 20% 的部分不产生定金的效力（《民法典》第 586 条）。

"Retention of {retention_percent:words}": "质保金为 {retention_percent}"
5% or less: 不超过 5%
20% or more: 20% 或以上
The retention is often the whole margin, and is the hardest part to collect.: 质保金往往相当于全部利润，也是最难收回的部分。

VAT invoice (发票): 增值税发票
No duty to issue a special VAT invoice: 没有开具增值税专用发票的义务
a special VAT invoice: 开具增值税专用发票
an ordinary invoice, at a price that allows for the tax: 开具普通发票，但价格相应扣除税额
Input tax cannot be deducted on an ordinary invoice.: 普通发票不能抵扣进项税额。

Time to inspect (验收期): 验收期
"Only {acceptance_days:words} to inspect": "验收期仅 {acceptance_days}"
15 days or more: 不少于 15 天
two days or less: 不超过两天
Goods count as conforming if no notice is given within the agreed period (Article 621).: 未在约定期限内通知的，视为标的物符合约定（《民法典》第 621 条）。
"{acceptance_days:words} to inspect": "验收期为 {acceptance_days}"
15 days or less: 不超过 15 天
Without an agreed period the buyer may object for up to two years (Article 621), and payment waits on it.: 未约定期限的，买方最长可在两年内提出异议（《民法典》第 621 条），付款也随之拖延。

Warranty period (质保期): 质保期
An agreed warranty period replaces the two years that the law allows for objections (Article 621).: 约定了质量保证期的，不再适用法定的两年异议期（《民法典》第 621 条）。
a year or less: 不超过一年
A long warranty is maintenance that nobody pays for, and it holds up the retention.: 过长的质保期等于无人付费的维护，还会拖延质保金的返还。

Retention of title (所有权保留): 所有权保留
Title passes before payment: 所有权在付款前转移
title kept until the price is paid: 价款付清前保留所有权
a guarantee of payment instead: 改为提供付款担保
long credit with no security: 账期长且没有担保
It lets us take the goods back (Article 642), but binds third parties in good faith only if registered (Article 641).: 我方可据此取回标的物（《民法典》第 642 条），但未经登记不得对抗善意第三人（第 641 条）。

Damages for late delivery (逾期交付违约金): 逾期交付违约金
"Only {late_delivery_percent:words} a day for late delivery": "逾期交付违约金每日仅 {late_delivery_percent}"
0.05% a day or more: 每日不低于 0.05%
0.03% a day: 每日 0.03%
no liability for delay: 迟延不承担责任
Agreed damages spare us proof of loss (Article 585).: 约定违约金可使我方免于证明损失（《民法典》第 585 条）。
"{late_delivery_percent:words} a day for late delivery": "逾期交付违约金为每日 {late_delivery_percent}"
0.05% a day or less: 每日不超过 0.05%
0.1% a day: 每日 0.1%
1% a day or more: 每日 1% 或以上
A court may reduce damages that far exceed the loss (Article 585), but only if we ask and prove it.: 违约金过分高于损失的，法院可予减少（《民法典》第 585 条），但须由我方请求并举证。

Damages for late payment (逾期付款违约金): 逾期付款违约金
"{late_payment_percent:words} a day for late payment": "逾期付款违约金为每日 {late_payment_percent}"
0.03% a day or less: 每日不超过 0.03%
0.05% a day: 每日 0.05%
0.5% a day or more: 每日 0.5% 或以上
0.05% a day is over 18% a year, far above the seller's cost of money.: 每日 0.05% 相当于每年 18% 以上，远高于卖方的资金成本。
"Only {late_payment_percent:words} a day for late payment": "逾期付款违约金每日仅 {late_payment_percent}"
0.03% a day or more: 每日不低于 0.03%
0.02% a day: 每日 0.02%
a waiver of all loss from late payment: 放弃主张逾期付款的全部损失
Without an agreed rate a court awards little more than the loan prime rate.: 没有约定比例的，法院判令的数额仅略高于贷款市场报价利率。

Cap on liquidated damages (违约金上限): 违约金上限
a cap of 10% of the price: 以价款的 10% 为上限
more than 30%: 超过 30%
A daily rate without a ceiling soon exceeds the margin.: 按日计算而不封顶，很快就会超过利润。

Cap on our liability (责任限额): 我方责任限额
a cap of twice the price: 以价款的两倍为上限
unlimited liability for lost profits: 对利润损失承担无限责任
Damages include foreseeable lost profit (Article 584). An exclusion is void for personal injury, and for damage to property done on purpose or by gross negligence (Article 506).: 损失赔偿包括可预见的可得利益（《民法典》第 584 条）。造成人身损害，或因故意、重大过失造成财产损失的免责条款无效（第 506 条）。

Their right to terminate at will (任意解除): 对方的任意解除权
"{them} may terminate at will": "{them} 可任意解除合同"
the other side may terminate at will: 对方可任意解除合同
no termination at will, or 30 days' notice: 不得任意解除，或须提前 30 天通知
15 days' notice, with payment for work done: 提前 15 天通知，并支付已完成工作的报酬
termination at any time without compensation: 可随时解除且无须补偿
We need time to adjust. A mandate, and for the customer a contract for work, can be ended at will by law (Articles 933 and 787).: 我方需要时间调整。委托合同，以及承揽合同的定作人一方，依法可以随时解除（《民法典》第 933 条、第 787 条）。

Force majeure (不可抗力): 不可抗力
Force majeure lacks relief or notice: 不可抗力条款缺少免责或通知的约定
relief for force majeure, on prompt notice: 因不可抗力免责，但须及时通知
the statutory relief alone: 仅依法定免责
liability even for force majeure: 发生不可抗力也须承担责任
The law gives relief (Articles 180 and 590), and a clause settles notice and proof.: 法律已规定免责（《民法典》第 180 条、第 590 条），合同条款则可明确通知和证明事宜。

Confidentiality (保密): 保密
a separate confidentiality agreement: 另订保密协议
freedom to use our trade secrets: 可自由使用我方商业秘密
A confidentiality term is evidence of the protective measures that a trade secret needs.: 保密条款可以证明已采取商业秘密所需的保密措施。

Disputes (争议解决): 争议解决
No single forum for disputes: 未约定唯一的争议解决机构
either the courts or one arbitration commission, not both: 选择法院或一家仲裁委员会，不得两者并列
the courts of the defendant's domicile: 被告住所地法院
a forum abroad for a contract with no foreign element: 无涉外因素的合同约定境外管辖
An agreement to go either to arbitration or to court is void as an arbitration agreement.: 约定既可仲裁也可诉讼的，仲裁协议无效。
