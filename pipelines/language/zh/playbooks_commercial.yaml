# What the pack playbook-commercial tells its user. Its wording and comments go to the other side, and stay as written.

Renewal period: 续约期限
"Renews for {renewal_months:words}": "续约期为 {renewal_months}"
renewals of a year at most: 每次续约不超过一年
renewals of two years: 每次续约两年
renewals of more than three years: 每次续约超过三年
One missed notice commits us to the whole of the next period, at prices that nobody has tested.: 错过一次通知，我方就须承担下一整个合同期，而价格未经任何比价。

"Notice to stop renewal is {renewal_notice_days:words}": "不续约通知期为 {renewal_notice_days}"
60 days or less: 不超过 60 天
more than six months: 超过六个月
A long notice period falls due before the business has thought about renewing.: 通知期过长，业务部门尚未考虑是否续约，期限便已届满。

Initial term: 初始期限
"Initial term of {term_months:words}": "初始期限为 {term_months}"
three years or less: 不超过三年
five years: 五年
more than seven years: 超过七年
Needs and market prices change, and a long commitment leaves no moment to renegotiate.: 需求和市场价格都会变化，长期承诺使我方没有重新谈判的时机。

Committed term: 承诺期限
"Initial term of only {term_months:words}": "初始期限仅 {term_months}"
a year or more: 不少于一年
six months: 六个月
less than three months: 不足三个月
Set-up costs are recovered over the first year.: 前期投入要在第一年内逐步收回。

Our right to terminate without cause: 我方的任意解除权
"{may_terminate_freely} may terminate without cause; we may not": "{may_terminate_freely} 可任意解除合同，我方不可"
Nobody may terminate without cause; we may not: 双方均无任意解除权
a right to terminate on notice, without cause: 有权经通知无因解除合同
the right after the first year, or against a declining fee: 满一年后享有该权利，或支付逐期递减的解约费
no way out of a term of more than three years: 期限超过三年且无法退出
Without it, leaving a poor supplier means proving a material breach.: 没有该权利，要更换不称职的供应商就须证明其重大违约。

Their notice to terminate without cause: 对方任意解除的通知期
"{them} may walk away on {termination_notice_days:words}": "{them} 提前 {termination_notice_days}通知即可退出"
"the other side may walk away on {termination_notice_days:words}": "对方提前 {termination_notice_days}通知即可退出"
no such right for them, or 90 days of notice or more: 对方无此权利，或至少提前 90 天通知
less than two weeks: 不足两周
We need time to replace the supply, or the revenue.: 我方需要时间另寻货源或弥补收入。

"Only {cure_days:words} to cure a breach": "违约补救期仅 {cure_days}"
30 days or more to cure: 补救期不少于 30 天
less than a week: 不足一周
A slip that can be put right should not end the contract.: 可以补救的过失不应导致合同终止。

Help on exit: 退出协助
No duty to help on exit: 没有退出协助义务
help in moving to a new supplier: 协助转换至新供应商
help at the supplier's standard rates: 按供应商的标准费率提供协助
no way to get our data back: 无法取回我方数据
A supplier that has lost the account has no other reason to help.: 失去客户的供应商没有其他理由提供协助。

Payment period: 付款期限
"Payment in {payment_days:words}": "付款期限为 {payment_days}"
30 days or more: 不少于 30 天
Approving and paying an invoice takes a monthly run, so a shorter period puts us in default by routine.: 发票的审批和付款按月进行，期限更短会使我方按常规流程办理也构成违约。
30 days or less: 不超过 30 天
more than 90 days: 超过 90 天
Every further day is credit that we give for nothing.: 每多一天，都是我方无偿提供的信用。

Interest on late payment: 逾期付款利息
"Late interest of {late_interest:words} a year": "逾期年利率为 {late_interest}"
8% a year or less: 年利率不超过 8%
12% a year: 每年 12%
24% a year or more: 年利率 24% 或以上
Interest should cover the supplier's cost of money. A monthly rate hides how high it is.: 利息应以弥补供应商的资金成本为限。按月计息会掩盖利率之高。
"Late interest of only {late_interest:words} a year": "逾期年利率仅 {late_interest}"
8% a year or more: 年利率不低于 8%
4% a year: 每年 4%
a waiver of statutory interest with nothing in its place: 放弃法定利息且无任何替代
Without interest, paying us last costs the customer nothing.: 没有利息，客户最后才向我方付款也毫无代价。

