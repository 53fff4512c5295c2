# What every task says: headlines, the trace of its checks, its use of the model, and erased runs.
Reading: 读取
You cancelled this run: 您已取消此次运行
"Tickclause met a fault of its own ({cause})": "Tickclause 遇到内部错误（{cause}）"
Your files are unchanged: 您的文件未被更改
Nothing needs your attention: 没有需要您处理的事项
"{count:number} exception{|s}": "{count} 项异常"
"{count:number} point{|s} to check": "{count} 项待核对"
"{failed:number} exception{|s}, {unknown:number} point{|s} to check": "{failed} 项异常，{unknown} 项待核对"
"Check {about:words}": "请核对 {about}"
"Check {about:words}.": "请核对 {about}。"
"Part of {document:words} was not read": "{document} 的部分内容未读取"
"{text} (added)": "{text}（新增）"
"{text} (removed)": "{text}（已删除）"
"{text} (to check)": "{text}（待核对）"

# The trace
"{pack}-{number:number} {about:words}: {working:words} → passed": "{pack}-{number} {about}：{working} → 通过"
"{pack}-{number:number} {about:words}: {working:words} → failed": "{pack}-{number} {about}：{working} → 未通过"
"{pack}-{number:number} {about:words}: {working:words} → unknown": "{pack}-{number} {about}：{working} → 无法判定"
"{working:words} → passed": "{working} → 通过"
"{working:words} → failed": "{working} → 未通过"
"{working:words} → unknown": "{working} → 无法判定"
"PO-{number:number} {about:words}: {working:words}": "PO-{number} {about}：{working}"
"RD-{number:number} {about:words}: {working:words}": "RD-{number} {about}：{working}"
"MT-{number:number} {about:words}: {working:words}": "MT-{number} {about}：{working}"
"TK-{number:number} {about:words}: {working:words}": "TK-{number} {about}：{working}"
"{failed:number} rule{|s} failed and {unknown:number} could not be decided → {outcome:words}":
  "{failed} 条规则未通过，{unknown} 条无法判定 → {outcome}"
"{table:words}: {count:number} row{|s}, with the columns that the report declares": "{table}：{count} 行，采用报告所定义的列"
"report.yaml asks for the table “{name}”": "report.yaml 要求表格“{name}”"
"report.yaml asks for the column “{name}”": "report.yaml 要求列“{name}”"
"{user} {act:words} (after the run {run})": "{user} {act}（基于运行记录 {run}）"
ran the checks again: 重新运行了检查
applied another version of the pack: 应用了规则包的另一版本
chose the party and playbook: 选择了当事方和审查手册
No party was chosen: 未选择当事方
read again with what you said about its supplier: 已按您对该供应商的指定重新读取

# The model
"To mend that, check the model once in Settings, or run `tickclause model check`":
  "要解决此问题，请在“设置”中检验一次模型，或运行 `tickclause model check`"
"The model's answer was rejected: {why:words}": "模型的回答未被采纳：{why}"
"No answer about “{question}”: {why:words}": "关于“{question}”没有得到回答：{why}"
Going on without it: 将在不使用模型的情况下继续
"Over the token budget, so the model was not asked for {reading:words}": "已超出词元预算，因此未向模型询问{reading}"
"The model reached its hard limit of {count:number} tokens, so even needed readings were dropped: {readings:words}.":
  "模型已达到 {count} 个词元的硬上限，因此必需的读取也被放弃：{readings}。"
"The model's token budget of {count:number} ran out, so optional readings were dropped: {readings:words}.":
  "模型的 {count} 个词元预算已用完，因此放弃了可选的读取：{readings}。"
Check these yourself: 请自行核对这些内容
"a reading (“{about})": "读取内容（“{about}）"
"a charge (“{about})": "附加费用（“{about}）"
"a notice period (“{about})": "通知期限（“{about}）"
"a value (“{about})": "某个值（“{about}）"
"an item's quantity and price (“{about})": "货品的数量和价格（“{about}）"
"the delivery address (“{about})": "收货地址（“{about}）"
"the delivery date (“{about})": "交货日期（“{about}）"
"the governing law (“{about})": "适用法律（“{about}）"
"the kind of document (“{about})": "单据类型（“{about}）"
"the meaning of a column (“{about})": "列的含义（“{about}）"
"the meaning of a label (“{about})": "标签的含义（“{about}）"
"the payment terms (“{about})": "付款条件（“{about}）"
"the time to pay (“{about})": "付款期限（“{about}）"
"whether a sentence adds an item (“{about})": "某句是否新增货品（“{about}）"
"whether a sentence is a line (“{about})": "某句是否为一行明细（“{about}）"
"whether a sentence sets terms (“{about})": "某句是否设定条款（“{about}）"
"whether an item is cancelled (“{about})": "某货品是否已取消（“{about}）"
"whether it renews (“{about})": "是否续期（“{about}）"
"which item a sentence is about (“{about})": "某句涉及哪项货品（“{about}）"
"which of several values is meant (“{about})": "所指的是哪个值（“{about}）"
"who indemnifies (“{about})": "由谁赔偿（“{about}）"
"who is the supplier (“{about})": "谁是供应商（“{about}）"
"who may terminate (“{about})": "谁可以终止（“{about}）"
"whose liability is capped (“{about})": "谁的责任设有上限（“{about}）"

# Deleting documents
a file that was only asked about: 仅被提问过的文件
"{name} ({hash}, first seen {date})": "{name}（{hash}，首次出现于 {date}）"
In the ledger: 台账中
What is not removed: 不会删除的内容
"Deleted {documents:number} document{|s}": "已删除 {documents} 份文档"
"Deleted {documents:number} document{|s}, and erased {runs:number} run{|s}": "已删除 {documents} 份文档，并清除了 {runs} 条运行记录"
"On {date} at {time} UTC, {user} deleted a document that this run read or quoted ({hashes})":
  "{date} {time}（UTC），{user} 删除了此次运行读取或引用的一份文档（{hashes}）"
"On {date} at {time} UTC, {user} deleted {count:number} documents that this run read or quoted ({hashes})":
  "{date} {time}（UTC），{user} 删除了此次运行读取或引用的 {count} 份文档（{hashes}）"
"Reason: “{reason}”": "理由：“{reason}”"
It had not finished: 当时该运行尚未完成
"Its outcome was “{outcome:words}”": "其结果为“{outcome}”"
Its values, findings and notes are gone, so it cannot be shown, corrected or replayed: 其数值、发现的问题和备注均已清除，因此无法显示、更正或重放
"Erased by {user}": "已由 {user} 清除"
Erased run: 已清除的运行记录
