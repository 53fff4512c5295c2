# Reading orders, delivery notes and invoices: their names, their fields, and the doubts about them.
# An entry without its full stop also fits the trace, which leaves it off.

# Spellings weigh nothing, so these names lose to any sentence that starts with one.
"{invoice|Invoice} {number}": "发票 {number}"
"{order|Order} {number}": "订单 {number}"
"{credit note|Credit note} {number}": "红字发票 {number}"
"{delivery note|Delivery note} {number}": "送货单 {number}"
"{goods receipt|Goods receipt} {number}": "收货单 {number}"
invoice without a number: 无编号的发票
order without a number: 无编号的订单
credit note without a number: 无编号的红字发票
delivery note without a number: 无编号的送货单
goods receipt without a number: 无编号的收货单
# A file may be called "invoice 7.pdf". These outweigh the names above, and keep it as it is.
"{name}.pdf": "{name}.pdf"
"{name}.PDF": "{name}.PDF"
"{name}.xml": "{name}.xml"
"{name}.csv": "{name}.csv"
"{name}.xlsx": "{name}.xlsx"
"{name}.xls": "{name}.xls"
"{name}.ods": "{name}.ods"
"{name}.docx": "{name}.docx"
"{name}.eml": "{name}.eml"
"{name}.msg": "{name}.msg"
"{name}.txt": "{name}.txt"
"{name}.png": "{name}.png"
"{name}.jpg": "{name}.jpg"
"{name}.zip": "{name}.zip"
covering mail: 随附邮件
Attached file: 附件
Order (change): 订单（变更）
Order (confirmation): 订单（确认）
Order (cancellation): 订单（取消）
Delivery note (receipt): 送货单（收货）
Invoice (proforma): 发票（形式发票）
an invoice: 发票
an order: 订单
a credit note: 红字发票
a delivery note: 送货单
a contract: 合同
a reminder: 催款函
a statement of account: 对账单
a remittance advice: 汇款通知
a quotation or a request for one: 报价单或询价单
a line without a name: 未命名的行

# Fields
order reference: 引用的订单号
order number: 订单号
order line: 订单行号
delivery address: 收货地址
net total: 不含税合计
tax: 税额
tax rate: 税率
item number: 货号
second item number: 第二货号
price: 价格
price basis: 计价基数
discount: 折扣
cancellation: 取消标记
invoice referred to: 引用的发票
delivery note referred to: 引用的送货单
due date: 到期日
supplier's tax number: 供应商税号
tax number: 税号
amount due: 应付金额
"{item number|Item number} of {line}": "{line} 的货号"
"{second item number|Second item number} of {line}": "{line} 的第二货号"
"{description|Description} of {line}": "{line} 的品名"
"{quantity|Quantity} of {line}": "{line} 的数量"
"{unit|Unit} of {line}": "{line} 的单位"
"{unit price|Unit price} of {line}": "{line} 的单价"
"{price|Price} of {line}": "{line} 的价格"
"{price basis|Price basis} of {line}": "{line} 的计价基数"
"{discount|Discount} of {line}": "{line} 的折扣"
"{amount|Amount} of {line}": "{line} 的金额"
"{delivery date|Delivery date} of {line}": "{line} 的交货日期"
"{tax rate|Tax rate} of {line}": "{line} 的税率"
"{tax|Tax} of {line}": "{line} 的税额"
"{note|Note} of {line}": "{line} 的备注"
"{order number|Order number} of {line}": "{line} 的订单号"
"{order line|Order line} of {line}": "{line} 的订单行号"
"{price:number} per {count:number}": "{price}/每 {count}"

# The report
Document reading: 单据读取
Documents: 文档
Kind: 类型
Lines: 明细行
Details: 详情
Detail: 项目
Value: 值
"The file holds {papers:number} documents with {lines:number} line{|s}": "该文件含 {papers} 份单据，共 {lines} 行"
"{paper:words} of {seller}: {lines:number} line{|s}, {total}.": "{paper}（{seller}）：{lines} 行，{total}。"
"{paper:words} of {seller}: {lines:number} line{|s}": "{paper}（{seller}）：{lines} 行"
"{paper:words}: {lines:number} line{|s}, {total}.": "{paper}：{lines} 行，{total}。"
"{paper:words}: {lines:number} line{|s}": "{paper}：{lines} 行"
Check the marked figures on the page: 请对照原件核对标出的数字
If they were read right, ask for a corrected document: 如读取无误，请索取更正后的单据
Check the marked values against the page before you rely on them: 采用前，请对照原件核对标出的值
Check the marked values against the document before you rely on them: 采用前，请对照文档核对标出的值

