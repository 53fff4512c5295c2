# The fields of the Rules page's form, from pipelines/service/pack_forms.py, and the comments beside the shipped limits.
Limits: 限值
Tolerances: 容差
The figures that the rules go by: 规则所依据的数值
Title of the pack: 规则包的标题
field|Description: 说明
field|Title of the finding: 问题的标题
field|Severity: 严重程度
field|Passes if: 通过条件
field|Words that count: 需要关注的字词
field|Figures next to: 邻近这些词的数字
field|Any change in a sentence with: 含这些词的句子有任何改动
field|Severity is low if: 降为低严重程度的条件
field|Message: 提示语
field|Most ratio: 比率上限
field|Matching: 匹配方式
Price may rise by, %: 单价可上涨（%）
Price may fall by, %: 单价可下降（%）
Quantity may differ by, %: 数量可相差（%）
Delivery may be later by, days: 交货可推迟（天）
Delivery may be earlier by, days: 交货可提前（天）
Rounding on a total: 合计的舍入差
"Three-way: order, delivery and invoice": 三单匹配：订单、送货单和发票
"Two-way: order and invoice": 两单匹配：订单和发票
hint|days: 天
hint|hours: 小时
hint|months: 个月
A change within these limits is still listed as a difference, but its rule passes.: 在这些限值以内的变化仍会列为差异，但规则判为通过。
How far a {document|paper}'s own sums may be off, in its currency.: 单据自身的合计允许相差多少，以其币种计。
What stands in {{ double braces }} is filled in for each finding.: "{{ 双花括号 }} 中的内容会按每个问题分别填入。"
For every supplier that has no terms of its own.: 适用于所有未单独设定条件的供应商。
An invoice above any limit is held.: 超出任一限值的发票将暂缓付款。
"For no limit, write “none”: a blank is refused.": 如不设限，请填写“none”，不能留空。
Changed in the packs folder.: 在规则包文件夹中被修改。
Found in the packs folder.: 在规则包文件夹中发现。
Who edited it is not known.: 不知道是谁修改的。

# A playbook's positions
"The conditions decide, and the words go into the report: change both, and the wording too.": 判定依据的是条件，写入报告的是文字：请同时修改两者以及建议措辞。
any side: 任何一方
field|Title of a departure: 偏离时的标题
field|In words: 文字表述
field|Comment: 批注
The clause: 该条款
Its wording: 其措辞
Who acts: 行为方
It must be in the contract: 合同中必须约定
The contract may be silent: 合同可以不约定
We ask for: 我方要求
We would accept: 我方可接受
We walk away from: 我方不能接受
For the other side: 提供给对方
Only for us: 仅供我方参考
If “{term}” is: 若“{term}”为
If “{term}” is at least: 若“{term}”不低于
If “{term}” is at most: 若“{term}”不高于
If “{term}” is in the currency: 若“{term}”的币种为
If “{term}” includes: 若“{term}”包含
If “{term}” excludes: 若“{term}”不含
and “{term}” is: 且“{term}”为
and “{term}” is at least: 且“{term}”不低于
and “{term}” is at most: 且“{term}”不高于
and “{term}” is in the currency: 且“{term}”的币种为
and “{term}” includes: 且“{term}”包含
and “{term}” excludes: 且“{term}”不含
or if “{term}” is: 或若“{term}”为
or if “{term}” is at least: 或若“{term}”不低于
or if “{term}” is at most: 或若“{term}”不高于
or if “{term}” is in the currency: 或若“{term}”的币种为
or if “{term}” includes: 或若“{term}”包含
or if “{term}” excludes: 或若“{term}”不含

# Rules whose title has gaps are listed by what they check.
rule|Line removed: 删除了某行
rule|Line added: 新增了某行
rule|Figures not mentioned: 未提及的数字
rule|Line sum: 行金额
rule|Net sum: 不含税合计
rule|Total sum: 总计
rule|New terms: 新增条件
rule|Unclear wording: 措辞不明确
rule|Unread: 未能读取的内容
rule|Doubt: 读取存疑
rule|Proposed order: 推测的订单
rule|Lump sum: 整笔金额
rule|Billed sum: 累计开票金额
rule|Unordered: 未订购的项目
rule|Charge: 附加费用
rule|Pairing: 行配对
rule|Conversion: 单位换算
rule|Tax alone: 税额异常偏高
rule|Open point: 未决事项
rule|File was not read: 文件未能读取
rule|Other paper: 其他单据
rule|Stray delivery: 无对应订单的送货
rule|Mapped: 文档间的差异
rule|Unpaired: 未配对的项目
