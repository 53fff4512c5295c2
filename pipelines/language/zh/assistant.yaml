# pipelines/assistant and its pack: replies, questions and choices.

# The talk
I am not sure what you mean: 我不确定您的意思
Which is it?: 您指的是哪一项？
Nothing is waiting for an answer: 目前没有等待回答的问题
What shall I do?: 需要我做什么？
Say yes or no: 请回答“是”或“否”
"Ask in one or two sentences, of at most {count:number} characters": "请用一两句话提问，不超过 {count} 个字符"
I can compare two orders or contracts, review a contract, read and match invoices, find an answer in an open document, explain a finding, search the history and save a report:
  我可以比对两份订单或合同、审阅合同、读取并匹配发票、在已打开的文档中查找答案、解释发现的问题、搜索历史记录，以及保存报告
"I also know these tasks: {titles:words}.": "我还能处理这些任务：{titles}。"
"The pack {name} is no longer there": "规则包 {name} 已不存在"
Asking the model: 正在询问模型
"There is no intent “{name}”. Choose one of {names}.": "没有意图“{name}”。可选：{names}。"
"An example is a request in words, of at most {count:number} characters": "示例应是一条文字请求，不超过 {count} 个字符"
"There are {count:number} of your own examples. Take some out of {file}.": "您添加的示例已有 {count} 条。请从 {file} 中删去一些。"
examples.yaml in the pack assistant has no examples. Add some, or delete the file.:
  规则包 assistant 的 examples.yaml 中没有示例。请添加示例，或删除该文件。
"questions.yaml in the pack assistant lacks “{name}”. Add it, or delete the file.":
  "规则包 assistant 的 questions.yaml 中缺少“{name}”。请补上，或删除该文件。"

# Choices
Compare two documents: 比对两份文档
Review a contract: 审阅合同
Match invoices to orders and deliveries: 将发票与订单和送货单匹配
Read an order or invoice: 读取订单或发票
Find an answer in a document: 在文档中查找答案
Explain a finding: 解释发现的问题
Save a report: 保存报告
Release a held invoice: 放行暂缓的发票
Void an invoice: 作废发票
Mark an invoice as paid: 将发票标记为已付款
Reword the summary: 改写摘要
Something else: 其他
Explain the findings: 解释发现的问题

# Which file
"“{name}” is not among the open files": "“{name}”不在已打开的文件中"
Open it first: 请先打开它
"That could be {files} or {last}.": "这可能是指 {files} 或 {last}。"
Which two shall I compare, the earlier one first?: 要比对哪两份？请先说较早的一份。
Which two documents shall I compare, the earlier one first?: 要比对哪两份文档？请先说较早的一份。
"What shall I compare {file} with?": "要将 {file} 与哪份文档比对？"
Which contract shall I review?: 要审阅哪份合同？
Which document shall I read?: 要读取哪份文档？
Which invoices shall I match?: 要匹配哪些发票？
"I see no invoice in {file}. Open the invoices too, and ask again.": "{file} 中没有发票。请把发票也打开，再提问。"
"I see no invoice in {files} or {last}. Open the invoices too, and ask again.": "{files} 和 {last} 中都没有发票。请把发票也打开，再提问。"
The open files are in the ledger already.: 已打开的文件都已在台账中。
"Shall I add {file} to the ledger, and match?": "要将 {file} 加入台账并匹配吗？"
"Shall I add {files} and {last} to the ledger, and match?": "要将 {files} 和 {last} 加入台账并匹配吗？"
"Which file is it for “{task:words}”?": "“{task}”要处理哪个文件？"
"Which file is the {role:words}?": "哪个文件是{role}？"
"Which are the {first:words} and the {second:words}?": "哪两个文件分别是{first}和{second}？"

# Looking up
Which one shall I look in?: 要在哪一份中查找？
Which document shall I look in?: 要在哪份文档中查找？
"What would you like to know about {file}?": "您想了解 {file} 的什么内容？"
"I did not find it in {file}.": "在 {file} 中没有找到。"
The nearest passages are below: 下面是最接近的段落
"Part of the file was not read: {what:words}": "文件有部分内容未读取：{what}"
as a person corrected it: 依据人工更正
Check this: 请核对
The passage holds only some of the words that you asked about: 这段文字只包含您所问的部分词语
"The file holds {count:number} documents, and I cannot tell which you mean": "该文件含有 {count} 份单据，无法确定您指的是哪一份"
Several lines fit: 有多行符合
Give the item number: 请提供货号
"Quantity of {line}": "{line} 的数量"
"Unit price of {line}": "{line} 的单价"
"Amount of {line}": "{line} 的金额"
"Delivery date of {line}": "{line} 的交货日期"

# Explaining and rewording
"There is no result to {doing:words} yet": "还没有可{doing}的结果"
"There is no result for {files} to {doing:words} yet": "还没有关于 {files} 的结果可{doing}"
"There is no result for {files} and {last} to {doing:words} yet": "还没有关于 {files} 和 {last} 的结果可{doing}"
explain: 解释
reword: 改写
Compare, review or match something first: 请先进行比对、审阅或匹配
Nothing was flagged: 没有标记任何问题
"There are {count:number} findings": "共发现 {count} 个问题"
"No finding of this run mentions “{code}”": "本次运行发现的问题均未提到“{code}”"
"{title:words} ({code}-{number:number}).": "{title}（{code}-{number}）。"
Working: 推算过程
"Working: {working:words}": "推算过程：{working}"
Reworded by the model: 已由模型改写
Its figures and names were checked against the result, but not its sense: 其中的数字和名称已与结果核对，但未核对语义
Rewording takes a model, and none is in use: 改写需要模型，但当前未使用模型
"The summary: {summary:words}": "摘要：{summary}"
I did not keep the model's wording: 未采用模型的改写
"It brought in “{words}”, which is not in the result": "它加入了结果中没有的“{words}”"
It gave none: 它没有给出改写

