# pipelines/service: runs, their notices and trace, decisions and workspaces.
# An entry without its full stop also fits a text that has one.

# Notices
"This is a fallback run: labels and lines were matched by spelling": 本次以备用模式运行：标签和明细行仅按字面匹配
"This is a fallback run: headings and labels were matched by spelling": 本次以备用模式运行：表头和标签仅按字面匹配
"This is a fallback run: terms were read by patterns alone": 本次以备用模式运行：条款仅按固定句式读取
"This is a fallback run: values were found by their labels and the words near them": 本次以备用模式运行：数值仅按标签及其邻近文字查找
"{file} has {count:number} tracked change{|s} by {authors}. It was read with all of them accepted.":
  "{file} 含有 {authors} 所作的 {count} 处修订。读取时已视为全部接受。"
"{file} has {count:number} tracked change{|s} by an unnamed author. It was read with all of them accepted.":
  "{file} 含有未署名作者所作的 {count} 处修订。读取时已视为全部接受。"
"{file} has {count:number} tracked change{|s} by {authors}. In this copy they are accepted, and only yours are marked.":
  "{file} 含有 {authors} 所作的 {count} 处修订。此副本已接受这些修订，仅标出您的修改。"
"{file} has {count:number} tracked change{|s} by an unnamed author. In this copy they are accepted, and only yours are marked.":
  "{file} 含有未署名作者所作的 {count} 处修订。此副本已接受这些修订，仅标出您的修改。"
There is no wording to propose, so this copy has no changes: 没有建议措辞，因此该副本未作改动
The earlier review's playbook was not applied: 未能沿用上次审阅的审查手册
"The change to the pack {name} was refused, so its version {number:number} was used":
  "对规则包 {name} 的修改被拒绝，因此使用了其版本 {number}"
"The pack {name} was edited in the packs folder": "规则包 {name} 在规则包文件夹中被直接编辑过"
"Its version {number:number} was used, since no admin has adopted the edit": "该编辑尚未经管理员采纳，因此使用了其版本 {number}"
Did not finish: 未完成
"This run did not finish: it is still going, or Tickclause was stopped": 本次运行未完成：它仍在进行，或 Tickclause 已被终止
Start it again: 请重新运行
Its entry in this list was altered: 它在此列表中的条目被改动过
"Audit log at export: {count:number} record{|s}": "导出时的审计日志：{count} 条记录"
"Audit log at export: {count:number} record{|s}, head hash {head}": "导出时的审计日志：{count} 条记录，链头哈希 {head}"
The workspace cannot be written, so this export is not in the log: 工作区无法写入，因此本次导出未记入日志

# Progress, notes of steps, and the trace
"Reading {file}": "正在读取 {file}"
"{count:number} document{|s} read": "已读取 {count} 份单据"
"{count:number} value{|s} read": "已读取 {count} 个值"
as read before: 沿用此前的读取结果
"{count:number} row{|s} of text": "{count} 行文字"
"{file}: {count:number} row{|s} of text": "{file}：{count} 行文字"
"{file}: {count:number} sentence{|s}; nothing was left unread": "{file}：{count} 个句子；全部已读取"
"{file}: {count:number} sentence{|s}; {parts:number} part{|s} could not be read": "{file}：{count} 个句子；{parts} 处无法读取"
"Parties: none found": 当事方：未找到
"Parties: {parties}”)": "当事方：{parties}”)"
"Applied {count:number} correction{|s} that people made to this file": "已应用对此文件所作的 {count} 处人工更正"
"{file} is in the ledger already, and is not counted again": "{file} 已在台账中，不再重复计入"
"{file} was read before the interruption": "{file} 在中断前已读取"
"{file} is taken with the corrections that were made to its reading": "{file} 沿用已更正的读取结果"
"{file}: read again with what you said about its supplier": "{file}：已按您对该供应商的设定重新读取"

