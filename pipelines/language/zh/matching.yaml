# Matching invoices. The messages of failed rules go to the supplier, so they speak as “我方” to “贵方”.
Decision: 处理决定
Lines in question: 存疑的明细行
Ordered: 订购
Received: 已收货
Billed before: 此前已开票
Billed: 本次开票
Order price: 订单价格
Orders and deliveries: 订单与交货
Files not read: 未读取的文件

# Headline, summary and action
"{count:number} on hold": "{count} 张暂缓"
"{count:number} to review": "{count} 张待复核"
"{count:number} to pay": "{count} 张可付款"
"{count:number} not read": "{count} 个未读取"
"{pay:number} to pay, {hold:number} on hold and {review:number} to review": "{pay} 张可付款，{hold} 张暂缓，{review} 张待复核"
"{pay:number} to pay ({payable:words}), {hold:number} on hold and {review:number} to review":
  "{pay} 张可付款（{payable}），{hold} 张暂缓，{review} 张待复核"
"At risk: {amounts:words}.": "风险金额：{amounts}。"
No invoice needed a new verdict: 没有需要重新判定的发票
"{count:number} invoice{|s} {is|are} paid or void": "{count} 张发票已付款或已作废"
"{count:number} other document{|s} filed": "另有 {count} 份单据已归档"
"{count:number} file{|s} could not be read": "{count} 个文件无法读取"
"Start with the most money at risk: dispute each invoice on hold, or release it with a reason":
  请从风险金额最高的开始：对每张暂缓的发票提出异议，或写明理由后放行
Settle the points of the invoices under review before you pay them: 付款前，请先处理待复核发票的各项问题
Do not pay those again that are paid or void: 已付款或已作废的发票请勿再付
"Check the marked files: one of them may be an invoice, or bear on one": 请核对标出的文件：其中可能有发票，或与某张发票有关
Pay the approved invoices, and mark them as paid: 请支付已批准的发票，并标记为已付款

# One invoice's verdict
It is already paid: 该发票已付款
It is void: 该发票已作废
"{count:number} more point{|s}": "另有 {count} 项问题"
"It is released, in spite of {count:number} point{|s}": "虽有 {count} 项问题，该发票已放行"
"It is to be set off against {invoice:words}.": "应与{invoice} 抵销。"
It agrees with the order: 与订单一致
It agrees with the order and the deliveries: 与订单及交货记录一致
"Pay it less {credits:words}.": "请扣除{credits} 后付款。"
Nobody has verified its bank account: 其银行账户尚未经人核实
"It is the same file as {file}.": "它与 {file} 是同一个文件。"

# Reasons and notes
billed too much: 超额开票
not ordered: 未订购
no order: 无订单
no receipt: 无收货记录
no invoice: 无对应发票
duplicate: 重复
sums: 计算不符
credit too high: 冲销过多
which item: 货品待确认
pro forma: 形式发票
not read: 未读取
already paid: 已付款
second person: 需第二人会签
account unverified: 账户未核实
"{released|Released} ({reasons:words})": "已放行（{reasons}）"
"{released|Released} ({reasons:words}), {rest:words}": "已放行（{reasons}）、{rest}"
"{reason:words} (released)": "{reason}（已放行）"
"{number} (credit)": "{number}（红字）"
"{count:number} for {amount:number} credited": "已冲销 {count} 件，金额 {amount}"
"{amount:number} credited": "已冲销 {amount}"
"{from|From} {count:number} {unit}": "由 {count} {unit} 换算"
Its bank account was checked: 已检查其中的银行账户
Its kind is in doubt: 类型存疑
The order is cancelled: 订单已取消
Another order has this number: 另一份订单使用了此编号
Not accepted in Compare: 未在“比对”中接受
Another version counts: 以另一版本为准
Counted once: 只计一次
"Replaced by {paper:words}": "已由{paper} 取代"

