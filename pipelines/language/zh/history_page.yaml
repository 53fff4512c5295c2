# The History page, with replaying, reading again, verifying, audit packs and deleting.
history|When: 时间
history|Task: 任务
history|Documents: 文档
history|Outcome: 结论
history|Result: 结果
history|Who: 操作人
Runs: 运行记录
Search the history: 搜索历史记录
Search for a party, an item, a file name, a note or any word in the documents: 搜索当事方、货号、文件名、备注或文档中的任意字词
Try it on a sample order: 用示例订单试一试
No run has all of these words.: 没有同时包含这些字词的运行记录。
Every comparison, review and match will be kept here.: 每一次比对、审阅和匹配都会保存在这里。
"{count:number} run{|s} found": 找到 {count} 条运行记录
"More than {count:number} run{|s} found": 找到 {count} 条以上运行记录
"{task:words} of {when} by {user}, run {run}": "{task} · {when} · 操作人 {user} · 运行记录 {run}"
"{names} and {count:number} more files": "{names} 及另外 {count} 个文件"
All open invoices: 全部未结发票
"[deleted]": "[已删除]"
corrected: 已更正
resumed: 已续做
checked again: 已重新检查
judged again: 已重新判定
read again: 已重新读取
erased: 已清除
damaged: 已损坏

# Replaying
Replay: 重放
Do this run again from what the history keeps, and see if the verdicts agree.: 用历史记录中保存的内容重做这次运行，核对结论是否一致。
Replaying: 正在重放
"Replaying step {step:number} of {steps:number}: {name:words}": 正在重放第 {step} 步（共 {steps} 步）：{name}
Verdicts then and now: 当时与现在的结论
history|Verdict: 判定事项
history|Then: 当时
history|Now: 现在
history|Agree?: 是否一致
verdict|Same: 一致
verdict|Differs: 不一致
verdict|none: 无
verdict|passed: 通过
verdict|failed: 未通过
verdict|review: 待复核
"verdict|, ": ，
"verdict| (": （
"verdict|)": ）
No stored reply: 没有保存的回答
"And {count:number} more: `tickclause replay {run}` lists them.": 另有 {count} 条，可用 `tickclause replay {run}` 列出。

# Reading again
Reading again: 正在重新读取
Cancel reading again: 取消重新读取
Starting the model: 正在启动模型
Show it: 查看
Read it again: 重新读取
Read them again: 全部重新读取
"{count:number} run{|s} {was|were} made without the model.": "{count} 次运行未使用模型。"
Once a model works (see Settings), you can read {it|them} again.: 模型可用后（见“设置”），即可重新读取。
The model failed again.: 模型再次出错。
"{count:number} run{|s} read again, with the same result.": 已重新读取 {count} 条运行记录，结果不变。
"{count:number} run{|s} read again, {changed:number} with another result.": 已重新读取 {count} 条运行记录，其中 {changed} 条结果不同。
Open the first: 打开第一条
Runs made without the model: 未使用模型的运行记录
Reading one again makes a new run, with your corrections and decisions.: 重新读取会生成一条新的运行记录，并沿用您的更正和决定。
The old run stays as it is.: 原记录保持不变。
These are the oldest {count:number} of {total:number}.: 共 {total} 条，这里列出最早的 {count} 条。
No run is waiting.: 没有等待重新读取的运行记录。
Take it off this list: 从此列表移除
Take all off: 全部移除
Take {count:number} run{|s} off this list?: 从此列表移除 {count} 条运行记录？
They stay in the history as they were read.: 它们仍按当时的读取结果保留在历史记录中。
Take them off: 移除

# Verifying
Verify the log: 验证日志
Check that no run or decision was altered after it was recorded.: 检查运行记录和决定在记入日志后是否被改动过。
Verify against an export: 对照导出文件验证
Also check that the log was not cut short or rewritten since a file was saved.: 同时检查自某个文件导出以来，日志是否被截短或重写。
Checking the log: 正在检查日志
"The log is intact: {count:number} record{|s} checked.": 日志完好：已检查 {count} 条记录。
Head hash {head}: 链头哈希 {head}
The log is empty, so there is nothing to verify yet.: 日志为空，暂时没有可验证的内容。
Each export states how many records the log had, and its head hash.: 每份导出文件都注明了当时日志的记录数和链头哈希。
Holding the log against them shows whether its end was removed, or all of it rewritten.: 与之对照，即可看出日志末尾是否被删除，或整个日志是否被重写。
Read them from an exported file: 从导出文件中读取
audit|Record count: 记录数
audit|Head hash: 链头哈希
Verify: 验证
Exports: 导出文件
Choose an export: 选择导出文件

# Audit packs
Export a sample of runs for an auditor.: 抽取部分运行记录，导出给审计人员。
There are no runs yet, so there is nothing to put in an audit pack.: 还没有运行记录，无法生成审计包。
Export an audit pack: 导出审计包
Save the audit pack: 保存审计包
One ZIP file with the runs' reports, documents and decisions, and the log, which an auditor can check alone.: 一个 ZIP 文件，内含各次运行的报告、文档、决定以及日志，审计人员可独立核查。
A random sample: 随机抽样
Runs that I choose: 自行选择
Runs to pack: 要打包的运行记录
audit|How many runs: 抽取数量
audit|Task: 任务
audit|Period: 期间
audit|Seed: 随机种子
The auditor's own number.: 由审计人员指定的数字。
If empty, one is made up.: 留空则自动生成。
All tasks: 全部任务
Only from: 仅限
period|to: 至
First day: 起始日
Last day: 截止日

# Deleting
Delete a document: 删除文档
Delete a document of this run, with all that quotes it.: 删除这次运行中的某份文档，以及所有引用它的内容。
No document is stored in this workspace.: 此工作区没有保存任何文档。
It is taken out of this workspace, with all that quotes it.: 该文档及所有引用它的内容都将从此工作区删除。
This cannot be undone.: 此操作无法撤销。
Your name, the time and the reason stay in the history, so do not quote the document.: 您的姓名、时间和理由会留在历史记录中，因此请勿引用文档内容。
Choose a document to see what will go.: 选择一份文档，查看将删除哪些内容。
Hold Ctrl or Shift to choose several.: 按住 Ctrl 或 Shift 可多选。
Show all documents of this workspace: 显示此工作区的全部文档
What will go: 将删除的内容
Working out what will go: 正在计算将删除的内容
Delete for good: 永久删除
Deleting: 正在删除
This run was erased: 这条运行记录已被清除
Why it was erased: 清除原因
"Its other documents are still stored: {names}.": 其中的其他文档仍然保存着：{names}。