# Runs and decisions that are refused
"Several runs start with “{start}”": "有多条运行记录的编号以“{start}”开头"
Give more of the id: 请输入更完整的编号
"There is no run “{start}” in this workspace": "此工作区中没有运行记录“{start}”"
"`tickclause history` lists the runs": "`tickclause history` 可列出运行记录"
"The log has no record of the run {run}.": "日志中没有运行记录 {run}。"
Run `tickclause verify`: 请运行 `tickclause verify`
This file could not be read, so the history has no text of it: 此文件未能读取，因此历史记录中没有它的文本
"{user} has deleted a document of this run, so nothing is added to it": "{user} 已删除本次运行的一份文档，因此不能再向其中添加内容"
One of this run's files could not be opened, so the history has no copy of it: 本次运行有一个文件未能打开，因此历史记录中没有它的副本
"Give a reason: it is kept in the history with your decision": 请填写理由：它会与您的决定一并存入历史记录
A change cannot be dismissed: 改动不能忽略
Accept it, or dispute it: 请接受，或提出异议
A review's finding is not disputed: 审阅发现的问题不适用“提出异议”
Propose wording for it, or dismiss it: 请提出建议措辞，或将其忽略
Wording is proposed with its text, not with a mark: 建议措辞须附上文本，不能只作标记
"The run {run} is not a finished comparison of two contracts": "运行记录 {run} 不是已完成的合同比对"
"The run {run} is not a finished comparison of two orders": "运行记录 {run} 不是已完成的订单比对"
"The run {run} is not a finished review of a contract": "运行记录 {run} 不是已完成的合同审阅"
"The run {run} is not a finished reading of a file": "运行记录 {run} 不是已完成的文件读取"
This run is no comparison of orders: 本次运行不是订单比对
A contract's terms are corrected in its review: 合同条款请在其审阅中更正
This run did not finish, so there is nothing to correct: 本次运行未完成，没有可更正的内容
Compare the files again: 请重新比对这些文件
A PDF cannot be printed from here: 此处无法生成 PDF
Save the redline as .html, and print that: 请将修订对比保存为 .html，再行打印
"There is no type of clause “{name}”": "没有“{name}”这类条款"
"Mark a sentence or a paragraph, of at most {count:number} characters": "请选中一个句子或一个段落，不超过 {count} 个字符"
"The playbook has no wording for “{finding}” in this contract": "审查手册没有适用于本合同“{finding}”的措辞"
Give the wording of the clause that is to be added: 请填写要新增的条款措辞
"The folder {folder} holds no Word, PDF, text or Markdown file": "文件夹 {folder} 中没有 Word、PDF、文本或 Markdown 文件"
"Those are more than {count:number} files": "文件超过了 {count} 个"
Review a smaller folder: 请选择文件较少的文件夹审阅
"That is more than {count:number} files or {size:number} GB": "超过了 {count} 个文件或 {size} GB 的上限"
Take them in parts: 请分批处理
"There is no document in {paths}. Check that it is the right one.": "{paths} 中没有文档。请确认选择无误。"
"{folder} holds more than {count:number} files": "{folder} 中的文件超过了 {count} 个"
Choose a smaller folder: 请选择文件较少的文件夹
"The task {name} reads one file at a time": "任务 {name} 每次读取一个文件"
"The task {name} reads two files: the {first:words} and the {second:words}.": "任务 {name} 需要两个文件：{first}和{second}。"
"It was given {count:number}.": "实际提供了 {count} 个。"
"{file} holds more than {count:number} characters": "{file} 超过了 {count} 个字符"
Split it up: 请将其拆分
"The run {run} holds nothing that a task pack read": "运行记录 {run} 中没有任务规则包读取的内容"
Run the pack on the files: 请对这些文件运行该规则包
"There is no task “{name}”": "没有任务“{name}”"
"There is no schema “{name}”": "没有名为“{name}”的数据结构定义"
"Give a period of 1 to {count:number} days": "请指定 1 至 {count} 天的期间"

# Roles
"It takes the {role:words} role to {doing:words}.": "需要{role}角色才能{doing}。"
"You ({user}) have {roles:words}. Ask {names}.": "您（{user}）{roles}。请联系 {names}。"
"You ({user}) have {roles:words}. Ask {names} or {last}.": "您（{user}）{roles}。请联系 {names} 或 {last}。"
"You ({user}) have {roles:words}. Nobody has it yet: {names} can grant it.":
  "您（{user}）{roles}。目前无人拥有所需角色：可由 {names} 授予。"