# Titles
"{invoice:words} is a duplicate": "{invoice} 重复"
"{invoice:words} may be a duplicate": "{invoice} 可能重复"
"{invoice:words} was handed in twice": "{invoice} 被提交了两次"
"{invoice:words} is already paid": "{invoice} 已付款"
"{invoice:words} is void": "{invoice} 已作废"
"{invoice:words} is a pro forma": "{invoice} 是形式发票"
"{invoice:words} names another bank account": "{invoice} 的银行账户不同"
"{invoice:words} adds a bank account": "{invoice} 新增了银行账户"
"{invoice:words} gives another tax number": "{invoice} 的税号不同"
"{invoice:words} has an IBAN that cannot be right": "{invoice} 的 IBAN 有误"
"{invoice:words} came with a mail that names another bank account": "{invoice} 的随附邮件提到了另一个银行账户"
"{invoice:words} has no order": "{invoice} 没有对应订单"
"{invoice:words} has no delivery": "{invoice} 没有交货记录"
"{invoice:words} has no invoice": "{invoice} 没有对应发票"
"{invoice:words} is in another currency": "{invoice} 的币种不同"
"{invoice:words} lacks the order's discount": "{invoice} 未给予订单约定的折扣"
"{invoice:words} asks for more than its total": "{invoice} 的应付金额高于其合计"
"{invoice:words} is above its invoice": "{invoice} 的金额超过了原发票"
"{invoice:words} may be for order {order}": "{invoice} 可能对应订单 {order}"
"{invoice:words}: price of {line}": "{invoice} 价格不符：{line}"
"{invoice:words}: amount of {line}": "{invoice} 金额不符：{line}"
"{invoice:words}: sum billed for {line}": "{invoice} 累计开票金额不符：{line}"
"{invoice:words}: quantity of {line}": "{invoice} 数量不符：{line}"
"{invoice:words}: unit of {line}": "{invoice} 单位不符：{line}"
"{invoice:words}: {line} was not ordered": "{invoice}：{line} 未曾订购"
"{invoice:words}: {line} is above the order": "{invoice}：{line} 高于订单"
"{invoice:words}: which item is {line}?": "{invoice}：{line} 是哪项货品？"
"{invoice:words}: a line does not add up": "{invoice}：有一行计算不符"
"{invoice:words}: the net total does not add up": "{invoice}：不含税合计计算不符"
"{invoice:words}: the total does not add up": "{invoice}：合计计算不符"
"{invoice:words}: tax above the order's rate": "{invoice}：税率高于订单"
"{invoice:words}: unusually high tax": "{invoice}：税率异常偏高"
"{invoice:words}: part of it was not read": "{invoice}：部分内容未读取"
"{invoice:words}: part of {source:words} was not read": "{invoice}：{source} 的部分内容未读取"
"{invoice:words}: check {source:words}": "{invoice}：请核对{source}"
"{file} was not read": "{file} 未读取"
"No order for {source:words}": "没有对应订单：{source}"
A correction needs a second person: 有一项更正需要第二人会签
its reading: 读取结果
its total: 合计
its lines: 明细行
its currency: 币种
whether it is paid: 是否已付款
the deposit: 预付款
"the price of {item}": "价格：{item}"
this invoice: 本发票

# Messages
"We already have {earlier:words}.": "我方已收到{earlier}。"
"We already have {earlier:words}, and have paid it": "我方已收到{earlier}，且已付款"
"We already have {earlier:words} for {total:number}": "我方已收到{earlier}，金额 {total}"
"We already have {earlier:words} for {total:number}, and have paid it": "我方已收到{earlier}，金额 {total}，且已付款"
"We already have {earlier:words} of {date}.": "我方已收到{earlier}，日期 {date}。"
"We already have {earlier:words} of {date}, and have paid it": "我方已收到{earlier}，日期 {date}，且已付款"
"We already have {earlier:words} of {date} for {total:number}": "我方已收到{earlier}，日期 {date}，金额 {total}"
"We already have {earlier:words} of {date} for {total:number}, and have paid it":
  "我方已收到{earlier}，日期 {date}，金额 {total}，且已付款"
