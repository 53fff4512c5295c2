# The sidebar, and the Settings page but for its workspace cards.

# The sidebar
sidebar|Pages: 页面导航
Model ready: 模型已就绪
model|local: "本\u2060机"  # the joiner keeps it on one line
No model: 无模型
Using the fallback: 使用备用模式
Model not found: 找不到模型
See Settings: 请查看“设置”
Model failed: 模型出错
"Last run: fallback": 上次运行：备用模式
Model stopped: 模型已暂停
Second model: 替补模型
"Retry from {hour:number}:{minute:number}": "{hour}:{minute} 起重试"

# This window
This window: 语言与外观
Language: 语言（Language）
The window opens anew.: 窗口会重新打开。
Your results stay in History.: 已有的结果仍在“历史记录”中。
Language of reports: 报告语言
As the window: 与窗口相同
Documents, and wording for the other side, are never translated.: 文档原文和发给对方的措辞不会被翻译。
"The language cannot be saved in {folder} ({why}).": 无法将语言设置保存到 {folder}（{why}）。
Appearance: 外观
Follow the system: 跟随系统
Light: 浅色
Dark: 深色

# Speed
Speed: 速度
Processor threads: 处理器线程数
Automatic: 自动
Fewer threads leave more of the computer to other programs.: 线程越少，留给其他程序的资源越多。
Graphics card (GPU) layers: 显卡（GPU）层数
These count only where the model's engine was built for your graphics card.: 仅当模型引擎是为您的显卡构建时才有效。

# Models
Models: 模型
State: 状态
model|About: 说明
The model reads free wording, such as an e-mail, on this computer.: 模型在本机读取电子邮件等自由格式的文字。
"Installing one downloads it from Hugging Face: that is the only time Tickclause uses the network, and none of your documents is sent.": 安装模型时会从 Hugging Face 下载：这是 Tickclause 唯一联网的时候，且不会发送您的任何文档。
Downloads are turned off, so Tickclause never uses the network.: 下载已关闭，因此 Tickclause 绝不会联网。
A model can be imported from a disk.: 可以从磁盘导入模型。
"Fallback: tables are read, and labels matched by spelling.": 备用模式：读取表格，并按字面匹配字段名。
Named at the start, or no longer there.: 启动时指定的模型，或已不存在。
Imported.: 已导入。
Settings shows the choices.: 可选的模型见“设置”。
In use: 使用中
Installed: 已安装
Not installed: 未安装
Use this one: 使用此模型
Install: 安装
Install the best available: 安装最佳可用模型
model|Check: 检验
Try the model on built-in cases, which sets how far its answers are trusted.: 用内置案例检验模型，以确定其回答的可信程度。
Import: 导入
A .gguf file: .gguf 文件
A folder of safetensors: safetensors 文件夹
Import a model: 导入模型
Try it again now: 立即重试
Starting: 正在启动
"{done:number} MB of {total:number} MB": "{done} MB / {total} MB"
"{done:number} MB of {total:number} GB": "{done} MB / {total} GB"
"{done:number} GB of {total:number} GB": "{done} GB / {total} GB"
"✓ {name} is imported.": ✓ 已导入 {name}。
"✓ {name} is installed.": ✓ 已安装 {name}。
The next run tries the model again.: 下次运行时将再次尝试该模型。
Runs now do without a model.: 现在起运行时不使用模型。
"Runs now use {name}.": 现在起运行时使用 {name}。
"How {name} did on the built-in cases:": "{name} 在内置案例上的表现："
"{question}: {right:number} of {cases:number} right.": "{question}：{cases} 个案例中答对 {right} 个。"
Its answers are always marked for you to check.: 它的回答总会标为待您核对。
"Trusted when it is at least {share:number}% sure.": 把握达到 {share}% 时才予以采信。
Turn downloads off: 关闭下载
Turn downloads off for good?: 要永久关闭下载吗？
Turn them off: 永久关闭
Tickclause will never use the network for you again, and cannot undo this.: Tickclause 将永远不再为您联网，且此操作无法撤销。
Models can still be imported from a disk.: 仍可从磁盘导入模型。
For every user of this computer, an administrator runs “tickclause model forbid-downloads --all-users”.: 若要对本机所有用户生效，请由管理员运行“tickclause model forbid-downloads --all-users”。
Downloads are turned off.: 下载已关闭。