Price increases: 涨价
"Prices may rise by {price_increase_percent:words}": "价格可上调 {price_increase_percent}"
increases of 3% a year at most: 每年涨幅不超过 3%
5% a year: 每年 5%
10% or more, or no limit and no right to leave: 10% 或以上，或既无上限又无权退出
An open right to raise prices undoes whatever was negotiated.: 不受限制的涨价权会使谈判成果落空。

Right to review prices: 调价权
"Prices may rise by only {price_increase_percent:words}": "价格仅可上调 {price_increase_percent}"
a yearly increase of up to 5%: 每年可上调至多 5%
3% a year, or an index: 每年 3%，或与指数挂钩
prices fixed for more than three years: 价格固定超过三年
Costs rise over a long term, and renewal is often automatic.: 期限一长成本就会上涨，而续约往往是自动的。

Minimum purchase: 最低采购量
A minimum purchase: 设有最低采购量
no minimum purchase: 不设最低采购量
a minimum well below the forecast, with shortfalls carried forward: 最低量远低于预测量，且差额可结转
paying in full for what we don't take: 未提货部分也须全额付款
A minimum turns a forecast into a debt.: 最低采购量会把预测变成债务。

A promise of our best price: 承诺给予我方最优价格
no promise to match other customers' terms: 不承诺比照其他客户的条件
a comparison with like customers for like volumes only: 仅与同类客户的同等采购量比较
refunds for the past: 追溯退款
It cannot be policed, and makes each discount to anyone a discount to this customer.: 此类承诺无法监控，且给任何人的折扣都会变成给该客户的折扣。

"Suspension on {suspension_notice_days:words} of notice": "提前 {suspension_notice_days}通知即可暂停履行"
14 days' notice or more: 至少提前 14 天通知
seven days: 七天
suspension at will, without notice: 可不经通知随意暂停
A lost invoice should not stop a service on which the business runs.: 不应因遗失一张发票就中断业务所依赖的服务。

Right to suspend for non-payment: 因欠款暂停履行的权利
We may not suspend for non-payment: 我方不能因欠款暂停履行
a right to suspend while invoices are overdue: 发票逾期未付期间有权暂停履行
suspension after 30 days' notice: 提前 30 天通知后暂停
a duty to go on performing however much is owed: 无论欠款多少都须继续履行
Otherwise the only remedy is to terminate, while the debt grows.: 否则唯一的救济是解除合同，而欠款还在增加。

"Liquidated damages of up to {liquidated_damages_percent:words}": "违约金最高可达 {liquidated_damages_percent}"
a cap of 10% of the fees: 以费用的 10% 为上限
30% or more, or no cap: 30% 或以上，或没有上限
They are owed without proof of loss, and soon exceed the margin.: 违约金无须证明损失即应支付，很快就会超过利润。

Cap on our liability: 我方责任上限
"Liability is capped for {liability_capped_for}, not for us": "{liability_capped_for} 的责任设有上限，我方没有"
Liability is capped for nobody, not for us: 双方的责任均无上限
a cap that covers us too: 责任上限同样适用于我方
a higher cap for us than for them: 我方的上限高于对方
unlimited liability for ordinary breach: 一般违约也承担无限责任
Without a cap, one claim can exceed the whole value of the contract.: 没有上限，一项索赔就可能超过合同总价。

Size of the cap: 责任上限的金额
"Cap of only {liability_cap_months:words} of fees": "责任上限仅为 {liability_cap_months}的费用"
a cap of at least 12 months' fees: 上限不低于 12 个月的费用
six months' fees: 六个月的费用
one month's fees or less: 不超过一个月的费用
The cap is the most that we can recover, and should at least pay for changing supplier.: 上限是我方最多能获得的赔偿，至少应足以支付更换供应商的费用。
"Cap of {liability_cap_months:words} of fees": "责任上限为 {liability_cap_months}的费用"
a cap of at most 12 months' fees: 上限不超过 12 个月的费用
24 months' fees: 24 个月的费用
more than five years' fees: 超过五年的费用
Exposure should be in proportion to what the contract earns, and within our insurance.: 风险敞口应与合同收益相称，并在我方保险范围之内。

