# rules and pipelines/service: what is wrong with a pack, and the notes of its versions.
"The pack {name} cannot be used": "规则包 {name} 无法使用"
"The pack {name} was not changed": "规则包 {name} 未被更改"
"{file}.yaml, line {line:number}: {problem:words}": "{file}.yaml 第 {line} 行：{problem}"
"There is no pack “{name}”": "没有规则包“{name}”"
"The pack {name} has no version {number:number}. Its last is {last:number}.": "规则包 {name} 没有版本 {number}。其最新版本是 {last}。"
"Version {number:number} of the pack {name} has no files": "规则包 {name} 的版本 {number} 没有文件"
Another Tickclause is saving a pack in this workspace: 另一个 Tickclause 正在此工作区中保存规则包
Try again in a moment: 请稍后再试
"Or move it out of the folder: it would be lost otherwise": 或者将其移出该文件夹，否则它会丢失
"The pack {name} has no use for {file}. Name it one of {names}.": "规则包 {name} 用不到 {file}。请改用以下名称之一：{names}。"
"The pack {name} has no {file}. Put one in {folder}.": "规则包 {name} 缺少 {file}。请在 {folder} 中放入该文件。"

# In a file
"This pack has no such file. Use {names}.": "此规则包没有这样的文件。可用：{names}。"
This file is missing. Every playbook needs it.: 缺少此文件。每个审查手册都需要它。
"It has format {format:number}.": "其格式版本为 {format}。"
Use a newer Tickclause: 请使用较新版本的 Tickclause
"It is not valid YAML ({cause})": "这不是有效的 YAML（{cause}）"
Check the indents and brackets, and put quotes around text that holds a colon or starts with a brace:
  请检查缩进和括号；含有冒号或以花括号开头的文字须加引号
"It is wrong at {place}: {cause:words}": "{place} 处有误：{cause}"
"It is wrong at its top level: {cause:words}": "最外层有误：{cause}"
There is no such key: 没有这个键
This key is needed: 缺少这个键
It should be a valid string: 应为文本
It should be a valid list: 应为列表
It should be a valid dictionary: 应为键值对
It should be a valid decimal: 应为数字
"It is nested more than {count:number} levels deep": "嵌套超过了 {count} 层"
Flatten it: 请减少层级
"With its aliases written out it is more than {size:number} MB. Use fewer.": "别名展开后超过了 {size} MB。请少用别名。"
"The rule {rule} checks “{name}”": "规则 {rule} 的检查对象是“{name}”"
"The rule {rule} cannot be read: {cause}. It may use {names}.": "无法解析规则 {rule}：{cause}。它可以使用 {names}。"
"A template in the rule {rule} does not work: {cause}.": "规则 {rule} 中的模板有误：{cause}。"
"A template in {place} does not work: {cause}.": "{place} 中的模板有误：{cause}。"
"The braces in {place} cannot be read": "无法解析 {place} 中的花括号"
"Each {{ needs its }}, with a name between them, and any filter must be a known one":
  "每个 {{ 都要有对应的 }}，中间须写名称，所用的过滤器也必须是已知的"
"There is no “{name}” for {place}. It may use {names}.": "{place} 中没有“{name}”。它可以使用 {names}。"
The form cannot change this value as the file is written: 按该文件目前的写法，无法通过表单更改此值
Change it in the text: 请在文本中更改
A figure that this check needs is missing: 缺少此项检查所需的数字

# Sharing
"{file} is not an exported pack, or is damaged": "{file} 不是导出的规则包，或已损坏"
Export it again: 请重新导出
"{file} has format {format:number}.": "{file} 的格式版本为 {format}。"
"{file} holds no files. Export the pack again.": "{file} 中没有文件。请重新导出该规则包。"
"“{name}” cannot name a pack": "“{name}”不能用作规则包的名称"
Use up to 70 letters, digits and hyphens: 请使用英文字母、数字和连字符，最多 70 个
"A pack has at most {count:number} files": "一个规则包最多有 {count} 个文件"
"“{name}” cannot name a pack's file": "“{name}”不能用作规则包中的文件名"
Use letters, digits and hyphens, and end with .yaml: 请使用英文字母、数字和连字符，并以 .yaml 结尾

# Versions and trials
Changed in the packs folder: 在规则包文件夹中直接修改
Found in the packs folder: 在规则包文件夹中发现
Who edited it is not known: 编辑者不详
"Version {number:number} made current": "已将版本 {number} 设为当前版本"
An example was added: 添加了一条示例
The examples are kept in the encrypted history: 示例保存在加密的历史记录中
"Trying {title}": "正在试运行 {title}"
"{title:words} ({rule}, high)": "{title}（{rule}，高）"
"{title:words} ({rule}, medium)": "{title}（{rule}，中）"
"{title:words} ({rule}, low)": "{title}（{rule}，低）"
"{title:words} ({rule}, to check)": "{title}（{rule}，待核对）"