"We already have {earlier:words}, with the same total": "我方已收到{earlier}，两者合计相同"
"We already have {earlier:words}, with nearly the same number": "我方已收到{earlier}，两者编号几乎相同"
"We already have {earlier:words}, with the same total, for the same delivery note {delivery}.":
  "我方已收到{earlier}，两者合计相同，且对应同一送货单 {delivery}。"
"We already have {earlier:words} for {total:number}, with the same total": "我方已收到{earlier}，金额 {total}，两者合计相同"
"We already have {earlier:words} for {total:number}, with nearly the same number": "我方已收到{earlier}，金额 {total}，两者编号几乎相同"
"We already have {earlier:words} for {total:number}, with the same total, for the same delivery note {delivery}.":
  "我方已收到{earlier}，金额 {total}，两者合计相同，且对应同一送货单 {delivery}。"
"We already have {earlier:words} of {date}, with the same total": "我方已收到{earlier}，日期 {date}，两者合计相同"
"We already have {earlier:words} of {date}, with nearly the same number": "我方已收到{earlier}，日期 {date}，两者编号几乎相同"
"We already have {earlier:words} of {date}, with the same total, for the same delivery note {delivery}.":
  "我方已收到{earlier}，日期 {date}，两者合计相同，且对应同一送货单 {delivery}。"
"We already have {earlier:words} of {date} for {total:number}, with the same total":
  "我方已收到{earlier}，日期 {date}，金额 {total}，两者合计相同"
"We already have {earlier:words} of {date} for {total:number}, with nearly the same number":
  "我方已收到{earlier}，日期 {date}，金额 {total}，两者编号几乎相同"
"We already have {earlier:words} of {date} for {total:number}, with the same total, for the same delivery note {delivery}.":
  "我方已收到{earlier}，日期 {date}，金额 {total}，两者合计相同，且对应同一送货单 {delivery}。"
This one has the same number, however it is written: 不论写法如何，本单据的编号与之相同
This one has the same number and total, however it is written: 不论写法如何，本单据的编号和合计与之相同
Please cancel it, or tell us which of the two is valid: 请将其作废，或告知我方以哪一张为准
Please confirm that the two are for different supplies: 请确认两者对应不同的供货
"{file} is the same file as {original}.": "{file} 与 {original} 是同一个文件。"
Only the first counts: 仅以第一份为准
It is marked as paid, and must not be paid again: 该发票已标记为已付款，不得再次支付
It is marked as void, and must not be paid: 该发票已标记为作废，不得支付
A pro forma is no demand for payment: 形式发票不构成付款请求
Please send the final invoice: 请提供正式发票
"It asks for payment to {account}, but we know {known:words}.": "该发票要求付款至 {account}，但我方记录的账户是 {known}。"
We pay to a new account only once it has been confirmed, on a telephone number that we already have:
  新账户须经我方通过已有的电话号码确认后，方可付款
"It names {account:words} beside {known}, which we know": "除我方已知的 {known} 外，该发票还列出了 {account}"
Please confirm which of them is to be paid: 请确认应付款至哪个账户
"It gives {stated}, but we know this supplier as {known}.": "该发票上的税号为 {stated}，但我方记录的该供应商税号为 {known}。"
Please confirm which firm is billing us: 请确认开票方是哪家公司
"The mail names {account:words}, but the account to pay is {known:words}.": "邮件中提到 {account}，但应付款的账户是 {known}。"
"The mail names {account:words}, but the invoice names none": "邮件中提到 {account}，但发票上没有账户"
Ring the supplier on a number that you already have: 请用您已有的电话号码致电供应商核实
Ring the supplier on a number that you already have, before you pay to any account: 向任何账户付款前，请用您已有的电话号码致电供应商核实
"{account} fails the test of an IBAN's check digits": "{account} 未通过 IBAN 校验位检验"
Please tell us the number of the order that it is for, or cancel it: 请告知对应的订单号，或将其作废
"It looks like our order {order}.": "它似乎对应我方订单 {order}。"
"It looks like order {order}.": "它似乎对应订单 {order}。"
Please confirm the order number: 请确认订单号
Please confirm the currency: 请确认币种
Please confirm the agreed price: 请确认约定的价格
"We have no delivery note or goods receipt for order {order}.": "我方没有订单 {order} 的送货单或收货单。"
"We have no delivery note or goods receipt for order {order} that covers {item}.":
  "我方没有订单 {order} 项下涵盖 {item} 的送货单或收货单。"
