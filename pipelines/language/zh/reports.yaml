# The words of the reports themselves. `%s` marks where a writer puts markup or a value of its own.
Report: 报告
run: 运行记录
heading|Summary: 摘要
heading|Verdict: 结论
heading|Severity: 严重程度
heading|Details: 详情
heading|Quotes: 原文
heading|Decisions: 处理决定
heading|Decision: 决定
heading|Mark: 标记
heading|Why: 原因
heading|Point: 事项
heading|%s before: "%s（原）"
heading|%s now: "%s（现）"
About this run: 关于本次运行
How the result was reached: 结果的得出过程
Steps: 步骤
Trace: 过程记录
"(cont.)": "（续）"
Page &P of &N: 第 &P 页，共 &N 页
"Page {page:number} of {count:number}": "第 {page} 页，共 {count} 页"
page %s: 第 %s 页
remark|Error: 错误
remark|What to do: 下一步
remark|Note: 注意
remark|Not read: 未读取
remark|Internal: 内部文件
This holds your positions and notes, and is not for the other side.: 本文件含有我方立场和备注，请勿发给对方。
Tickclause assists a lawyer's review and does not replace it.: Tickclause 用于辅助律师审阅，不能取代律师审阅。
"To check ({severity:words})": "待核对（{severity}）"
"Accepted by {user}": "{user} 已接受"
"Disputed by {user}": "{user} 已提出异议"
"To discuss by {user}": "{user} 已标为待商议"
"Dismissed by {user}": "{user} 已忽略"
"Proposed by {user}": "{user} 已提出建议"
"Open by {user}": "{user} 已改回未处理"
"document {number:number}": "文档 {number}"
fact|Run: 运行编号
fact|Corrects the run: 所更正的运行
fact|Run by: 运行人
fact|Started: 开始时间
fact|Outcome: 结果
fact|Mode: 模式
fact|Rule pack: 规则包
With the local model: 使用本地模型
Fallback, without a model: 备用模式，未使用模型
version %s: 版本 %s
"(could not be opened)": "（无法打开）"
Probability: 概率
Example: 示例
from the cache: 来自缓存
"Model call {number:number}: {question} ({cost:words})": "模型调用 {number}：{question}（{cost}）"
"Put before every “{question}” prompt": "置于每条“{question}”提示词之前"
heading|Compare orders: 订单比对
heading|Compare contracts: 合同比对
heading|Review contracts: 合同审阅
heading|Match invoices: 发票匹配
heading|Extract documents: 文档读取

# What is left to do.
"{count:number} finding{|s}: {tally:words}.": "{count} 个问题：{tally}。"
"{count:number} change{|s}: {tally:words}.": "{count} 处改动：{tally}。"
"{count:number} other point{|s}: {tally:words}.": "{count} 个其他事项：{tally}。"
"{count:number} proposed": "{count} 项已建议"
"{count:number} accepted": "{count} 项已接受"
"{count:number} dismissed": "{count} 项已忽略"
"{count:number} disputed": "{count} 项有异议"
"{count:number} to discuss": "{count} 项待商议"
"{count:number} still open": "{count} 项未处理"

# stamps.py reads the count and the head back from a saved file, so it knows these words.
Audit log: 审计日志
"At export: {count:number} record{|s}": "导出时：{count} 条记录"
log|Empty: 空

# Workbooks.
sheet|Terms: 关键条款
sheet|About: 说明
sheet|Exceptions: 异常发票
sheet|Points: 问题明细
sheet|Not read: 未读取
check|Failed: 未通过
" (to check)": "（待核对）"
d mmmm yyyy: "yyyy\"年\"m\"月\"d\"日\""
unit|days: 天
unit|hours: 小时
unit|months: 个月
unit|business days: 个工作日
term|Result: 结果
term|Parties: 当事方
Open a run in Tickclause to see the words behind each term.: 在 Tickclause 中打开相应的运行记录，可查看每项条款所依据的原文。

# The dispute letter.
"letter| of ": "，日期 "
letter|Delivery: 送货单
letter|Its total: 票面合计
letter|Earlier invoice: 此前的发票
Our audit log.: 我方审计日志。

# The audit pack's page.
This pack holds documents and internal notes in the clear. Keep it as you would keep them.: 本审计包含有未加密的文档和内部备注，请按同等要求妥善保管。
audit|Made: 生成
"%s, by %s": "%s，由 %s 生成"
audit|Verification: 核验
The history is not intact.: 历史记录不完整。
"The history was intact: {count:number} records checked before this pack's own was added.": "历史记录完好：在写入本审计包自身的记录之前，已核验 {count} 条记录。"
audit|Sample: 样本
"%s of %s runs, drawn at random with the seed <b>%s</b>.": 随机抽取 %s 条运行记录（共 %s 条），种子为 <b>%s</b>。
"Tasks: %s.": 任务：%s。
"Period: from %s to %s.": 期间：自 %s 至 %s。
the first run: 首次运行
audit|the last: 最近一次运行
Chosen by %s, not drawn at random.: 由 %s 选定，并非随机抽取。
audit|Runs: 运行记录
Files: 文件
audit|Records: 记录号
audit|Record: 记录
A document of this run was deleted: 本次运行的一份文档已删除
This run's record cannot be read.: 无法读取本次运行的记录。
This run cannot be replayed.: 本次运行无法重放。
"Pack {name}": "规则包 {name}"
"{content:words} (record {number:number})": "{content}（第 {number} 条记录）"

# Saving.
"“{name}” names no kind of {kind:words}.": "“{name}”不是可用的{kind}格式。"
"End the name with {endings:words}.": "文件名请以 {endings} 结尾。"
"End the name with {endings} or {last}.": "文件名请以 {endings} 或 {last} 结尾。"
"The folder {folder} does not exist.": "文件夹 {folder} 不存在。"
"Make it, or save the {kind:words} elsewhere.": "请创建该文件夹，或将{kind}保存到其他位置。"
"{path} is a folder.": "{path} 是文件夹。"
"Give the {kind:words} another name.": "请为{kind}另取一个名称。"
"{path} is one of the compared documents.": "{path} 是参与比对的文档之一。"
"The {kind:words} cannot be saved as {path}: {why:words}.": "无法将{kind}保存为 {path}：{why}。"
Close the file if it is open, or save it elsewhere.: 如果该文件已打开，请先关闭，或保存到其他位置。
A PDF cannot be printed from here.: 此处无法生成 PDF。
"Save the {kind:words} as .html, and print that.": "请将{kind}保存为 .html 后再打印。"
There are too many pages for a PDF.: 页数过多，无法生成 PDF。
The PDF could not be printed.: 未能生成 PDF。
Save it as .html instead.: 请改存为 .html。
table of terms: 条款汇总表
list of exceptions: 异常清单
dispute note: 异议函
Web page: 网页

# Checking a saved stamp.
Give the record count and head hash that were shown when it was saved.: 请输入保存时显示的记录数和链头哈希。
"Give the whole head hash: 64 characters, each a digit or a letter from a to f.": 请输入完整的链头哈希：共 64 位，每位是数字或 a 至 f 的字母。
The record count is a whole number above zero.: 记录数应为大于零的整数。
"{file} has no record count and head hash in it.": "{file} 中没有记录数和链头哈希。"
"{file} has more than one head hash in it.": "{file} 中有不止一个链头哈希。"
Give the one beside “Audit log”.: 请输入“审计日志”旁的那一个。
"{file} cannot be opened ({why:words}).": "无法打开 {file}（{why}）。"
Check its name and folder.: 请检查文件名和所在文件夹。
"{file} is damaged.": "{file} 已损坏。"
