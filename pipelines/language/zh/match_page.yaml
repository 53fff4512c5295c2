# The Match page.

# While the ledger is empty
Match invoices with their orders and deliveries: 将发票与订单、送货单进行匹配
Get a list to pay, hold or review, with the most money at risk first.: 得到一份付款、暂缓或待复核的清单，风险金额最高的排在最前。
Drop this week's folder here: 将本周的文件夹拖到此处
"Orders, delivery notes, invoices and credit notes: PDF, scans, e-invoices, Excel or CSV lists, mail or ZIP.": 订单、送货单、发票和红字发票：PDF、扫描件、电子发票、Excel 或 CSV 清单、邮件或 ZIP。
Only read one document: 仅读取一份文档
Try it on a sample week: 用一周的示例单据试一试
The sample is added to this workspace's ledger.: 示例会加入本工作区的台账。
One click voids it again.: 之后可一键作废。
Choose files to match: 选择要匹配的文件
Choose a folder to match: 选择要匹配的文件夹
Choose a document to read: 选择要读取的文档
Lists: 清单
"Opening balances: a list with the columns Supplier, Order, Item, Received and Billed": 期初余额：含供应商、订单号、物料编码、已收数量、已开票数量各列的清单
"Bank accounts: a list with the columns Supplier and Account": 银行账户：含供应商、银行账号两列的清单

# The tools and the verdict
Views: 视图
Not read: 未读取
match|Documents: 单据
Import opening balances: 导入期初余额
Import bank accounts: 导入银行账户
Judge the unpaid invoices again: 重新判定未付款的发票
Resume: 继续
Void the sample: 作废示例
Back to the queue: 返回发票列表
Matching…: 正在匹配…
Judging again: 正在重新判定
Reading…: 正在读取…
Read another: 读取另一份
"{done:number} of {count:number} file{|s}: Reading {file}": "正在读取 {file}（第 {done} 个，共 {count} 个）"
"{count:number} to hold": "{count} 张暂缓"
"{sums} is at risk.": "风险金额 {sums}。"
"{sums} is approved.": "已批准 {sums}。"
other currencies: 其他币种
Orders and deliveries wait in the ledger for their invoices.: 订单和送货单已记入台账，等待相应的发票。
Nothing is unpaid: 没有未付款的发票
No invoices yet: 暂无发票
The sample's documents are in this ledger, and count until you void them.: 示例单据已记入本台账，作废之前一直计算在内。
The last files were not matched to the end, so they are not in this list.: 上一批文件未匹配完，因此不在此列表中。
"This is the run of {when}.": "这是 {when} 的运行记录。"
Its verdicts may have changed since.: 其中的结论此后可能已有变化。
The match did not finish, and the ledger is unchanged.: 匹配未完成，台账没有改动。
"Already in the ledger, and not counted again: {count:number} file{|s}.": "{count} 个文件已在台账中，未重复计入。"
The sample is void.: 示例已作废。
It counts for nothing now.: 它不再计入任何结果。
The sample was only for trying.: 示例仅供试用。
"Waiting for a second person: {count:number} invoice{|s}.": "{count} 张发票等待第二人会签。"
Undo: 撤销
"Set for {supplier}: The bank account {account} is verified": "已核实 {supplier} 的银行账户 {account}"

# The queue
filter|Unpaid: 未付
filter|To do: 待办
filter|Pay: 可付
filter|Paid: 已付
filter|Void: 作废
Search the invoices: 搜索发票
Supplier, number, order or amount: 供应商、编号、订单或金额
"{count:number} invoice{|s} chosen": "已选 {count} 张发票"
No invoice is in this list.: 此列表中没有发票。
Supplier not read: 未读出供应商
at risk: 风险金额
without a number: （无编号）
Needs a second person: 需要第二人会签
", and {count:number} more": "，另有 {count} 项"
"and {count:number} more": "另有 {count} 项"
"Corrected by {people}": "由 {people} 更正"
Countersigned: 已会签
Released: 已放行
Unverified account: 账户未核实
Changed account: 账户已变更
Flagged: 已标记
Nobody has vouched for this account.: 尚无人核实此账户。
"Linked to the order {order}": "已关联到订单 {order}"

