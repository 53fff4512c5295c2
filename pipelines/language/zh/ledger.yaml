# The ledger: the dispute letter, exports, imports, a supplier's terms, and what people have said.

# The dispute letter
"Query on your {paper:words}": "关于贵方{paper} 的异议函"
letter|To: 致
letter|From: 发函方
Your invoice: 贵方发票
Your credit note: 贵方红字发票
Our order: 我方订单
In dispute: 争议金额
Delivery: 交货
Earlier invoice: 此前的发票
We have checked this invoice against our records, and cannot approve it as it stands: 经与我方记录核对，该发票按现状无法批准
We have checked this credit note against our records, and cannot approve it as it stands: 经与我方记录核对，该红字发票按现状无法批准
Please send a corrected document or a credit note, or tell us if we have missed something: 请提供更正后的单据或红字发票；如我方有所遗漏，也请告知
Our reference: 我方参考编号
"Our reference: {run}": "我方参考编号：{run}"
"There is nothing to dispute in the {paper:words}.": "{paper} 没有可提出异议的内容。"
Only its bank account is in question: 只有其银行账户存疑
Confirm that by a telephone number that you already have: 请用您已有的电话号码致电确认
No rule failed on it: 它没有未通过的规则

# Exports
Account: 账户
Released by: 放行人
Reason for release: 放行理由
Id: 标识
Flag: 标记
Point: 问题
Points: 问题
Quotes: 原文
Cause: 原因

# Finding a document
"The ledger has no {kind:words} “{name}”": "台账中没有{kind}“{name}”"
"`tickclause ledger papers` lists what it has": "`tickclause ledger papers` 可列出台账中的单据"
"“{name}” could be several documents": "“{name}”可能指多份单据"
"Give one of these ids: {choices}.": "请指定以下标识之一：{choices}。"

# Imports
"{file}, row {row:number}: the spreadsheet has cut the account's last digits": "{file} 第 {row} 行：电子表格截去了账号的末几位"
Format the column as text: 请将该列设为文本格式
"{file}, row {row:number}: {item} of {order} stands twice": "{file} 第 {row} 行：{order} 的 {item} 出现了两次"
Add the two rows up: 请将两行合并
"{file}, row {row:number}: “{text}” is no bank account": "{file} 第 {row} 行：“{text}”不是银行账号"
"“{text}” is no bank account": "“{text}”不是银行账号"
Give the IBAN, or the whole account number: 请提供 IBAN 或完整的账号
"{file}, row {row:number}: The check digits of the IBAN “{text}” do not fit": "{file} 第 {row} 行：IBAN“{text}”的校验位不符"
"The check digits of the IBAN “{text}” do not fit": "IBAN“{text}”的校验位不符"
Look for a typing slip: 请检查是否输入有误
"{file}, row {row:number}: “{text}” names no one currency": "{file} 第 {row} 行：无法从“{text}”确定唯一的币种"
Write its code, such as EUR: 请填写币种代码，例如 EUR
"{file}, row {row:number}: “{text}” could be {options:words}.": "{file} 第 {row} 行：“{text}”可能是 {options}。"
Write it without a thousands separator: 请去掉千位分隔符
"{file}, row {row:number}: “{text}” is not a figure of zero or more": "{file} 第 {row} 行：“{text}”不是大于或等于零的数字"
"{file} has no rows below its heading": "{file} 的表头下没有数据行"
"{file}, row {row:number} has no {column:words}.": "{file} 第 {row} 行缺少{column}。"
Fill it in, or delete the row: 请补填，或删除该行
"Two columns of {file} mean the same": "{file} 中有两列含义相同"
Delete or rename one of them: 请删除或重命名其中一列
"{file} needs a heading row with the columns {columns}, as CSV or Excel": "{file} 须为 CSV 或 Excel 文件，且表头包含以下各列：{columns}"