Please send proof of delivery: 请提供交货凭证
"It is in {currency}, but {order:words} is in {other}.": "该单据以 {currency} 计价，但{order} 以 {other} 计价。"
"Please issue it again in {currency}.": "请以 {currency} 重新开具。"
"{line} is billed at {price:words} before tax, but order {order} says {agreed:words}.":
  "{line} 的开票单价（不含税）为 {price}，但订单 {order} 约定为 {agreed}。"
"That is {rise:words} more, and the limit is {limit:words}.": "高出 {rise}，而限值为 {limit}。"
"That is {rise:words} or {percent:number}% more, and the limit is {limit:words}.": "高出 {rise}（{percent}%），而限值为 {limit}。"
"Please credit {amount} before tax": "请开具红字发票冲销 {amount}（不含税）"
"Please credit {amount} before tax, or send proof of delivery": "请开具红字发票冲销 {amount}（不含税），或提供交货凭证"
"Please credit {amount} before tax, or show us who ordered it": "请开具红字发票冲销 {amount}（不含税），或说明由谁订购"
"{line} is billed with {billed:number}, against {ordered:number} on order {order}.":
  "{line} 本次开票 {billed}，而订单 {order} 的金额为 {ordered}。"
"{line} is billed with {billed:number}, after {before:number} on earlier invoices, against {ordered:number} on order {order}.":
  "{line} 本次开票 {billed}，此前已开票 {before}，而订单 {order} 的金额为 {ordered}。"
"Order {order} has a discount that comes to {agreed:number} on these goods, but {granted:number} is granted":
  "按订单 {order}，这批货品应有折扣 {agreed}，但实际只给予 {granted}"
"{line} is billed with {quantity}.": "{line} 的开票数量为 {quantity}。"
"We received {quantity} on order {order}.": "订单 {order} 项下我方实收 {quantity}。"
"We received {quantity} on order {order}, and earlier invoices billed {before:number}":
  "订单 {order} 项下我方实收 {quantity}，此前的发票已开 {before}"
"Order {order} is for {quantity}.": "订单 {order} 的订购数量为 {quantity}。"
"Order {order} is for {quantity}, and earlier invoices billed {before:number}":
  "订单 {order} 的订购数量为 {quantity}，此前的发票已开 {before}"
"That is {excess:number} too many, and the limit is {limit:words}.": "多开了 {excess}，而限值为 {limit}。"
"That is {excess:number} too many, and none are allowed": "多开了 {excess}，而数量不允许超出"
"{line} is not on order {order}.": "订单 {order} 中没有 {line}。"
"{line} is charged with {billed:number}, but order {order} allows {ordered:number}, and the limit above that is {limit:words}.":
  "{line} 收取了 {billed}，但订单 {order} 只允许 {ordered}，超出部分的限值为 {limit}。"
"{line} is charged with {billed:number}, but order {order} has no such charge":
  "{line} 收取了 {billed}，但订单 {order} 中没有此项费用"
"{line} is charged with {billed:number}, after {before:number} on earlier invoices, but order {order} allows {ordered:number}, and the limit above that is {limit:words}.":
  "{line} 收取了 {billed}，此前的发票已收取 {before}，但订单 {order} 只允许 {ordered}，超出部分的限值为 {limit}。"
"{line} is charged with {billed:number}, after {before:number} on earlier invoices, but order {order} has no such charge":
  "{line} 收取了 {billed}，此前的发票已收取 {before}，但订单 {order} 中没有此项费用"