"You ({user}) have {roles:words}. Nobody has it yet: {names} or {last} can grant it.":
  "您（{user}）{roles}。目前无人拥有所需角色：可由 {names} 或 {last} 授予。"
no role here, so you can only read: 在此没有任何角色，只能查看
the reviewer role: 的角色是审核员
the approver role: 的角色是审批人
the admin role: 的角色是管理员
the reviewer role and the approver role: 的角色是审核员和审批人
the reviewer role and the admin role: 的角色是审核员和管理员
the approver role and the admin role: 的角色是审批人和管理员
start a run: 发起运行
decide on a finding: 处理发现的问题
take a run off the queue: 将运行记录移出队列
match documents or change the ledger: 匹配单据或更改台账
release a hold: 放行暂缓的发票
countersign a correction: 会签更正
mark an invoice as paid that is not approved: 将未获批准的发票标记为已付款
verify a bank account: 核实银行账户
change opening balances: 更改期初余额
take back a release, a countersignature, a payment or another person's void: 撤回放行、会签、付款标记或他人所作的作废
change a supplier's terms: 更改供应商的匹配条件
say whether a correction needs a second person: 设定更正是否需要第二人会签
change a pack: 更改规则包
use a pack or a playbook from outside the workspace: 使用工作区以外的规则包或审查手册
grant or revoke a role: 授予或撤销角色
encrypt the workspace: 加密工作区
say who may open the workspace: 设定谁可以打开工作区
teach the ask bar: 为提问栏添加示例
"This computer has no account “{name}”": "这台电脑上没有账户“{name}”"
Check the spelling of the login name: 请检查登录名的拼写
"{name} was not granted any role here": "{name} 在此未被授予任何角色"
"{name} was not granted the {role:words} role here": "{name} 在此未被授予{role}角色"
"{name} is the last admin": "{name} 是最后一位管理员"
Make someone else an admin first: 请先将其他人设为管理员
Give the person's login name: 请输入此人的登录名
"`tickclause role list` shows each user their own": 每位用户可用 `tickclause role list` 查看自己的登录名
"There is no role “{name}”": "没有“{name}”这一角色"

# Workspaces, encryption and backups
"The workspace “{name}” is no longer at {folder}. Connect its drive, or choose another.":
  "工作区“{name}”已不在 {folder}。请连接它所在的磁盘，或选择其他工作区。"
"Give the workspace a name of at most {count:number} characters, such as the client's":
  "请为工作区命名（不超过 {count} 个字符），例如用客户的名称"
"There is a workspace “{name}” already": "已有名为“{name}”的工作区"
Choose another name: 请换一个名称
"{folder} is a workspace already": "{folder} 已经是工作区"
Open it, or choose another folder: 请直接打开它，或选择其他文件夹
"“{name}” cannot be taken off the list": "“{name}”不能从列表中移除"
"The list of workspaces in {file} cannot be read": "无法读取 {file} 中的工作区列表"
Delete it, and open your workspaces again by their folders: 请删除该文件，再按文件夹重新打开各工作区
"The list of workspaces cannot be saved in {folder} ({cause:words})": "无法在 {folder} 中保存工作区列表（{cause}）"
"“{name}” is neither the name nor the folder of a workspace": "“{name}”既不是工作区的名称，也不是工作区的文件夹"
"`tickclause workspace list` shows yours": "`tickclause workspace list` 可列出您的工作区"
"The history and your packs are backed up in {path}.": "历史记录和您的规则包已备份到 {path}。"
It opens with the workspace's present passphrase: 它可用工作区当前的口令打开
It is not encrypted: 它未加密
But the log in it does not verify: 但其中的日志未通过验证
This workspace is encrypted already: 此工作区已经加密
Its passphrase can be changed: 可以更改其口令
This workspace has no passphrase: 此工作区没有口令
Encrypt it first: 请先将其加密
"The backup is restored into “{name}”, up to its record {number:number}.": "备份已恢复到“{name}”，截至第 {number} 条记录。"
"What it replaced is kept in {path}.": "被替换的内容保存在 {path}。"
"Your examples in {path} could not be taken in, and are not encrypted": "{path} 中您添加的示例未能收入，因此未加密"
