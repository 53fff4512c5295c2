# The parts that the window's pages share: ui/parts and ui/words.py.

# The verdict and the message bar
Verdict: 结论
Progress: 进度
Cancel (Esc): 取消（Esc）
"Fallback: no model": 备用模式：未用模型
No model read these documents.: 这些文档未经模型读取。
Labels and lines were matched by their spelling.: 字段名和明细行是按字面匹配的。
"It stopped at step {number:number}, {step:words}.": 运行在第 {number} 步（{step}）停止。
Message: 消息
message|Dismiss: 关闭
Tickclause is still busy with a model or another run.: Tickclause 仍在处理模型或另一项任务。
That is a link, and Tickclause opens no links.: 这是一个链接，而 Tickclause 不会打开链接。
Save the file, then drop it here.: 请先保存文件，再拖到这里。
Press “Verify the log” in History.: 请在“历史记录”中点击“验证日志”。

# A run
"Back to {page:words}": 返回“{page}”
Back to the corrected run: 返回更正后的运行记录
You cancelled it.: 您已取消。
The result will appear here.: 结果将显示在这里。
This file was not read.: 未读取此文件。
No value was read.: 未读到任何值。
Nothing was compared.: 未比对任何内容。

# Tables
Tables: 表格
Table: 表格
Differences only: 仅显示差异
Nothing differs here.: 此处没有差异。
"{count:number} differ{|s}": "{count} 处不同"
"{count:number} to check": "{count} 项待核对"

# Findings
Show them: 查看
Choose: 选择
Order of the findings: 问题的排序方式
by money at stake: 按涉及金额
Sort by money at stake: 按涉及金额排序
Sort by severity: 按严重程度排序
"{done:number} of {count:number} decided": 已处理 {done}/{count}
badge|Passed: 通过
Each one is listed under Validate.: 每一项都列在“校验”步骤中。
"{money:number} at stake": 涉及金额 {money}
"Accepted by {user}, {when}": "{user} 于 {when} 接受"
"Disputed by {user}, {when}": "{user} 于 {when} 提出异议"
Accept this finding: 接受此问题
Dispute this finding: 对此问题提出异议
Your name, the time and the reason are kept in the history and shown in reports.: 您的姓名、时间和理由会保存在历史记录中，并显示在报告里。

# A document
read from its cell: 读自单元格
read from the layout: 按版面读取
read by its wording: 按措辞读取
read by the model: 由模型读取
worked out: 推算得出
typed in by a person: 人工输入
not in this document: 此文档中没有
"Correct the value in {name}": 更正 {name} 中的值
"Pages of {name}": "{name} 的页面"
Zoom in: 放大
Zoom out: 缩小

# The five steps
The five steps: 五个步骤
Structured output: 结构化输出
Reasoning trace: 推理过程
Model calls: 模型调用
"Model calls: open one to read it": 模型调用：点击查看详情
"{count:number} model call{|s}": "{count} 次模型调用"
Show or hide the steps' work: 显示或隐藏各步骤的详情
Show or hide the steps' work (Ctrl+J): 显示或隐藏各步骤的详情（Ctrl+J）
Show ▴: 展开 ▴
Hide ▾: 收起 ▾
step|done: 已完成
step|stopped: 已停止
step|not started: 未开始
step|working: 进行中

# A question to the model
A question to the model: 向模型提出的问题
The question and its reply: 问题及其回答
Prompt: 提示词
Raw reply: 原始回答
Probabilities: 概率
Instruction: 指令
Examples: 示例
Answered from an earlier reply to the same question.: 沿用了此前对同一问题的回答。
question|Charge: 附加费用
question|Column: 表格列
question|Delivery date: 交货日期
question|Extra: 其他内容
question|Item: 货品
question|Kind of renewal: 续约方式
question|Kind of renewal in chinese: 续约方式（中文）
question|Label: 字段名
question|Line: 明细行
question|Notice period: 通知期
question|Notice period in chinese: 通知期（中文）
question|Paper kind: 单据类型
question|Paper label: 单据字段名
question|Paper party: 单据当事方
question|Payment terms: 付款条件
question|Request: 请求
question|Ship to: 收货地址
question|Status: 状态
question|Summary: 摘要
question|Time to pay: 付款期限
question|Time to pay in chinese: 付款期限（中文）
question|Which: 候选项
question|Who indemnifies: 赔偿方
question|Who indemnifies whom: 赔偿方与受偿方
question|Who may leave: 可解约方
question|Whose cap: 责任上限适用方
question|Whose law: 适用法律
question|Wording: 措辞

# Dialogs
Text: 文本
"Paste {what:words}": 粘贴{what}
Use this text: 使用此文本
The text of an e-mail will do, and so will cells copied from a spreadsheet.: 可以粘贴电子邮件正文，也可以粘贴从电子表格复制的单元格。
Paste or type some text first.: 请先粘贴或输入文本。
All files: 所有文件
"&Look in:": 查找范围(&L)：
"Files of &type:": 文件类型(&T)：
Save the report: 保存报告

# Exports
Word with tracked changes: 带修订标记的 Word 文档
PDF redline: PDF 修订对比
Table of changes in Word: 改动一览表（Word）
Table of changes in Excel: 改动一览表（Excel）
"For the other side: the contract in tracked changes": 发给对方：带修订标记的合同
"For the other side: the contract in tracked changes, with {wording:words}": 发给对方：带修订标记的合同，含{wording}
"Internal: the issues list in {format}": 内部使用：问题清单（{format}）
"Internal: the issues list in {format}…": 内部使用：问题清单（{format}）…
"It is internal: it holds your notes and the playbook's positions, so don't send it to the other side.": 此文件仅供内部使用：其中含有您的备注和审查手册的立场，请勿发给对方。
"It is for the other side: it holds the wording and the comments, and none of your notes or positions.": 此文件可发给对方：其中只有措辞和批注，不含您的备注或立场。
file name|Report: 报告
file name|Redline: 修订对比
file name|Changes: 改动一览
file name|Markup: 修订稿
file name|Internal issues: 内部问题清单
"{name} is a file that you reviewed, and stays as it is.": "{name} 是您审阅的文件，不能覆盖。"
"{name} is a file that you compared, and stays as it is.": "{name} 是您比对的文件，不能覆盖。"
Choose another name.: 请换一个名称。
"Saved as {path}": 已保存为 {path}
Open it: 打开