"{line} on this invoice may be {item} of order {order}.": "本发票上的 {line} 可能是订单 {order} 中的 {item}。"
"{line} on delivery note {number} may be {item} of order {order}.": "送货单 {number} 上的 {line} 可能是订单 {order} 中的 {item}。"
"{line} on goods receipt {number} may be {item} of order {order}.": "收货单 {number} 上的 {line} 可能是订单 {order} 中的 {item}。"
"{line} on invoice {number} may be {item} of order {order}.": "发票 {number} 上的 {line} 可能是订单 {order} 中的 {item}。"
"{line} on credit note {number} may be {item} of order {order}.": "红字发票 {number} 上的 {line} 可能是订单 {order} 中的 {item}。"
Please confirm which item it is: 请确认是哪项货品
"Order {order} counts {line} in “{base}”, and {source:words} in “{unit}”":
  "订单 {order} 中 {line} 以“{base}”计量，而{source}以“{unit}”计量"
"Please tell us how many “{base}” make one “{unit}”": "请告知一“{unit}”合多少“{base}”"
Please send a corrected document: 请提供更正后的单据
Please send a corrected credit note: 请提供更正后的红字发票
"The two differ by {gap:number}, and the limit is {limit:number}": "两者相差 {gap}，而限值为 {limit}"
"It asks for {due:number}, but its total is {total:number}": "该发票要求支付 {due}，但其合计为 {total}"
Please tell us what the rest is for: 请说明差额的用途
"Its tax comes to {rate:number}%": "其税率为 {rate}%"
"Its tax comes to {rate:number}%, but that of order {order} to {agreed:number}%":
  "其税率为 {rate}%，但订单 {order} 的税率为 {agreed}%"
Please explain the rate: 请说明税率依据
"Please explain the rate, or credit {amount}.": "请说明税率依据，或开具红字发票冲销 {amount}。"
"It credits {credited:number}, but {invoice:words} is for {total:number}": "本次冲销 {credited}，但{invoice} 的金额为 {total}"
"It credits {credited:number}, after {before:number} on earlier credit notes, but {invoice:words} is for {total:number}":
  "本次冲销 {credited}，此前已冲销 {before}，但{invoice} 的金额为 {total}"
"That is {amount} more": "超出 {amount}"
Please tell us which invoice it is for: 请告知对应的是哪张发票
Link it to its order: 请将其关联到对应的订单
Link it to its order, so that it counts: 请将其关联到对应的订单，以便计入
It will count once its order is added, or once you link it to one: 添加对应的订单或将其关联到某份订单后，即可计入

# Doubts
It names no order: 该单据未注明订单
"It names order {order}, which was cancelled": "该单据注明订单 {order}，但该订单已取消"
"It names order {order}, which we do not have": "该单据注明订单 {order}，但我方没有该订单"
"It names order {order}, which we placed with another supplier": "该单据注明订单 {order}，但该订单是向另一家供应商下达的"
"It names order {order}, which we do not have from this supplier": "该单据注明订单 {order}，但我方没有向该供应商下达此订单"
"It names order {order}, of which we have only a confirmation that we have not accepted":
  "该单据注明订单 {order}，但我方只有一份尚未接受的订单确认"
"It names order {order}, of which we have no ordered quantities": "该单据注明订单 {order}，但我方没有该订单的订购数量"
"It names invoice {number}, which we do not have": "该单据注明发票 {number}，但我方没有该发票"
It names no invoice that we have: 该单据未注明我方已有的任何发票
"It is for {invoice:words}, which we do not pay": "它对应{invoice}，而该发票我方不予支付"
"It names no currency, and order {order} is in {currency}{.|}": "该发票未注明币种，而订单 {order} 以 {currency} 计价。"
It gives no total: 该单据没有合计
Please send a document that does: 请提供列有合计的单据
It has no lines to hold against the order: 该单据没有可与订单核对的明细行
Please send one that lists them: 请提供列有明细的单据
If it is paid, mark it so: 如已付款，请标记为已付款
"Order {order} gives no price for {item} that can be compared": "订单 {order} 中没有 {item} 的可比价格"
"This invoice gives no price for {item} that can be compared": "本发票中没有 {item} 的可比价格"
"The {invoice:words} was for a deposit on order {order}, which is not taken off": "{invoice} 是订单 {order} 的预付款，本次未予扣除"
"We have two orders with the number {order}, and they differ": "我方有两份编号为 {order} 的订单，且内容不同"
"We have {paper:words} twice, and the two differ": "我方有两份{paper}，且内容不同"
Void the one that does not hold: 请作废无效的那一份
"A change to order {order} lists “{line}”, and it is not certain which line that is":
  "订单 {order} 的一份变更列有“{line}”，但无法确定是哪一行"
