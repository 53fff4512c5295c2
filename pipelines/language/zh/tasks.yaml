# Tasks that a pack defines, and the three that come with the app. A user's own titles and fields stay as written.
Not found: 未找到
The task found what it needs, and no rule failed: 任务已找到所需内容，且没有未通过的规则
Check the marked values: 请核对标出的值
If they were read right, act on each exception: 如读取无误，请逐项处理异常

# Findings
"Not found: the {about:words}": "未找到：{about}"
"Not found: any of the task's fields in {file}": "未找到此任务的任何字段：{file}"
"Not found: the lines of {file}": "未找到明细行：{file}"
"Not found: the actions of {file}": "未找到待办事项：{file}"
This task needs it: 此任务需要该项
Type it in if the document gives it, or ask for it: 如文档中有，请手动输入；否则请向对方索取
needed, and not found: 必需，但未找到
"Check the {about:words}": "请核对{about}"
"Check the {fields:words} first": "请先核对{fields}"
"Check the {fields:words} first → unknown": "请先核对{fields} → 无法判定"
"Look at the {about:words}": "请查看{about}"
"The documents differ in the {about:words}": "两份文档不一致：{about}"
"One says {first}, and the other {second}.": "一份为 {first}，另一份为 {second}。"
"Only the {role:words} has {line}": "仅{role}中有 {line}"
The other document has no such line: 另一份文档没有这一行
"only in the {role:words}": "仅见于{role}"
"line {line:number}": "第 {line} 行"
currencies: 币种
the currencies: 币种
"the {field:words} of line {line:number}": "第 {line} 行的{field}"

# Doubts
"This cannot be checked without the {fields:words}{.|}": "缺少{fields}，无法检查此项。"
This sum cannot be done: 无法完成此项计算
"As read, this would pass: {working:words}{.|}": "按读取结果，此项将通过：{working}。"
"As read, this would fail: {working:words}{.|}": "按读取结果，此项将不通过：{working}。"
"{pack}-{number:number} {about:words}: As read, this would pass: {working:words}{.|}":
  "{pack}-{number} {about}：按读取结果，此项将通过：{working}。"
"{pack}-{number:number} {about:words}: As read, this would fail: {working:words}{.|}":
  "{pack}-{number} {about}：按读取结果，此项将不通过：{working}。"
"The two cannot be compared until the {fields:words} is known for sure": "在确定{fields}之前，无法比对两者"
"The sums are in {one} and {other}, and were not converted": "金额分别以 {one} 和 {other} 计价，未作换算"
It rests on a value that needs checking: 它依据的某个值有待核对
These two lines may not belong together: 这两行可能并不对应
Another line fits as well: 另有一行同样吻合
They are only somewhat alike: 两者只是略为相似
"This is too long to be read as {kind:words}{.|}": "内容过长，无法读作{kind}。"
"“{words}” could not be read as {kind:words}{.|}": "未能将“{words}”读作{kind}。"
a code: 代码
a date: 日期
yes or no: “是”或“否”
"one of {choices}": "{choices} 之一"
"“{words}” can be read in more than one way": "“{words}”有不止一种读法"
The document gives a range or a bound here, not an exact figure: 文档在此给出的是范围或上下限，而非确切数字
"“{words}” is no date, or its year cannot be told from the document": "“{words}”不是日期，或无法从文档判断其年份"
"“{words}” names no exact date": "“{words}”不是确切的日期"
It was picked by the words near it, and nothing else confirms it: 该值仅凭邻近文字选出，没有其他佐证
It stands in an earlier message, which may be out of date: 该值出自较早的邮件，可能已过时
"The document gives more than one: {values}{.|}": "文档给出了不止一个值：{values}。"
It was found only at a second look: 该值在第二次查找时才找到
"The words near “{words}” suggest that it may be meant instead": "从“{words}”附近的文字看，所指的也可能是它"
This sentence may give it, but it could not be read: 这句话可能给出了该值，但无法读取
"The same words were also read as the {field:words}{.|}": "同一处文字还被读作{field}。"
"“{value}” is not of the type {type}{.|}": "“{value}”不属于 {type} 类型。"
"“{value}” does not have the form that this task expects": "“{value}”不符合此任务要求的格式"
"“{value}” is none of {choices}{.|}": "“{value}”不是 {choices} 中的任何一项。"
"{value:number} is not a whole number": "{value} 不是整数"
"{value:number} is below {limit:number}, the least that this task expects": "{value} 低于此任务预期的下限 {limit}"
"{value:number} is above {limit:number}, the most that this task expects": "{value} 高于此任务预期的上限 {limit}"
"“{words}” stands in the table, but could not be read as a line": "“{words}”在表格中，但无法读作一行明细"
"“{words}” was taken as a line, but may be none": "“{words}”已被视为一行明细，但可能不是"
"“{words}” was not taken as a line, but may be one": "“{words}”未被视为一行明细，但可能是"
"The model did not read {count:number} sentence{|s}, where lines were told by their labels alone":
  "有 {count} 句话未经模型读取，其中的明细仅凭标签词判断"