What lies outside the cap: 责任上限的例外
"Outside the cap: only {cap_carve_outs:words}": "不受上限限制的仅有：{cap_carve_outs}"
fraud, confidentiality and indemnities outside the cap: 欺诈、保密和赔偿义务不受上限限制
fraud and indemnities, with a higher cap for confidentiality: 欺诈和赔偿义务不受限制，保密义务另设较高上限
a cap that covers deliberate wrongdoing: 故意不当行为也适用上限
These losses bear no relation to the fees, and a capped indemnity leaves us paying for the supplier's fault.: 这些损失与费用多少无关，而赔偿设有上限会使我方为供应商的过错买单。
"Unlimited liability for {cap_carve_outs:words}": "对{cap_carve_outs}承担无限责任"
data protection within the cap: 数据保护责任适用上限
a separate, higher cap for data protection: 数据保护责任另设较高上限
unlimited liability for any loss of data: 对任何数据丢失承担无限责任
A data breach is the likeliest large claim, and cannot be insured without a limit.: 数据泄露是最可能发生的大额索赔，没有限额便无法投保。

Indirect loss: 间接损失
"Indirect loss is excluded for {indirect_loss_excluded_for}, not for us": "{indirect_loss_excluded_for} 不承担间接损失，我方仍须承担"
Indirect loss is excluded for nobody, not for us: 双方均未排除间接损失
no liability for indirect loss: 不对间接损失承担责任
the exclusion, with named losses agreed to be direct: 排除间接损失，但约定列明的损失属于直接损失
liability for their lost profits without a cap: 对对方的利润损失承担无上限的责任
Such losses cannot be foreseen or priced.: 此类损失无法预见，也无法计入价格。

Their indemnity: 对方的赔偿义务
One-sided indemnity: 单方赔偿义务
an indemnity from the supplier: 由供应商承担赔偿义务
an indemnity for infringement only: 仅就侵权承担赔偿义务
no cover if the product infringes: 产品侵权时没有任何保障
Only the supplier can know whether what it supplies infringes another's rights.: 只有供应商才知道其所供产品是否侵犯他人权利。

Scope of our indemnity: 我方赔偿义务的范围
Our indemnity goes beyond third-party claims: 我方的赔偿义务超出第三方索赔
an indemnity for third-party claims only: 仅就第三方索赔承担赔偿义务
also injury and damage to property, within the cap: 另包括人身伤害和财产损害，但适用上限
an uncapped indemnity for any breach: 对任何违约承担无上限的赔偿义务
An indemnity for breach sidesteps the rules on remoteness and mitigation, and often the cap.: 就违约约定赔偿义务会绕开可预见性和减损规则，往往还会绕开责任上限。

"Insurance of only {insurance_sum:words}": "保额仅 {insurance_sum}"
cover of 1,000,000 or more: 保额不低于 1,000,000
cover of 500,000: 保额 500,000
no insurance for work on our premises or data: 在我方场所或就我方数据开展的工作没有保险
A claim is worth only what the supplier can pay.: 索赔的价值仅限于供应商的偿付能力。

"Warranty of only {warranty_days:words}": "质保期仅 {warranty_days}"
a warranty of 90 days or more: 质保期不少于 90 天
"less than two weeks, or supply \"as is\"": 不足两周，或“按现状”供货
Defects show only in use, and implied warranties are usually excluded.: 缺陷只有在使用中才会显现，而默示保证通常已被排除。
"Warranty of {warranty_days:words}": "质保期为 {warranty_days}"
a warranty of a year at most: 质保期不超过一年
two years: 两年
more than five years: 超过五年
A long warranty is maintenance that nobody pays for.: 过长的质保期等于无人付费的维护。