Type in its item number: 请输入其货号
"A change to order {order} leaves out {item}, and does not say whether it is still ordered":
  "订单 {order} 的一份变更未列出 {item}，也未说明是否仍然订购"
"No supplier was found on order {order}{.|}": "订单 {order} 上未找到供应商。"
Type it in, or link this invoice to the order: 请手动输入，或将本发票关联到该订单
"A change raises the price of {line}{.|}": "有一份变更提高了 {line} 的价格。"
If it is ours, confirm it: 如果该变更由我方发出，请予以确认
"The {first:words} and the {second:words} have the same date and goods under different titles":
  "{first} 与{second} 标题不同，但日期和货品相同"
If they are for one delivery, void one: 如属同一次交货，请作废其中一份
"The {paper:words} has no order, and may be for {order}{.|}": "{paper} 没有对应订单，可能属于 {order}。"
"It says “{note}” of {line}{.|}": "其中对 {line} 注有“{note}”。"
"Its column “{heading}” was not taken off": "其“{heading}”列的数量未予扣除"
"Check the {quantity that was|quantities that were} kept": 请核对实收数量
Its IBAN fails the test of its check digits: 其 IBAN 未通过校验位检验
The mail that brought it names another bank account: 其随附邮件提到了另一个银行账户
It is not certain which item of the order this is: 无法确定这是订单中的哪项货品
Its unit is not the order's, and no conversion is known: 其单位与订单不同，且没有已知的换算关系
"No document was found in {file}{.|}": "{file} 中未找到单据。"
"It has {count:number} more point{|s} to check": "另有 {count} 项待核对"
No number was found on this order, so no invoice can name it: 此订单上未找到编号，因此发票无法引用它
Type its number in: 请输入其编号
"This mail names the bank account {accounts:words}, which is not known for its sender":
  "此邮件提到银行账户 {accounts}，但这不是该发件方的已知账户"

# Questions
"Which order is the {paper:words} for?": "{paper} 对应哪份订单？"
"Which item of the order is {line} on the {paper:words}?": "{paper} 上的 {line} 是订单中的哪项货品？"
"How many “{base}” make one “{unit}” of {item}?": "{item} 的一“{unit}”合多少“{base}”？"
"Has {supplier} confirmed {account}, on a number that you already had?": "您是否已通过原有的电话号码向 {supplier} 确认了 {account}？"
"Has the supplier confirmed {account}, on a number that you already had?": "您是否已通过原有的电话号码向供应商确认了 {account}？"

