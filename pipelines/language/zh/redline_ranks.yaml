# The titles and reasons of the pack compare-contracts.
"Moved: {title:words}": "移动：{title}"
This was changed with Track Changes off.: 此处是在关闭“修订”的情况下改动的。
Words hidden or struck through: 文字被隐藏或加删除线
The words are the same but a reader may not take them as standing.: 文字相同，但读者可能认为其已不再有效。
Link or field changed: 链接或域变更
The words are the same but they point elsewhere.: 文字相同，但指向了别处。
Entry in another column: 内容移至另一列
The words are the same but they stand under another heading.: 文字相同，但位于另一个表头之下。
Formatting: 格式
The words are the same.: 文字相同。
Renumbered: 重新编号
Only a number that follows from the order of the text changed.: 仅随文本顺序产生的编号有变。
Number changed by itself: 编号单独变更
The order of the clauses does not explain it.: 条款顺序无法解释这一变化。
Check that it is only a number.: 请核实它只是一个编号。
Moved: 移动
A passage can mean something else in its new place.: 一段文字换了位置，含义可能不同。
A comment is no part of the contract.: 批注不是合同的组成部分。
Picture or object changed: 图片或对象变更
Its content cannot be compared.: 其内容无法比对。
Look at both versions.: 请查看两个版本。
Punctuation or spacing: 标点或空格
The letters and figures are the same.: 文字和数字相同。
Capital letters: 大小写
The words are the same and no defined term is affected.: 文字相同，且不影响任何已定义术语。
Spelling: 拼写
A slip of the pen was made or mended.: 出现或更正了一处笔误。
One letter or mark: 单个字符或符号
It may be a slip of the pen.: 可能是笔误。
Check that the sense is the same.: 请核实含义是否相同。
Header or footer changed: 页眉或页脚变更
It may name the version or the status of the draft.: 其中可能载明草稿的版本或状态。
Clause added: 新增条款
The earlier version does not have this wording.: 原版本没有这段文字。
Clause dropped: 删除条款
The new version does not have this wording.: 新版本没有这段文字。
Table row added or dropped: 表格行增删
Only one version has these entries.: 只有一个版本有这些内容。
Date changed: 日期变更
A date fixes when a right or duty begins or ends.: 日期决定权利或义务何时开始或终止。
Period changed: 期限变更
A period decides how long there is to pay, to object or to leave.: 期限决定有多长时间付款、提出异议或退出。
Amount changed: 金额变更
A sum, a rate or its currency is different.: 金额、费率或币种不同。
Cross-reference changed: 交叉引用变更
It points to another clause, and renumbering does not explain that.: 它指向了另一条款，且无法用重新编号解释。
Figure changed: 数字变更
A number in the wording is different.: 文中有数字不同。
Sign or unit changed: 符号或单位变更
The digits may be the same but the figure is not.: 数字可能相同，但数值已不同。
E-mail or web address changed: 电子邮箱或网址变更
One character is enough to lead elsewhere.: 一个字符之差就会指向别处。
Look-alike characters: 形近字符
It holds letters of another alphabet, or a mark that turns their order.: 其中含有另一种字母表的字母，或颠倒字符顺序的控制符。
A search will miss it.: 搜索时会漏掉。
Negation or exception changed: 否定或例外变更
One such word can reverse a clause.: 一个这样的词就能使条款含义相反。
Duty or right changed: 义务或权利变更
Words such as “shall” and “may” decide whether a party must act or is free to.: “应当”“可以”等词决定一方是必须作为还是可以自行决定。
Exclusivity changed: 排他性变更
It decides whether others may have the same rights or business.: 这决定他人能否获得同样的权利或业务。
Party changed: 当事方变更
The right or duty may now lie with someone else.: 权利或义务可能已转归他人。
Definition changed: 定义变更
It changes every clause that uses the term.: 这会影响使用该术语的每一个条款。
Risk or remedy changed: 风险或救济变更
The words concern liability, indemnity, termination or ownership.: 这些文字涉及责任、赔偿、解除或权属。
Limit or standard changed: 限度或标准变更
The words set a threshold, or how much effort or cause is needed.: 这些文字设定了门槛，或所需的努力程度、事由。
Law or forum changed: 适用法律或管辖变更
The sentence says which law applies or where a dispute is heard.: 该句约定适用何种法律或在何处解决争议。
Tick box changed: 勾选项变更
Another option is chosen.: 勾选了另一个选项。
Defined term added or dropped: 已定义术语增删
A defined term brings its whole definition with it.: 已定义术语会带入其完整定义。
Scope changed: 范围变更
Small words such as “and”, “or” and “all” widen or narrow a clause.: “和”“或”“全部”等词会扩大或缩小条款的范围。
Wording changed: 措辞变更
No rule knows these words.: 没有规则涵盖这些文字。
Read the change yourself.: 请自行阅读该改动。
Not compared: 未比对
Margins or watermark differ: 页边内容或水印不同
It was set aside from the wording.: 该内容未纳入正文比对。
A tracked change undoes an untracked one: 一处修订撤销了未留痕迹的改动
This was changed with Track Changes off, and then changed back with it on.: 此处先在关闭“修订”时被改动，又在开启后改了回来。
Rejecting that would keep it.: 拒绝该修订反而会保留改动。

