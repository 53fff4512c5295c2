# The Other tasks page, and the result and forms of Compare.

Tasks: 任务
task|broken: 已损坏
role|document: 文档
Word, PDF, scans, pictures, Excel, CSV, e-mail or text.: Word、PDF、扫描件、图片、Excel、CSV、邮件或文本。
Add a task of your own under Rules, or in the workspace's packs folder.: 可在“规则”中或工作区的 packs 文件夹中添加自己的任务。
It appears here at once.: 添加后会立即显示在此处。
Try it on a sample: 用示例试一试
Edit this task: 编辑此任务
This task cannot be run until its pack is mended: 修复其规则包后才能运行此任务
The last change was refused, so the version before it is used: 最近一次修改未被接受，仍使用之前的版本
Several files are checked one by one: 多个文件会逐个检查
Choose a task that can be run, then give it the files.: 请先选择一项可运行的任务，再提供文件。
"Those are {count:number} files.": "共有 {count} 个文件。"
"Give two: {first} and {second}.": "请提供两个：{first}和{second}。"
"No page shows a run of “{task}”.": "没有页面可以显示“{task}”的运行记录。"
"Use `tickclause show {run}`.": "请使用 `tickclause show {run}`。"
No model read this.: 未使用模型读取。
Values were found by their labels and the words near them.: 各项内容依据其标签和邻近文字找出。
The files of this batch: 本批文件
Checking…: 正在检查…
"Checking {number:number} of {count:number}…": "正在检查第 {number} 个，共 {count} 个…"
"This is one of {count:number} file{|s}, of which {clear:number} came out clear.": "本批共 {count} 个文件，其中 {clear} 个无异常，这里显示的是其中之一。"
"{count:number} more were not checked.": "另有 {count} 个未检查。"
Correct any value: 更正任意一项
"Correct any value in {role}": "更正{role}中的任意一项"
Add a line: 添加一行
"Add a line in {role}": "在{role}中添加一行"
Confirm that nothing was missed: 确认没有遗漏
"Confirm that nothing was missed in {role}": "确认{role}中没有遗漏"
"You have read {file}, and the tables lack nothing of it.": "您已读过 {file}，表格中没有遗漏其内容。"
Your name is kept in the history.: 您的姓名会保存在历史记录中。
Confirm: 确认

# A comparison
side|Earlier: 旧版
side|New: 新版
comparison|New: 新建
New comparison: 新建比对
Swap sides: 左右互换
Pair with: 手动配对
Compare as orders: 按订单比对
Compare as contracts: 按合同比对
Compare as another kind of document: 按另一种文档类型比对
As orders: 按订单
As contracts: 按合同
Check the changes against a playbook: 按审查手册检查改动
Review the new version: 审阅新版本
Accept as the current version: 接受为当前版本
Comparing…: 正在比对…
Could not finish: 未能完成
Click to compare another document in its place.: 点击可换用另一份文档比对。

# Its forms
Correct a value: 更正内容
Say what the document really means.: 请填写文档的实际内容。
Which value: 哪一项
Possible readings: 可能的读法
The right value: 正确的内容
Leave it empty to remove the value.: 留空即删除此项。
The checks run again.: 各项检查将重新运行。
The earlier result stays in the history.: 之前的结果仍保留在历史记录中。
Correct: 更正
Pair a line: 配对一行
This line: 这一行
Which line: 哪一行
Its partner in the other document: 另一份文档中的对应行
"is the same item as this line of {file}:": "与 {file} 中的下面这一行是同一货品："
No partner: 没有对应行
"Invoices for this order will be matched with the prices and quantities of {file}.": "此订单的发票将按 {file} 中的价格和数量匹配。"
"You have not decided {count:number} finding{|s}.": "还有 {count} 个问题未处理。"
To take it back, void it under Match → Documents.: 如需撤回，请在“匹配 → 单据”中将其作废。
Check against a playbook: 按审查手册检查
Both versions are judged by the playbook.: 两个版本都将按审查手册评判。
The list then shows each verdict that the new version turned.: 列表随后会显示因新版本而改变的每项结论。
Work it out from the contract: 根据合同自动判断
Side: 立场
verb|Check: 检查