Check that none was missed: 请核对有无遗漏
"The document also gives “{words}”, which may belong to it": "文档还给出了“{words}”，可能也应计入"
The document does not make clear that this is for a day: 文档未明确这是每日的数额
The document does not make clear that this is for a week: 文档未明确这是每周的数额
The document does not make clear that this is for a month: 文档未明确这是每月的数额
The document does not make clear that this is for a quarter: 文档未明确这是每季度的数额
The document does not make clear that this is for a year: 文档未明确这是每年的数额
"The document gives {given:number} a {stated:words}, which makes {converted:number} a {wanted:words}{.|}":
  "文档给出的是每{stated} {given}，折合每{wanted} {converted}。"
day: 日
week: 周
month: 月
quarter: 季度
year: 年
Confirm it: 请确认
More than one column could be meant: 可能对应的列不止一个
"This is from “{heading}”": "此值取自“{heading}”"
"It is from the column “{heading}”": "此值取自“{heading}”列"
"It is from the column “{heading}”, which may hold something else": "此值取自“{heading}”列，但该列可能是其他内容"
These characters were hard to make out on the scan: 这些字符在扫描件上难以辨认

# Corrections
This version of the pack has other roles than the run had: 此版本规则包的文档角色与该次运行不同
Run it on the files again: 请对这些文件重新运行
"There is no document {index:number}: the run has {count:number}": "没有第 {index} 份文档：该次运行只有 {count} 份"
Nothing in this document is marked as possibly missed: 此文档中没有标为可能遗漏的内容
"checked the document, and settled {count:number} doubt{|s} about what may have been missed":
  "核对了文档，并排除了 {count} 项关于可能遗漏的疑问"
"A value holds at most {count:number} characters": "一个值最多 {count} 个字符"
Shorten it: 请缩短
"“{text}” is no value": "“{text}”不是有效的值"
To remove the value, leave it empty: 如要删除该值，请留空
Type it again: 请重新输入

# Faults in a pack
"There is no task pack “{name}”": "没有任务规则包“{name}”"
"Choose among {names}, or give a pack's folder": "请从 {names} 中选择，或指定规则包的文件夹"
A pack's name holds up to 60 letters, digits and hyphens: 规则包名称最多由 60 个字母、数字和连字符组成
Choose another: 请另选一个
"The name {name} is taken": "名称 {name} 已被占用"
"{folder} cannot be written ({cause})": "无法写入 {folder}（{cause}）"
Check the workspace's folder: 请检查工作区文件夹
"“{name}” cannot be used in a task": "任务中不能使用“{name}”"
"The functions are {names}.": "可用的函数有 {names}。"
"“{expression}” cannot be worked out: {cause}.": "无法计算“{expression}”：{cause}。"
The expression is too involved: 表达式过于复杂
Split it into derived values: 请拆分为多个派生值
"There is no “{name}” here": "此处没有“{name}”"
"The nearest names are {names}.": "最接近的名称有 {names}。"
"A template holds at most {count:number} characters": "模板最多 {count} 个字符"
"The template cannot be read: {cause}.": "无法解析模板：{cause}。"
A template may only show values, with filters, if and for: 模板只能显示值，可使用过滤器、if 和 for
"Put sums under `derived`": "请将计算写在 `derived` 下"
"A template may loop only over `lines`, and not inside another loop": "模板只能遍历 `lines`，且不能嵌套循环"
"There is no filter “{name}”. Use {names}.": "没有过滤器“{name}”。请使用 {names}。"
This file is missing: 缺少此文件
Every task pack needs it: 每个任务规则包都需要它
"A task has no such file. Use {names}.": "任务中没有这样的文件。请使用 {names}。"
"{file} gives `{section}` too": "{file} 也定义了 `{section}`"
Keep one: 请只保留一个
Keep one of the two: 两者请只保留一个
"“{key}” is given twice": "“{key}”定义了两次"
"The name {name} belongs to another kind of pack": "名称 {name} 属于另一类规则包"
Rename the folder: 请重命名该文件夹
The task reads nothing: 此任务不读取任何内容
"Give it `fields` or `lines`": "请为其定义 `fields` 或 `lines`"
Give two roles, or none: 请定义两个角色，或不定义
Neither may be called field or note: 角色不能命名为 field 或 note
"The type choice needs `choices`, and no other type takes them": "choice 类型需要 `choices`，其他类型不能使用"
"`{key}` is for the types {types}.": "`{key}` 仅适用于 {types} 类型。"
"`min` is above `max`": "`min` 大于 `max`"
"The pattern cannot be used: {cause}.": "无法使用该模式：{cause}。"
"The name “{name}” is already in use": "名称“{name}”已被使用"
A derived value is a figure, or yes or no: 派生值必须是数字或“是/否”
For days, write (end - start).days: 如需天数，请写作 (end - start).days
A mapping is for two documents: 映射用于两份文档
"Give the task `roles`": "请为任务定义 `roles`"
"Say how lines pair up: give `mapping` a `key`, a `like`, or both": "请说明各行如何配对：为 `mapping` 定义 `key`、`like` 或两者"
"The id {id} is taken": "标识 {id} 已被占用"
Give each rule its own, not starting with TK-: 每条规则须有自己的标识，且不能以 TK- 开头
"This task has nothing of the kind “{kind}” to check": "此任务没有“{kind}”类的内容可供检查"
"A case needs `texts`, one for each role": "用例需要 `texts`，每个角色一份"
"It needs `text`": "需要 `text`"
A name starts with a letter from a to z, and holds only such letters, digits and _: 名称须以 a 至 z 的字母开头，且只能包含这些字母、数字和 _
A label is a word or a few words, without *: 标签是一个或几个词，不能含 *