# Sums
"A line of {document:words} does not add up": "{document} 中有一行计算不符"
"The net total of {document:words} does not add up": "{document} 的不含税合计计算不符"
"The total of {document:words} does not add up": "{document} 的合计计算不符"
"net total of {document:words}": "{document} 的不含税合计"
"total of {document:words}": "{document} 的合计"
"{line} in {document:words} says {stated:number}, but {sum:words} is {expected:number}":
  "{document} 中 {line} 的金额为 {stated}，但 {sum} 应为 {expected}"
"A line says {stated:number}, but {sum:words} is {expected:number}": "有一行的金额为 {stated}，但 {sum} 应为 {expected}"
"It says {stated:number}, but the sum of {sum:words} is {expected:number}": "单据上为 {stated}，但按{sum}计算应为 {expected}"
"{sum:words} = {expected:number}, stated {stated:number}": "{sum} = {expected}，单据上为 {stated}"
"PO-301 {line} in {document:words}: {sum:words} = {expected:number}, stated {stated:number} → passed":
  "PO-301 {document} 中的 {line}：{sum} = {expected}，单据上为 {stated} → 通过"
"PO-301 {line} in {document:words}: {sum:words} = {expected:number}, stated {stated:number} → failed":
  "PO-301 {document} 中的 {line}：{sum} = {expected}，单据上为 {stated} → 未通过"
"RD-101 {line} in {document:words}: {sum:words} = {expected:number}, stated {stated:number} → passed":
  "RD-101 {document} 中的 {line}：{sum} = {expected}，单据上为 {stated} → 通过"
"RD-101 {line} in {document:words}: {sum:words} = {expected:number}, stated {stated:number} → failed":
  "RD-101 {document} 中的 {line}：{sum} = {expected}，单据上为 {stated} → 未通过"
the lines: 各行金额
the lines less tax: 各行金额（扣除税额）
the lines with their tax: 各行含税金额
the net total: 不含税合计
charges: 附加费用
"charges of {amount:number}": "附加费用 {amount}"
"charges of {amount:number} less tax": "附加费用 {amount}（扣除税额）"
"the first {count:number} charges": "前 {count} 项附加费用"
"the last {count:number} charges": "后 {count} 项附加费用"
"{quantity:number} × {price}, given back": "{quantity} × {price}（退回）"
A line has no amount, so the lines could not be added up: 有一行没有金额，因此无法加总各行
"{about:words}: A line has no amount, so the lines could not be added up": "{about}：有一行没有金额，因此无法加总各行"

# Doubts about one value. A finding puts the value's name before them.
"No label says that “{words}” is the {field:words}{.|}": "没有标签表明“{words}”是{field}。"
"{about:words}: No label says that “{words}” is the {field:words}{.|}": "{about}：没有标签表明“{words}”是{field}。"
"The {field:words} is also given as “{other}”": "{field}另有一处写作“{other}”"
"{about:words}: The {field:words} is also given as “{other}”": "{about}：{field}另有一处写作“{other}”"
"Two values are given for the {field:words}{.|}": "{field}有两个不同的值。"
"{about:words}: Two values are given for the {field:words}{.|}": "{about}：{field}有两个不同的值。"
"“{text}” could be {options:words}{.|}": "“{text}”可能是 {options}。"
"{about:words}: “{text}” could be {options:words}{.|}": "{about}：“{text}”可能是 {options}。"
"“{text}” cannot be read as {wanted:words}{.|}": "无法将“{text}”读作{wanted}。"
"{about:words}: “{text}” cannot be read as {wanted:words}{.|}": "{about}：无法将“{text}”读作{wanted}。"
"The sign could stand for {codes:words}{.|}": "该符号可能代表 {codes}。"
"{about:words}: The sign could stand for {codes:words}{.|}": "{about}：该符号可能代表 {codes}。"
"The sign could stand for {code} or {others:words}{.|}": "该符号可能代表 {code} 或 {others}。"
"{about:words}: The sign could stand for {code} or {others:words}{.|}": "{about}：该符号可能代表 {code} 或 {others}。"
"Amounts are given in {one} and in {other:words}{.|}": "金额同时使用了 {one} 和 {other}。"
"{about:words}: Amounts are given in {one} and in {other:words}{.|}": "{about}：金额同时使用了 {one} 和 {other}。"
Only the delivery address gives this name: 该名称仅见于收货地址
"{about:words}: Only the delivery address gives this name": "{about}：该名称仅见于收货地址"
It has no date of its own, so the day of delivery was taken: 单据本身没有日期，因此采用了交货日
"{about:words}: It has no date of its own, so the day of delivery was taken": "{about}：单据本身没有日期，因此采用了交货日"
"“{label}” was taken to mean the {field:words}{.|}": "已将“{label}”理解为{field}。"
"{about:words}: “{label}” was taken to mean the {field:words}{.|}": "{about}：已将“{label}”理解为{field}。"
"The column “{heading}” was taken for the {field:words} from its contents": "根据内容，已将“{heading}”列视为{field}"
"{about:words}: The column “{heading}” was taken for the {field:words} from its contents":
  "{about}：根据内容，已将“{heading}”列视为{field}"
