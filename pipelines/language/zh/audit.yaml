# pipelines/service: verifying the log, audit packs, replaying, reading again and deleting.

# Verifying
Checking the file: 正在检查文件
Checking the list of runs: 正在检查运行记录列表
Checking the index of files: 正在检查文件索引
Checking the content: 正在检查内容
Checking the reply cache: 正在检查回复缓存
The history is not intact: 历史记录不完整
The history does not match that export: 历史记录与该导出文件不符
"Up to record {number:number}, the log is just as it was at that export": "截至第 {number} 条记录，日志与那次导出时完全一致"
"{count:number} piece{|s} of content went with deleted documents, as the log records":
  "据日志记载，有 {count} 项内容已随被删除的文档一并清除"
"On {date}, {user} restored a backup of {count:number} record{|s}": "{date}，{user} 恢复了一份含 {count} 条记录的备份"
"On {date}, {user} restored a backup of {count:number} record{|s}, in place of a history of {old:number}":
  "{date}，{user} 恢复了一份含 {count} 条记录的备份，替换了原有的 {old} 条记录"
"Record {number:number} is missing": "第 {number} 条记录缺失"
"Record {number:number} ({place:words}) was altered": "第 {number} 条记录（{place}）被改动过"
"Record {number:number} ({place:words}) is not as Tickclause writes one": "第 {number} 条记录（{place}）不是 Tickclause 写入的格式"
"Record {number:number} (run {run}) was altered": "第 {number} 条记录（运行记录 {run}）被改动过"
"Record {number:number} (run {run}) is not as Tickclause writes one": "第 {number} 条记录（运行记录 {run}）不是 Tickclause 写入的格式"
"A stored reply of record {number:number} (the reply cache) {flaw:words}.": "第 {number} 条记录（回复缓存）中保存的一条回复{flaw}。"
"The content “{name}” of record {number:number} ({place:words}) {flaw:words}.": "第 {number} 条记录（{place}）的内容“{name}”{flaw}。"
"The content “{name}” of record {number:number} (run {run}) {flaw:words}.": "第 {number} 条记录（运行记录 {run}）的内容“{name}”{flaw}。"
the ledger: 台账
the packs: 规则包
the reply cache: 回复缓存
was altered: 被改动过
is missing: 缺失
was deleted, but is stored again: 已被删除，却又重新出现
has lost its link to a document, and would outlast that document's deletion: 丢失了与文档的关联，删除该文档时不会被一并清除
was linked to a document that it does not tell of: 被关联到了与其无关的文档
"The entry for record {number:number} (run {run}) in the list of runs {flaw:words}.":
  "第 {number} 条记录（运行记录 {run}）在运行记录列表中的条目{flaw}。"
"The search words of record {number:number} (run {run}) were altered": "第 {number} 条记录（运行记录 {run}）的搜索词被改动过"
"The search index no longer finds record {number:number} (run {run})": "搜索索引已找不到第 {number} 条记录（运行记录 {run}）"
"The list of runs has an entry “{run}”, which no record of the log accounts for": "运行记录列表中的条目“{run}”在日志中没有对应记录"
"The search index has an entry for “{run}”, which no record of the log accounts for": "搜索索引中“{run}”的条目在日志中没有对应记录"
"The index of files has lost a file of record {number:number} (run {run})": "文件索引丢失了第 {number} 条记录（运行记录 {run}）的一个文件"
The index of files has an entry which no record of the log accounts for: 文件索引中有一个条目在日志中没有对应记录
The history holds content which no record of the log accounts for: 历史记录中有内容在日志中没有对应记录
The reply cache has an entry which no record of the log accounts for: 回复缓存中有一个条目在日志中没有对应记录
A stored reply was altered: 一条已保存的回复被改动过
A document is linked to content that does not exist: 有文档被关联到了不存在的内容
"An entry of record {number:number} (the reply cache) was removed, or pointed at other content":
  "第 {number} 条记录（回复缓存）的一个条目被移除，或被指向了其他内容"
The reply cache is from an earlier release: 回复缓存来自较早的版本
The log takes it in when the next reply is kept: 下次保存回复时会将其记入日志
"The check has no room for its notes ({cause})": "没有空间存放检查所需的临时数据（{cause}）"
Free some disk space: 请腾出一些磁盘空间
"That head is the hash of record {number:number}, not of record {given:number}.": "该链头哈希属于第 {number} 条记录，而不是第 {given} 条。"
Check the number: 请核对记录数
"A backup was restored, which took the place of record {number:number} and all after it":
  "曾恢复过一份备份，它替换了第 {number} 条及之后的全部记录"
That export may be from the history that it replaced, or the head is mistyped or from another workspace:
  该导出文件可能出自被替换的历史记录，也可能是链头哈希输入有误或来自其他工作区
