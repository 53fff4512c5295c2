# What a comparison of two contracts says, but for its ranking rules.
heading|Table of changes: 改动一览表
Tracked changes that the files came with: 文件自带的修订
heading|No.: 序号
heading|Before: 修改前
heading|After: 修改后
heading|Author: 作者
heading|Change: 变动
heading|Words: 原文
heading|Kind: 类型
Inserted: 插入
Formatted: 设置格式
Page number: 页码
Line number: 行号
Watermark: 水印

# Headline, summary and action.
"{count:number} high": "{count} 处重要"
"{count:number} not tracked": "{count} 处未留修订痕迹"
No change to the wording: 文字没有改动
No change in what was read: 已读取的部分没有改动
"No change in what was read, {count:number} point{|s} to check": "已读取的部分没有改动，{count} 项待核对"
"{title:words} ({count:number})": "{title}（{count}）"
The two versions say the same, word for word.: 两个版本逐字相同。
Every change to the wording was tracked.: 所有文字改动都留有修订痕迹。
"{count:number} number{|s} shifted.": "{count} 处编号顺延。"
"Formatting differs in {count:number} place{|s}.": "{count} 处格式不同。"
Pictures and objects are identical, but were not read.: 图片和对象完全相同，但未读取其内容。
"{count:number} point{|s} to check by eye.": "{count} 项需人工核对。"
"{count:number} playbook verdict{|s} turned, {worse:number} for the worse.": "{count} 项审查手册结论发生变化，其中 {worse} 项变差。"
Start with the changes that were not tracked.: 请先查看未留修订痕迹的改动。
Read each change, the high ones first.: 请逐一阅读各处改动，先看重要程度高的。
A rank is a guide and not advice.: 重要程度仅供参考，不构成法律意见。
Check the marked points against the documents before you rely on this result.: 采信本结果前，请对照文档核对标出的事项。
Check that cross-references still point to the right clauses.: 请检查交叉引用是否仍指向正确的条款。
Nothing needs your attention.: 没有需要处理的事项。

# Where a change stands.
"clause {clause:number}({part})": "第 {clause}({part}) 条"
"clause ({part})": "第 ({part}) 项"
"第{number}条": "第{number}条"
Footnote: 脚注
Endnote: 尾注
"Footnote {number:number}": "脚注 {number}"
"Endnote {number:number}": "尾注 {number}"

# A change in words, and its line in the trace.
"{place:words}: “{old}” → “{new}”": "{place}：“{old}” → “{new}”"
"{place:words}: “{new}” added": "{place}：新增“{new}”"
"{place:words}: “{old}” dropped": "{place}：删除“{old}”"
"{place:words}: “{new}” moved": "{place}：移动“{new}”"
"{place:words}: “{new}” moved, with {edits}": "{place}：移动“{new}”，并有改动 {edits}"
"“{old}” → “{new}”": "“{old}” → “{new}”"
"“{new}” added": "新增“{new}”"
"“{old}” dropped": "删除“{old}”"
"“{new}” moved": "移动“{new}”"
"C{id:number} {place:words}: “{old}” → “{new}”; RL-{rules} → {rank:words}": "C{id} {place}：“{old}” → “{new}”；RL-{rules} → {rank}"
"C{id:number} {place:words}: “{new}” added; RL-{rules} → {rank:words}": "C{id} {place}：新增“{new}”；RL-{rules} → {rank}"
"C{id:number} {place:words}: “{old}” dropped; RL-{rules} → {rank:words}": "C{id} {place}：删除“{old}”；RL-{rules} → {rank}"
"C{id:number} {place:words}: “{new}” moved; RL-{rules} → {rank:words}": "C{id} {place}：移动“{new}”；RL-{rules} → {rank}"
"C{id:number} {place:words}: “{new}” moved, with {edits}; RL-{rules} → {rank:words}": "C{id} {place}：移动“{new}”，并有改动 {edits}；RL-{rules} → {rank}"
"C{id:number} {place:words}: “{new}”: {detail:words}; RL-{rules} → {rank:words}": "C{id} {place}：“{new}”：{detail}；RL-{rules} → {rank}"
"{place:words}: “{new}”: {detail:words}": "{place}：“{new}”：{detail}"
"RL-{rule:number} {number:number}: {point:words} → unknown": "RL-{rule} {number}：{point} → 待核对"
"RL-{rule:number} {number:number}: {point:words}": "RL-{rule} {number}：{point}"
"Both files: {part:words}": "两个文件：{part}"
"Only {file} has the {kind:words} “{words}”.": "只有 {file} 带有{kind}“{words}”。"

# Formatting.
"now {look:words}": "改为{look}"
"no longer {look:words}": "不再是{look}"
now in another column: 移至另一列
paragraph split: 段落已拆分
paragraphs joined: 段落已合并
follows the renumbering: 随编号调整
bold: 加粗
italic: 倾斜
underlined: 下划线
struck through: 删除线
hidden: 隐藏
capitals: 全部大写
small capitals: 小型大写字母
highlighted: 突出显示
superscript: 上标
subscript: 下标
white: 白色
centred: 居中
justified: 两端对齐
set right: 右对齐
"indent {size:number} pt": "缩进 {size} 磅"
"hanging {size:number} pt": "悬挂缩进 {size} 磅"
"first line {size:number} pt": "首行缩进 {size} 磅"
"space before {size:number} pt": "段前 {size} 磅"
"space after {size:number} pt": "段后 {size} 磅"
"{size:number} pt": "{size} 磅"
"{old:number} pt → {new:number} pt": "{old} 磅 → {new} 磅"

