# A contract's key terms: labels, values and doubts, and the types of clause.
term|Date: 签订日期
Starts: 起始日
term|Term: 合同期限
Term: 合同期限
Ends: 到期日
Renews automatically: 自动续约
Renews for: 续约期限
Notice to stop renewal: 不续约通知期
Last day to give notice: 最后通知日
term|Payment: 付款期限
Late interest a year: 逾期年利率
Liability capped for: 责任设有上限的一方
Cap: 责任上限
Cap in months of fees: 责任上限（按月费计）
Cap as a sum: 责任上限金额
Outside the cap: 不受上限限制
Indirect loss excluded for: 不承担间接损失的一方
Gives an indemnity: 承担赔偿义务的一方
May terminate without cause: 可任意解除的一方
Notice to terminate: 解除通知期
Time to cure a breach: 违约补救期
May assign without consent: 可不经同意转让的一方
Bound to exclusivity: 受排他性约束的一方
Governing law: 适用法律
Disputes go to: 争议解决方式
Forum: 管辖机构
Price increase a year: 每年涨价幅度
Notice before suspension: 暂停履行前的通知期
Cap on liquidated damages: 违约金上限
Insurance cover: 保额
Warranty period: 质保期
Time to test and reject: 检验和拒收期限
Notice of a data breach: 数据泄露通知期限
Notice of an audit: 审计通知期
No hiring of staff for: 禁止聘用对方员工的期限
Confidential for: 保密期限
Time to return or destroy: 返还或销毁期限
Time to confirm oral disclosures: 口头披露的确认期限
Standstill: 收购静止期
Notice of a leak: 泄密通知期限
Prepayment: 预付款
Deposit (定金): 定金
Retention (质保金): 质保金
Time to inspect: 验收期
Damages a day for late delivery: 每日逾期交付违约金
Damages a day for late payment: 每日逾期付款违约金

# Values.
"Unknown: {readings:words}": "不确定：{readings}"
Nobody: 无
Nothing: 无
"{count:number} year{|s}": "{count} 年"
"{count:number} month{|s}": "{count} 个月"
"{count:number} hour{|s}": "{count} 小时"
"{count:number} business day{|s}": "{count} 个工作日"
courts: 诉讼
arbitration: 仲裁
death or injury: 人身伤亡
fraud: 欺诈
wilful misconduct: 故意不当行为
gross negligence: 重大过失
indemnities: 赔偿义务
intellectual property: 知识产权
fees: 费用
People's Republic of China: 中华人民共和国
Hong Kong: 中国香港
Macau: 中国澳门
Singapore: 新加坡
England: 英格兰
England and Wales: 英格兰和威尔士
United Kingdom: 英国
United States: 美国
New York: 纽约州
Delaware: 特拉华州
California: 加利福尼亚州
Germany: 德国
France: 法国
Switzerland: 瑞士
Japan: 日本

