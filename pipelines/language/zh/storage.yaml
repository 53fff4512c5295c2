# storage: why a workspace or a backup cannot be used.
"The workspace {folder} is encrypted, and needs its passphrase": "工作区 {folder} 已加密，需要输入口令"
"That is not the passphrase of the workspace {folder}.": "这不是工作区 {folder} 的口令。"
The passphrase is empty: 口令为空
Choose several words that you will not forget: 请选用几个您不会忘记的词语
"The workspace {folder} cannot be made ({cause:words}). Choose another.": "无法创建工作区 {folder}（{cause}）。请另选位置。"
"You may not open the workspace {folder}. Ask its owner to share it, or choose another.":
  "您无权打开工作区 {folder}。请让其所有者共享，或选择其他工作区。"
"The workspace {folder} cannot be written": "工作区 {folder} 无法写入"
Its history can be read, but nothing can be run or changed, since that could not be recorded:
  可以查看其历史记录，但由于无法留下记录，不能运行或更改任何内容
"The workspace {folder} was restored, encrypted or given a new passphrase after it was opened here":
  "工作区 {folder} 在此打开之后被恢复、加密或更改了口令"
Open it again: 请重新打开
"{path} is locked by another Tickclause": "{path} 正被另一个 Tickclause 占用"
Try again when that has finished: 请等它完成后再试
"{path} cannot be used: {cause:words}. The disk may be full, failing or disconnected.":
  "无法使用 {path}：{cause}。磁盘可能已满、出现故障或已断开。"
"{path} cannot be used: {cause:words}. Check the disk and its permissions, or choose another workspace.":
  "无法使用 {path}：{cause}。请检查磁盘及其权限，或选择其他工作区。"

# A full disk
"The disk that holds {folder} is full": "{folder} 所在的磁盘已满"
Nothing can be run or changed until you make room: 腾出空间之前，不能运行或更改任何内容
"The disk that holds {folder} is full, so this was not saved": "{folder} 所在的磁盘已满，本次内容未能保存"
What was saved before is safe: 此前保存的内容完好无损
Make room, then try again: 请腾出空间后再试
"The disk that holds {folder} is too full to back the workspace up and update its format":
  "{folder} 所在的磁盘空间不足，无法备份工作区并升级其格式"
Its history can be read: 仍可查看其历史记录
To work in it, make room and open it again: 如需继续使用，请腾出空间后重新打开

# Another format, or damage
"{path} is of an older format and cannot be updated here ({cause})": "{path} 是旧格式，无法在此处升级（{cause}）"
Copy the workspace to a folder that can be written: 请将工作区复制到可写入的文件夹
"{path} was written by a newer Tickclause": "{path} 由较新版本的 Tickclause 写入"
Update this one to open it: 请升级后再打开
"The history in {path} is missing, though this workspace was in use": "此工作区曾被使用，但 {path} 中的历史记录不见了"
Put it back, or restore a backup: 请将其放回，或从备份恢复
"To start afresh, delete {file} in that folder too": "如要从头开始，请同时删除该文件夹中的 {file}"
"The history in {path} is empty": "{path} 中的历史记录是空的"
"The history in {path} is another program's database, or has lost its tables": "{path} 是其他程序的数据库，或其数据表已丢失"
"The history in {path} is damaged ({how:words})": "{path} 中的历史记录已损坏（{how}）"
it names no format: 未注明格式
"in its table “{table}”": "数据表“{table}”"
it is cut short, or is no database: 文件被截断，或不是数据库
at its start: 文件开头
It was left as it is: 该文件未被改动
Restore a backup, or choose another workspace: 请从备份恢复，或选择其他工作区
"Record {number:number} of the log, on this run, was altered": "日志中有关本次运行的第 {number} 条记录被改动过"
The log of this run was altered: 本次运行的日志被改动过
The log of a deletion was altered: 一次删除操作的日志被改动过
Part of this run is missing from the history, or was altered: 本次运行的部分内容在历史记录中缺失或被改动过
"This went with a document that {user} deleted on {date}.": "此内容已随 {user} 于 {date} 删除的文档一并清除。"

# Backups
"The folder {folder} does not exist": "文件夹 {folder} 不存在"
Make it, or save the backup elsewhere: 请先创建它，或将备份保存到别处
"{path} exists, and is no backup": "{path} 已存在，且不是备份"
Give the backup another name: 请为备份换一个名称
"The workspace needs {path} for itself": "{path} 是工作区自身要使用的位置"
Save the backup elsewhere: 请将备份保存到别处
"{path} is no Tickclause backup, or is damaged": "{path} 不是 Tickclause 的备份，或已损坏"
Nothing was changed: 未作任何更改
"That is not the passphrase of the backup {path}. It has the one of its day.": "这不是备份 {path} 的口令。它使用的是备份当时的口令。"
"The backup {path} is encrypted, and needs its passphrase": "备份 {path} 已加密，需要输入口令"
This backup names a file outside its packs: 此备份指向了其规则包以外的文件
"{file} cannot be read ({cause:words}), so no backup was made": "无法读取 {file}（{cause}），因此未生成备份"
This backup was made of another workspace: 此备份来自另一个工作区
If that was a mistake, restore what it replaced: 如果是误操作，请恢复被它替换的内容
"The log in the backup {path} does not verify": "备份 {path} 中的日志未通过验证"
"{path} keeps the passphrase that it had": "{path} 仍使用原来的口令"
Exports and unreadable copies cannot be encrypted: 导出文件和无法读取的副本不能加密
"They were moved to {folder}.": "它们已移至 {folder}。"

# Sharing
On Windows, the folder's Security tab says who may open a workspace: 在 Windows 上，谁可以打开工作区由文件夹的“安全”选项卡决定
"{folder} holds more than a workspace, so its permissions are left to you": "{folder} 中除工作区外还有其他内容，请自行设置其权限"
"This computer has no group “{group}”": "这台电脑上没有用户组“{group}”"
Ask its administrator to make one: 请让系统管理员创建
"Who may open {folder} cannot be changed ({cause:words})": "无法更改 {folder} 的访问权限（{cause}）"
You must own it and be in the group: 您必须是其所有者，并且属于该用户组

# What the system says most often
Permission denied: 没有权限
Access is denied: 拒绝访问
Operation not permitted: 不允许此操作
No such file or directory: 文件或文件夹不存在
No space left on device: 磁盘空间不足
Read-only file system: 磁盘为只读