# A pack's cases
"Case {number:number}": "用例 {number}"
"It has {count:number} line{|s}, not {wanted:number}": "共有 {count} 行，而非 {wanted} 行"
"The rules that failed are {failed:words}, not {wanted:words}.": "未通过的规则为 {failed}，而预期为 {wanted}。"
"The outcome is {outcome}, not {wanted}.": "结果为 {outcome}，而预期为 {wanted}。"
"{name} is {got}, but should be {wanted}.": "{name} 为 {got}，但应为 {wanted}。"
"{name} is {got}, but should be not found": "{name} 为 {got}，但本不应找到"
"{name} is not found, but should be {wanted}.": "{name} 未找到，但应为 {wanted}。"
"{name} is not found, but should be not found": "{name} 未找到，但本不应找到"
"{name} of line {line:number} is {got}, but should be {wanted}.": "第 {line} 行的 {name} 为 {got}，但应为 {wanted}。"
"{name} of line {line:number} is {got}, but should be not found": "第 {line} 行的 {name} 为 {got}，但本不应找到"
"{name} of line {line:number} is not found, but should be {wanted}.": "第 {line} 行的 {name} 未找到，但应为 {wanted}。"
"{name} of line {line:number} is not found, but should be not found": "第 {line} 行的 {name} 未找到，但本不应找到"

# The trace
"File {index:number} is the {role:words}": "第 {index} 个文件是{role}"
"{count:number} derived value{|s}": "{count} 个派生值"
"{formula} = cannot be worked out": "{formula} = 无法计算"
"{field:words}: {value} (layout)": "{field}：{value}（版面）"
"{field:words}: {value} (layout, to check)": "{field}：{value}（版面，待核对）"
"{field:words}: {value} (pattern)": "{field}：{value}（模式匹配）"
"{field:words}: {value} (pattern, to check)": "{field}：{value}（模式匹配，待核对）"
"{field:words}: {value} (model)": "{field}：{value}（模型）"
"{field:words}: {value} (model, to check)": "{field}：{value}（模型，待核对）"
"{field:words}: {value} (derived)": "{field}：{value}（推算）"
"{field:words}: {value} (derived, to check)": "{field}：{value}（推算，待核对）"
"{field:words}: {value} (person)": "{field}：{value}（人工）"
"{field:words}: {value} (person, to check)": "{field}：{value}（人工，待核对）"
"A line: empty": 一行明细：空
"A line: {values:words}": "一行明细：{values}"
"A line: owner {value} ({how:words})": "一行明细：负责人 {value}（{how}）"
"A line: owner {value} ({how:words}); {rest:words}": "一行明细：负责人 {value}（{how}）；{rest}"
"A line: task {value} ({how:words})": "一行明细：任务 {value}（{how}）"
"A line: task {value} ({how:words}); {rest:words}": "一行明细：任务 {value}（{how}）；{rest}"
"task {value} (layout)": "任务 {value}（版面）"
"task {value} (layout, to check)": "任务 {value}（版面，待核对）"
"task {value} (pattern)": "任务 {value}（模式匹配）"
"task {value} (pattern, to check)": "任务 {value}（模式匹配，待核对）"
"task {value} (model)": "任务 {value}（模型）"
"task {value} (model, to check)": "任务 {value}（模型，待核对）"
"due {value} (layout)": "期限 {value}（版面）"
"due {value} (layout, to check)": "期限 {value}（版面，待核对）"
"due {value} (pattern)": "期限 {value}（模式匹配）"
"due {value} (pattern, to check)": "期限 {value}（模式匹配，待核对）"
"due {value} (model)": "期限 {value}（模型）"
"due {value} (model, to check)": "期限 {value}（模型，待核对）"
"task {value} ({how:words}); due {due} ({by:words})": "任务 {value}（{how}）；期限 {due}（{by}）"
layout: 版面
pattern: 模式匹配
"A table: {columns:words}": "一张表格：{columns}"
"“{heading}” is the {field:words}": "“{heading}”是{field}"
"“{words}” was read for two fields; it is not the {field:words}": "“{words}”被读入两个字段；它不是{field}"