# Doubts. The trace has them without their full stops.
The contract seems to say different things: 合同的约定似乎前后不一
The readings disagree: 各次读取的结果不一致
Not every sentence about this was read: 与此有关的句子未能全部读取
The figure may be about something else: 该数字可能另有所指
Its words and its figure disagree: 大写与数字不一致
The words and the figure disagree: 大写与数字不一致
The sentence seems to deny this: 该句似乎是在否定这一点
The figure is only part of a formula: 该数字只是计算公式的一部分
There is more than one cap: 责任上限不止一个
The cap is the greater of two amounts, so it may be higher: 上限取两个金额中的较高者，因此可能更高
The cap is the lesser of two amounts, so it may be lower: 上限取两个金额中的较低者，因此可能更低
It also refers to clauses whose subject could not be told: 它还引用了无法判断内容的条款
This period may be only for a failure to pay: 该期限可能只适用于未付款的情形
The word “indemnify” is not used: 未使用“indemnify”一词
"This is a margin: a base rate comes on top of it": 这是加点幅度，还须加上基准利率
It does not say whose liability is meant: 未写明是哪一方的责任
The cap may cover only some claims: 上限可能只适用于部分索赔
It runs from the end of a month or a quarter: 自月末或季末起算
It runs from the end of a month: 自月末起算
This seems to deal with it, but could not be read with certainty: 此处似乎对此有约定，但无法准确读取
Further wording seems to deal with it, and could not be read with certainty: 另有文字似乎对此有约定，但无法准确读取
"Nothing was found about {parties}": "未找到关于 {parties} 的约定"
The right depends on a condition: 该权利附有条件
The right may cover only a part of the contract: 该权利可能只及于合同的一部分
It stands near the top, but is not called the contract's date: 该日期位于文首，但未称其为合同日期
The date was left blank: 日期留空未填
No single date is given: 未给出唯一的日期
The contract also defines its start in other words: 合同还以其他措辞约定了起始时间
No date could be read from these words: 无法从这些文字中读出日期
It starts on an event, or on a date that is not given: 自某一事件发生或某个未写明的日期起生效
The day and the month could be either way round: 日和月的顺序可能互换
"Weekends were left out, but public holidays are not known: the day may be earlier": 已扣除周末，但未考虑法定节假日：实际日期可能更早
No start date was read, so the term is counted from the contract's date: 未读到起始日，因此期限自签订日期起算
The forum was left blank: 管辖机构留空未填
Neither courts nor arbitration could be read from these words: 无法从这些文字中读出是诉讼还是仲裁
Check that this law governs the contract: 请核实本合同是否适用该法律
No place could be read from these words: 无法从这些文字中读出法域
"It may end on another day: read the clause": 到期日可能不同，请阅读该条款
No fixed term could be read from these words: 无法从这些文字中读出固定期限
The term runs from an event whose date is not given: 期限自某一事件起算，但未写明该事件的日期
It speaks of renewal, but whether that is automatic could not be read: 合同提到续约，但无法读出是否自动续约
The length of a renewal could not be read: 无法读出续约的期限
No period of notice could be read from these words: 无法从这些文字中读出通知期
Notice is due within this period, not before it: 通知应在该期间内发出，而非提前该期间发出

# Types of clause.
Payment: 付款
Indemnity: 赔偿义务
Confidentiality: 保密
Data protection: 数据保护
Force majeure: 不可抗力
Disputes: 争议解决
Termination for cause: 因违约解除
Warranty: 保证
Price increase: 涨价
Suspension: 暂停履行
Subcontracting: 分包
Acceptance: 验收
Entire agreement: 完整协议
What is confidential: 保密信息的范围
Exceptions to confidentiality: 保密义务的例外
Disclosure required by law: 依法披露
Who may be told: 可知悉人员
Permitted use: 允许的用途
Return or destruction: 返还或销毁
No licence: 不授予许可
Residual knowledge: 残留信息
Injunctive relief: 禁令救济
Effective date: 生效日
Renewal: 续约
Most favoured customer: 最惠客户待遇
Non-compete: 竞业限制
Exclusivity: 排他性
No soliciting customers: 禁止招揽客户
Exception to a restriction on competing: 竞业限制的例外
No soliciting staff: 禁止招揽员工
Non-disparagement: 禁止贬损
Termination for convenience: 任意解除
Right of first refusal: 优先权
Change of control: 控制权变更
Assignment: 转让
Revenue or profit sharing: 收入或利润分成
Price restriction: 价格限制
Minimum commitment: 最低承诺
Volume restriction: 数量限制
Ownership of intellectual property: 知识产权归属
Joint intellectual property: 共有知识产权
Licence: 许可
Licence that cannot be transferred: 不可转让的许可
Licence from affiliates: 关联方授予的许可
Licence to affiliates: 授予关联方的许可
Unlimited licence: 无限量许可
Irrevocable or perpetual licence: 不可撤销或永久许可
Source code escrow: 源代码托管
Duties after termination: 终止后的义务
Audit rights: 审计权
Uncapped liability: 无上限责任
Cap on liability: 责任上限
Liquidated damages: 违约金
Insurance: 保险
Covenant not to sue: 不起诉承诺
Third-party beneficiary: 第三方受益人

