# The Rules page.
Packs: 规则包
packs|Checks: 检查
packs|Playbooks: 审查手册
packs|Task packs: 任务包
packs|Technical: 技术设置
pack|Order comparison: 订单比对
Invoice matching: 发票匹配
Redline ranking: 修订重要程度
Reading documents: 文档读取
Finding clauses: 条款查找
The ask bar: 提问栏
Shared by task packs: 任务包共用部分
Parts of the pack: 规则包的各部分
pack|Form: 表单
pack|Text: 文本
pack|Versions: 版本
pack|Trial: 试运行
pack|Cases: 测试用例
More: 更多
Discard: 放弃
Discard changes: 放弃修改
Try on past runs: 用历史记录试运行
New from this one: 以此为基础新建
Export the current version: 导出当前版本
Import a pack: 导入规则包
Version {number:number}: 版本 {number}
Version {number:number}, current: 当前版本 {number}
Built-in version: 内置版本
unsaved changes: 有未保存的修改
unsaved: 未保存
edited: 已被编辑
refused: 被拒绝
Your changes: 您的修改
Close without saving?: 不保存就关闭？
Your changes to {titles} on the Rules page are not saved.: 您在“规则”页面对{titles}的修改尚未保存。
Discard and close: 放弃并关闭
Replace your changes?: 替换您的修改？
Your unsaved changes to “{title}” will be lost.: 您对“{title}”未保存的修改将丢失。
Replace: 替换
Discard your changes?: 放弃您的修改？
“{title}” goes back to how it was last saved.: “{title}”将恢复到上次保存时的状态。

# The form
Search the rules: 搜索规则
Limits and rules: 限值和规则
Show in the text: 在文本中显示
mistake: 有错误
There is nothing here for a form.: 这里没有可用表单编辑的内容。
Change this pack under “Text”.: 请在“文本”中修改此规则包。
The form returns when the mistake in the text is mended.: 改正文本中的错误后，表单会重新出现。
One on each line: 每行一项
Write a figure, such as 2 or 0.05: 请填写数字，例如 2 或 0.05
It must be a valid integer, unable to parse string as an integer: 请填写整数
It must be at least {least:number}: 不得小于 {least}
It must be greater than {least:number}: 必须大于 {least}
It must be less than or equal to {most:number}: 不得大于 {most}
It must be '{choices}' or '{last}': 必须是 '{choices}' 或 '{last}'
It may not be blank.: 不能留空。

# The text
The pack's files: 规则包的文件
Find in this file: 在此文件中查找
Text of {file}: "{file} 的文本"
Line {line:number}: 第 {line} 行
The limits: 限值
Fields, rules, report and cases: 字段、规则、报告和测试用例
Sides, terms and positions: 己方身份、条款和立场
The checks and their messages: 各项检查及其提示
What the model is asked: 向模型提出的问题
The tokens that the model may spend: 模型可用的词元数
Labels and column headings: 标签和列标题
Labels in a document's head: 单据表头中的标签
Set phrases: 固定用语
Units of measure: 计量单位
Example requests: 请求示例
Your own example requests: 您自己的请求示例
The report's tables and summary: 报告的表格和摘要
Format and description: 格式和说明
Words and settings: 用语和设置

# Refusals and mistakes
Refusal: 拒绝原因
Mistakes: 错误
Mend them here: 在此修正
Go to it: 转到错误处
The files in the packs folder were refused.: 规则包文件夹中的文件被拒绝。
The last good version, {number:number}, stays in use.: 继续使用最近一个可用的版本 {number}。
Its runs fail until they are mended.: 修正之前，使用它的运行都会失败。
An edit in the packs folder is not in use, since no admin has adopted it.: 规则包文件夹中的一处修改尚未经管理员采纳，因此没有生效。
It is version {number:number} under “Versions”, where an admin can see what differs and make it current.: 它是“版本”中的版本 {number}，管理员可在那里查看差异并将其设为当前版本。
Version {number:number} became current while you were editing.: 在您编辑期间，版本 {number} 成为了当前版本。
Your changes were made to an earlier one.: 您的修改基于较早的版本。
Saving them replaces it; “Versions” shows what differs.: 保存后将取代当前版本，差异见“版本”。
You can try changes here, but not save them.: 您可以在此试用修改，但不能保存。
Mend this mistake before you save: 请先改正这个错误再保存
Mend {count:number} mistakes before you save: 请先改正 {count} 个错误再保存

