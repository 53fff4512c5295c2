# The Review page.
Review a contract from your side: 站在己方立场审阅合同
Get its key terms, where it departs from your playbook, and wording to send back.: 提取关键条款，找出偏离审查手册之处，并给出可发回对方的措辞。
Nothing leaves this computer.: 任何内容都不会离开这台电脑。
Drop a contract here: 将合同拖到此处
Word, PDF, a scan or text.: 支持 Word、PDF、扫描件或文本。
Several files, or a folder, give one table of terms.: 多个文件或一个文件夹会汇总成一张条款表。
Choose files: 选择文件
Choose other files: 选择其他文件
Paste text: 粘贴文本
Paste a contract: 粘贴合同
Paste the whole contract, with its parties and its clause numbers.: 请粘贴合同全文，包括当事方和条款编号。
Try it on a sample contract: 用示例合同试一试
Contracts: 合同
Choose one or more contracts: 选择一份或多份合同
Choose a folder of contracts: 选择存放合同的文件夹

# The tools and the verdict
New: 新建
New review: 新建审阅
Review another contract: 审阅另一份合同
← All contracts: ← 全部合同
Back to the table of all contracts: 返回全部合同的汇总表
Open the earlier run: 打开先前的运行记录
Back to the later run: 返回较新的运行记录
This is the earlier run.: 这是先前的运行记录。
Reviewing: 正在审阅
Reading the contract: 正在读取合同
Applying the playbook: 正在对照审查手册
Still reading: 仍在读取
Waiting for the work before it: 正在等待前面的任务
Waiting for the work before it to end: 正在等待前面的任务结束
You cancelled this run before it began.: 此次运行在开始前已被您取消。
No model read this contract.: 此合同未经模型读取。
Its terms were read by patterns alone.: 其条款仅按固定句式识别。
"your wording for {count:number} finding{|s}": "您选定的 {count} 处措辞"
"the playbook's wording for {count:number} open finding{|s}": "审查手册针对 {count} 个未处理问题的措辞"

# Whom we act for
We act for: 我方
brief|Side: 立场
brief|choose: 请选择
automatic: 自动
Nobody in particular: 不代表任何一方
Question: 问题
Whom do we act for?: 我们代表哪一方？
"Which side is {party} on?": "{party}是哪一方？"
More are in the menu above.: 更多选项见上方菜单。
Until then, rules that depend on the side are not applied.: 选定之前，取决于立场的规则暂不适用。
side|Customer: 客户
side|customer: 客户
side|Discloser: 披露方
side|discloser: 披露方
side|Recipient: 接收方
side|recipient: 接收方

# The contract
Mark as clause: 标记为条款
Say which clause the selected or highlighted words are (Ctrl+L): 指明所选或高亮的文字属于哪类条款（Ctrl+L）
Copy the highlighted paragraph: 复制高亮的段落
Next highlighted passage: 下一处高亮
Go to the next highlighted passage (M): 跳到下一处高亮（M）
"Passage {at:number} of {count:number} ›": "第 {at} 处，共 {count} 处 ›"
Select the words in the contract first, or go to them with Outline or Find.: 请先在合同中选中文字，或用“目录”“查找”定位。
Type of clause: 条款类型
Types of clause: 条款类型列表
Type to narrow the list: 输入文字以筛选
Choose the type of clause in the list.: 请在列表中选择条款类型。
The playbook is applied again, as a new run that links back to this one.: 将重新对照审查手册，生成一条与本次关联的新运行记录。
Mark it: 标记

