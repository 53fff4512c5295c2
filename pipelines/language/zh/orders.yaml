# Comparing an order with its new version. Where a title ends in a gap, the translation does too: a summary adds a stop.
Order comparison: 订单比对
the order: 订单
the new version: 新版本
Change: 变动
Other wording: 其他文字
Set aside: 已略过
Why: 原因

# Summary and action
"The new version costs {amount} more than the order": "新版本比订单多 {amount}"
"The new version costs {amount} more than the order ({percent:number}%)": "新版本比订单多 {amount}（{percent}%）"
"The new version costs {amount} less than the order": "新版本比订单少 {amount}"
"The new version costs {amount} less than the order ({percent:number}%)": "新版本比订单少 {amount}（{percent}%）"
Every difference is within tolerance: 所有差异均在容差范围内
"The new version agrees with the order on {all |}{lines:number} line{|s} and on its terms": "新版本的 {lines} 行明细及条款均与订单一致"
Some of it could not be read or compared: 部分内容无法读取或比对
"No sum could be put on {count:number} changed line{|s}": "有 {count} 行的变动无法计算金额"
Accept or dispute each exception before you confirm the new version: 确认新版本前，请对每项异常选择接受或提出异议
Check the marked points against the documents before you rely on this result: 采用此结果前，请对照文档核对标出的事项

# Findings
Another order number: 订单号不同
"The order is {old}, but the new version names {new}.": "订单号为 {old}，但新版本写的是 {new}。"
Currency changed: 币种已更改
Another supplier: 供应商不同
Another buyer: 买方不同
Payment terms shortened: 付款期限缩短
Payment terms lengthened: 付款期限延长
Payment terms changed: 付款条件已更改
"Delivery {days:number} day{|s} later": "交货推迟 {days} 天"
"Delivery {days:number} day{|s} later for {line}": "交货推迟 {days} 天：{line}"
"Delivery {days:number} day{|s} earlier": "交货提前 {days} 天"
"Delivery {days:number} day{|s} earlier for {line}": "交货提前 {days} 天：{line}"
Delivery address changed: 收货地址已更改
Bank account changed: 银行账户已更改
Confirm it by a telephone number that you already have: 请用您已有的电话号码致电确认
"Price up {percent:number}% on {line}": "单价上涨 {percent}%：{line}"
"Price up by under 0.1% on {line}": "单价上涨不足 0.1%：{line}"
"Price down {percent:number}% on {line}": "单价下降 {percent}%：{line}"
"Price down by under 0.1% on {line}": "单价下降不足 0.1%：{line}"
"Quantity up {percent:number}% on {line}": "数量增加 {percent}%：{line}"
"Quantity down {percent:number}% on {line}": "数量减少 {percent}%：{line}"
"{old:number} → {new:number}, tolerance {limit:number}%": "{old} → {new}，容差 {limit}%"
"{old} → {new}.": "{old} → {new}。"
"Line removed: {line}": "删除明细行：{line}"
"Line added: {line}": "新增明细行：{line}"
"{line} has no partner in the new version": "{line} 在新版本中没有对应行"
"{line} has no partner in the order": "{line} 在订单中没有对应行"
The line has no partner in the new version: 该行在新版本中没有对应行
The line has no partner in the order: 该行在订单中没有对应行
"{line} was set alone by a person": "{line} 已由人工设为不配对"
"{line} is cancelled": "{line} 已取消"
"{line} was not ordered": "{line} 未曾订购"
The line was set alone by a person: 该行已由人工设为不配对
The line is cancelled: 该行已取消
The line was not ordered: 该行未曾订购
"Unit changed on {line}": "单位已更改：{line}"
"Note changed on {line}": "备注已更改：{line}"
"Another item number for {line}": "货号不同：{line}"
"Other goods described for {line}": "所述货品不同：{line}"
"{count:number} line{|s} not mentioned": "有 {count} 行未提及"
"Nothing was read about {lines}, and no words say that the rest is as ordered": "未读到有关 {lines} 的内容，也没有文字说明其余与订单相同"
"{charge} changed": "{charge} 已更改"
"{charge} added": "{charge} 已新增"
"{charge} dropped": "{charge} 已取消"
"None → {new:number}": "无 → {new}"
"{old:number} → none": "{old} → 无"
Tax rate changed: 税率已更改
"Tax rate changed on {line}": "税率已更改：{line}"
Total changed: 合计已更改
Net total changed: 不含税合计已更改
Tax changed: 税额已更改
"Amount of {line} changed": "{line} 的金额已更改"
"{old:number} → {new:number}, and no quantity, price or charge accounts for it": "{old} → {new}，且无法用数量、价格或附加费用的变动来解释"
Terms changed: 条款已更改
Terms added: 新增条款
New wording to read: 有新增文字需阅读
"{count:number} new passages to read": "有 {count} 段新增文字需阅读"
"“{words}” {why:words}": "“{words}” {why}"
The rest is under Other wording: 其余见“其他文字”
Wording left out: 有文字被略去
"The new version repeats the order's wording, but not “{words}”": "新版本照录了订单的文字，但缺少“{words}”"
"The new version repeats the order's wording, but not “{words}” and {count:number} more":
  "新版本照录了订单的文字，但缺少“{words}”及另外 {count} 处"
