# Opening files: why one cannot be read, and what was left unread.
"{file} cannot be read: {why:words}": "无法读取 {file}：{why}"
"{file} was not found": "未找到 {file}"
Check its name and folder: 请检查其名称和所在文件夹
"{file} cannot be opened ({cause})": "无法打开 {file}（{cause}）"
Choose a file you can read: 请选择您有权读取的文件

# Causes
"it lies inside {count:number} other archives or mails": "它嵌套在 {count} 层压缩包或邮件之中"
"it holds more than {count:number} files": "其内容超过 {count} 个文件"
"it holds more than {count:number} parts": "其内容超过 {count} 个部件"
"it holds more than {count:number} characters": "其内容超过 {count} 个字符"
"it holds more than {count:number} MB": "其内容超过 {count} MB"
"it has more than {count:number} lines": "它超过了 {count} 行"
"it has more than {count:number} pages": "它超过了 {count} 页"
"it has more than {count:number} scanned pages": "它超过了 {count} 页扫描页"
"it unpacks to more than {size:number} MB": "解压后超过 {size} MB"
"it is larger than {size:number} MB": "文件大于 {size} MB"
it holds no documents: 其中没有文档
it holds no text: 其中没有文字
it is empty: 文件为空
its archive protects it with a password: 其压缩包设有密码
it is packed in an unusual way: 其压缩方式不常见
it is damaged: 文件已损坏
it is damaged inside its archive: 压缩包内的文件已损坏
it is damaged, or is not a Word file: 文件已损坏，或不是 Word 文件
it is damaged, or is not a picture: 文件已损坏，或不是图片
it is damaged, or is not an Outlook message: 文件已损坏，或不是 Outlook 邮件
it is damaged, or is not a PDF: 文件已损坏，或不是 PDF
it is damaged, or is not a spreadsheet: 文件已损坏，或不是电子表格
it is not an ordinary Word document: 它不是普通的 Word 文档
it is not a Word file: 它不是 Word 文件
it is not a readable e-mail: 它不是可读取的电子邮件
it is not readable text: 它不是可读取的文本
it is not a real spreadsheet, whatever its name: 无论文件名如何，它都不是真正的电子表格
it is encrypted or sealed: 它已加密或封装
it is protected by a password: 文件设有密码
"its character set “{name}” is unknown": "无法识别其字符集“{name}”"
"its lists or quotations lie more than {count:number} levels deep": "其列表或引文的嵌套超过 {count} 层"
"its parts lie more than {count:number} levels deep inside each other": "其各部分的嵌套超过 {count} 层"
"its messages lie more than {count:number} deep inside each other": "其中邮件的嵌套超过 {count} 层"
"a row has more than {count:number} cells": "有一行超过 {count} 个单元格"
"a sheet spans more than {count:number} cells": "有一张工作表超过 {count} 个单元格"
"it is a picture of more than {pixels:number} million pixels, or {side:number} on one side":
  "图片超过 {pixels} 百万像素，或单边超过 {side} 像素"
it is a scan or a picture in which no text could be recognised: 这是扫描件或图片，但未能识别出任何文字
a contract must be a Word, PDF, text or Markdown file, or a scan: 合同必须是 Word、PDF、文本、Markdown 文件或扫描件
"reading it takes more than {count:number} seconds": "读取耗时超过 {count} 秒"
"reading it takes more than {count:number} GB of memory": "读取所需内存超过 {count} GB"
its reader stopped unexpectedly, so it may be damaged: 读取程序意外停止，文件可能已损坏
its reader did not answer in time, so it may be damaged: 读取程序未及时响应，文件可能已损坏
its reader needs a newer processor than this one (on a PC, one with AVX2, FMA and F16C):
  读取程序需要更新的处理器（PC 须支持 AVX2、FMA 和 F16C）
"Tickclause does not open {ending} files": "Tickclause 不支持打开 {ending} 文件"
it has Word's older format: 它是 Word 的旧版格式
it is an office file or an archive under another name: 它是扩展名不符的 Office 文件或压缩包
"a cell in line {line:number} never ends": "第 {line} 行有一个单元格没有结束"
"a quotation mark in line {line:number} is never closed": "第 {line} 行有一个引号没有闭合"
it defines or uses XML entities, which no e-invoice needs: 它定义或使用了 XML 实体，而电子发票并不需要
"its XML holds “{root}”, and no invoice, order or delivery in UBL, Factur-X, ZUGFeRD or Order-X":
  "其 XML 的内容是“{root}”，而非 UBL、Factur-X、ZUGFeRD 或 Order-X 格式的发票、订单或送货单"