# One invoice
Answer: 回答
Mark paid: 标为已付款
"Mark {count:number} paid": "将 {count} 张标为已付款"
Countersign: 会签
More actions: 更多操作
invoice|Points: 问题
invoice|due: 到期日
amount|to pay: 应付
"Key: {key}": "快捷键：{key}"
Choose the order: 选择订单
Pair the item: 配对货品
Convert the unit: 换算单位
Verify the account: 核实账户
Verify the bank account: 核实银行账户
Countersign its corrections: 会签其更正
Dispute note: 异议函
Save a dispute note: 保存异议函
It was paid all the same: 未获批准但已付款
Show or correct all its values: 查看或更正全部内容
Confirm the reading: 确认读取结果
Link to an order: 关联到订单
"Undo: it is not paid": 撤销：尚未付款
"Undo: it is not void": 撤销：不作废
Undo the release: 撤销放行
Undo the countersignature: 撤销会签
Undo the link to the order: 撤销与订单的关联
This is an earlier run.: 这是较早的运行记录。
Go back to the queue to correct a value.: 请返回发票列表再更正。
Lines beside the order and the deliveries: 与订单、送货单对照的明细
heading|Ordered: 订购
heading|Received: 已收
heading|Billed before: 此前已开票
heading|Billed: 开票
heading|Order price: 订单单价
heading|Price: 单价
paper|Delivery: 送货单
paper|Earlier: 此前单据
No order was found for it.: 未找到对应的订单。
No delivery is in the ledger for it.: 台账中没有对应的送货记录。
Open it, to correct or void it: 打开，以更正或作废

# What a person is asked
Your name, the time and what you type are kept in the history.: 您的姓名、时间和所填内容会保存在历史记录中。
A note, if you wish: 备注（选填）
"Release the {paper:words}": "放行{paper}"
"It will be approved for payment in spite of:": 尽管存在以下问题，仍将批准付款：
It cannot be released while part of it is unread or in doubt.: 尚有未读取或存疑的内容，不能放行。
These turned its hold into pay.: 以下更正使它由暂缓变为付款。
Hold them against the documents first.: 请先对照单据逐项核对。
Mark as paid: 标为已付款
"{sums} will leave the approved list.": "{sums} 将从已批准清单中移除。"
Tickclause moves no money.: Tickclause 不会划转任何款项。
A note or the payment's reference, if you wish: 备注或付款流水号（选填）
It is not approved.: 它尚未获得批准。
Say why it was paid all the same.: 请说明仍然付款的原因。
"Left out, since not approved: {count:number} invoice{|s}.": "{count} 张发票未获批准，不包括在内。"
"Void the {paper:words}": "作废{paper}"
"It will count for nothing: its quantities leave the ledger's sums.": 它将不再计入任何结果，其数量会从台账合计中扣除。
You can undo this.: 此操作可以撤销。
"Replace the {paper:words}": "替换{paper}"
It becomes void, and this one counts in its place.: 原单据将作废，改按所选单据计算。
If the new one is not listed, add its file first.: 如果列表中没有新单据，请先添加其文件。
The document that replaces it: 用来替换的单据
Choose the new document in the list.: 请在列表中选择新单据。
"Confirm the reading of the {paper:words}": "确认读取结果：{paper}"
Hold these against the page, and correct what is wrong before you confirm.: 请对照原件核对以下各项，更正错误后再确认。
The values are right: 内容无误
"Remove line {line:number}": "删除第 {line} 行"
"“{item}” will no longer count as an item of this document.": "“{item}”将不再算作本单据的货品。"
"Does {account} belong to {supplier}?": "{account} 是否属于 {supplier}？"
Ask the supplier on a telephone number that you already have, not one that stands on this invoice.: 请用您原有的电话号码向供应商核实，不要用这张发票上的号码。
How you verified it: 核实方式
It is theirs: 确认属于该供应商
Which order is it for?: 它对应哪份订单？
"Type the number of the order for the {paper:words}.": "请输入{paper} 对应的订单号。"
Proposed orders: 建议的订单
Order number: 订单号
Our order number: 我方订单号
Use this order: 使用此订单
Which item is it?: 它是哪项货品？
The order's items: 订单中的货品
"Remember this for {supplier}": "对 {supplier} 记住此配对"
Pair: 配对
Convert: 换算
"How many {base} make one {unit}": "1 {unit} 等于多少 {base}"
"It is remembered for {supplier}.": "将对 {supplier} 记住此设置。"
Suppliers lists it, and can forget it.: 可在“供应商”中查看或清除。
Say what a column means: 指定某列的含义
The whole column is misread: 整列都读错了
The column headed: 列标题
The column's heading: 列标题
column|holds: 此列的内容是
What it holds: 此列的内容
"Nothing: ignore this column": 无：忽略此列
Remember: 记住
The date is corrected.: 日期已更正。
"Does {supplier} always write the day first?": "{supplier} 是否总是把日写在前面？"
"Does {supplier} always write the month first?": "{supplier} 是否总是把月写在前面？"
Remember that: 记住这一点