Nothing shows which column is the quantity and which the price: 无法判断哪一列是数量、哪一列是价格
"{about:words}: Nothing shows which column is the quantity and which the price": "{about}：无法判断哪一列是数量、哪一列是价格"
"It is not the total, {total:number}, and no payment or earlier balance explains that": "它与合计 {total} 不符，也没有付款或前期余额可以解释"
"{about:words}: It is not the total, {total:number}, and no payment or earlier balance explains that":
  "{about}：它与合计 {total} 不符，也没有付款或前期余额可以解释"
"The total less what was prepaid is {left:number}, not {owed:number}": "合计减去预付款后为 {left}，而非 {owed}"
"{about:words}: The total less what was prepaid is {left:number}, not {owed:number}":
  "{about}：合计减去预付款后为 {left}，而非 {owed}"
"A spreadsheet has rounded it to “{text}”": "电子表格已将其舍入为“{text}”"
"{about:words}: A spreadsheet has rounded it to “{text}”": "{about}：电子表格已将其舍入为“{text}”"
"Another row gives it as “{text}”": "另一行将其写作“{text}”"
"{about:words}: Another row gives it as “{text}”": "{about}：另一行将其写作“{text}”"
"“{account}” fails the test of an IBAN's check digits": "“{account}”未通过 IBAN 校验位检验"
"{about:words}: “{account}” fails the test of an IBAN's check digits": "{about}：“{account}”未通过 IBAN 校验位检验"
"“{account}” has wrong check digits, so text recognition may have misread it": "“{account}”的校验位有误，可能是文字识别出错"
"{about:words}: “{account}” has wrong check digits, so text recognition may have misread it":
  "{about}：“{account}”的校验位有误，可能是文字识别出错"
"Text recognition was not sure of {characters:words} in “{words}”": "文字识别对“{words}”中的{characters}没有把握"
"{about:words}: Text recognition was not sure of {characters:words} in “{words}”":
  "{about}：文字识别对“{words}”中的{characters}没有把握"
The XML does not say whether it is added or taken off: XML 未说明该项是加收还是扣减
"{about:words}: The XML does not say whether it is added or taken off": "{about}：XML 未说明该项是加收还是扣减"
"“{code}” is no currency code": "“{code}”不是币种代码"
"{about:words}: “{code}” is no currency code": "{about}：“{code}”不是币种代码"
"It is given in {own}, and the rest in {currency:words}{.|}": "该项的币种为 {own}，其余为 {currency}。"
"{about:words}: It is given in {own}, and the rest in {currency:words}{.|}": "{about}：该项的币种为 {own}，其余为 {currency}。"
The model was not sure of this reading: 模型对这一读取结果没有把握
"{about:words}: The model was not sure of this reading": "{about}：模型对这一读取结果没有把握"
The model gave this reading only when asked again: 模型在再次询问后才给出这一读取结果
"{about:words}: The model gave this reading only when asked again": "{about}：模型在再次询问后才给出这一读取结果"
This model has not been checked on such questions, so confirm what it read: 该模型尚未就此类问题做过检验，请确认它读取的内容
"{about:words}: This model has not been checked on such questions, so confirm what it read":
  "{about}：该模型尚未就此类问题做过检验，请确认它读取的内容"
several characters: 多个字符
"“{one}” and “{other}”": "“{one}”和“{other}”"
a currency: 币种
a figure: 数字
one date: 单一日期
a figure, which XML writes as in 1234.50: 数字（XML 中应写作 1234.50 的形式）
a date, which XML writes as in 2026-01-31: 日期（XML 中应写作 2026-01-31 的形式）
Check it: 请核对
Check them: 请核对
Check them yourself: 请自行核对
Check it against the page: 请对照原件核对
Export it as text: 请以文本格式导出
Ask the supplier for the right one: 请向供应商索取正确的账号