# The history. Each filter has a gap of its own, as one of them may be a file's name.
I found no run: 没有找到运行记录
"I found {count:number} run{|s}": "找到 {count} 条运行记录"
"I found {found:words} ({a:words})": "找到 {found}（{a}）"
"I found no {what:words} ({a:words})": "没有找到{what}（{a}）"
"I found {found:words} ({a:words}; {b:words})": "找到 {found}（{a}；{b}）"
"I found no {what:words} ({a:words}; {b:words})": "没有找到{what}（{a}；{b}）"
"I found {found:words} ({a:words}; {b:words}; {c:words})": "找到 {found}（{a}；{b}；{c}）"
"I found no {what:words} ({a:words}; {b:words}; {c:words})": "没有找到{what}（{a}；{b}；{c}）"
"I found {found:words} ({a:words}; {b:words}; {c:words}; {d:words})": "找到 {found}（{a}；{b}；{c}；{d}）"
"I found no {what:words} ({a:words}; {b:words}; {c:words}; {d:words})": "没有找到{what}（{a}；{b}；{c}；{d}）"
"I found {found:words} ({a:words}; {b:words}; {c:words}; {d:words}; {e:words})": "找到 {found}（{a}；{b}；{c}；{d}；{e}）"
"I found no {what:words} ({a:words}; {b:words}; {c:words}; {d:words}; {e:words})": "没有找到{what}（{a}；{b}；{c}；{d}；{e}）"
"The first {count:number} are listed": "下面列出前 {count} 条"
held: 暂缓
approved: 已批准
to be reviewed: 待复核
at present: 当前
"task: {task:words}": "任务：{task}"
"outcome: {outcome:words}": "结果：{outcome}"
"on {year:number}-{month:number}-{day:number}": "{year}-{month}-{day} 当天"
"until {year:number}-{month:number}-{day:number}": "截至 {year}-{month}-{day}"
"from {year:number}-{month:number}-{day:number} to {last}": "{year}-{month}-{day} 至 {last}"
"with the words “{words}”": "含有“{words}”"

# Saving
"This cannot be saved as {format:words}.": "不能保存为 {format}。"
"Which shall it be: {format:words}?": "要保存为 {format} 吗？"
"Which shall it be: {a:words}, {b:words} or {c:words}?": "要保存为哪种格式：{a}、{b}、{c}？"
"{path} is one of the open files": "{path} 是已打开的文件之一"
Give the export another name: 请为导出文件换一个名称
"{path} exists already. Shall I replace it?": "{path} 已存在。要替换吗？"
"Saved as {path}.": "已保存为 {path}。"
"It lists {count:number} invoice{|s}": "其中列出 {count} 张发票"

# The ledger. The supplier's gap also holds the total.
"{invoice|Invoice} {number} from {supplier}": "发票 {number}（{supplier}）"
"{credit note|Credit note} {number} from {supplier}": "红字发票 {number}（{supplier}）"
No invoice is on hold, so there is nothing to release: 没有暂缓的发票，无需放行
No invoice is open, so there is nothing to void: 没有未结的发票可作废
No invoice is open, so there is nothing to mark as paid: 没有未结的发票可标记为已付款
Which invoice shall I release?: 要放行哪张发票？
Which invoice shall I void?: 要作废哪张发票？
Which invoice shall I mark as paid?: 要将哪张发票标记为已付款？
"Why shall I release the {paper:words}?": "放行{paper}的理由是什么？"
"Why shall I void the {paper:words}?": "作废{paper}的理由是什么？"
"Why shall I mark as paid the {paper:words}?": "将{paper}标记为已付款的理由是什么？"
The reason is kept in the history: 理由会存入历史记录
"Shall I release the {paper:words}?": "要放行{paper}吗？"
"Shall I void the {paper:words}?": "要作废{paper}吗？"
"Shall I mark as paid the {paper:words}?": "要将{paper}标记为已付款吗？"
"Your reason: “{reason}”": "您的理由：“{reason}”"
"Released the {paper:words}.": "已放行{paper}。"
"Voided the {paper:words}.": "已作废{paper}。"
"Marked as paid: the {paper:words}.": "已标记为已付款：{paper}。"

# Deleting
"The workspace holds nothing of {files}, so there is nothing to delete": "工作区中没有 {files} 的任何内容，无需删除"
"The workspace holds no document “{name}”": "工作区中没有文档“{name}”"
That run has no document left to delete: 该运行记录已没有可删除的文档
The log is only ever added to, but I can delete a document with all that quotes it. Which one?:
  日志只能追加，但我可以删除一份文档及所有引用它的内容。要删除哪一份？
Or give the file name of another: 也可以输入其他文档的文件名
"Why shall I delete {document:words}?": "删除 {document}的理由是什么？"
"Shall I delete {document:words} for good?": "要永久删除 {document}吗？"
"What will go: {what:words}": "将删除的内容：{what}"
"In the ledger: {what:words}": "台账中：{what}"
"What is not removed: {what:words}": "不会删除的内容：{what}"
