# pipelines/service: what people do in the ledger, and why it may be refused.

# A run's subject. The trace says the same after the user's name.
"released the {paper:words}: {reason}": "放行了{paper}：{reason}"
"{user} released the {paper:words}: {reason}": "{user} 放行了{paper}：{reason}"
"voided the {paper:words}: {reason}": "作废了{paper}：{reason}"
"{user} voided the {paper:words}: {reason}": "{user} 作废了{paper}：{reason}"
"voided the {paper:words}: Replaced by the {other:words}.": "作废了{paper}：已由{other} 替代。"
"{user} voided the {paper:words}: Replaced by the {other:words}.": "{user} 作废了{paper}：已由{other} 替代。"
"voided {count:number} documents: {reason}": "作废了 {count} 份单据：{reason}"
"{user} voided {count:number} documents: {reason}": "{user} 作废了 {count} 份单据：{reason}"
"marked the {paper:words} as paid": "将{paper} 标记为已付款"
"{user} marked the {paper:words} as paid": "{user} 将{paper} 标记为已付款"
"marked {count:number} documents as paid": "将 {count} 份单据标记为已付款"
"{user} marked {count:number} documents as paid": "{user} 将 {count} 份单据标记为已付款"
"countersigned the corrections of the {paper:words}": "会签了更正：{paper}"
"{user} countersigned the corrections of the {paper:words}": "{user} 会签了更正：{paper}"
"confirmed the reading of the {paper:words}": "确认了读取结果：{paper}"
"{user} confirmed the reading of the {paper:words}": "{user} 确认了读取结果：{paper}"
"corrected the {what:words} from “{old}” to “{new}” in the {paper:words}": "更正了{paper}：{what}由“{old}”改为“{new}”"
"{user} corrected the {what:words} from “{old}” to “{new}” in the {paper:words}": "{user} 更正了{paper}：{what}由“{old}”改为“{new}”"
"corrected the {what:words} from “” to “{new}” in the {paper:words}": "更正了{paper}：{what}填写为“{new}”"
"{user} corrected the {what:words} from “” to “{new}” in the {paper:words}": "{user} 更正了{paper}：{what}填写为“{new}”"
"removed the {what:words}, which was “{old}” in the {paper:words}": "更正了{paper}：删除{what}（原为“{old}”）"
"{user} removed the {what:words}, which was “{old}” in the {paper:words}": "{user} 更正了{paper}：删除{what}（原为“{old}”）"
"removed line {line:number}, “{name}” in the {paper:words}": "更正了{paper}：删除第 {line} 行“{name}”"
"{user} removed line {line:number}, “{name}” in the {paper:words}": "{user} 更正了{paper}：删除第 {line} 行“{name}”"
"corrected the kind: the {before:words} is the {after:words} in the {paper:words}": "更正了{paper} 的类型：{before} 改为{after}"
"{user} corrected the kind: the {before:words} is the {after:words} in the {paper:words}":
  "{user} 更正了{paper} 的类型：{before} 改为{after}"
"{user} linked the {paper:words} to the order {order}": "{user} 将{paper} 关联到订单 {order}"
"imported {count:number} opening balance{|s} from {file}": "导入了 {count} 条期初余额，来自 {file}"
"{user} imported {count:number} opening balance{|s} from {file}": "{user} 导入了 {count} 条期初余额，来自 {file}"
"imported {count:number} bank account{|s} from {file}": "导入了 {count} 个银行账户，来自 {file}"
"{user} imported {count:number} bank account{|s} from {file}": "{user} 导入了 {count} 个银行账户，来自 {file}"
"took back: {what:words}": "撤回了：{what}"
"{user} took back: {what:words}": "{user} 撤回了：{what}"
"set for {supplier}: {what:words}": "为 {supplier} 设定：{what}"
"{user} set for {supplier}: {what:words}": "{user} 为 {supplier} 设定：{what}"
said that a correction from hold to pay needs a second person: 设定：使发票由暂缓变为付款的更正需要第二人会签
"{user} said that a correction from hold to pay needs a second person": "{user} 设定：使发票由暂缓变为付款的更正需要第二人会签"
said that a correction from hold to pay needs no second person: 设定：使发票由暂缓变为付款的更正无需第二人会签
"{user} said that a correction from hold to pay needs no second person": "{user} 设定：使发票由暂缓变为付款的更正无需第二人会签"
"accepted {file} as the current version of the {paper:words}": "接受 {file} 为当前版本：{paper}"
"{user} accepted {file} as the current version of the {paper:words}": "{user} 接受 {file} 为当前版本：{paper}"
"disputed the accepted version of the {paper:words}": "对已接受的版本提出了异议：{paper}"
"{user} disputed the accepted version of the {paper:words}": "{user} 对已接受的版本提出了异议：{paper}"
had the invoices judged again, after deleting a document: 删除文档后重新判定了发票
"{user} had the invoices judged again, after deleting a document": "{user} 删除文档后重新判定了发票"
A change to the ledger: 台账变更
changed a document that was later deleted: 更改了一份后来被删除的单据
made a correction: 作了一处更正
"Replaced by the {paper:words}.": "已由{paper} 替代。"
Disputed in the comparison: 已在比对中提出异议
Billed by an approved invoice that was deleted: 已由一张获批后被删除的发票开票
"Imported from {file}": "导入自 {file}"