# Doubts about a document's kind
It corrects an earlier invoice, and its total is above zero: 它更正了先前的一张发票，且合计大于零
Check whether it replaces that invoice, adds to it or gives money back: 请核实它是取代该发票、补收款项，还是退款
No title says what this is: 没有标题说明这是什么单据
"It asks for money, so it was taken for an invoice: check its kind": 它要求付款，因此被视为发票：请核对其类型
"It was taken for {kind:words}: check its kind": "它被视为{kind}：请核对其类型"
"“{title}” was taken to mean {kind:words}: check its kind": "已将“{title}”理解为{kind}：请核对其类型"
"“{title}” may make this a quotation, not an order, delivery note, invoice or credit note":
  "从“{title}”看，这可能是报价单，而非订单、送货单、发票或红字发票"
"“{title}” may make this a reminder, not an order, delivery note, invoice or credit note":
  "从“{title}”看，这可能是催款函，而非订单、送货单、发票或红字发票"
"“{title}” may make this a statement, not an order, delivery note, invoice or credit note":
  "从“{title}”看，这可能是对账单，而非订单、送货单、发票或红字发票"
"“{title}” makes this {kind:words}, not an order, delivery note, invoice or credit note":
  "从“{title}”看，这是{kind}，而非订单、送货单、发票或红字发票"
No title was found, so this may be a letter and not an order, delivery note, invoice or credit note:
  未找到标题，这可能是一封信函，而非订单、送货单、发票或红字发票
Check it, and set its kind if it is one of them: 请核对；如属其中之一，请设定其类型
"“{title}” may mean that this does not count": "“{title}”可能表示此单据不作数"
Check its kind: 请核对其类型
It is a covering mail, and no order, delivery note or invoice: 这是一封随附邮件，不是订单、送货单或发票
"It names the bank account {accounts:words}{.|}": "其中提到银行账户 {accounts}。"
It is a credit note whose total is below zero, so it may bill and not give back: 这是一张合计小于零的红字发票，因此可能是收款而非退款
"Its type {code} marks it as a self-billed invoice, which the buyer wrote": "其类型 {code} 表明这是由买方开具的自开发票"
"Its type {code} marks it as information for the accounts only": "其类型 {code} 表明它仅供记账参考"
"Its type {code} is not known": "无法识别其类型 {code}"
"Its type “{words}” is not known": "无法识别其类型“{words}”"
Its sender has marked it as a test: 发件方已将其标为测试单据
Ask whether it is meant: 请询问是否为正式单据

# Other doubts
"The account {account} stands beside words about a direct debit": "账户 {account} 旁有关于直接扣款的文字"
Check whether it is yours or the supplier's: 请核实这是您的账户还是供应商的账户
"It gives a bank account in more than {count:number} places": "其中有超过 {count} 处写有银行账户"
"The account “{account}” runs on in characters that could not be read as part of it": "账户“{account}”后紧接着一些字符，无法读作账号的一部分"
"The total in words comes to {amount:number}, unlike the one in figures": "大写合计为 {amount}，与小写合计不符"
"A line has no {field:words}{.|}": "有一行缺少{field}。"
"A row has no {field:words}{.|}": "列表中有一行缺少{field}。"
These rows add up, but no known heading or label shows that they are the lines: 这些行的金额相符，但没有已知的表头或标签表明它们就是明细行
These rows were taken for the lines, but no heading or total shows that they are all: 这些行被视为明细行，但没有表头或合计表明它们已是全部
"The row “{row}” could not be read as a line": "无法将“{row}”这一行读作明细行"
"“{label}”, {amount:number}, is no part of the total that was read": "“{label}”（{amount}）未计入所读取的合计"
"“{label}”, {amount:number}, is not {rate:number}% of the lines, or of any of them": "“{label}”（{amount}）不等于全部或部分明细行金额的 {rate}%"
"The tax is {tax:number}, but the rates of the lines give {expected:number}": "税额为 {tax}，但按各明细行的税率计算应为 {expected}"
The tax was taken as included in the prices, but nothing on the paper shows that: 税额被视为已含在价格中，但单据上没有相应依据
The prices are said to be without tax, but the total does not add it: 价格标明为不含税，但合计未加上税额
"The count and the price in the words of “{line}” do not give its amount": "按“{line}”文字中的数量和单价算不出该行金额"
"The discount on “{line}” was not taken off its amount": "“{line}”的折扣未从金额中扣除"
"“{words}” asks for a sum that is not among the figures that were read": "“{words}”要求支付的金额不在已读取的数字之中"
"The label “{label}” is not known": "无法识别标签“{label}”"
"No {field:words} was found on this {kind:words}{.|}": "此{kind}上未找到{field}。"
"No lines were found on this {kind:words}{.|}": "此{kind}上未找到明细行。"
"The line “{line}” lacks a figure": "“{line}”这一行缺少数字"
"It says “{one}”, and in the next line “{other}”": "其中写有“{one}”，下一行却写着“{other}”"
A heading stands twice and no row reaches the last one, so the columns may have shifted: 有表头重复出现，且没有一行填到最后一列，各列可能已错位
"The column “{heading}” was not read": "未读取“{heading}”列"
Its heading may be misspelt: 其表头可能有拼写错误
"The sum “{sum}” is not that of the rows above it": "合计“{sum}”与上方各行之和不符"
A row has more cells than there are headings, so its values may have shifted: 有一行的单元格多于表头，其中的值可能已错位
An item number runs into a quotation, so a separator may be missing: 有货号与引号内的文字连在一起，可能缺少分隔符
A row names no item: 有一行未写明货品
"A row is marked “{status}”, but was counted": "有一行标为“{status}”，但仍被计入"
Some rows of the list have no number: 列表中有些行没有编号
"The page and the XML inside this PDF disagree on the {fields:words}{.|}": "此 PDF 的页面与内嵌 XML 在{fields}上不一致。"
Ask the sender which holds: 请询问发件方以哪个为准
"The data inside the PDF gives the number “{value}”, which the page does not show": "PDF 内嵌数据中的编号为“{value}”，但页面上没有显示"
"The data inside the PDF gives the date “{value}”, which the page does not show": "PDF 内嵌数据中的日期为“{value}”，但页面上没有显示"
"The data inside the PDF gives the supplier “{value}”, which the page does not show": "PDF 内嵌数据中的供应商为“{value}”，但页面上没有显示"
"The data inside the PDF gives the buyer “{value}”, which the page does not show": "PDF 内嵌数据中的买方为“{value}”，但页面上没有显示"
"The data inside the PDF gives the currency “{value}”, which the page does not show": "PDF 内嵌数据中的币种为“{value}”，但页面上没有显示"
"The data inside the PDF gives the total “{value}”, which the page does not show": "PDF 内嵌数据中的合计为“{value}”，但页面上没有显示"
"The data inside the PDF gives the net total “{value}”, which the page does not show":
  "PDF 内嵌数据中的不含税合计为“{value}”，但页面上没有显示"
