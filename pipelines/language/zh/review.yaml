# What the review of a contract says, but for its terms and its playbook's own words.
Issues: 问题
heading|Issue: 问题
heading|The contract says: 合同原文
heading|Term: 项目
heading|Value: 内容
heading|Read by: 读取方式
heading|Subject: 事项
reader|Pattern: 模式匹配
reader|Worked out: 推算
reader|Corrected: 人工更正
Drafting: 文本瑕疵
Complies: 符合
Departs: 偏离
preferred: 首选立场
position|fallback: 退让立场
beyond fallback: 超出退让立场
walk-away: 不可接受
departs (fallback): 偏离（退让立场）
Commercial: 商事合同
NDA: 保密协议
Chinese sale and services: 中国买卖与服务合同
customer: 客户
discloser: 披露方
recipient: 接收方
mutual: 互为披露方

# Headline, summary and action.
"{count:number} departure{|s} from the playbook": "{count} 处偏离审查手册"
"{count:number} clause{|s} not found": "{count} 个条款未找到"
"{count:number} drafting slip{|s}": "{count} 处文本瑕疵"
No departure from the playbook: 没有偏离审查手册之处
Only the rules that hold for either side were tried.: 仅适用了对双方都成立的规则。
"Last day to stop the renewal: {day:words}.": "通知不续约的最后日期：{day}。"
"Last day to stop the renewal: {day:words} (to check).": "通知不续约的最后日期：{day}（待核对）。"
"No objection under {passed:number} of {rules:number} rule{|s}.": "{rules} 条规则中有 {passed} 条无异议。"
Say which party you act for, so that the rules for your side can be applied.: 请指明您代表哪一方，以便适用相应的规则。
"Say which side {party} is on, so that its rules can be applied.": "请指明 {party} 的交易地位，以便适用相应的规则。"
For each departure, send the proposed wording or accept it with a reason.: 对每处偏离，请发出建议措辞，或注明理由后接受。
Check the marked points against the contract before you rely on this result.: 采信本结果前，请对照合同核对标出的事项。
Read the contract for whatever the playbook does not cover.: 审查手册未涵盖的内容，请自行阅读合同。

# Verdicts.
"That is the walk-away position: no invoice.": 这属于不可接受的情形：不开发票。
position|no invoice: 不开发票
"We ask for {position:words}.": "我方要求：{position}。"
"Meets what we ask for: {position:words}.": "符合我方要求：{position}。"
As worded it would comply.: 就其措辞而言符合要求。
It seems to deal with this, but in words that could not be read.: 合同似乎对此有约定，但无法读懂其措辞。
Closest passage: 最接近的段落
Nothing came close.: 没有相近的内容。
Part of the document was not read.: 文档有部分内容未能读取。
The contract that this one adds to may have it.: 本合同所补充的主合同中可能有此约定。
Choose the party that we act for: 请选择我方代表的当事方
"Choose our side: {sides:words}": "请选择我方的交易地位：{sides}"
"Choose our side: {sides:words}.": "请选择我方的交易地位：{sides}。"
"Not tried: it depends on whom we act for.": 未适用：取决于我方代表哪一方。
"{count:number} rule{|s} not tried": "{count} 条规则未适用"
"{subject:words}, as customer": "{subject}（作为客户）"
"{subject:words}, as supplier": "{subject}（作为供应商）"
"{subject:words}, as discloser": "{subject}（作为披露方）"
"{subject:words}, as recipient": "{subject}（作为接收方）"
"{subject:words}, as mutual": "{subject}（互为披露方）"
"{subject:words}, as buyer": "{subject}（作为买方）"
"{subject:words}, as seller": "{subject}（作为卖方）"
Clauses are found in English and Chinese only, and this seems to be another language.: 只能识别英文和中文条款，而本文档似乎使用其他语言。
Read it yourself.: 请自行阅读。

# What else in the contract may change a verdict.
It has an exception or a condition.: 该约定带有例外或条件。
"It may be undone by {place:words}.": "该约定可能被{place}抵消。"
"It may be overridden by {place:words}.": "{place}可能优先于该约定。"
"It seems to be contradicted by {place:words}.": "该约定似乎与{place}矛盾。"
"It may be cut down by {place:words}.": "该约定可能受到{place}的限缩。"
"It gives way to {place:words}.": "该约定以{place}为准。"
"It depends on “{name}”, which was not supplied.": "该约定取决于“{name}”，但未提供该文件。"
Another document may say otherwise.: 其他文件可能另有约定。
"Under {place:words}, a document that was not supplied prevails.": "根据{place}，应以一份未提供的文件为准。"
"The playbook has no figure in {currency}.": "审查手册中没有以 {currency} 计的数额。"
The playbook has no figure in this currency.: 审查手册中没有以该币种计的数额。
The contract counts business days and the playbook calendar days, and here that decides.: 合同按工作日计算，审查手册按自然日计算，而这一差别在此影响结论。
"Another figure does not: {working:words}": "另一数值不符合：{working}"