# Refusals
"The {paper:words} is not held: it is approved already": "{paper} 未被暂缓：它已获批准"
"The {paper:words} is not held: it waits for a second person to countersign it": "{paper} 未被暂缓：它正等待第二人会签"
"Part of the {paper:words} is unread or in doubt": "{paper} 有部分内容未读取或存疑"
Check it against the page and confirm its reading first: 请先对照原件核对，并确认读取结果
"The {paper:words} is not approved": "{paper} 未获批准"
Give a reason why it was paid all the same: 请说明仍然付款的理由
"The {paper:words} has no correction that waits for a second person": "{paper} 没有等待第二人会签的更正"
"The {paper:words} is marked as paid": "{paper} 已标记为已付款"
Undo that first: 请先撤回该操作
"The {paper:words} has no verdict": "{paper} 尚无判定结果"
Match again first: 请先重新匹配
Correct that value first: 请先更正该值
"The ledger has no order “{order}”": "台账中没有订单“{order}”"
Add the order first: 请先添加该订单
Name the supplier's item and the order's, each by its number or its description: 请分别用货号或品名指明供应商的货品和订单上的货品
"Give the item, both units and a figure above zero, such as: 1 box is 100 pcs": 请填写货品、两种单位和一个大于零的数字，例如：1 箱合 100 件
"There is no term “{name}”": "没有“{name}”这一条件"
"Give the column's heading, and one of {names} or ignored": "请填写列标题，并从 {names} 或 ignored 中选择其含义"
"“{given}” is no order of dates": "“{given}”不是有效的日期顺序"
Choose day-first or month-first: 请选择日在前（day-first）或月在前（month-first）
"“{given}” names no single entry": "“{given}”不能确定唯一的条目"
"`tickclause ledger entries` lists them with their ids": "`tickclause ledger entries` 可列出各条目及其编号"
Name the supplier: 请指明供应商
Name at least one document: 请至少指定一份单据
A document cannot replace itself: 单据不能替代其自身
Name the new one by its id or its file: 请用编号或文件名指明新的单据
You made a correction that frees this invoice: 使这张发票可以付款的更正是您作出的
"It takes an approver other than {names}.": "须由 {names} 以外的审批人处理。"
A finding of this comparison is disputed: 本次比对中有问题存在异议
Accept it first, or wait for a new confirmation: 请先接受它，或等待新的确认单
Neither document gives the order's number: 两份文档都没有订单编号
Type it in as a correction, then accept again: 请通过更正填入编号，再重新接受
Another Tickclause is matching in this workspace: 另一个 Tickclause 正在此工作区中匹配
Try again when it has finished: 请等它完成后再试
No match was interrupted, so there is nothing to resume: 没有被中断的匹配，无需继续
The invoices must be judged again first, which failed: 须先重新判定发票，但判定失败
"There is no document {number:number} in this file: it has {count:number}.": "此文件中没有第 {number} 份单据：它只有 {count} 份。"

# Doubts
"{file} holds no order, delivery note, invoice or credit note": "{file} 中没有订单、送货单、发票或红字发票"
"{file} could not be opened when the match began": "匹配开始时无法打开 {file}"
Add it again: 请重新添加
"This file held a paid or released invoice, and was deleted on {date}.": "此文件曾含有已付款或已放行的发票，并于 {date} 被删除。"
Make sure that it is not paid twice: 请确认不会重复付款
A document that stood in the way of this one was deleted: 曾妨碍本单据通过的一份单据已被删除
Make sure that it is not paid twice, and that its bank account is right: 请确认不会重复付款，且银行账户无误