"The log had {count:number} record{|s}, and now has {now:number}.": "日志原有 {count} 条记录，现在只有 {now} 条。"
Its end was removed, an older copy was put in its place, or the head is mistyped or from another workspace:
  可能是末尾被删去、被换成了较旧的副本，也可能是链头哈希输入有误或来自其他工作区
"Record {number:number} no longer has that hash": "第 {number} 条记录已不是该哈希值"
The log was rewritten at or before it, or the head is mistyped or from another workspace:
  可能是日志在该记录处或之前被改写，也可能是链头哈希输入有误或来自其他工作区
No record has that hash: 没有任何记录具有该哈希值
The log was cut short or rewritten, or the head is mistyped or from another workspace:
  可能是日志被截断或改写，也可能是链头哈希输入有误或来自其他工作区
"The database was given a {part}, which is not Tickclause's": "数据库中被加入了不属于 Tickclause 的 {part}"
SQLite's own check of the file was stopped, so as not to keep writers waiting: 为避免写入操作久等，已停止 SQLite 对文件的自检
"SQLite's own check of the table {table} was stopped, so as not to keep writers waiting":
  "为避免写入操作久等，已停止 SQLite 对数据表 {table} 的自检"
"The database is damaged: {cause}.": "数据库已损坏：{cause}。"
"The database is damaged, so record {number:number} cannot be read: {cause}.": "数据库已损坏，无法读取第 {number} 条记录：{cause}。"

# Audit packs
An audit pack holds the documents and your notes in the clear, with no passphrase: 审计包以明文保存文档和您的备注，没有口令保护
Send it with care: 发送时请谨慎
Packing and replaying the runs: 正在打包并重放运行记录
"It holds {count:number} run{|s}": "其中含 {count} 条运行记录"
"It holds {count:number} run{|s}, drawn from {all:number} with the seed {seed}":
  "其中含 {count} 条运行记录，从 {all} 条中抽取，随机种子为 {seed}"
"On replay, {results:words}.": "重放结果：{results}。"
"{count:number} agreed": "{count} 条一致"
"{count:number} differed": "{count} 条不一致"
"{count:number} could not be replayed": "{count} 条无法重放"
The history is not intact, and the pack says so: 历史记录不完整，审计包中已注明
"Choose from 1 to {count:number} runs": "请选择 1 至 {count} 条运行记录"
"A sample has from 1 to {count:number} runs": "样本应含 1 至 {count} 条运行记录"
The period ends before it begins: 结束日期早于开始日期
Check the two dates: 请核对这两个日期
No run fits that period and task: 没有符合该期间和任务的运行记录
There are no runs yet: 还没有运行记录
"There is no run of a task “{name}”": "没有任务“{name}”的运行记录"
"{day} is too far from today": "{day} 距今太远"
Leave that date out: 请不要填写该日期

# Replaying
"The verdicts agree: {count:number} of {all:number} came out as in the run": "判定一致：{all} 项中有 {count} 项与当时相同"
"The verdicts differ: {count:number} of {all:number} came out otherwise than in the run": "判定不一致：{all} 项中有 {count} 项与当时不同"
"Replayed from the stored files and the packs of that time ({packs})": "依据已保存的文件和当时的规则包（{packs}）重放"
"Replayed from the stored files, {count:number} stored {reply|replies} of the model, and the packs of that time ({packs})":
  "依据已保存的文件、{count} 条模型回复和当时的规则包（{packs}）重放"
Every step gave the same output, to the letter: 每个步骤的输出都一字不差
A document of it was deleted, and with it what the run had read: 它的一份文档已被删除，当时读取的内容也随之清除
It gave no verdicts: 它没有给出任何判定
It rested on a document that has since been deleted: 它所依据的一份文档后来已被删除
It rested on documents in the ledger that have since been deleted: 它所依据的台账单据后来已被删除
The release that made this run did not keep the model's thresholds: 生成本运行记录的版本没有保存模型的阈值
The release that made this run did not keep the model's thresholds, so those on this machine were used, if it has any:
  生成本运行记录的版本没有保存模型的阈值，因此使用了本机的阈值（如有）
Only the four steps after the reading were compared: 仅比较了读取之后的四个步骤
The reading came out otherwise, so the values were taken as they were read then: 读取结果与当时不同，因此沿用了当时读到的值
"{file} is the same file, but its text is now read otherwise": "{file} 仍是同一个文件，但现在读出的文本有所不同"
"No reply is stored for {count:number} question{|s} that came up now": "本次出现的 {count} 个提问没有已保存的回复"
Nothing was guessed in its place: 未作任何猜测来代替
"The {step:words} step is the first whose output differs in some detail": "输出细节最先出现差异的是“{step}”步骤"
An earlier release made this run: 本运行记录由较早的版本生成
People's corrections did not fit the new reading, so their values were taken whole: 人工更正与新的读取结果对不上，因此整体沿用了更正后的值
"{file} could not be read then, and was left unread": "{file} 当时无法读取，本次也未读取"
"{file} is taken with the corrections that were made to its reading, so its values were taken as they stood":
  "{file} 的读取结果经过更正，因此沿用了原有的值"