# How a rule was tried.
"Wanted: {position:words}.": "要求：{position}。"
"If it is there, wanted: {position:words}.": "如有该条款，则要求：{position}。"
"That is the walk-away position: {position:words}.": "这属于不可接受的情形：{position}。"
"It meets the fallback: {position:words}.": "符合退让立场：{position}。"
"It misses the fallback too: {position:words}.": "也未达到退让立场：{position}。"
"Judge for yourself whether it meets the fallback: {position:words}.": "请自行判断是否符合退让立场：{position}。"
"It cannot be told whether it meets the fallback: {position:words}.": "无法判断是否符合退让立场：{position}。"
No such clause was found: 未找到此类条款
The clause is there: 合同中有该条款
The clause is there, and should not be: 合同中有该条款，但不应有
The clause takes away what it should give: 该条款排除了本应给予的权利
Only the approved wording deals with this: 对此只有经认可的措辞
"Unwanted wording found: “{phrase}”": "发现不应有的措辞：“{phrase}”"
No unwanted wording found: 未发现不应有的措辞
"Wanted wording found: “{phrase}”": "找到所需措辞：“{phrase}”"
"Wanted wording not found: “{phrases}”": "未找到所需措辞：“{phrases}”"
"Wanted wording not found: “{phrases}” or the like": "未找到所需措辞：“{phrases}”或类似表述"
"Wanted wording is denied: “{phrases}”": "所需措辞被否定：“{phrases}”"
"Wanted wording is denied: “{phrases}” or the like": "所需措辞被否定：“{phrases}”或类似表述"
It could not be read to whom the clause applies: 无法读出该条款适用于哪一方
"The clause applies to {parties}; it should not to {barred}.": "该条款适用于 {parties}；不应适用于 {barred}。"
"The clause applies to {parties}; wanted: {wanted}.": "该条款适用于 {parties}；要求：{wanted}。"
"The clause applies to neither party; wanted: {wanted}.": "该条款不适用于任何一方；要求：{wanted}。"
"{rule} The clause applies to {parties}; it should not to {barred}.": "{rule} 该条款适用于 {parties}；不应适用于 {barred}。"
"{rule} The clause applies to {parties}; wanted: {wanted}.": "{rule} 该条款适用于 {parties}；要求：{wanted}。"
"wanted: at least {limit:words}": "要求：不少于 {limit}"
"wanted: at most {limit:words}": "要求：不超过 {limit}"
"wanted: at least {least:words} and at most {most:words}": "要求：{least}至 {most}"
"wanted: {values:words}": "要求：{values}"
not data protection: 不含数据保护
met: 符合
not met: 不符合
cannot be told: 无法判断
"CT-{rule:number} {working:words}": "CT-{rule} {working}"
"CN-{rule:number} {working:words}": "CN-{rule} {working}"
"ND-{rule:number} {working:words}": "ND-{rule} {working}"
"CT-{rule:number}: {working:words}": "CT-{rule}：{working}"
"CT-991 {term}: {doubt:words} → unknown": "CT-991 {term}：{doubt} → 待核对"
"CT-990 {number:number}: {part:words} → unknown": "CT-990 {number}：{part} → 待核对"
"CT-992: {question:words} → unknown": "CT-992：{question} → 待核对"

