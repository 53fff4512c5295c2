# pipelines/health, and the outages that the service adds to its alerts.
All is well: 一切正常
No runs today: 今天没有运行记录
No runs in the last {days:number} days: 最近 {days} 天没有运行记录
"{count:number} alert{|s}": "{count} 条警报"
"{count:number} run{|s} on {day}": "{day}，共 {count} 条运行记录"
"{count:number} run{|s} on {day} ({aside:words})": "{day}，共 {count} 条运行记录（{aside}）"
"{count:number} run{|s} from {first} to {last}": "{first}至{last}，共 {count} 条运行记录"
"{count:number} run{|s} from {first} to {last} ({aside:words})": "{first}至{last}，共 {count} 条运行记录（{aside}）"
"{count:number} cancelled": "{count} 条已取消"
"{count:number} still going": "{count} 条进行中"
Looking through the runs: 正在查看运行记录

# Alerts
alert|Down: 故障
alert|Warning: 警告
alert|Notice: 提示
The history of {count:number} run{|s} is not whole: "{count} 条运行记录不完整"
The log is not whole: 日志不完整
Part of what was recorded is missing or was altered.: 部分已记录的内容缺失或被改动过。
That names the first bad record.: 它会指出第一条有问题的记录。
Then restore a backup.: 然后从备份恢复。
"{task:words}: {share:number}% of extractions failed": "{task}：{share}% 的提取失败"
In the last {days:number} days, {failed:number} of {count:number} file{|s} could not be read.: 最近 {days} 天，{count} 个文件中有 {failed} 个无法读取。
In the last {days:number} days, {failed:number} of {count:number} run{|s} stopped while reading.: 最近 {days} 天，{count} 次运行中有 {failed} 次在读取时中断。
The limit is {share:number}%.: 上限为 {share}%。
"Open the runs: each says why.": 请打开这些运行记录，其中都写明了原因。
If a file is damaged or locked, ask for another copy.: 如果文件已损坏或被加密，请对方重新提供。
"{task:words}: the rule {rule} ({topic:words}) fires far more often than usual": "{task}：规则 {rule}（{topic}）的触发次数远多于平时"
"{task:words}: the rule {rule} ({topic:words}) fires far less often than usual": "{task}：规则 {rule}（{topic}）的触发次数远少于平时"
Today it fired {times:number} time{|s} in {count:number} run{|s}, or {mean:number} a run.: 今天它在 {count} 次运行中触发了 {times} 次，平均每次运行 {mean} 次。
Yesterday it fired {times:number} time{|s} in {count:number} run{|s}, or {mean:number} a run.: 昨天它在 {count} 次运行中触发了 {times} 次，平均每次运行 {mean} 次。
In the {days:number} days before, it was {mean:number} a run, {spread:number} standard deviations away.: 此前 {days} 天平均每次运行 {mean} 次，两者相差 {spread} 个标准差。
In the {days:number} days before, it was {mean:number} a run, and it never varied.: 此前 {days} 天每次运行都是 {mean} 次，从未变化。
Open the runs.: 请打开这些运行记录。
If the findings are wrong, see whether the rule or the files have changed.: 如果发现的问题有误，请查看规则或文件是否有变化。
"{task:words}: {count:number} slow run{|s} in the last {days:number} days": "{task}：最近 {days} 天有 {count} 次运行较慢"
It took {time:words}, where {usual:words} is usual for its size.: 它用时 {time}，而同等规模通常只需 {usual}。
The longest took {time:words}, where {usual:words} is usual for its size.: 最慢的一次用时 {time}，而同等规模通常只需 {usual}。
Open a run to see which step took the time.: 打开运行记录，可查看是哪一步耗时。
Other programs may have kept the computer busy.: 也可能是其他程序占用了电脑。
The workspace cannot be written: 工作区无法写入
Check the disk's free space and the folder's permissions, or choose another workspace.: 请检查磁盘剩余空间和文件夹权限，或改用其他工作区。
The model is down: 模型出现故障
Meanwhile, runs read without a model.: 在此期间，读取时不使用模型。
Check the model in Settings, or choose another.: 请在“设置”中检查模型，或改用其他模型。
Then have the fallback runs read again.: 然后重新读取备用模式下的运行记录。
The change to the pack {name} was refused: 对规则包 {name} 的修改被拒绝
The pack {name} cannot be loaded: 无法加载规则包 {name}
Its version {number:number} stands in.: 暂用其版本 {number}。
Runs that need it fail.: 需要它的运行都会失败。
Mend it on the Rules page, or go back to an earlier version.: 请在“规则”页面修正，或回退到较早的版本。
It came with Tickclause.: 它是 Tickclause 自带的。
Install Tickclause again.: 请重新安装 Tickclause。

