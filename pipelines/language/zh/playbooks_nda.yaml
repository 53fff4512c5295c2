# What the pack playbook-nda tells its user. Its wording and comments go to the other side, and stay as written.

How long secrecy lasts: 保密期限
"Confidential for only {confidentiality_months:words}": "保密期限仅 {confidentiality_months}"
five years or more: 不少于五年
three years: 三年
less than a year: 不足一年
When the period ends, the recipient may use and publish everything.: 期限届满后，接收方即可使用和公开全部信息。
"Bound for {confidentiality_months:words}": "受约束期限为 {confidentiality_months}"
more than ten years, trade secrets aside: 超过十年（商业秘密除外）
Nobody can track for ever what was received under which agreement.: 没有人能永远记清哪些信息是依哪份协议收到的。
"Confidential for {confidentiality_months:words}": "保密期限为 {confidentiality_months}"
three to five years: 三至五年
two to seven years: 二至七年
The period both protects us and binds us.: 该期限既保护我方，也约束我方。

Duty of secrecy: 保密义务
They are not bound to secrecy: 对方不受保密义务约束
a duty not to disclose that binds them: 对方负有不得披露的义务
the care that they give their own secrets, and at least reasonable care: 尽到与保护自身秘密同等且不低于合理程度的注意
only an undertaking to try: 仅承诺尽力而为
This is what the agreement is for.: 这正是订立本协议的目的。

Use for the purpose only: 仅用于约定目的
Use is not limited to the purpose: 使用未限于约定目的
use only for the stated purpose: 仅可用于约定目的
a wider purpose, if it is stated: 目的可以较宽，但须写明
use for any purpose: 可用于任何目的
A promise not to tell others does not stop the recipient from using it against us.: 仅承诺不告知他人，并不能阻止接收方利用信息对付我方。

It may be passed to people who don't need it: 信息可能传给无须知悉的人
disclosure only to those who need to know: 仅向有必要知悉的人员披露
affiliates and advisers too, if the recipient answers for them: 可包括关联方和顾问，但接收方须对其负责
disclosure to anyone the recipient chooses: 可向接收方选定的任何人披露
Each further reader is a further risk, and we have no contract with them.: 多一人知悉就多一分风险，而我方与他们并无合同关系。

"Oral disclosures must be confirmed in {marking_days:words}": "口头披露须在 {marking_days}内确认"
30 days or more, if confirmation is needed at all: 如确需确认，期限不少于 30 天
less than five days: 不足五天
What is said in a meeting loses all protection if nobody writes it up in time.: 会上所说的内容若无人及时书面确认，就会失去全部保护。

Standard exceptions: 通常的例外情形
A standard exception is missing: 缺少一项通常的例外情形
exceptions for what is public, already known, received from others or developed independently: 已公开、已知悉、从他人处获得或独立开发的信息除外
the exceptions, on written proof: 设有这些例外，但须书面证明
no exception for public information: 公开信息也不例外
Without them we can be in breach for using what we already had or what everyone knows.: 没有这些例外，我方使用自己已有的或众所周知的信息也可能违约。

No leave to obey the law: 未允许依法披露
leave to disclose what the law requires: 允许按法律要求披露
the same, after notice where that is lawful: 同上，但在法律允许时须事先通知
their consent before we obey a court: 我方遵从法院命令前须经对方同意
Otherwise we must choose between breach and contempt of court.: 否则我方只能在违约和藐视法庭之间二选一。

Warning of a compelled disclosure: 强制披露前的通知
No warning before a compelled disclosure: 强制披露前无须通知
notice before a disclosure that the law requires: 依法披露前先行通知
notice as soon as the law allows: 在法律允许时尽快通知
disclosure on any informal request: 任何非正式要求即可披露
Notice is our only chance to object or to seek a protective order.: 收到通知是我方提出异议或申请保护令的唯一机会。

"{return_days:words} to return or destroy": "返还或销毁期限为 {return_days}"
return or destruction promptly, or within 30 days: 立即或在 30 天内返还或销毁
more than six months, or no duty at all: 超过六个月，或根本没有该义务
What the recipient no longer holds cannot leak.: 接收方不再持有的信息就不会泄露。

"Only {return_days:words} to return or destroy": "返还或销毁期限仅 {return_days}"
ten days or more: 不少于十天
five days: 五天
erasure of back-ups and of records that the law makes us keep: 须删除备份和依法应保存的记录
Finding every copy in mail and shared drives takes time.: 在邮件和共享盘中找出每份副本需要时间。

"A leak is reported in {leak_notice_hours:words}": "泄密在 {leak_notice_hours}内报告"
notice at once, or within 72 hours: 立即或在 72 小时内通知
a week: 一周
a refusal to report leaks: 拒绝报告泄密
The harm can be contained only in the first days.: 只有在最初几天才能控制损害。

They may use whatever they remember: 对方可使用其记住的任何信息
no residuals clause: 不设残留信息条款
general skills only, without trade secrets or personal data: 仅限一般技能，不含商业秘密和个人数据
free use of anything remembered: 可自由使用记住的任何信息
It is a licence to whatever can be remembered, and misuse becomes impossible to prove.: 这等于许可使用一切记得住的信息，滥用将无从证明。

Our ownership is not reserved: 未保留我方所有权
ownership kept, and no licence granted: 保留所有权，且不授予任何许可
a licence to evaluate only: 仅授予用于评估的许可
a licence or assignment of what we disclose: 就我方披露的信息授予许可或转让权利
It shuts out any claim to an implied licence.: 这可排除任何默示许可的主张。

Injunctions: 禁令
No right to seek an injunction: 无权申请禁令
a right to seek an injunction: 有权申请禁令
the right, without an admission of irreparable harm: 有该权利，但不承认存在不可弥补的损害
damages as the only remedy: 损害赔偿是唯一的救济
Money cannot make a secret secret again.: 金钱无法让秘密重新成为秘密。
Talks that lead nowhere should not restrict our hiring for years.: 没有结果的洽谈不应在数年内限制我方招聘。
no use of the information to compete: 不得利用该信息从事竞争
any restriction that does not depend on using the information: 任何与是否使用该信息无关的限制
An NDA should restrict the use of information and nothing else.: 保密协议只应限制信息的使用，不应限制其他。

"Standstill of {standstill_months:words}": "收购静止期为 {standstill_months}"
It keeps us from bidding while others are free to.: 他人可以自由出价，我方却不能。

We give an indemnity: 我方承担赔偿义务
no indemnity from us: 我方不承担赔偿义务
an indemnity for direct loss that a court has awarded: 仅赔偿法院判定的直接损失
an indemnity for alleged breaches: 对仅被指称的违约也承担赔偿义务
It sidesteps the rules on remoteness and mitigation, and adds their legal costs.: 它绕开可预见性和减损规则，还加上对方的律师费。

Cap on their liability: 对方责任上限
Their liability for a leak is capped: 对方的泄密责任设有上限
no cap on the recipient's liability: 接收方的责任不设上限
a cap that matches the value of the information: 上限与信息的价值相当
a nominal cap: 象征性的上限
A cap is the price at which they may break their word.: 上限就是对方违背承诺的价码。
a law under which an injunction cannot be had: 无法据以获得禁令的法律