# Drafting slips.
"Words and figure disagree: “{words}”": "大写与数字不一致：“{words}”"
"The words say {spelt:number} and the figure says {figure:number}.": "大写为 {spelt}，数字为 {figure}。"
Ask which is meant.: 请确认以哪个为准。
A cross-reference is broken: 交叉引用已失效
Word lost the clause that it pointed to.: Word 找不到其原先指向的条款。
Cross-references could not be checked: 无法核对交叉引用
Many cited numbers were not found, so the numbering may have been misread.: 许多被引用的条款号未找到，编号可能读取有误。
Check them yourself.: 请自行核对。
"Clause {clause} does not exist": "第 {clause} 条不存在"
"第{clause} does not exist": "第{clause}不存在"
"A blank is left: “{blank}”": "留有空白：“{blank}”"
Fill it in before signing.: 请在签署前填写。
"“{term}” is defined twice": "“{term}”被重复定义"
Keep one definition, so that they cannot be read against each other.: 请只保留一个定义，以免相互抵触。
"“{term}” is defined but never used": "“{term}”已定义但从未使用"
Delete it, or check whether a clause that used it was left out.: 请删除，或检查是否遗漏了使用它的条款。
"{count:number} numbers differ from their words": "{count} 处数字与大写不一致"
"{count:number} cited clauses do not exist": "{count} 个被引用的条款不存在"
"{count:number} blanks are left to fill in": "{count} 处空白待填写"
"{count:number} terms are defined twice": "{count} 个术语被重复定义"
"{count:number} defined terms are never used": "{count} 个已定义术语从未使用"
"“{names}” and others.": "“{names}”等。"
"In clause{|s} {clauses:words}.": "见第 {clauses} 条。"
"In clauses {clauses:words} and elsewhere.": "见第 {clauses} 条等处。"
"In 第{clauses:words}.": "见第{clauses}。"
"Cited in clause{|s} {clauses:words}.": "引用见第 {clauses} 条。"
"Cited in clauses {clauses:words} and elsewhere.": "引用见第 {clauses} 条等处。"
"Cited in {places}.": "引用见 {places}。"
"Defined in clause{|s} {clauses:words}.": "定义见第 {clauses} 条。"
"Defined in clauses {clauses:words} and elsewhere.": "定义见第 {clauses} 条等处。"
"Defined in {places}.": "定义见 {places}。"

# Choosing a party and a playbook.
"There is no playbook at {path}.": "{path} 处没有审查手册。"
"There is no playbook “{name}”.": "没有名为“{name}”的审查手册。"
"Use one of {names}, or the path of a YAML file.": "请使用 {names} 之一，或 YAML 文件的路径。"
"The playbook {name} cannot be used.": "审查手册 {name} 无法使用。"
"The playbook {name} has no side “{side}”.": "审查手册 {name} 中没有“{side}”这一交易地位。"
It has no sides.: 它不区分交易地位。
"Use one of: {names}.": "请使用以下之一：{names}。"
"No parties were found in the contract, so “{name}” is none of them.": "合同中未找到当事方，因此无法对应“{name}”。"
Name a side instead.: 请改为指定交易地位。
"“{name}” does not name one party to this contract.": "“{name}”不能唯一对应本合同的某一当事方。"
"Choose one of: {names}.": "请选择以下之一：{names}。"

# Mistakes in a playbook.
"A side cannot be named “{name}”.": "交易地位不能命名为“{name}”。"
Give it another name.: 请另取名称。
"The term “{name}” is built in.": "“{name}”是内置的条款项。"
Give yours another name.: 请为您的条款项另取名称。
"The term “{name}” needs “clause” or “about”, to say where it is read.": "条款项“{name}”需要“clause”或“about”，以指明从何处读取。"
"Rule {rule} has an id that is kept for drafting slips.": "规则 {rule} 使用了为文本瑕疵保留的编号。"
Number it below 900.: 请使用小于 900 的编号。
"Rule {rule} needs conditions under “when”, at least in its preferred position.": "规则 {rule} 至少须在首选立场的“when”下写明条件。"
"Rule {rule} tests “{name}”, so it needs “clause” or “about”, to say where.": "规则 {rule} 检验“{name}”，因此需要“clause”或“about”来指明位置。"
"Rule {rule}, for “{name}”, compares a {kind:words}, which a playbook cannot do.": "规则 {rule} 对“{name}”比较的是{kind}，审查手册不支持这种比较。"
"Rule {rule}, for “{name}”, has no test.": "规则 {rule} 对“{name}”没有设定检验。"
Use at_least or at_most.: 请使用 at_least 或 at_most。
Use includes or excludes.: 请使用 includes 或 excludes。
Use is.: 请使用 is。
"Rule {rule}, for “{name}”, needs the “currency” in which its limit is meant.": "规则 {rule} 对“{name}”须用“currency”指明限额的币种。"
"Rule {rule}, for “{name}”, has at_least above at_most, so nothing can meet it.": "规则 {rule} 对“{name}”设定的 at_least 大于 at_most，因此无法满足。"
"Rule {rule}, for “{name}”, has the unknown test “{test}”.": "规则 {rule} 对“{name}”使用了未知的检验“{test}”。"
"Rule {rule}, for “{name}”, has the unknown value “{value}”.": "规则 {rule} 对“{name}”使用了未知的值“{value}”。"
"Rule {rule} has the unknown clause type “{name}”.": "规则 {rule} 使用了未知的条款类型“{name}”。"
"Rule {rule} has the unknown side “{name}”.": "规则 {rule} 使用了未知的交易地位“{name}”。"
"Rule {rule} has the unknown term “{name}”.": "规则 {rule} 使用了未知的条款项“{name}”。"
"The term “{term}” has the unknown clause type “{name}”.": "条款项“{term}”使用了未知的条款类型“{name}”。"
"The title of rule {rule} has the unknown placeholder “{name}”.": "规则 {rule} 的标题含有未知的占位符“{name}”。"
"The wording or comment of rule {rule} has the unknown placeholder “{name}”.": "规则 {rule} 的措辞或批注含有未知的占位符“{name}”。"
"Did you mean “{name}”?": "是否应为“{name}”？"