"{file} was read before the interruption, so its values were taken as they stood": "{file} 在中断前已读取，因此沿用了原有的值"
No model was in use: 当时未使用模型
The model failed at this point of the run: 模型在运行到此处时出现故障
No reply to this question is stored: 此提问没有已保存的回复

# Reading again with the model
No run is waiting to be read again: 没有等待重新读取的运行记录
"{count:number} run{|s} {was|were} made without the model, and can be read again": "有 {count} 条运行记录未使用模型，可以重新读取"
"This run reads the fallback run {run} again": "本次运行重新读取了备用模式下的运行记录 {run}"
"{count:number} finding{|s} that people had decided on changed or went away: {findings:words}. Those decisions stay with the run {run}.":
  "有 {count} 个已处理的问题发生变化或不再出现：{findings}。相应的决定仍保留在运行记录 {run} 中。"
"{count:number} finding{|s} that people had decided on changed or went away: {findings:words} and more. Those decisions stay with the run {run}.":
  "有 {count} 个已处理的问题发生变化或不再出现：{findings} 等。相应的决定仍保留在运行记录 {run} 中。"
"All these findings were accepted in the run {run}, and that stands": "这些问题已在运行记录 {run} 中全部接受，该决定仍然有效"
Accept them here only to make this reading the order's current version: 仅当要将本次读取结果作为订单的当前版本时，才需在此再次接受
"The run {run} is not waiting to be read again": "运行记录 {run} 不在等待重新读取之列"
"`tickclause reread` lists those that are": "`tickclause reread` 可列出等待中的运行记录"
Reading again needs a model: 重新读取需要模型
"The run {run} is not to be read again": "运行记录 {run} 不能重新读取"
It did not finish: 它没有完成
Start it afresh: 请重新运行
No model takes part in a redline: 修订对比不使用模型
It was made with the model: 它当时已使用模型
It read no file: 它没有读取任何文件
"That was done in the run {run}.": "已在运行记录 {run} 中重新读取过。"
"The model's reading has other lines than the one that people corrected, so it was not used: all values stay as they left them":
  模型读出的明细行与经人工更正的不同，因此未予采用：所有值保持更正后的状态
To see the model's reading, start a fresh run of the files: 如需查看模型的读取结果，请对这些文件重新发起运行
The corrections that people made were kept: 人工更正均已保留
Documents that people have corrected, confirmed, released, paid or voided were left as they are:
  已由人工更正、确认、放行、付款或作废的单据保持不变

# Deleting: what will go
"{file} ({hash}), which was unpacked from it": "{file}（{hash}），从中解压出的文件"
"{file} ({hash}), which holds a copy of it": "{file}（{hash}），其中含有它的副本"
"{file} ({hash}), the note of the mail that brought it": "{file}（{hash}），附带它的那封邮件的正文"
"{file} ({hash}, first seen {date}), which was unpacked from it": "{file}（{hash}，首次出现于 {date}），从中解压出的文件"
"{file} ({hash}, first seen {date}), which holds a copy of it": "{file}（{hash}，首次出现于 {date}），其中含有它的副本"
"{file} ({hash}, first seen {date}), the note of the mail that brought it": "{file}（{hash}，首次出现于 {date}），附带它的那封邮件的正文"
The stored copy, its text and name, the model's replies, its words in the search, and recent files:
  已保存的副本及其文本和名称、模型的回复、它在搜索索引中的词语，以及“最近的文件”中的条目
"The values and findings of {count:number} run{|s}": "{count} 条运行记录中的数值和发现的问题"
"The values and findings of {count:number} run{|s}, with {decisions:number} decision{|s}":
  "{count} 条运行记录中的数值和发现的问题，以及 {decisions} 项决定"
"That includes {count:number} run{|s} that only quoted it or judged it again": "其中 {count} 条运行记录只是引用或重新判定过它"
"Its words in {count:number} note{|s} that a later version's review took over": "后续版本的审阅所沿用的 {count} 条备注中出自它的文字"
"The words of {count:number} request{|s} to the assistant, and of its replies": "向助手提出的 {count} 条请求及其回复的文字"
"Your example “{example}”": "您添加的示例“{example}”"
"And {count:number} more files": "以及另外 {count} 个文件"
"And {count:number} more examples": "以及另外 {count} 条示例"
"And {count:number} more documents": "以及另外 {count} 份单据"
"And {count:number} more things": "以及另外 {count} 项"
"And {count:number} more verdicts": "以及另外 {count} 项判定"