its XML holds no values: 其 XML 中没有任何值
"its XML is larger than {size:number} MB": "其 XML 大于 {size} MB"
"its XML is damaged in line {line:number} ({cause})": "其 XML 第 {line} 行已损坏（{cause}）"

# Advice
Ask for a new copy: 请重新索取一份
Ask for a copy without attachments: 请索取不含附件的副本
Ask the sender for a copy without a DOCTYPE: 请向发件方索取不含 DOCTYPE 的副本
Ask the sender for one of those, or for a PDF: 请向发件方索取上述格式之一或 PDF
Ask the sender for it as a file, or confirm the reading: 请向发件方单独索取该文件，或确认读取结果
Unpack it yourself: 请自行解压
Unpack it yourself, and open it then: 请自行解压后再打开
Unpack it, and open the order inside: 请解压后打开其中的订单
"Split it into smaller {ones|files}": 请拆分为较小的文件
Split it into smaller files, or ask for a new copy: 请拆分为较小的文件，或重新索取一份
Check that it is the right file: 请确认所选文件无误
Check that it was saved completely: 请确认文件已完整保存
Open it and save it again as .docx: 请打开后重新保存为 .docx
Open it and save it again as .xlsx: 请打开后重新保存为 .xlsx
Open it in Word or LibreOffice and save it as .docx: 请用 Word 或 LibreOffice 打开并保存为 .docx
Open it in its own program and save it as .docx: 请用其原程序打开并保存为 .docx
In Word, save it as “Word Document (.docx)”: 请在 Word 中另存为“Word 文档 (.docx)”
Flatten them: 请减少嵌套层级
Save it again: 请重新保存
Save it again as UTF-8: 请以 UTF-8 编码重新保存
Save it again from Outlook: 请从 Outlook 重新保存
Save it again in a plainer layout: 请以更简单的版式重新保存
Save it again as .eml, or paste its text: 请重新保存为 .eml，或粘贴其文字
Open it in your mail program and paste its text: 请在邮件程序中打开，并粘贴其文字
Paste its text: 请粘贴其文字
Save a copy without the password: 请另存一份不带密码的副本
Leave out the columns that are not needed: 请删去不需要的列
Scan it at 300 dpi, or save it smaller: 请以 300 dpi 扫描，或缩小后保存
Scan it again, sharp and well lit, or ask for the original file: 请重新扫描，确保清晰、光线充足，或索取原始文件
Save the inner one by itself: 请单独保存内层邮件
Save its attachments one by one: 请逐个保存其附件
Save the picture as JPEG or PNG: 请将图片保存为 JPEG 或 PNG
Save it as one of those: 请保存为上述格式之一
Save it as PDF, XLSX, XLS, ODS, CSV, DOCX, TXT, EML, XML, PNG or JPEG:
  请保存为 PDF、XLSX、XLS、ODS、CSV、DOCX、TXT、EML、XML、PNG 或 JPEG
Give it its real ending: 请改回其真实的扩展名
Check its quotation marks: 请检查其中的引号
Close or delete it: 请补全或删除该引号
Copy the order to a workbook of its own: 请将订单复制到单独的工作簿
Look at it yourself: 请自行查看
Check those words: 请核对这些文字
Check it against the scan: 请对照扫描件核对
Check them against the scan: 请对照扫描件核对这些文字
Check what matters against the scan: 请对照扫描件核对重要内容
If it is the order, save it and open it: 如果它就是订单，请保存后打开
Print it to a new PDF from there: 请在该程序中将其打印为新的 PDF
Open the workbook, recalculate it and save it: 请打开工作簿，重新计算后保存
Open the workbook and save it again: 请打开工作簿并重新保存
Mend the formula: 请修正公式
Unhide or delete it: 请取消隐藏或将其删除