"The data inside the PDF gives the tax “{value}”, which the page does not show": "PDF 内嵌数据中的税额为“{value}”，但页面上没有显示"
"The data inside the PDF gives the amount due “{value}”, which the page does not show":
  "PDF 内嵌数据中的应付金额为“{value}”，但页面上没有显示"
"The data inside the PDF gives the bank account “{value}”, which the page does not show":
  "PDF 内嵌数据中的银行账户为“{value}”，但页面上没有显示"
"The data inside the PDF gives the order reference “{value}”, which the page does not show":
  "PDF 内嵌数据中的引用的订单号为“{value}”，但页面上没有显示"
"The page gives the {field:words} as “{page}”, but the data inside the PDF says “{data}”":
  "页面上的{field}为“{page}”，但 PDF 内嵌数据为“{data}”"
"The data inside the PDF has {lost:words}, which the page does not show": "PDF 内嵌数据中有 {lost}，但页面上没有显示"
"The data inside the PDF has {lost:words}, which the page does not show; the page has {extra:words}{.|}":
  "PDF 内嵌数据中有 {lost}，但页面上没有显示；页面上有 {extra}。"
The PDF inside it does not show its number and total, so it may say something else: 内嵌的 PDF 未显示其编号和合计，内容可能不同
Read it: 请阅读该文件
"The PDF inside it gives the bank account “{theirs}”, but its XML gives “{ours}”":
  "内嵌 PDF 中的银行账户为“{theirs}”，但 XML 中为“{ours}”"
"The PDF inside it gives the bank account “{theirs}”, but its XML gives none": "内嵌 PDF 中的银行账户为“{theirs}”，但 XML 中没有账户"
"Line {line} of the order is not simply accepted: its status is “{status}”": "订单第 {line} 行未被直接接受：其状态为“{status}”"
"A line of the order is not simply accepted: its status is “{status}”": "订单中有一行未被直接接受：其状态为“{status}”"
The supplier refuses the order: 供应商拒绝了该订单
The supplier has only received the order, and has not yet accepted it: 供应商仅确认收到订单，尚未接受
"{file} is no order, delivery note or invoice, but it names the bank account {accounts:words}{.|}":
  "{file} 不是订单、送货单或发票，但其中提到银行账户 {accounts}。"
If that account is new, ring the supplier on a number you already have: 如果这是新账户，请用您已有的电话号码致电供应商核实