Implied warranties: 默示保证
Implied warranties are not excluded: 未排除默示保证
implied warranties excluded: 排除默示保证
all excluded but title: 除所有权保证外全部排除
a warranty of fitness for purposes that we were not told: 保证适用于未告知我方的用途
Implied terms promise fitness for uses that we know nothing about. US law wants this clause conspicuous.: 默示条款会保证产品适用于我方一无所知的用途。美国法要求该条款以显著方式标示。

"Only {acceptance_days:words} to reject": "拒收期限仅 {acceptance_days}"
14 days or more: 不少于 14 天
acceptance on delivery, or within two days: 交付即视为验收，或须在两天内验收
Acceptance usually ends the right to reject, and starts the payment period.: 验收后通常不得再拒收，付款期限也随之起算。

They are not bound to confidentiality: 对方不负保密义务
a duty of confidentiality that binds them: 对方负有保密义务
a separate NDA that covers the whole term: 另订覆盖整个合同期的保密协议
freedom to use or publish our information: 可自由使用或公开我方信息
Prices, plans and data change hands under any contract.: 任何合同都会涉及价格、计划和数据的往来。

No duty to keep personal data secure: 没有保障个人数据安全的义务
security measures for personal data: 对个人数据采取安全措施
a separate data processing agreement: 另订数据处理协议
use of our personal data for the supplier's own purposes: 供应商为自身目的使用我方的个人数据
We stay answerable for personal data that a supplier handles (GDPR, Article 28). Dismiss this if there is none.: 对于供应商处理的个人数据，我方仍须负责（GDPR 第 28 条）。如不涉及个人数据，可忽略此项。

"A data breach is reported in {breach_notice_hours:words}": "数据泄露在 {breach_notice_hours}内报告"
notice within 48 hours: 48 小时内通知
more than ten days: 超过十天
We may have only 72 hours to tell a regulator, and need the facts first.: 我方可能只有 72 小时向监管机构报告，须先掌握事实。

Right to audit: 审计权
We have no right to audit: 我方没有审计权
a right to audit charges and compliance: 有权审计收费和合规情况
a yearly report from an independent auditor: 由独立审计师每年出具报告
no way to verify charges that depend on use or cost: 无法核实按用量或成本计收的费用
Otherwise we must take the supplier's word for what it charges and how it keeps our data.: 否则，供应商如何收费、如何保管我方数据，只能听其一面之词。

"An audit on {audit_notice_days:words} of notice": "提前 {audit_notice_days}通知即可审计"
30 days' notice or more: 至少提前 30 天通知
ten days: 十天
audits without notice, or by a competitor: 不经通知即可审计，或由竞争对手审计
An audit takes staff from their work, and other customers' data must be kept out of it.: 审计会占用人手，还须隔离其他客户的数据。

Ownership of deliverables: 交付成果的归属
We do not own what we pay for: 我方付费的成果不归我方所有
ownership of what is made for us: 为我方制作的成果归我方所有
a perpetual, irrevocable licence that can be passed on: 永久、不可撤销且可转授的许可
rights that end with the contract: 权利随合同终止而终止
Paying for work does not transfer the copyright in it. Dismiss this if nothing is made to order.: 支付报酬并不使著作权转移。如无定制成果，可忽略此项。

Our existing intellectual property: 我方原有知识产权
Our existing rights are not reserved: 未保留我方原有权利
to keep what we already own: 保留我方已有的权利
a licence to what is built into the deliverables: 就交付成果中包含的部分授予许可
an assignment of our tools or platform: 转让我方的工具或平台
A broad assignment can take the tools with which we serve every other customer.: 宽泛的权利转让可能带走我方服务其他所有客户所用的工具。

We are bound to exclusivity: 我方受排他性约束
no exclusivity that binds us: 我方不受排他性约束
exclusivity for a named product and territory, for a year, tied to performance: 排他性限于指定产品和地域，为期一年，并与业绩挂钩
exclusivity that binds our affiliates or outlasts the contract: 排他性约束我方关联方，或在合同终止后仍有效
It removes our alternatives, and can raise questions of competition law.: 排他性使我方别无选择，还可能引发竞争法问题。

