# The main window, the way between workspaces, and the empty Compare page.
program|Starting…: 正在启动…
"Match or review the folder “{name}”?": 要对文件夹“{name}”进行匹配还是审阅？
"Match or review {count:number} files?": 要对这 {count} 个文件进行匹配还是审阅？
Match invoices: 匹配发票
Review contracts: 审阅合同
Match adds orders, delivery notes and invoices to the ledger, and lists what to pay.: “匹配”会把订单、送货单和发票记入台账，并列出应付的款项。
Review gives a table of the contracts' terms.: “审阅”会生成各份合同的条款一览表。
To compare, give two files.: 如需比对，请提供两个文件。

Leave this workspace?: 要离开此工作区吗？
Tickclause is still working in this workspace.: Tickclause 在此工作区中还有工作未完成。
If you go on, that work is cancelled, and recorded as such.: 如果继续，该工作将被取消，并记录为已取消。
Cancel the work and go on: 取消工作并继续
This workspace was restored, encrypted or given a new passphrase elsewhere.: 此工作区已在别处被恢复、加密或更换了口令。
The window is renewed when the work in hand has ended.: 当前工作结束后，窗口将重新打开。

Compare two versions of a contract or an order: 比对合同或订单的两个版本
See every change, tracked or not, and which ones matter.: 无论是否带有修订标记，每处改动及其重要程度都一目了然。
The earlier version: 原版本
The draft that you sent, or your order: 您发出的文稿，或您的订单
The draft that came back, or the supplier's confirmation: 对方返回的文稿，或供应商的确认函
"Contracts: Word, PDF, scans, pictures or text.": 合同：Word、PDF、扫描件、图片或文本。
"Orders: also Excel, OpenDocument, CSV, XML or e-mail.": 订单：还可以是 Excel、OpenDocument、CSV、XML 或电子邮件。
Drop a file here: 将文件拖到此处
Choose a file: 选择文件
Choose another file: 选择其他文件
Choose one or two files: 选择一个或两个文件
Choose the earlier version: 选择原版本
Choose the new version: 选择新版本
Recent files: 最近使用的文件
folder|in: 位于
"Give two: the earlier version and the new one.": 请提供两个：原版本和新版本。
No party was found in this contract, so choose a playbook.: 未在此合同中找到当事方，请选择一份审查手册。
Invoices are matched with it from now on.: 此后的发票将与该版本匹配。
This run is no comparison of orders.: 这条运行记录不是订单比对。
A contract's terms are corrected in its review.: 合同条款请在其审阅中更正。
This run did not finish, so there is nothing to correct.: 这次运行未完成，没有可更正的内容。
Compare the files again.: 请重新比对这些文件。