# A term with its value. Where that is names or words of the contract, it is carried over.
"Date: “{quote}” → {value:words}.": "签订日期：“{quote}” → {value}。"
"Date: {value:words}": "签订日期：{value}"
"Starts: “{quote}” → {value:words}.": "起始日：“{quote}” → {value}。"
"Starts: {value:words}": "起始日：{value}"
"Term: “{quote}” → {value:words}.": "合同期限：“{quote}” → {value}。"
"Term: {value:words}": "合同期限：{value}"
"Ends: “{quote}” → {value:words}.": "到期日：“{quote}” → {value}。"
"Ends: {value:words}": "到期日：{value}"
"Renews automatically: “{quote}” → {value:words}.": "自动续约：“{quote}” → {value}。"
"Renews automatically: {value:words}": "自动续约：{value}"
"Renews for: “{quote}” → {value:words}.": "续约期限：“{quote}” → {value}。"
"Renews for: {value:words}": "续约期限：{value}"
"Notice to stop renewal: “{quote}” → {value:words}.": "不续约通知期：“{quote}” → {value}。"
"Notice to stop renewal: {value:words}": "不续约通知期：{value}"
"Last day to give notice: “{quote}” → {value:words}.": "最后通知日：“{quote}” → {value}。"
"Last day to give notice: {value:words}": "最后通知日：{value}"
"Payment: “{quote}” → {value:words}.": "付款期限：“{quote}” → {value}。"
"Payment: {value:words}": "付款期限：{value}"
"Late interest a year: “{quote}” → {value:words}.": "逾期年利率：“{quote}” → {value}。"
"Late interest a year: {value:words}": "逾期年利率：{value}"
"Liability capped for: “{quote}” → {value}.": "责任设有上限的一方：“{quote}” → {value}。"
"Liability capped for: {value}": "责任设有上限的一方：{value}"
"Liability capped for: Could not read": 责任设有上限的一方：无法读取
"Liability capped for: not found": 责任设有上限的一方：未找到
"Liability capped for: Nobody": 责任设有上限的一方：无
"Liability capped for: “{quote}” → Nobody.": "责任设有上限的一方：“{quote}” → 无。"
"Liability capped for: Unknown: {readings}": "责任设有上限的一方：不确定：{readings}"
"Liability capped for: {value}; wanted: {wanted}; {answer:words}.": "责任设有上限的一方：{value}；要求：{wanted}；{answer}。"
"{rule} Liability capped for: {value}; wanted: {wanted}; {answer:words}.": "{rule} 责任设有上限的一方：{value}；要求：{wanted}；{answer}。"
"Cap: “{quote}” → {value}.": "责任上限：“{quote}” → {value}。"
"Cap: {value}": "责任上限：{value}"
"Cap: Could not read": 责任上限：无法读取
"Cap: not found": 责任上限：未找到
"Cap: Unknown: {readings}": "责任上限：不确定：{readings}"
"Cap: {value}; wanted: {wanted}; {answer:words}.": "责任上限：{value}；要求：{wanted}；{answer}。"
"{rule} Cap: {value}; wanted: {wanted}; {answer:words}.": "{rule} 责任上限：{value}；要求：{wanted}；{answer}。"
"Cap in months of fees: “{quote}” → {value:words}.": "责任上限（按月费计）：“{quote}” → {value}。"
"Cap in months of fees: {value:words}": "责任上限（按月费计）：{value}"
"Cap as a sum: “{quote}” → {value:words}.": "责任上限金额：“{quote}” → {value}。"
"Cap as a sum: {value:words}": "责任上限金额：{value}"
"Outside the cap: “{quote}” → {value:words}.": "不受上限限制：“{quote}” → {value}。"
"Outside the cap: {value:words}": "不受上限限制：{value}"
"Indirect loss excluded for: “{quote}” → {value}.": "不承担间接损失的一方：“{quote}” → {value}。"
"Indirect loss excluded for: {value}": "不承担间接损失的一方：{value}"
"Indirect loss excluded for: Could not read": 不承担间接损失的一方：无法读取
"Indirect loss excluded for: not found": 不承担间接损失的一方：未找到
"Indirect loss excluded for: Nobody": 不承担间接损失的一方：无
"Indirect loss excluded for: “{quote}” → Nobody.": "不承担间接损失的一方：“{quote}” → 无。"
"Indirect loss excluded for: Unknown: {readings}": "不承担间接损失的一方：不确定：{readings}"
"Indirect loss excluded for: {value}; wanted: {wanted}; {answer:words}.": "不承担间接损失的一方：{value}；要求：{wanted}；{answer}。"
"{rule} Indirect loss excluded for: {value}; wanted: {wanted}; {answer:words}.": "{rule} 不承担间接损失的一方：{value}；要求：{wanted}；{answer}。"
"Gives an indemnity: “{quote}” → {value}.": "承担赔偿义务的一方：“{quote}” → {value}。"
"Gives an indemnity: {value}": "承担赔偿义务的一方：{value}"
"Gives an indemnity: Could not read": 承担赔偿义务的一方：无法读取
"Gives an indemnity: not found": 承担赔偿义务的一方：未找到
"Gives an indemnity: Nobody": 承担赔偿义务的一方：无
"Gives an indemnity: “{quote}” → Nobody.": "承担赔偿义务的一方：“{quote}” → 无。"
"Gives an indemnity: Unknown: {readings}": "承担赔偿义务的一方：不确定：{readings}"
"Gives an indemnity: {value}; wanted: {wanted}; {answer:words}.": "承担赔偿义务的一方：{value}；要求：{wanted}；{answer}。"
"{rule} Gives an indemnity: {value}; wanted: {wanted}; {answer:words}.": "{rule} 承担赔偿义务的一方：{value}；要求：{wanted}；{answer}。"
"May terminate without cause: “{quote}” → {value}.": "可任意解除的一方：“{quote}” → {value}。"
"May terminate without cause: {value}": "可任意解除的一方：{value}"
"May terminate without cause: Could not read": 可任意解除的一方：无法读取
"May terminate without cause: not found": 可任意解除的一方：未找到
"May terminate without cause: Nobody": 可任意解除的一方：无
"May terminate without cause: “{quote}” → Nobody.": "可任意解除的一方：“{quote}” → 无。"
"May terminate without cause: Unknown: {readings}": "可任意解除的一方：不确定：{readings}"
"May terminate without cause: {value}; wanted: {wanted}; {answer:words}.": "可任意解除的一方：{value}；要求：{wanted}；{answer}。"
"{rule} May terminate without cause: {value}; wanted: {wanted}; {answer:words}.": "{rule} 可任意解除的一方：{value}；要求：{wanted}；{answer}。"
"Notice to terminate: “{quote}” → {value:words}.": "解除通知期：“{quote}” → {value}。"
"Notice to terminate: {value:words}": "解除通知期：{value}"
"Time to cure a breach: “{quote}” → {value:words}.": "违约补救期：“{quote}” → {value}。"
"Time to cure a breach: {value:words}": "违约补救期：{value}"
"May assign without consent: “{quote}” → {value}.": "可不经同意转让的一方：“{quote}” → {value}。"
"May assign without consent: {value}": "可不经同意转让的一方：{value}"
"May assign without consent: Could not read": 可不经同意转让的一方：无法读取
"May assign without consent: not found": 可不经同意转让的一方：未找到
"May assign without consent: Nobody": 可不经同意转让的一方：无
"May assign without consent: “{quote}” → Nobody.": "可不经同意转让的一方：“{quote}” → 无。"
"May assign without consent: Unknown: {readings}": "可不经同意转让的一方：不确定：{readings}"
"May assign without consent: {value}; wanted: {wanted}; {answer:words}.": "可不经同意转让的一方：{value}；要求：{wanted}；{answer}。"
"{rule} May assign without consent: {value}; wanted: {wanted}; {answer:words}.": "{rule} 可不经同意转让的一方：{value}；要求：{wanted}；{answer}。"
"Bound to exclusivity: “{quote}” → {value}.": "受排他性约束的一方：“{quote}” → {value}。"
"Bound to exclusivity: {value}": "受排他性约束的一方：{value}"
"Bound to exclusivity: Could not read": 受排他性约束的一方：无法读取
"Bound to exclusivity: not found": 受排他性约束的一方：未找到
"Bound to exclusivity: Nobody": 受排他性约束的一方：无
"Bound to exclusivity: “{quote}” → Nobody.": "受排他性约束的一方：“{quote}” → 无。"
"Bound to exclusivity: Unknown: {readings}": "受排他性约束的一方：不确定：{readings}"
"Bound to exclusivity: {value}; wanted: {wanted}; {answer:words}.": "受排他性约束的一方：{value}；要求：{wanted}；{answer}。"
"{rule} Bound to exclusivity: {value}; wanted: {wanted}; {answer:words}.": "{rule} 受排他性约束的一方：{value}；要求：{wanted}；{answer}。"
"Governing law: “{quote}” → {value:words}.": "适用法律：“{quote}” → {value}。"
"Governing law: {value:words}": "适用法律：{value}"
"Disputes go to: “{quote}” → {value:words}.": "争议解决方式：“{quote}” → {value}。"
"Disputes go to: {value:words}": "争议解决方式：{value}"
"Forum: “{quote}” → {value}.": "管辖机构：“{quote}” → {value}。"
"Forum: {value}": "管辖机构：{value}"
"Forum: Could not read": 管辖机构：无法读取
"Forum: not found": 管辖机构：未找到
"Forum: Unknown: {readings}": "管辖机构：不确定：{readings}"
"Forum: {value}; wanted: {wanted}; {answer:words}.": "管辖机构：{value}；要求：{wanted}；{answer}。"
"{rule} Forum: {value}; wanted: {wanted}; {answer:words}.": "{rule} 管辖机构：{value}；要求：{wanted}；{answer}。"
"Price increase a year: {value:words}": "每年涨价幅度：{value}"
"Notice before suspension: {value:words}": "暂停履行前的通知期：{value}"
"Cap on liquidated damages: {value:words}": "违约金上限：{value}"
"Insurance cover: {value:words}": "保额：{value}"
"Warranty period: {value:words}": "质保期：{value}"
"Time to test and reject: {value:words}": "检验和拒收期限：{value}"
"Notice of a data breach: {value:words}": "数据泄露通知期限：{value}"
"Notice of an audit: {value:words}": "审计通知期：{value}"
"No hiring of staff for: {value:words}": "禁止聘用对方员工的期限：{value}"
"Confidential for: {value:words}": "保密期限：{value}"
"Time to return or destroy: {value:words}": "返还或销毁期限：{value}"
"Time to confirm oral disclosures: {value:words}": "口头披露的确认期限：{value}"
"Standstill: {value:words}": "收购静止期：{value}"
"Notice of a leak: {value:words}": "泄密通知期限：{value}"
"Prepayment: {value:words}": "预付款：{value}"
"Deposit (定金): {value:words}": "定金：{value}"
"Retention (质保金): {value:words}": "质保金：{value}"
"Time to inspect: {value:words}": "验收期：{value}"
"Damages a day for late delivery: {value:words}": "每日逾期交付违约金：{value}"
"Damages a day for late payment: {value:words}": "每日逾期付款违约金：{value}"
