# Workspaces: the switcher, the dialog before a locked one, and their cards in Settings.
workspace|Main: 主工作区
"Workspace: {name}": 工作区：{name}
"Workspace: {name}, encrypted": 工作区：{name}（已加密）
(encrypted): （已加密）
(not found): （未找到）
Cannot be written: 无法写入
Open a folder: 打开文件夹
Open a workspace's folder: 打开工作区所在的文件夹
"{folder} is no workspace.": "{folder} 不是工作区。"
To start one there, choose “New workspace”.: 如要在那里创建，请选择“新建工作区”。
Take off this list (its files stay): 从此列表移除（文件保留）

New workspace: 新建工作区
A workspace has its own history, ledger, rules and people.: 每个工作区都有独立的历史记录、台账、规则和人员。
Keep one for each client or matter.: 建议每个客户或案件各用一个。
workspace|Name: 名称
workspace|In: 位于
Choose a folder: 选择文件夹
Where shall the workspace lie?: 工作区保存在哪里？
Encrypt it with a passphrase: 用口令加密
Make it: 创建
This is the new workspace, in {folder}.: 这是新建的工作区，位于 {folder}。

# Passphrases
Show: 显示
Hide: 隐藏
"Show or hide: {field}": 显示或隐藏：{field}
Present passphrase: 当前口令
New passphrase: 新口令
The same again: 再次输入
Several unrelated words make a good one.: 几个互不相关的词连在一起就是不错的口令。
"Keep the passphrase safe: without it, nobody can open this workspace or its backups.": 请妥善保管口令：没有它，任何人都无法打开此工作区及其备份。
Backups that lie outside the workspace keep the old one.: 存放在工作区之外的备份仍使用旧口令。
Type a passphrase.: 请输入口令。
The two passphrases differ.: 两次输入的口令不一致。
Type them again.: 请重新输入。
That is not the present passphrase.: 当前口令不正确。
“{name}” is encrypted: “{name}”已加密
“{name}” cannot be opened: 无法打开“{name}”
Type its passphrase to open it.: 请输入口令以打开。
That is not its passphrase.: 口令不正确。
Another workspace: 其他工作区
Try again: 重试
Quit: 退出

# The card in Settings
“{name}” lies in {folder}: “{name}”位于 {folder}
"Not encrypted: whoever gets hold of this folder can read the documents in it.": 未加密：任何拿到此文件夹的人都能读取其中的文档。
Encrypted, with its backups.: 已加密，其备份也已加密。
Exports and your rule packs are not.: 导出的文件和您的规则包未加密。
Shared with the group {group}.: 已与用户组 {group} 共享。
Back up: 备份
Backing up: 正在备份
Backups: 备份文件
Save the backup: 保存备份
Encrypt: 加密
Encrypt this workspace: 加密此工作区
The history, the ledger and the backups inside the workspace then open only with the passphrase.: 加密后，历史记录、台账和工作区内的备份都必须凭口令才能打开。
Your original files, exports and rule packs are not encrypted.: 您的原始文件、导出的文件和规则包不会被加密。
This workspace is encrypted.: 此工作区已加密。
Change the passphrase: 更改口令
Change it: 更改
The passphrase is changed.: 口令已更改。
Share: 共享
Share this workspace: 共享此工作区
workspace|Group: 用户组
The members of this group of the system may open the workspace, and their roles say what each may do.: 该系统用户组的成员可以打开此工作区，各自的权限由其角色决定。
Leave it empty to keep the workspace to its owner.: 留空则仅限所有者使用。

# Restoring
Restore: 恢复
Restore a backup: 从备份恢复
Restore this backup?: 恢复此备份？
The history, the ledger, the roles and the packs of “{name}” are replaced by those in “{backup}”.: “{name}”的历史记录、台账、角色和规则包将被“{backup}”中的内容取代。
Documents that were deleted since then come back.: 备份之后删除的文档会重新出现。
What is here now is kept inside the workspace.: 现有内容会另存在工作区内。
Passphrase of the workspace: 工作区的口令
Passphrase of the backup: 备份的口令
Restore it although its log does not verify: 即使其日志未通过验证也要恢复

# People
People: 人员
(you): （您）
Add a person: 添加人员
Add: 添加
Login name: 登录名
Role: 角色
The account is on another computer: 该账户在另一台电脑上
Give the name that they log in to the computer with.: 请填写对方登录电脑所用的用户名。
Yours is {user}.: 您的用户名是 {user}。
You become the admin.: 您将成为管理员。
From then on, whoever has no role can only read, and only an approver releases a hold.: 此后，没有角色的人只能查看，且只有审批人才能放行暂缓的发票。
No roles are set, so you may do everything.: 尚未设置角色，您可以执行所有操作。
Add a person if others share this workspace.: 如有他人共用此工作区，请添加人员。
"Reviewer: runs tasks, decides findings and corrects values": 审核员：运行任务、处理问题、更正数值
"Approver: also releases holds, verifies bank accounts and countersigns": 审批人：还可放行暂缓的发票、核实银行账户、会签
"Admin: also changes rules and terms, deletes, and grants roles": 管理员：还可修改规则和条件、删除文档、授予角色
A reviewer runs tasks, decides findings and corrects values.: 审核员可运行任务、处理问题和更正数值。
An approver also releases holds, verifies bank accounts and countersigns.: 审批人还可放行暂缓的发票、核实银行账户和会签。
An admin also changes rules and terms, deletes, and grants roles.: 管理员还可修改规则和条件、删除文档和授予角色。
Anyone else can only read.: 其他人只能查看。
Nobody can release a hold yet.: 目前还没有人能放行暂缓的发票。
A correction that turns hold into pay needs a second person: 使“暂缓”变为“付款”的更正须经第二人会签
Give up your admin role?: 放弃您的管理员角色？
Only another admin can give it back to you.: 只有其他管理员才能重新授予您该角色。
Give it up: 放弃