# The findings
Findings, or what complies: 发现的问题或无异议的事项
No objection: 无异议
Order of the list: 列表排序
by severity: 按严重程度
by clause: 按条款顺序
No rule was shown to be met.: 没有已确认满足的规则。
The playbook found nothing to raise.: 对照审查手册，未发现需要提出的问题。
finding|Fallback: 让步方案
finding|Complies: 符合
finding|Drafting: 文本瑕疵
finding|Could not read: 无法读取
"Closest passage: {place:words}.": "最接近的段落：{place}。"
"Severity: {severity:words}.": "严重程度：{severity}。"
The playbook does not need it.: 审查手册不要求此条款。
wording|Proposed: 建议改为
wording|Add: 建议增加
Use wording: 采用措辞
Edit wording: 修改措辞
Accept as is: 按原文接受
Dismiss: 忽略
Reopen: 重新处理
Accepted as is: 已按原文接受
Wording proposed: 已提出措辞

# Its forms
The finding is right, and we can live with it.: 问题属实，但我方可以接受。
The finding is wrong, or does not apply here.: 问题不成立，或在此不适用。
It is kept with your name in the history and the issues list.: 此内容连同您的姓名保存在历史记录和问题清单中。
The other side never sees it.: 对方不会看到。
Your reason: 您的理由
Your note: 您的备注
Mark it “to discuss”: 标记为“待商议”
Keep the note: 保存备注
Propose wording: 提出措辞
Use this wording: 采用此措辞
Wording: 措辞
Wording of the new clause: 新条款的措辞
The change as it will be tracked: 将以修订形式显示的改动
As the other side will see it: 对方看到的效果
Comment: 批注
Comment for the other side: 给对方的批注
Internal note: 内部备注
Internal note, never sent to them: 内部备注（不会发给对方）
Optional: 选填
The reason, the positions and the working: 理由、立场和判断过程
Show it in the steps: 在步骤中查看
Why it matters: 为何重要
Our positions (internal): 我方立场（内部）
position|Preferred: 首选方案
position|Fallback: 让步方案
position|Beyond fallback: 超出让步方案
position|Walk-away: 不可接受
This contract: 本合同
The contract says: 合同原文
The closest passage: 最接近的段落
The working: 判断过程

# The key terms
Key terms, or clauses: 关键条款或条款类型
Key terms and clauses: 关键条款和条款类型
Clauses: 条款类型
our client: 我方
Type it in: 手动填写
Correct this term (F2): 更正此条款（F2）
Corrected from: 更正前
Marked by a person: 人工标记
Unknown: 不确定
Could not read: 无法读取
term|Nobody: 无
term|Nothing: 无
Leave it empty if the contract does not say.: 如合同未约定，请留空。
"Such as: 1 March 2027.": 例如：2027年3月1日。
"Such as: 45 days.": 例如：45 天。
"Such as: 48 hours.": 例如：48 小时。
"Such as: 12 months.": 例如：12 个月。
"Such as: 8%.": 例如：8%。
"Such as: GBP 50,000.": 例如：CNY 50,000。
"Such as: yes.": 例如：是。
"Such as: Supplier and Customer, or nobody.": 填写当事方在合同中的称谓，或“双方”“无”。
"Such as: fraud, confidentiality.": 例如：欺诈、保密。

# Many contracts
Terms of each contract: 各合同的条款
Contract terms: 合同条款表
Sort by ▾: 排序 ▾
Sort by: 排序
Sort by contract: 按合同排序
Open the review: 打开审阅
Export to Excel: 导出到 Excel
Review the rest: 继续审阅其余合同
"cell| (to check)": "（待核对）"
"Reviewing {count:number} contract{|s}": "正在审阅 {count} 份合同"
"{at:number} of {count:number}: {name}": "{at} / {count}：{name}"
"{count:number} contract{|s} reviewed": "已审阅 {count} 份合同"
"{count:number} file{|s} could not be read.": "{count} 个文件无法读取。"
"You cancelled with {count:number} to go.": "您已取消，尚余 {count} 份。"
"{party} is not a party to {count:number}, which had no side.": "{party}不是其中 {count} 份合同的当事方，这些合同未按立场审阅。"
Say whom we act for, so that the rules for that side apply.: 请选择我方，以适用该立场的规则。
Click a heading to sort, and open a row for its review.: 点击表头可排序，打开某一行可查看其审阅结果。
"Saving {name}…": "正在保存 {name}…"
