# Corrections to what was read from an order or an invoice, and the trace of reading one.

# Corrections
"corrected the {what:words} from “{old}” to “{new}”": "将{what}从“{old}”更正为“{new}”"
"corrected the {what:words} from “” to “{new}”": "将{what}填写为“{new}”"
"removed the {what:words}, which was “{old}”": "删除了{what}（原为“{old}”）"
"removed line {line:number}, “{name}”": "删除了第 {line} 行“{name}”"
"corrected the kind: the {before:words} is the {after:words}": "更正了类型：{before} 改为{after}"
"{field:words} of line {line:number}": "第 {line} 行的{field}"
"{field:words} of line {line:number} in the order": "订单第 {line} 行的{field}"
"{field:words} of line {line:number} in the new version": "新版本第 {line} 行的{field}"
"{field:words} in the order": "订单中的{field}"
"{field:words} in the new version": "新版本中的{field}"
"charge “{label}”": "附加费用“{label}”"
"paired line {old:number} of the order with line {new:number} of the new version": "将订单第 {old} 行与新版本第 {new} 行配对"
"set line {line:number} of the order alone": "将订单第 {line} 行设为不配对"
"set line {line:number} of the new version alone": "将新版本第 {line} 行设为不配对"
"A comparison has two documents: the order and the new version": 一次比对涉及两份文档：订单和新版本
"There is no value “{field}” in an order": "订单中没有“{field}”这个值"
"There is no value “{field}” in a line": "明细行中没有“{field}”这个值"
"There is no value “{field}” outside the lines": "明细行之外没有“{field}”这个值"
"There is no value “{field}” in the document": "文档中没有“{field}”这个值"
"Choose among {names}.": "可选：{names}。"
The unit price is compared after its discount: 单价按折后价比对
The unit price is the price after its discount: 单价是折后价
Correct the unit price: 请更正单价
"There is nothing to remove: the {what:words} was not read": "没有可删除的内容：未读取到{what}"
Name a line of at least one of the two documents: 请至少指定其中一份文档的一行
"There is no line {line:number}: the {document:words} has {count:number} line{|s}": "没有第 {line} 行：{document}共 {count} 行"
"There is no charge {index:number}: the {paper:words} has {count:number}": "没有第 {index} 项附加费用：{paper} 共 {count} 项"
Type one of these: 请输入其中之一
"Type {one} or {other}.": "请输入 {one} 或 {other}。"
A price is for a number of units above zero, such as 1 or 100: 计价基数必须大于零，例如 1 或 100
"“{text}” is no kind of document": "“{text}”不是单据类型"

# Ways to work a line out
"{quantity:number} × {price} less {off:number}": "{quantity} × {price} 减 {off}"
"{quantity:number} × {price} plus {off:number}": "{quantity} × {price} 加 {off}"
"{quantity:number} × {price} less {off:number}%": "{quantity} × {price} 减 {off}%"
"{quantity:number} × {price} with tax": "{quantity} × {price}（含税）"
"{quantity:number} × {price} without its tax": "{quantity} × {price}（不含税）"
"{quantity:number} × {price} with tax of {tax:number}": "{quantity} × {price} 加税额 {tax}"
"{quantity:number} × {price}, before these were rounded": "{quantity} × {price}（舍入前）"

# A date that can be read in two ways
"{day:number} January {year:number}": "{year}年1月{day}日"
"{day:number} February {year:number}": "{year}年2月{day}日"
"{day:number} March {year:number}": "{year}年3月{day}日"
"{day:number} April {year:number}": "{year}年4月{day}日"
"{day:number} May {year:number}": "{year}年5月{day}日"
"{day:number} June {year:number}": "{year}年6月{day}日"
"{day:number} July {year:number}": "{year}年7月{day}日"
"{day:number} August {year:number}": "{year}年8月{day}日"
"{day:number} September {year:number}": "{year}年9月{day}日"
"{day:number} October {year:number}": "{year}年10月{day}日"
"{day:number} November {year:number}": "{year}年11月{day}日"
"{day:number} December {year:number}": "{year}年12月{day}日"