No lines could be read: 未能读取任何明细行
"The texts are {percent:number}% alike by spelling": "两份文本的字面相似度为 {percent}%"
Their differences are under Other wording: 其差异见“其他文字”

# Notes
Only in the order: 仅见于订单
Only in the new version: 仅见于新版本
Left out: 已略去
May set terms: 可能设定了条款
Sets terms: 设定了条款
It sets terms: 这段文字设定了条款
"Lines of {line}": "{line} 的各行"
Split in another way: 拆分方式不同
written in another way: 写法不同
each document has its own number: 两份文档各有自己的编号
each document has its own date: 两份文档各有自己的日期
each document has its own item numbers: 两份文档各有自己的货号
a sign that fits the other's currency: 该符号与另一份文档的币种相符
both documents have both names: 两个名称在两份文档中均有出现
both give the same second item number: 两者的第二货号相同
the same price for another number of units: 计价基数不同，价格相同
It gives a change, and says more: 其中除一项变动外还有其他内容
It holds a figure or a date that was not placed: 其中有未能归类的数字或日期
"It says “{words}”": "其中写有“{words}”"
It is too long to read: 内容过长，无法读取
A name, an address or a greeting: 名称、地址或问候语
Its change is listed: 其中的变动已列出
It denies or withdraws something: 其中有否认或撤回的内容
A courtesy: 客套语
No model read it: 未经模型读取
The model takes it for a condition: 模型认为这是一项条件
The model found no terms in it: 模型未在其中发现条款
This column was not understood: 未能理解此列

# Doubts
"The new version does not repeat the order's “{label}”": "新版本没有再列出订单中的“{label}”"
The new version asks for payment in advance, and the order names no terms: 新版本要求预付款，而订单未写明付款条件
"The order's lines are due on other dates than {date}{.|}": "订单各行的交货日期不是 {date}。"
"The order may give its {field:words} in “{words}”, which was not understood": "订单的{field}可能写在“{words}”中，但未能理解这段文字"
Check that the words on this line cancel it: 请核实此行的文字是否表示取消
The quantities due on each date are not the same: 各交货日期对应的数量不一致
"{date} is not the delivery date of the whole order": "{date} 不是整份订单的交货日期"
"The new version adds “{words}”": "新版本增加了“{words}”"
"“{old}” and “{new}” may not mean the same": "“{old}”与“{new}”的含义可能不同"
It could not be read: 无法读取
"This figure was worked out from the order and “{words}”": "该数字由订单和“{words}”推算得出"
This figure may be the line's total, not its price: 该数字可能是该行的金额，而非单价
This was read from one word, without a model: 这是在未使用模型的情况下仅凭一个词读出的
The wording does not plainly say that this item is cancelled: 文字并未明确说明该货品已取消
The model and the patterns read this differently: 模型与模式匹配的读取结果不同
"The item number “{item}” also stands in a row that was not read as a line": "货号“{item}”还出现在未被读作明细行的一行中"
"The column “{heading}” was not understood, so it was not compared": "未能理解“{heading}”列，因此没有比对"

