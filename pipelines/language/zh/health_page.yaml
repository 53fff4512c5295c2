# The Health page. Its alerts and measures are in health.yaml.
Refresh: 刷新
The last {days:number} days: 最近 {days} 天
Checking: 正在检查
The runs were not looked through: 未能查看运行记录
Nothing is down.: 没有故障。
Nothing is down, and no run calls for an alert.: 没有故障，也没有需要提醒的运行记录。
Something is down, and needs to be put right.: 出现故障，需要处理。
Nothing is down, but some runs need a look.: 没有故障，但有些运行记录需要查看。
Some runs were slow.: 有些运行较慢。
"After a comparison, a review or a match, charts appear here, by task and by day: how many runs finished, what the rules found, how long they took, and whether the log has all of them.": 完成比对、审阅或匹配后，这里会按任务和日期显示图表：完成了多少次运行、规则发现了什么、用时多久，以及日志是否记录齐全。
An alert appears when the model or a pack is down, files cannot be read, or a rule fires unusually often.: 模型或规则包出现故障、文件无法读取，或某条规则触发得异常频繁时，这里会显示警报。
Alerts: 警报
Show {count:number} more alerts: 显示其余 {count} 条警报
Show {count:number} run{|s}: 查看 {count} 条运行记录
"{count:number} run{|s} behind this alert": 与此警报有关的 {count} 条运行记录
Open the run: 打开运行记录
Cancelled: 已取消
Still going: 进行中
Stopped: 已中断
no runs: 没有运行记录
Today: 今天
By day, from {least} to {most}.: 按日统计，从 {least} 到 {most}。
The left and right arrows go through the days, and Enter lists a day's runs.: 用左右方向键切换日期，按 Enter 列出当天的运行记录。

# Dates, in Qt's notation
format|d MMM: M月d日
format|d MMM yyyy: yyyy年M月d日
format|ddd d MMM: M月d日 ddd
format|dddd d MMMM: M月d日 dddd