# Playbook verdicts that a new version turned.
"Was: {verdict:words}.": "原为：{verdict}。"
"Now: {verdict:words}.": "现为：{verdict}。"
"departs ({position:words})": "偏离（{position}）"
"{subject:words}: now worse": "{subject}：变差"
"{subject:words}: now better": "{subject}：改善"
"{subject:words}: now different": "{subject}：有变化"

# The printed redline.
remark|Old version: 原版本
remark|New version: 新版本
remark|Compared on: 比对日期
remark|Key: 图例
remark|Not printed: 未打印
margin|deleted: 删除
margin|inserted: 插入
margin|moved: 移动
margin|format: 格式
moved away: 移出
moved here: 移入
reformatted: 格式变更
moved to %s: 移至%s
moved from old %s: 移自原%s
". A bar and a number in the margin mark each change.": "。每处改动在页边以竖线和编号标出。"
part|Text: 正文
part|Headers: 页眉
part|Footers: 页脚
part|Footnotes: 脚注
part|Endnotes: 尾注
"{count:number} to the wording: {kinds:words}.": "文字改动 {count} 处：{kinds}。"
None to the wording.: 文字没有改动。
"{count:number} inserted": "插入 {count} 处"
"{count:number} deleted": "删除 {count} 处"
"{count:number} reworded": "改写 {count} 处"
"{count:number} moved": "移动 {count} 处"
"{count:number} renumbered": "重新编号 {count} 处"
"{count:number} reformatted": "格式变更 {count} 处"
"{count:number} ranked high.": "{count} 处重要程度为高。"
"{count:number} change{|s} not tracked in the new version.": "{count} 处改动在新版本中未留修订痕迹。"
"Also {count:number} renumbered.": "另有重新编号 {count} 处。"
"Also {count:number} reformatted.": "另有格式变更 {count} 处。"
"Also {count:number} renumbered, {others:number} reformatted.": "另有重新编号 {count} 处、格式变更 {others} 处。"
Comments in the files.: 文件中的批注。
"The pages’ {kinds:words}.": "页面上的{kinds}。"
headers: 页眉
footers: 页脚
page numbers: 页码
line numbers: 行号
watermarks: 水印

# Remarks on a saved redline, and errors.
"{file} has {count:number} tracked change{|s} by {authors}.": "{file} 带有 {authors} 所作的 {count} 处修订。"
The redline shows their result, not their marks.: 修订对比显示的是这些修订的结果，而非修订标记。
The table of changes lists them.: 改动一览表中列有这些修订。
Word cannot track an embedded file.: Word 无法对嵌入的文件记录修订。
The redline has the new version's, unmarked.: 修订对比中保留新版本的嵌入文件，未加标记。
"The Word file's layout cannot hold {file} exactly, so the redline is in plain paragraphs.": "该 Word 文件的版式无法准确容纳 {file}，因此修订对比以普通段落呈现。"
These documents hold too many different words to compare.: 这些文档中不同的词语过多，无法比对。
Split them into smaller files.: 请拆分为较小的文件。
"The pattern of the rule {rule} cannot be read: {error}.": "无法解析规则 {rule} 的匹配模式：{error}。"
"Two rules have the id {rule}.": "两条规则的编号都是 {rule}。"
Give each its own.: 请分别使用不同的编号。
"rules.yaml in the pack {pack} needs a rule with “when: {signal}”.": "规则包 {pack} 的 rules.yaml 需要一条带有“when: {signal}”的规则。"

# Step notes and trace.
"{count:number} clause{|s}": "{count} 个条款"
"{count:number} paragraph{|s}": "{count} 个段落"
"{count:number} edit{|s}": "{count} 处编辑"
"{file}: {paragraphs:number} paragraph{|s}, {clauses:number} numbered clause{|s}": "{file}：{paragraphs} 个段落，{clauses} 个带编号的条款"
"{file}: set aside the {kind:words} “{words}”": "{file}：{kind}“{words}”未参与比对"
Pairing the clauses, then their words: 先配对条款，再配对其中的文字
"{edits:number} edit{|s}, with {moves:number} move{|s}; {clauses:number} clause{|s} renumbered": "{edits} 处编辑，其中 {moves} 处移动；{clauses} 个条款重新编号"
Formatting is compared only between two Word files: 只有两个文件都是 Word 文件时才比对格式
"With its tracked changes undone, {file} still differs in {count:number} place{|s}": "撤销其修订后，{file} 仍有 {count} 处不同"
"{count:number} change{|s} of numbering or formatting only": "{count} 处改动仅涉及编号或格式"
"{headline:words} → exceptions": "{headline} → 有异常"
"{headline:words} → needs_review": "{headline} → 待复核"
"{headline:words} → clear": "{headline} → 无异常"