We may not compete: 我方不得从事竞争业务
no restriction on our business: 不限制我方业务
a restriction to named competitors, during the term: 仅在合同期内限制与指定竞争对手往来
a restriction that outlasts the contract: 限制在合同终止后仍有效
It binds parts of the business that will never see this contract.: 它会约束根本不会接触本合同的业务部门。

No hiring of staff: 禁止聘用对方员工
"No hiring of staff for {non_solicit_months:words}": "{non_solicit_months}内不得聘用对方员工"
a year at most: 不超过一年
more than three years: 超过三年
Recruiters cannot track a long restriction, and courts may not enforce it.: 招聘人员无法长期跟踪此类限制，法院也未必支持。

Assignment by them: 对方转让合同
"{them} may assign without our consent": "{them} 可不经我方同意转让合同"
the other side may assign without our consent: 对方可不经我方同意转让合同
no assignment without our consent: 未经我方同意不得转让
assignment to an affiliate or a buyer of the business, on notice: 经通知可转让给关联方或业务收购方
free assignment to our competitors: 可自由转让给我方竞争对手
We chose this party, and should have a say in who takes its place.: 对方是我方选定的，由谁接替也应由我方参与决定。

A change of control affects the contract: 控制权变更会影响合同
no consent or termination on a change of control: 控制权变更无须同意，也不导致解除
termination only if the buyer is the customer's direct competitor: 仅当收购方是客户的直接竞争对手时方可解除
a veto over a sale of our business: 对我方出售业务有否决权
It gives the customer a hold over any investment or sale, and lowers the price.: 这使客户能够牵制任何投资或出售，并压低价格。

Work may be subcontracted freely: 工作可自由分包
our consent to subcontractors, or the supplier's responsibility for them: 分包须经我方同意，或由供应商对分包商负责
notice and a right to object: 事先通知，且我方有权反对
no responsibility for subcontractors: 对分包商不承担责任
Our checks on the supplier mean little if another does the work.: 如果工作由他人完成，我方对供应商的审查便意义不大。

Changes by one party: 单方变更
"{them} may change the terms alone": "{them} 可单方变更条款"
the other side may change the terms alone: 对方可单方变更条款
changes only by agreement in writing: 变更须经书面约定
changes on notice, with a right to leave without charge: 经通知可变更，但我方有权无偿退出
changes to price or liability by posting them online: 在网上公布即可变更价格或责任条款
Every other protection is worth nothing if the other side can rewrite it.: 如果对方可以改写合同，其他一切保护都形同虚设。

"Governed by the law of {governing_law:words}": "适用法律：{governing_law}"
the law of New York, Delaware or England: 适用纽约州、特拉华州或英格兰法律
another established commercial law: 其他成熟的商事法律
a law on which we cannot get advice: 我方无法获得法律意见的法律
This playbook's positions assume a law that we know.: 本审查手册的立场以我方熟悉的法律为前提。

Forum for disputes: 争议管辖
One party chooses the forum: 由一方选择管辖机构
named courts, or arbitration: 指定法院，或提交仲裁
the defendant's home courts: 被告所在地法院
a forum that only they may choose: 只有对方可以选择管辖机构
Without one, a dispute begins with a dispute about where to have it.: 没有约定，争议就会从争论在何处解决开始。

No relief for events beyond our control: 我方无法控制的事件不能免责
relief for us from events beyond our control: 我方可因无法控制的事件免责
relief for listed events only: 仅列明的事件可免责
relief for them alone, without end: 仅对方可免责，且没有期限
The common law gives almost no relief unless the contract does.: 合同没有约定的，普通法几乎不予免责。

Earlier statements may still bind us: 先前的陈述仍可能约束我方
an entire agreement clause: 订有完整协议条款
the clause, with our proposal attached: 订有该条款，并附上我方建议书
the customer's purchase terms prevail: 以客户的采购条款为准
It keeps sales talk and the small print of purchase orders out of the contract.: 该条款把销售说辞和采购订单上的格式条款排除在合同之外。