# Measures
No data: 无数据
"{count:number} min": "{count} 分钟"
"{count:number} of {of:number} run{|s}": "{of} 次运行中的 {count} 次"
"{count:number} of {of:number} repeat{|s}": "{of} 次重复运行中的 {count} 次"
"{count:number} of {of:number} question{|s}": "{of} 次提问中的 {count} 次"
from {count:number} in {of:number} run{|s}: "{of} 次运行合计 {count}"
the median of {of:number} run{|s}: "{of} 次运行的中位数"
among {of:number} run{|s}: 共 {of} 次运行
Finished all five steps: 五个步骤全部完成
Runs that went through all five steps.: 走完全部五个步骤的运行。
Those that were cancelled or are still going are left out.: 已取消或仍在进行的不计入。
No run has ended.: 还没有已结束的运行。
Audit coverage: 审计覆盖率
Runs whose start and end are in the log, whose stored content is whole, and whose steps have their trace.: 开始和结束均已记入日志、保存的内容完整、各步骤都有过程记录的运行。
Equal summaries for equal input: 相同输入得出相同摘要
Runs that said the same as the last run with the same files, options, packs, model and mode.: 与上一次使用相同文件、选项、规则包、模型和模式的运行结论一致的运行。
No run had the same input as an earlier one.: 还没有输入相同的两次运行。
Rule hits per run: 每次运行的规则触发数
How many rules a run found broken, on average.: 平均每次运行发现多少处违反规则。
No run read files and finished.: 还没有读取了文件并完成的运行。
Time per run: 每次运行的用时
Half the runs took less than this for their five steps.: 一半的运行完成五个步骤的用时少于此值。
Corrections by users: 人工更正
Values, pairings and passages that a person put right.: 经人工更正的数值、配对和段落。
No run has finished.: 还没有已完成的运行。
Fallback runs: 备用模式的运行
Runs that read their files without a model.: 读取文件时未使用模型的运行。
No run had a use for a model.: 还没有用得上模型的运行。
Cache hits: 缓存命中率
Questions that the model had answered before, and was not asked again.: 模型以前回答过、因而不必再问的问题。
No run put a question to a model.: 还没有向模型提问的运行。
Tokens per run: 每次运行的词元数
How much the model read and wrote, in the runs that put a question to it.: 在向模型提问的运行中，模型读入和写出的量。

# What a list says of a run
its start is not in the log: 日志中没有开始记录
its end is not in the log: 日志中没有结束记录
missing or altered: 缺失或被改动
a step has no trace: 某步骤没有过程记录
stopped while reading: 读取时中断
stopped part of the way: 中途中断
the same as before: 与上次相同
differs from before: 与上次不同
a correction: 一次更正
without a model: 未使用模型
"{count:number} hit{|s}": 触发 {count} 次
"{count:number} of {of:number} cached": "{of} 次中 {count} 次命中缓存"
"{rule} fired {count:number} time{|s}": "{rule} 触发 {count} 次"
"{count:number} of {of:number} file{|s} unread": "{of} 个文件中 {count} 个未能读取"