# The trace starts each line with the file's name.
"{name}.pdf: {line:words}": "{name}.pdf：{line}"
"{name}.PDF: {line:words}": "{name}.PDF：{line}"
"{name}.xml: {line:words}": "{name}.xml：{line}"
"{name}.csv: {line:words}": "{name}.csv：{line}"
"{name}.xlsx: {line:words}": "{name}.xlsx：{line}"
"{name}.xls: {line:words}": "{name}.xls：{line}"
"{name}.ods: {line:words}": "{name}.ods：{line}"
"{name}.docx: {line:words}": "{name}.docx：{line}"
"{name}.eml: {line:words}": "{name}.eml：{line}"
"{name}.msg: {line:words}": "{name}.msg：{line}"
"{name}.txt: {line:words}": "{name}.txt：{line}"
"{name}.md: {line:words}": "{name}.md：{line}"
"{name}.png: {line:words}": "{name}.png：{line}"
"{name}.jpg: {line:words}": "{name}.jpg：{line}"
"{name}.jpeg: {line:words}": "{name}.jpeg：{line}"
"{name}.tif: {line:words}": "{name}.tif：{line}"
"{name}.tiff: {line:words}": "{name}.tiff：{line}"
"number “{value}”": "编号“{value}”"
"date “{value}”": "日期“{value}”"
"order reference “{value}”": "引用的订单号“{value}”"
"supplier “{value}”": "供应商“{value}”"
"buyer “{value}”": "买方“{value}”"
"currency “{value}”": "币种“{value}”"
"delivery date “{value}”": "交货日期“{value}”"
"payment terms “{value}”": "付款条件“{value}”"
"delivery address “{value}”": "收货地址“{value}”"
"bank account “{value}”": "银行账户“{value}”"
"net total “{value}”": "不含税合计“{value}”"
"tax “{value}”": "税额“{value}”"
"total “{value}”": "合计“{value}”"
"invoice referred to “{value}”": "引用的发票“{value}”"
"delivery note referred to “{value}”": "引用的送货单“{value}”"
"due date “{value}”": "到期日“{value}”"
"supplier's tax number “{value}”": "供应商税号“{value}”"
"amount due “{value}”": "应付金额“{value}”"
"{count:number} line{|s} read": "已读取 {count} 行"
"{count:number} line{|s} in the table": "表格中有 {count} 行"
"{count:number} line{|s} of earlier correspondence set aside": "已略过往来邮件 {count} 行"
"{count:number} rows read": "已读取 {count} 行"
"{count:number} line{|s}, from its XML": "{count} 行，取自其 XML"
"{file}: {paper:words} with {count:number} line{|s}, from its XML": "{file}：{paper}，共 {count} 行，取自其 XML"
the page was checked against the XML: 已对照 XML 核对页面
a copy that repeats every figure was set aside: 已略过一份数字完全相同的副本
"it holds {count:number} document{|s}": "内含 {count} 份单据"
"columns left aside: {columns}": "略过的列：{columns}"
"a list of {papers:number} document{|s}, with {lines:number} line{|s}": "含 {papers} 份单据的列表，共 {lines} 行"
"The {paper:words} has {count:number} line{|s}": "{paper} 共 {count} 行"
"The {paper:words} has {count:number} line{|s}, which come to {total:number}": "{paper} 共 {count} 行，合计 {total}"
"the column “{heading}” holds the {field:words}": "“{heading}”列是{field}"
"the column “{heading}” holds the {field:words}, says the model": "“{heading}”列是{field}（模型判断）"
"the column “{heading}” holds the {field:words}, as you said": "“{heading}”列是{field}（按您的指定）"
"{file}: the column “{heading}” holds the {field:words}": "{file}：“{heading}”列是{field}"
"{file}: the column “{heading}” holds the {field:words}, says the model": "{file}：“{heading}”列是{field}（模型判断）"
"{file}: the column “{heading}” holds the {field:words}, as you said": "{file}：“{heading}”列是{field}（按您的指定）"
"{label}: {amount:number}, a charge": "{label}：{amount}，附加费用"
"The account {account} is the buyer's own": "账户 {account} 是买方自己的账户"
Its total is below zero, so it is a credit note: 合计小于零，因此是红字发票
It is a till receipt, which counts as an invoice: 这是收银小票，按发票处理
"“{title}” gives its kind": "由“{title}”确定其类型"
"Its type is given as “{type}”": "其类型写作“{type}”"
"The {field:words} has no label, and was told by: {signs:words}": "{field}没有标签，判断依据：{signs}"
return address: 寄件人地址
in the footer: 位于页脚
web or e-mail address: 网址或邮箱
contact details: 联系方式
large letters: 大号字
first on the page: 页面上最先出现
at the very top: 位于页面顶端
after the table: 位于表格之后
in one line: 写在同一行
legal form: 企业组织形式
address: 地址
written to: 收件方
"{line}: quantity {figure:number}, worked out from “{words}”": "{line}：数量 {figure}，由“{words}”推算"
"{line}: price {figure:number}, worked out from “{words}”": "{line}：价格 {figure}，由“{words}”推算"
"{file}: {line}: quantity {quantity}": "{file}：{line}：数量 {quantity}"
"{file}: {line}: quantity {quantity}, says the model": "{file}：{line}：数量 {quantity}（模型判断）"
"{file}: {line}: price {price}": "{file}：{line}：价格 {price}"
"{file}: {line}: price {price}, says the model": "{file}：{line}：价格 {price}（模型判断）"
"{file}: {line}: quantity {quantity}, price {price}": "{file}：{line}：数量 {quantity}，价格 {price}"
"{file}: {line}: quantity {quantity}, price {price}, says the model": "{file}：{line}：数量 {quantity}，价格 {price}（模型判断）"
"{line} is cancelled, says the model": "{line} 已取消（模型判断）"
"an item “{name}”, says the model": "货品“{name}”（模型判断）"
"“{words}” is about {line}, says the model": "“{words}”涉及 {line}（模型判断）"
"“{words}” sets terms": "“{words}”设定了条款"
"“{words}” needs a look": "“{words}”需要查看"
"“{words}”: what it does not mention is as ordered": "“{words}”：未提及的内容均与订单相同"
"The text gives a quantity: {figures:words}.": "文中给出了数量：{figures}。"
"The text gives a price: {figures:words}.": "文中给出了价格：{figures}。"
The quantity and the price are two different figures: 数量和价格是两个不同的数字