# Saving, copying, importing and exporting
Save “{title}”: 保存“{title}”
What changed, and why: 改了什么，为什么改
Your name, the time and the note are kept with the version.: 您的姓名、时间和备注会随版本一同保存。
Only keep it as a draft, and do not use it yet: 仅存为草稿，暂不启用
It applies from the next run on.: 从下一次运行起生效。
The unpaid invoices keep their decisions until the next match.: 未付发票的结论保持不变，直到下一次匹配。
Every other version is kept, so you can roll back.: 其他版本都会保留，可随时回退。
A file in the packs folder cannot be read.: 规则包文件夹中有一个文件无法读取。
Mend it or move it away first, or it would be lost.: 请先修正或移走它，否则它会丢失。
Version {number:number} is now current.: 版本 {number} 已成为当前版本。
Version {number:number} is kept as a draft.: 版本 {number} 已存为草稿。
It is under “Versions”.: 可在“版本”中找到。
Make version {number:number} current?: 将版本 {number} 设为当前版本？
Make current: 设为当前版本
Remove: 移除
The pack is removed.: 此规则包即被移除。
"`tickclause pack use {name} {number:number}` brings it back.": 可用 `tickclause pack use {name} {number}` 恢复。
New playbook: 新建审查手册
New task pack: 新建任务包
Title: 标题
Its title: 请填写标题
Create: 创建
It starts as a copy of “{title}” as you see it here.: 它将以您此刻看到的“{title}”为副本。
Give it a title with a letter or a digit.: 标题中须含有文字或数字。
There is already a pack “{title}”.: 已有名为“{title}”的规则包。
Choose another title.: 请换一个标题。
“{title}” is ready to use.: “{title}”已可使用。
On the command line its name is {name}.: 它在命令行中的名称是 {name}。
Export the pack: 导出规则包
Tickclause pack{|s}: Tickclause 规则包
Version {number:number} of “{title}” is saved as {file}.: “{title}”的版本 {number} 已保存为 {file}。
Import this pack?: 导入此规则包？
It becomes a version of “{title}”.: 它将成为“{title}”的一个版本。
It adds the pack {name}.: 将新增规则包 {name}。
Tickclause is still busy with a run or a trial.: Tickclause 仍在运行或试运行。
Try again when that has ended.: 请等它结束后再试。

# Versions
versions|Version: 版本
versions|Saved: 保存时间
versions|By: 保存人
versions|State: 状态
versions|against: 对比
Current: 当前
Not adopted: 未采纳
Compare with: 对比的版本
Edit a copy: 编辑副本
Try the chosen version on past runs: 用历史记录试运行所选版本
Run both on the cases: 对两者运行测试用例
Remove the pack: 移除规则包
Roll back to it: 回退到此版本
Differences.: 差异。
A minus marks a line that goes, and a plus one that comes: 减号表示删去的行，加号表示新增的行
"− only in {old:words}    + only in {new:words}": − 仅见于{old}    + 仅见于{new}
And {count:number} more lines.: 另有 {count} 行。
The two are the same.: 两者相同。
Each change that you save becomes a version here.: 您每保存一次修改，这里就多一个版本。
Your changes on this page.: 您在此页面所做的修改。
As it came with Tickclause.: Tickclause 自带的原始版本。
Before this pack was made.: 创建此规则包之前。
Copied from {name}.: 复制自 {name}。
Imported from {file}.: 从 {file} 导入。

# Trials
Nothing has been tried: 尚未试运行
Change something, then press “Try on past runs” to see which results it would change.: 先做修改，再点击“用历史记录试运行”，即可看到哪些结果会改变。
Nothing is kept.: 不会保存任何内容。
The values are those that were read then, so a change of labels or prompts does not show.: 所用的值是当时读取的，因此看不出修改标签或提示词的影响。
You have edited the pack since.: 此后您又修改了规则包。
Try it again.: 请再试一次。
Progress of the trial: 试运行进度
Trying your changes: 正在试运行您的修改
Trying version {number:number}: 正在试运行版本 {number}
Running the cases: 正在运行测试用例
Waiting for other work to end.: 正在等待其他工作结束。
Cancelling: 正在取消
The trial did not finish: 试运行未完成
There is nothing to try it on: 没有可供试运行的内容
No past run has been judged by this pack yet.: 还没有用此规则包判定过的运行记录。
No unpaid invoice has been judged by this pack yet.: 还没有用此规则包判定过的未付发票。
"{version:words} would change {changed:number} of {count:number} past run{|s}": "{version}会改变 {count} 条历史运行记录中的 {changed} 条"
"{version:words} would change nothing in {count:number} past run{|s}": "{version}对 {count} 条历史运行记录没有影响"
"{version:words} would change {changed:number} of {count:number} unpaid invoice{|s}": "{version}会改变 {count} 张未付发票中的 {changed} 张"
"{version:words} would change nothing in {count:number} unpaid invoice{|s}": "{version}对 {count} 张未付发票没有影响"
Suppliers with terms of their own keep them.: 单独设有条件的供应商仍按其条件判定。
At most the last {count:number} runs.: 最多试运行最近 {count} 条记录。
Past run: 历史运行记录
Unpaid invoice: 未付发票
Result: 结果
No change: 没有变化
"trial|Gone:": 消失：
"trial|New:": 新增：
This pack has no cases: 此规则包没有测试用例
Try a change on past runs instead.: 请改用历史记录试运行。
A task pack lists its own `cases`.: 任务包可在 `cases` 中列出自己的测试用例。
"{version:words}: {passed:number} of {count:number} passed": "{version}：{count} 个用例通过 {passed} 个"
Each version runs its own cases.: 每个版本运行各自的测试用例。
Case: 测试用例
No such case: 没有此用例
case|Passed: 通过
case|Failed: 未通过