# Loan application
Loan application: 贷款申请
Checks an applicant's debt against their monthly income: 对照月收入审核申请人的负债
applicant: 申请人
age: 年龄
monthly income: 月收入
total debt: 负债总额
the applicant: 申请人
the age: 年龄
the monthly income: 月收入
the total debt: 负债总额
Ratio: 比率
debt against income: 负债与收入之比
The debt is too high for the income: 负债相对于收入过高
"The debt of {debt:number} is more than {ratio:number} times the monthly income of {income:number}":
  "负债 {debt} 超过月收入 {income} 的 {ratio} 倍"
"debt {debt:number} ÷ income {income:number}, above {limit:number}": "负债 {debt} ÷ 收入 {income}，高于 {limit}"
"debt {debt:number} ÷ income {income:number}, within {limit:number}": "负债 {debt} ÷ 收入 {income}，未超过 {limit}"
"debt {debt:number} ÷ income {income:number} = {ratio:number}, above {limit:number}":
  "负债 {debt} ÷ 收入 {income} = {ratio}，高于 {limit}"
"debt {debt:number} ÷ income {income:number} = {ratio:number}, within {limit:number}":
  "负债 {debt} ÷ 收入 {income} = {ratio}，未超过 {limit}"
"{applicant}: monthly income {income:words}, debt {debt:words}.": "{applicant}：月收入 {income}，负债 {debt}。"
"The applicant: monthly income {income:words}, debt {debt:words}.": "申请人：月收入 {income}，负债 {debt}。"
Refer the application to a credit officer: 请将该申请转交信贷专员
Confirm the marked values, and ask the applicant for any that are missing: 请确认标出的值，并向申请人索取缺少的信息
The debt is within the limit: 负债在限值之内

# Meeting minutes
Meeting minutes: 会议纪要
Lists the actions in a meeting's minutes, with who does each and by when: 列出会议纪要中的待办事项及其负责人和期限
Actions: 待办事项
Who: 人员
What: 事项
By when: 期限
Owner: 负责人
Task: 任务
Due: 期限
"The minutes hold {count:number} action{|s}": "纪要中有 {count} 项待办事项"
Send each owner their actions: 请将待办事项发给各负责人
Check the marked points against the minutes, then send each owner their actions: 请对照纪要核对标出的事项，再将待办事项发给各负责人

# Return request
Return request: 退货申请
Checks that a return or refund is not above the order's amount: 审核退货或退款金额是否超过订单金额
The request: 申请内容
order id: 订单号
original amount: 原金额
return amount: 退款金额
the order id: 订单号
the original amount: 原金额
the return amount: 退款金额
Excess: 超出金额
return against order: 退款与订单金额之比
The return is above the order's amount: 退款金额高于订单金额
"The return of {amount:number} is {excess:number} more than the order's {original:number}":
  "退款金额 {amount} 比订单金额 {original} 多 {excess}"
"return {amount:number}, above the original {original:number}": "退款 {amount}，高于原金额 {original}"
"return {amount:number}, within the original {original:number}": "退款 {amount}，未超过原金额 {original}"
"Order {order}: original amount {original:words}, return {amount:words}.": "订单 {order}：原金额 {original}，退款金额 {amount}。"
"The order: original amount {original:words}, return {amount:words}.": "订单：原金额 {original}，退款金额 {amount}。"
Do not refund it: 请勿退款
Ask the customer to correct the amount: 请客户更正金额
Confirm the marked values before you refund it: 退款前，请确认标出的值
The amount may be refunded: 该金额可以退还