# Correcting a term.
"There is no term “{name}”.": "没有名为“{name}”的条款项。"
"“{text}” is not a number of days.": "“{text}”不是天数。"
"“{text}” is not a number of hours.": "“{text}”不是小时数。"
"“{text}” is not a number of months.": "“{text}”不是月数。"
"Type it like “{example}”.": "请按“{example}”的格式输入。"
Type it like “2 October 2027”.: 请按“2027年10月2日”的格式输入。
"“{text}” is neither yes nor no.": "“{text}”既不是“是”也不是“否”。"
"“{text}” is not among {choices}.": "“{text}”不在以下选项中：{choices}。"
"“{text}” can be read two ways.": "“{text}”有两种读法。"
"“{text}” is not a date.": "“{text}”不是日期。"
"“{text}” is not one plain figure.": "“{text}”不是单个数字。"
Type it in full, like “250000” or “1.5”.: 请完整输入，如“250000”或“1.5”。

# Remarks on the file that goes back.
"Two wordings change the same words, so “{wording}” is only in a comment.": "两条建议措辞修改的是同一处文字，因此“{wording}”只写在批注中。"
"{file} came with {count:number} comment{|s}, kept in this copy.": "{file} 原有的 {count} 条批注保留在此副本中。"
Check before sending.: 请在发送前检查。
The wording did not fit the Word file's layout, so this copy is in plain paragraphs.: 建议措辞无法放入该 Word 文件的版式，因此本副本以普通段落呈现。

# Step notes and trace.
"{count:number} {party|parties}": "{count} 个当事方"
"{term:words}, worked out on {today}: {value:words}": "{term}（于 {today} 推算）：{value}"
"We act for {party}, under the playbook “{playbook}”": "我方代表 {party}，适用审查手册“{playbook}”"
"We act for {party}, as the {side:words}, under the playbook “{playbook}”": "我方代表 {party}（{side}），适用审查手册“{playbook}”"
"No party was chosen, under the playbook “{playbook}”": "未选择当事方，适用审查手册“{playbook}”"
"No party was chosen, as the {side:words}, under the playbook “{playbook}”": "未选择当事方，以{side}身份适用审查手册“{playbook}”"
"{count:number} sentence{|s} not put to the model, as its allowance of {tokens:number} tokens ran out: {terms:words}": "{count} 个句子未提交模型，因为 {tokens} 个词元的额度已用完：{terms}"
"{count:number} sentence{|s} not put to the model, as there are too many about one term: {terms:words}": "{count} 个句子未提交模型，因为涉及同一条款项的句子过多：{terms}"
"{count:number} sentence{|s} not put to the model, which has not earned trust on such wording: {terms:words}": "{count} 个句子未提交模型，因为模型对此类措辞尚不可靠：{terms}"
"{count:number} sentence{|s} not put to the model, which misreads long sentences and lists: {terms:words}": "{count} 个句子未提交模型，因为模型容易误读长句和列举：{terms}"
"The model's allowance of {tokens:number} tokens for this contract ran out, so only patterns read {count:number} sentence{|s} about: {terms:words}.": "模型用于本合同的 {tokens} 个词元额度已用完，因此涉及以下内容的 {count} 个句子仅由模式匹配读取：{terms}。"
a notice period: 通知期
whether it renews: 是否续约
whose liability is capped: 哪一方的责任设有上限
the time to pay: 付款期限
who may terminate: 哪一方可以解除
who indemnifies: 哪一方承担赔偿义务
the governing law: 适用法律
"{count:number} type{|s} of clause": "{count} 类条款"
"{type:words}: {places} (0.{score:number})": "{type}：{places} (0.{score})"
"{type:words}: {places} (1.00)": "{type}：{places} (1.00)"
"{rule} {subject:words}: {before:words} → departs ({position:words})": "{rule} {subject}：{before} → 偏离（{position}）"
"{rule} {subject:words}: {before:words} → complies": "{rule} {subject}：{before} → 符合"
"{rule} {subject:words}: {before:words} → to check": "{rule} {subject}：{before} → 待核对"
"{rule} {subject:words}: {before:words} → not found": "{rule} {subject}：{before} → 未找到"
"{rule} {subject:words}: {before:words} → could not read": "{rule} {subject}：{before} → 无法读取"