# Files that are no order
"{file} looks like {kind:words}, not an order": "{file} 看起来是{kind}，而非订单"
"{file} does not look like an order: it names no items or prices": "{file} 不像订单：其中没有货品或价格"
"{file} is an electronic {kind:words}, not an order": "{file} 是电子{kind}，而非订单"
Choose two orders or two contracts: 请选择两份订单或两份合同
To compare them all the same, use “--as order” or “--as contract”: 如仍要比对，请使用“--as order”或“--as contract”
To compare it all the same, use “--as order”: 如仍要比对，请使用“--as order”
"{file} has more than {count:number} rows": "{file} 超过 {count} 行"
"{file} has more than {count:number} lines": "{file} 的明细超过 {count} 行"
Split it into smaller orders: 请拆分为较小的订单
"{file} holds only quoted correspondence": "{file} 只含引用的往来邮件"
Paste the order's own words: 请粘贴订单本身的文字
"{file} holds {count:number} documents": "{file} 含有 {count} 份单据"
Compare one order at a time: 每次只能比对一份订单

# The trace
"No lines were read, so the texts were compared by spelling: {percent:number}% alike": "未读到明细行，因此按字面比对文本：相似度 {percent}%"
"{about:words}: “{old}” and “{new}” set aside, {why:words}": "{about}：已略过“{old}”与“{new}”，{why}"
"{name}: line {old} pairs with line {new}, {why:words}": "{name}：第 {old} 行与第 {new} 行配对，{why}"
paired by a person: 人工配对
the same item number: 货号相同
the same description: 品名相同
the same quantity and price: 数量和价格相同
"descriptions {percent:number}% alike": "品名相似度 {percent}%"
"{line} is left out of the first document, which gives only changes": "{line} 未见于第一份文档，该文档只列出变动"
"{line} is covered by “{words}”": "{line} 已由“{words}”涵盖"
"{line} is not mentioned": "{line} 未被提及"
"{line} was cancelled in the order": "{line} 在订单中已取消"
has no partner in the new version: 在新版本中没有对应行
has no partner in the order: 在订单中没有对应行
was set alone by a person: 已由人工设为不配对
is cancelled: 已取消
was cancelled in the order: 在订单中已取消
"{count:number} pair{|s}": "{count} 对"
"{count:number} added": "{count} 项新增"
"{count:number} removed": "{count} 项删除"
"{count:number} as ordered": "{count} 项与订单相同"
"{count:number} unmentioned": "{count} 项未提及"
"Money at stake: {new:number} − {old:number} = {change:number}": "涉及金额：{new} − {old} = {change}"
"“{old}” is not “{new}”": "“{old}”不同于“{new}”"
"{value} in both": "两者均为 {value}"
"{pack}-{number:number} {about:words}: “{value}” in both → passed": "{pack}-{number} {about}：两者均为“{value}” → 通过"
"{new} − {old} = {days:number} day{|s}, limit {limit:number}": "{new} − {old} = {days} 天，限值 {limit}"
"{new:number} − {old:number} = {change:number}, limit {limit:number}": "{new} − {old} = {change}，限值 {limit}"
"{old:number} → {new:number} is {percent:number}% a unit, limit {limit:number}%":
  "{old} → {new}，单价变动 {percent}%，限值 {limit}%"
"({sum}) ÷ {old:number} = {percent:number}%, limit {limit:number}%": "({sum}) ÷ {old} = {percent}%，限值 {limit}%"
"{lines} not found in the new version": "新版本中未找到 {lines}"
"{old:words} in the order, {new:words} in the new version": "订单中为 {old}，新版本中为 {new}"
sets terms that the order does not have: 设定了订单中没有的条款
"{count:number} passage{|s} may set terms": "{count} 段文字可能设定了条款"
"{count:number} passage{|s} of the order not found in its copy": "订单中有 {count} 段文字未见于其副本"
none read from either document: 两份文档均未读到