# Deleting: in the ledger
"The {paper:words} leaves the ledger": "{paper} 将移出台账"
"The accepted version of the {paper:words} leaves the ledger": "{paper} 已接受的版本将移出台账"
"The {paper:words}, which is paid, leaves the ledger": "已付款的{paper} 将移出台账"
"The {paper:words}, which is released, leaves the ledger": "已放行的{paper} 将移出台账"
"The {paper:words}, which is void, leaves the ledger": "已作废的{paper} 将移出台账"
It is approved, but not marked as paid: 它已获批准，但未标记为已付款
If it was paid, mark it so first, or its goods can be billed again: 如已付款，请先作标记，否则这些货物可能被再次开票
"What was billed stays on {count:number} order line{|s} as an opening balance, so no more can be paid than was ordered and received":
  "已开票的部分将作为期初余额保留在 {count} 个订单行上，因此付款不会超出已订购且已收货的部分"
If the same file comes again, a person must confirm it: 同一文件再次出现时，须经人工确认
Any other copy of the invoice is held only if it bills more than is left: 该发票的其他副本只有在开票超出剩余部分时才会被暂缓
Any other copy of the invoice can be paid a second time: 该发票的其他副本可能被重复付款
"This is forgotten: {what:words}.": "以下设定将被清除：{what}。"
The other invoices keep their marks, and are judged again: 其他发票保留原有标记，并将重新判定
The other invoices keep their marks, and are judged again, to the same decisions: 其他发票保留原有标记，并将重新判定，结论不变
"The {paper:words} goes from “to pay” to “on hold”": "{paper} 将由“付款”变为“暂缓”"
"The {paper:words} goes from “to pay” to “to review”": "{paper} 将由“付款”变为“待复核”"
"The {paper:words} goes from “on hold” to “to pay”": "{paper} 将由“暂缓”变为“付款”"
"The {paper:words} goes from “on hold” to “to review”": "{paper} 将由“暂缓”变为“待复核”"
"The {paper:words} goes from “to review” to “to pay”": "{paper} 将由“待复核”变为“付款”"
"The {paper:words} goes from “to review” to “on hold”": "{paper} 将由“待复核”变为“暂缓”"

# Deleting: what stays
"{files}, which it was compared with, may hold the same words": "曾与它比对的 {files} 可能含有相同的文字"
"{files} and {count:number} more, which it was compared with, may hold the same words":
  "曾与它比对的 {files} 及另外 {count} 个文件可能含有相同的文字"
The ledger's other documents may name the same supplier, goods and numbers: 台账中的其他单据可能提到相同的供应商、货物和编号
"The workspace has {count:number} backup{|s} that may hold it: {paths}.": "工作区有 {count} 份备份可能含有它：{paths}。"
"The workspace has {count:number} backups that may hold it: {paths} and {more:number} more.":
  "工作区有 {count} 份备份可能含有它：{paths} 及另外 {more} 份。"
"The folder {folder} has {count:number} exported file{|s} that may quote it": "文件夹 {folder} 中有 {count} 个导出文件可能引用了它"
Your own file, and any report, redline, audit pack or backup that was saved elsewhere:
  您自己的原文件，以及保存在别处的报告、修订对比、审计包或备份
The log keeps the file's hash, your name, the time and your reason, and each run's task and outcome:
  日志会保留该文件的哈希值、您的用户名、时间和理由，以及每次运行的任务和结果

# Deleting: refusals
"Give a reason, of at most {count:number} characters: it is kept in the history": "请填写理由（不超过 {count} 个字符）：它会存入历史记录"
Nothing was deleted: 未删除任何内容
Nothing was deleted, as another Tickclause is at work here: 另一个 Tickclause 正在使用此工作区，因此未删除任何内容
Try again when it is done: 请等它完成后再试
Nothing was deleted, as the other invoices could not be judged again: 其他发票无法重新判定，因此未删除任何内容
The clean-up of free space has to wait, and is tried again whenever Tickclause ends: 空闲空间暂时无法清理，Tickclause 每次退出时都会重试
Name the document to delete: 请指明要删除的文档
"`tickclause documents` lists them": "`tickclause documents` 可列出这些文档"
"This workspace holds no document “{name}”": "此工作区中没有文档“{name}”"
"`tickclause documents` lists what it has": "`tickclause documents` 可列出现有文档"
"Give the hash of one: {choices:words}.": "请给出其中一份的哈希值：{choices}。"
"Give the hash of one with that name: {choices:words}.": "请给出其中一份同名文档的哈希值：{choices}。"
"This workspace holds nothing of {file} as it is on the disk now": "此工作区中没有与磁盘上现有的 {file} 相符的内容"
"{file} cannot be changed ({cause:words})": "无法更改 {file}（{cause}）"