# Exports
Approved list, as CSV: 已批准清单（CSV）
Exceptions, in Excel: 异常清单（Excel）
"Dispute note for {invoice}, as PDF": "{invoice} 的异议函（PDF）"
"Report of the run of {when}": "{when} 的运行报告"
"Report in {format}…": "报告（{format}）…"
file|Dispute: 异议函
file|Approved: 已批准清单
file|Exceptions: 异常清单
file|Match: 匹配报告
It is for the supplier.: 此函供发给供应商。
Read it before you send it.: 发送前请先阅读。
It includes invoices of the sample.: 其中含有示例发票。
Void the sample before you pay from this list.: 按此清单付款前，请先作废示例。
"The bank account is not verified for {count:number} invoice{|s}.": "{count} 张发票的银行账户尚未核实。"
"It lists {count:number} invoice{|s}.": "共列出 {count} 张发票。"
No invoice is approved and unpaid, so the list is empty.: 没有已批准且未付款的发票，因此清单为空。
"{file} is a list or report that Tickclause saved. It was left out.": "{file} 是 Tickclause 保存的清单或报告，已略过。"
Mark each as paid once it is, or the next list will have it again.: 付款后请逐张标为已付款，否则下一份清单仍会列出。

# Documents
Search the documents: 搜索单据
Kind, number, supplier or state: 类型、编号、供应商或状态
Every order, delivery note and invoice will be listed here.: 所有订单、送货单和发票都会列在此处。
heading|State: 状态
Actions ▾: 操作 ▾
Add a line that was missed: 添加遗漏的行
paper|Void: 已作废
paper|Corrected: 已更正
paper|Checked: 已核对

# The ledger, and the files that were not read
Nothing has all of these words.: 没有同时包含这些词的条目。
"Sort by {heading}": "按{heading}排序"
Order lines: 订单明细
Each order line across all runs, in the order's unit.: 各订单行的历次累计，按订单单位计。
Void documents do not count.: 作废的单据不计入。
Add an order, or import opening balances.: 请添加订单，或导入期初余额。
heading|Credited: 已红冲
heading|Net billed: 开票净额
balance|Billed above the order: 开票超出订单
balance|Billed, not received: 已开票未收货
balance|Received, not billed: 已收货未开票
balance|Billed in full: 已全部开票
balance|Open: 未完结
Files that could not be read: 无法读取的文件
From the last files that were added.: 来自最近添加的一批文件。
Nothing in them is in the ledger.: 其内容均未记入台账。
Every file was read.: 所有文件均已读取。
heading|Cause: 原因

# Suppliers
Search the suppliers: 搜索供应商
A supplier is listed with its first document.: 添加某供应商的第一份单据后，它就会列在此处。
"Terms for {supplier}": "{supplier} 的匹配条件"
Exceeding any limit holds the invoice.: 超出任一限额，发票即暂缓。
For no limit, write none.: 不设限额请填“不限”。
limit|none: 不限
Save the terms: 保存条件
"The terms for {supplier} are saved, and its invoices judged again.": "{supplier} 的匹配条件已保存，其发票已重新判定。"
Remembered: 已记住的内容
Remembered, for all suppliers: 已记住的内容（全部供应商）
Nothing yet.: 暂无内容。
Terms, bank accounts, item pairings, units and the like will be listed here.: 匹配条件、银行账户、货品配对、单位换算等都会列在此处。
heading|Who and when: 操作人和时间
What is remembered: 记住的内容
Forget: 清除
Forget the chosen entry: 清除所选条目
Its own terms.: 专用匹配条件。
All suppliers: 全部供应商