# What a check is about, and its working
"{invoice|Invoice} {number}, {about:words}": "发票 {number}，{about}"
"{credit note|Credit note} {number}, {about:words}": "红字发票 {number}，{about}"
check digits: 校验位
further bank account: 新增的银行账户
unread part of it: 未读取的部分
"unread part of {paper:words}": "{paper} 未读取的部分"
"number beside {paper:words}": "编号（对照{paper}）"
"sum billed for {item}": "{item} 的累计开票金额"
"{delivery|Delivery} {of|on} {item}": "{item} 的交货"
"{line} on this invoice": "本发票上的 {line}"
"the same number as {paper:words}": "编号与{paper} 相同"
no earlier one has its number: 此前没有相同编号的单据
"much like {paper:words}": "与{paper} 十分相似"
"the same bytes as {file}": "与 {file} 的内容完全相同"
marked as paid: 已标记为已付款
marked as void: 已标记为作废
a pro forma: 形式发票
"{account} is verified": "{account} 已核实"
"{account} is unverified": "{account} 未核实"
"{account} is new": "{account} 是新账户"
"MT-110 {about:words}: {account} is not {known} → failed": "MT-110 {about}：{account} 不是 {known} → 未通过"
"the mail names {account}": "邮件中提到 {account}"
"{account} has wrong check digits": "{account} 的校验位有误"
"{why:words}; proposed {order}": "{why}；建议订单 {order}"
"{count:number} for order {order}": "订单 {order} 的交货记录有 {count} 份"
"{count:number} for order {order} that covers {item}": "订单 {order} 中涵盖 {item} 的交货记录有 {count} 份"
"{one:number} against {other:number}": "{one} 对比 {other}"
"{one:number}% against {other:number}%": "{one}% 对比 {other}%"
"{before:number} + {credited:number} against {total:number}": "{before} + {credited} 对比 {total}"
"MT-112 {about:words}: {one} against {other} → passed": "MT-112 {about}：{one} 对比 {other} → 通过"
"MT-112 {about:words}: {one} against {other} → failed": "MT-112 {about}：{one} 对比 {other} → 未通过"
"MT-112 {about:words}: {one} against {other} → unknown": "MT-112 {about}：{one} 对比 {other} → 无法判定"
"MT-140 {about:words}: {one} against {other} → passed": "MT-140 {about}：{one} 对比 {other} → 通过"
"MT-140 {about:words}: {one} against {other} → failed": "MT-140 {about}：{one} 对比 {other} → 未通过"
"MT-140 {about:words}: {one} against {other} → unknown": "MT-140 {about}：{one} 对比 {other} → 无法判定"
"TK-201 {about:words}: {one} against {other} → passed": "TK-201 {about}：{one} 对比 {other} → 通过"
"TK-201 {about:words}: {one} against {other} → failed": "TK-201 {about}：{one} 对比 {other} → 未通过"
"TK-201 {about:words}: {one} against {other} → unknown": "TK-201 {about}：{one} 对比 {other} → 无法判定"
"{price:number} against {agreed:number} = {percent:number}%, limit {limit:words}":
  "{price} 对比 {agreed} = {percent}%，限值 {limit}"
"{before:number} + {billed:number} against {ordered:number}, limit {limit:words}":
  "{before} + {billed} 对比 {ordered}，限值 {limit}"
"{billed:number} against {count:number} received − {before:number} billed before, limit {limit:words}":
  "{billed} 对比已收货 {count} − 此前已开票 {before}，限值 {limit}"
"{billed:number} against {count:number} ordered − {before:number} billed before, limit {limit:words}":
  "{billed} 对比订购 {count} − 此前已开票 {before}，限值 {limit}"
"{amount:number} that is not on the order": "{amount} 不在订单之内"
"no conversion from “{unit}” to “{base}”": "没有从“{unit}”到“{base}”的换算关系"
"{rate:number}%, and the order gives no rate": "{rate}%，订单未写明税率"
"no order {order}": "没有订单 {order}"
"The {paper:words}: no order": "{paper}：无订单"
"The {paper:words}: order {orders}": "{paper}：订单 {orders}"
"The {paper:words}: order {orders}, {paired:number} of {count:number} line{|s} paired":
  "{paper}：订单 {orders}，{count} 行中已配对 {paired} 行"
"The {paper:words}: {count:number} check{|s} → pay": "{paper}：{count} 项检查 → 付款"
"The {paper:words}: {count:number} check{|s} → hold": "{paper}：{count} 项检查 → 暂缓"
"The {paper:words}: {count:number} check{|s} → review": "{paper}：{count} 项检查 → 待复核"
"The {paper:words}: {count:number} check{|s} → paid": "{paper}：{count} 项检查 → 已付款"
"The {paper:words}: {count:number} check{|s} → void": "{paper}：{count} 项检查 → 作废"
"{invoices:number} invoice{|s} to judge, and {others:number} other document{|s} filed":
  "{invoices} 张发票待判定，另有 {others} 份单据已归档"
"{count:number} order{|s}": "{count} 份订单"
"{working:words} → failed, released": "{working} → 未通过，已放行"
"{working:words} → unknown, released": "{working} → 无法判定，已放行"