# A summary lists up to three titles.
"Moved: {title:words}, {more:words}": "移动：{title}、{more}"
"Words hidden or struck through, {more:words}": "文字被隐藏或加删除线、{more}"
"Words hidden or struck through ({count:number}), {more:words}": "文字被隐藏或加删除线（{count}）、{more}"
"Link or field changed, {more:words}": "链接或域变更、{more}"
"Link or field changed ({count:number}), {more:words}": "链接或域变更（{count}）、{more}"
"Entry in another column, {more:words}": "内容移至另一列、{more}"
"Entry in another column ({count:number}), {more:words}": "内容移至另一列（{count}）、{more}"
"Number changed by itself, {more:words}": "编号单独变更、{more}"
"Number changed by itself ({count:number}), {more:words}": "编号单独变更（{count}）、{more}"
"Moved, {more:words}": "移动、{more}"
"Moved ({count:number}), {more:words}": "移动（{count}）、{more}"
"Comment, {more:words}": "批注、{more}"
"Comment ({count:number}), {more:words}": "批注（{count}）、{more}"
"Picture or object changed, {more:words}": "图片或对象变更、{more}"
"Picture or object changed ({count:number}), {more:words}": "图片或对象变更（{count}）、{more}"
"Punctuation or spacing, {more:words}": "标点或空格、{more}"
"Punctuation or spacing ({count:number}), {more:words}": "标点或空格（{count}）、{more}"
"Capital letters, {more:words}": "大小写、{more}"
"Capital letters ({count:number}), {more:words}": "大小写（{count}）、{more}"
"Spelling, {more:words}": "拼写、{more}"
"Spelling ({count:number}), {more:words}": "拼写（{count}）、{more}"
"One letter or mark, {more:words}": "单个字符或符号、{more}"
"One letter or mark ({count:number}), {more:words}": "单个字符或符号（{count}）、{more}"
"Header or footer changed, {more:words}": "页眉或页脚变更、{more}"
"Header or footer changed ({count:number}), {more:words}": "页眉或页脚变更（{count}）、{more}"
"Clause added, {more:words}": "新增条款、{more}"
"Clause added ({count:number}), {more:words}": "新增条款（{count}）、{more}"
"Clause dropped, {more:words}": "删除条款、{more}"
"Clause dropped ({count:number}), {more:words}": "删除条款（{count}）、{more}"
"Table row added or dropped, {more:words}": "表格行增删、{more}"
"Table row added or dropped ({count:number}), {more:words}": "表格行增删（{count}）、{more}"
"Date changed, {more:words}": "日期变更、{more}"
"Date changed ({count:number}), {more:words}": "日期变更（{count}）、{more}"
"Period changed, {more:words}": "期限变更、{more}"
"Period changed ({count:number}), {more:words}": "期限变更（{count}）、{more}"
"Amount changed, {more:words}": "金额变更、{more}"
"Amount changed ({count:number}), {more:words}": "金额变更（{count}）、{more}"
"Cross-reference changed, {more:words}": "交叉引用变更、{more}"
"Cross-reference changed ({count:number}), {more:words}": "交叉引用变更（{count}）、{more}"
"Figure changed, {more:words}": "数字变更、{more}"
"Figure changed ({count:number}), {more:words}": "数字变更（{count}）、{more}"
"Sign or unit changed, {more:words}": "符号或单位变更、{more}"
"Sign or unit changed ({count:number}), {more:words}": "符号或单位变更（{count}）、{more}"
"E-mail or web address changed, {more:words}": "电子邮箱或网址变更、{more}"
"E-mail or web address changed ({count:number}), {more:words}": "电子邮箱或网址变更（{count}）、{more}"
"Look-alike characters, {more:words}": "形近字符、{more}"
"Look-alike characters ({count:number}), {more:words}": "形近字符（{count}）、{more}"
"Negation or exception changed, {more:words}": "否定或例外变更、{more}"
"Negation or exception changed ({count:number}), {more:words}": "否定或例外变更（{count}）、{more}"
"Duty or right changed, {more:words}": "义务或权利变更、{more}"
"Duty or right changed ({count:number}), {more:words}": "义务或权利变更（{count}）、{more}"
"Exclusivity changed, {more:words}": "排他性变更、{more}"
"Exclusivity changed ({count:number}), {more:words}": "排他性变更（{count}）、{more}"
"Party changed, {more:words}": "当事方变更、{more}"
"Party changed ({count:number}), {more:words}": "当事方变更（{count}）、{more}"
"Definition changed, {more:words}": "定义变更、{more}"
"Definition changed ({count:number}), {more:words}": "定义变更（{count}）、{more}"
"Risk or remedy changed, {more:words}": "风险或救济变更、{more}"
"Risk or remedy changed ({count:number}), {more:words}": "风险或救济变更（{count}）、{more}"
"Limit or standard changed, {more:words}": "限度或标准变更、{more}"
"Limit or standard changed ({count:number}), {more:words}": "限度或标准变更（{count}）、{more}"
"Law or forum changed, {more:words}": "适用法律或管辖变更、{more}"
"Law or forum changed ({count:number}), {more:words}": "适用法律或管辖变更（{count}）、{more}"
"Tick box changed, {more:words}": "勾选项变更、{more}"
"Tick box changed ({count:number}), {more:words}": "勾选项变更（{count}）、{more}"
"Defined term added or dropped, {more:words}": "已定义术语增删、{more}"
"Defined term added or dropped ({count:number}), {more:words}": "已定义术语增删（{count}）、{more}"
"Scope changed, {more:words}": "范围变更、{more}"
"Scope changed ({count:number}), {more:words}": "范围变更（{count}）、{more}"
"Wording changed, {more:words}": "措辞变更、{more}"
"Wording changed ({count:number}), {more:words}": "措辞变更（{count}）、{more}"