# What was not read
Some words are hidden: 有些文字被隐藏
"They were read as if they were shown: check them": 已按可见文字读取，请核对
Some words are struck through: 有些文字带删除线
"Some words on page {page:number} are struck through": "第 {page} 页有些文字带删除线"
"They were read as if they still stood: check them": 已按未删除的文字读取，请核对
It has tracked changes: 文档含有修订
"It was read as if all were accepted: check that they are meant": 已按接受全部修订后的内容读取，请核实这些修订是否确属本意
A large picture was not read: 有大幅图片未读取
An embedded object was not read: 有嵌入对象未读取
A chart or diagram was not read: 有图表或图示未读取
A form's tick box or list was not read: 有表单复选框或列表未读取
A chart or embedded object was not read: 有图表或嵌入对象未读取
A comment, text box or picture was not read: 有批注、文本框或图片未读取
"{A|An} embedded object was not read ({place:words})": "有嵌入对象未读取（{place}）"
"{A|An} embedded file was not read ({place:words})": "有嵌入文件未读取（{place}）"
"{A|An} chart was not read ({place:words})": "有图表未读取（{place}）"
"{A|An} diagram was not read ({place:words})": "有图示未读取（{place}）"
"{A|An} picture was not read ({place:words})": "有图片未读取（{place}）"
"{A|An} drawing was not read ({place:words})": "有绘图未读取（{place}）"
"A comment was not compared: “{words}”": "有批注未比对：“{words}”"
"A text box was not compared: “{words}”": "有文本框未比对：“{words}”"
"A page header or footer was not compared: “{words}”": "有页眉或页脚未比对：“{words}”"
"Numbers that {field} fields make were not read": "由 {field} 域生成的编号未读取"
"The picture “{name}” was not compared": "图片“{name}”未比对"
"The attachment “{name}” was not read": "附件“{name}”未读取"
"The attachment “{name}” inside it was not read": "其中的附件“{name}”未读取"
"In its attachment “{name}”: {part:words}": "在其附件“{name}”中：{part}"
"Page {page:number} holds a picture, which was not read": "第 {page} 页有一张图片，未读取"
"Page {page:number} holds a large picture, which was not read": "第 {page} 页有一张大幅图片，未读取"
"Page {page:number} has no text to read": "第 {page} 页没有可读取的文字"
"Page {page:number} has a comment, mark or form entry that was not compared": "第 {page} 页有批注、标记或表单内容未比对"
"Page {page:number} has a comment, mark or form entry that was not compared: “{words}”":
  "第 {page} 页有批注、标记或表单内容未比对：“{words}”"
"Page {page:number} has a stamp, handwriting or another mark that could not be read, {places:words}{.|}":
  "第 {page} 页{places}有无法读取的印章、手写内容或其他标记。"
near the top: 上部
in the middle: 中部
near the bottom: 下部
"Some characters on page {page:number} could not be read": "第 {page} 页有些字符无法读取"
Some characters could not be read, and show as �: 有些字符无法读取，显示为 �
Part of the file is damaged, so words may be missing or wrong: 文件部分损坏，文字可能缺失或有误
It is a form that only Adobe Reader shows: 这是只有 Adobe Reader 才能显示的表单
The e-mail is cut short, so part of it may be missing: 邮件不完整，可能缺少部分内容
The e-mail's header is damaged, so part of the message may be hidden in it: 邮件头已损坏，部分正文可能藏在其中
"The hidden sheet “{sheet}” was not read": "隐藏的工作表“{sheet}”未读取"
"Sheet “{sheet}”, {cells:words}: a formula that was never calculated": "工作表“{sheet}”的 {cells}：公式从未计算"
"Sheet “{sheet}”, {cells:words}: an error instead of a value": "工作表“{sheet}”的 {cells}：是错误而非数值"
"Sheet “{sheet}”, {cells:words}: hidden from view, yet read like the rest": "工作表“{sheet}”的 {cells}：已隐藏，但仍照常读取"
"Sheet “{sheet}”, {cells:words}: text in a cell of no known type, which was not read":
  "工作表“{sheet}”的 {cells}：单元格类型未知，其中的文字未读取"
"{some} and {count:number} more": "{some} 及另外 {count} 项"

# Scans
"{file} was read by text recognition on {page|pages} {pages:words}, which can misread":
  "{file} 的第 {pages} 页通过文字识别读取，可能有误"
"Text recognition was not sure of some words on {page|pages} {pages:words}: {words}{.|}":
  "文字识别对第 {pages} 页的一些文字没有把握：{words}。"
"Text recognition was not sure of some words on {page|pages} {pages:words}: {words} and {count:number} more":
  "文字识别对第 {pages} 页的一些文字没有把握：{words}及另外 {count} 处"
"The text of {page|pages} {pages:words} is a scanner's own reading, which does not say where it was unsure":
  "第 {pages} 页的文字是扫描仪自行识别的，未标明哪些地方没有把握"
"{first:number} to {last:number}": "{first} 至 {last}"

# Places
Text box: 文本框
Header: 页眉
Footer: 页脚
Unused header: 未使用的页眉
Unused footer: 未使用的页脚
"Comment by {author}": "{author} 的批注"
"Table {table:number}, row {row:number}": "表 {table} 第 {row} 行"
"[picture or object]": "[图片或对象]"
