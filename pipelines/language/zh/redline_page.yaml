# The redline in the window, and the reader that the review shares with it.
"colon|: ": "："
"comma|, ": "，"
"list|, ": "、"
"list| and ": "和"
"list| or ": " 或 "

# The list of changes
Changes: 改动
Previous change: 上一处改动
Next change: 下一处改动
"Previous change (P, or Alt+Up)": "上一处改动（P 或 Alt+↑）"
"Next change (N, or Alt+Down)": "下一处改动（N 或 Alt+↓）"
"{at:number} of {count:number}": "{at} / {count}"
Show all: 全部显示
No change passes the filter.: 没有符合筛选条件的改动。
The two versions read the same.: 两个版本的文字相同。
Not tracked: 未留修订痕迹
"Not compared in {name}": "{name} 中有内容未比对"
change|Before: 改动前
change|After: 改动后
badge|Check: 待核对
badge|Format: 格式
badge|Number: 编号
"{count:number} hidden": "已隐藏 {count} 处"
hidden|playbook: 审查手册
hidden|to check: 待核对
hidden|wording: 文字
hidden|numbering: 编号
hidden|format: 格式

topic|address: 地址
topic|amount: 金额
topic|choice: 选择关系
topic|clause added: 新增条款
topic|clause dropped: 删除条款
topic|comment: 批注
topic|date: 日期
topic|defined term: 定义术语
topic|definition: 定义
topic|exclusivity: 排他性
topic|formatting: 格式
topic|governing law: 适用法律
topic|header or footer: 页眉页脚
topic|hidden text: 隐藏文字
topic|letter case: 大小写
topic|liability: 责任
topic|limit: 限度
topic|link: 链接
topic|lookalike: 形近字符
topic|move: 移动
topic|negation: 否定
topic|numbering: 编号
topic|obligation: 义务
topic|party: 当事方
topic|period: 期限
topic|picture: 图片
topic|punctuation: 标点
topic|reference: 引用
topic|scope: 范围
topic|set aside: 正文以外
topic|spelling: 拼写
topic|table: 表格
topic|unread: 未读取
topic|wording: 措辞

# The filters
Filter: 筛选
Filter and order the changes: 筛选改动并排序
Only high: 只看重要程度高的
Only not tracked: 只看未留修订痕迹的
Only unmarked: 只看未标记的
Unmarked: 未标记
filter|Inserted: 插入
filter|Deleted: 删除
filter|Replaced: 替换
filter|Moved: 移动
filter|Renumbering: 重新编号
filter|Formatting: 格式
In the contract's order: 按合同顺序
Highest rank first: 重要程度高的在前

# Marks
Discuss: 商议
Why it ranks so: 定级理由
Why?: 为什么？
"Mark as {mark:words} ({key}).": "标记为“{mark}”（{key}）。"
Press again to take the mark off.: 再按一次可取消标记。
Show the rule's working (W): 显示规则的判断过程（W）
Note on this change: 对此改动的备注
Add a note (Enter): 添加备注（Enter）
Mark taken off: 已取消标记
"The mark on “{title:words}” was not kept.": "对“{title}”的标记未能保存。"
"Your note was: {note}": "您的备注是：{note}"

# The text
Text of the contract: 合同文本
View: 视图
Side by side: 左右对照
One redline: 合并显示
Switch the view (Ctrl+R): 切换视图（Ctrl+R）
Earlier version: 原版本
New version: 新版本
Other end of the move: 移动的另一端
Go to the other end of the move (M): 跳到移动的另一端（M）
"Moved here from {place:words}": "自{place}移至此处"
"Moved to {place:words}": "已移至{place}"
Moved here from above: 自上文移至此处
Moved here from below: 自下文移至此处
Moved to above: 已移至上文
Moved to below: 已移至下文
Main text: 正文
object|object: 对象
object|picture: 图片
object|embedded object: 嵌入对象
object|chart: 图表
object|diagram: 图示
speech|inserted: 插入
speech|deleted: 删除
speech|moved from: 移出
speech|moved to: 移入
Overview of the changes: 改动概览
Where the changes lie: 改动所在的位置
Copy: 复制
Copy the paragraph of the chosen change: 复制所选改动所在的段落
Select the next paragraph (Ctrl+Down): 选择下一段（Ctrl+↓）
Select all: 全选

# The outline and the search
Outline: 目录
Deleted: 已删除
Go to a clause: 跳到条款
Type a clause's number or heading: 输入条款编号或标题
This contract has no headings or numbered clauses: 此合同没有标题或带编号的条款
Find: 查找
Find in both versions: 在两个版本中查找
Find in the contract: 在合同中查找
Previous match: 上一个结果
Next match: 下一个结果
Previous match (Shift+F3): 上一个结果（Shift+F3）
Next match (F3): 下一个结果（F3）
Close the search: 关闭查找
"{old:number} in deleted text, {new:number} in the new": "已删除的文字中 {old} 处，新版本中 {new} 处"
"{old:number} in the earlier version, {new:number} in the new": "原版本中 {old} 处，新版本中 {new} 处"