# Terms
Matching: 匹配方式
two-way: 两单匹配
three-way: 三单匹配
Unit price, % above the order's: 单价高于订单的百分比
"Unit price, % above the order's: {limit:words}": "单价高于订单的百分比：{limit}"
Unit price, money above the order's: 单价高于订单的金额
"Unit price, money above the order's: {limit:words}": "单价高于订单的金额：{limit}"
Sum billed so far, % above the order line's: 累计开票高于订单行的百分比
"Sum billed so far, % above the order line's: {limit:words}": "累计开票高于订单行的百分比：{limit}"
Sum billed so far, money above the order line's: 累计开票高于订单行的金额
"Sum billed so far, money above the order line's: {limit:words}": "累计开票高于订单行的金额：{limit}"
Quantity, % above what is left to bill: 数量高于剩余可开票数量的百分比
"Quantity, % above what is left to bill: {limit:words}": "数量高于剩余可开票数量的百分比：{limit}"
"Rounding on a total: {limit:words}": "合计的舍入差：{limit}"
"Matching: {way:words}; Unit price, % above the order's: {a:words}; Unit price, money above the order's: {b:words}; {rest:words}":
  "匹配方式：{way}；单价高于订单的百分比：{a}；单价高于订单的金额：{b}；{rest}"
"{term:words}: it is blank": "{term}：此项为空"
it is blank: 此项为空
"{term:words}: “{given}” is not a figure such as 2 or 0.05": "{term}：“{given}”不是 2 或 0.05 这样的数字"
"“{given}” is not a figure such as 2 or 0.05": "“{given}”不是 2 或 0.05 这样的数字"

# What a person said
"The {paper:words} is void": "{paper} 已作废"
"The {paper:words} is paid": "{paper} 已付款"
"The {paper:words} is released": "{paper} 已放行"
"The {paper:words} is countersigned": "{paper} 已会签"
"The {paper:words} belongs to the order {order}": "{paper} 属于订单 {order}"
"Opening balance of {item} on the order {order}: {ordered:number} ordered, {received:number} received, {billed:number} billed":
  "订单 {order} 中 {item} 的期初余额：订购 {ordered}，已收货 {received}，已开票 {billed}"
"Opening balance of {item} on the order {order}: {received:number} received, {billed:number} billed":
  "订单 {order} 中 {item} 的期初余额：已收货 {received}，已开票 {billed}"
"The bank account {account} is verified": "银行账户 {account} 已核实"
"Their “{theirs}” is our “{ours}”": "对方的“{theirs}”即我方的“{ours}”"
"Their “{theirs}” is our “{ours}”, on one document": "对方的“{theirs}”即我方的“{ours}”（仅限一份单据）"
"1 {unit} of {item} is {factor:number} {base}": "{item} 的 1 {unit} 合 {factor} {base}"
"The column “{heading}” is ignored": "忽略“{heading}”列"
Dates have the day first: 日期中日在前
Dates have the month first: 日期中月在前
"linked the {paper:words} to the order {order}": "将{paper} 关联到订单 {order}"
"voided the {paper:words}": "作废了{paper}"
"imported an opening balance for the order {order}": "导入了期初余额：订单 {order}"
"changed the terms of {supplier}": "更改了匹配条件：{supplier}"
"verified the bank account {account}": "核实了银行账户 {account}"
"said that {what:words}": "指定：{what}"
"took back that {user} {what:words}": "撤销了 {user} 的操作：{what}"

# Flags
"flagged: corrected by {users}": "已标记：更正人为 {users}"
"It is corrected by {users}": "该发票的更正人为 {users}"
"It is flagged: corrected by {users}": "该发票已标记：更正人为 {users}"
"flagged: corrected by {users}, countersigned by {approver}": "已标记：更正人为 {users}，会签人为 {approver}"
"It is flagged: corrected by {users}, countersigned by {approver}": "该发票已标记：更正人为 {users}，会签人为 {approver}"
A correction turned its hold into pay: 一项更正使其由暂缓变为付款
"On {year:number}-{month:number}-{day:number}, {user} {what:words}.": "{year}-{month}-{day}，{user} {what}。"
"An approver other than {users} must countersign it": "须由 {users} 以外的审批人会签"
"{approver} has countersigned it": "{approver} 已会签"
