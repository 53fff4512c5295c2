# models_gguf and pipelines/service/models.py: the catalogue, progress, and why a model cannot be used.
Qwen3 4B, multilingual: Qwen3 4B，支持中文等多种语言
"About {size:number} GB": "约 {size} GB"
SmolLM2 1.7B, best in English: SmolLM2 1.7B，最适合英文
"A {download:number} GB download that shrinks to {size:number} GB": "需下载 {download} GB，安装后缩小为 {size} GB"
"SmolLM2 135M, for tests: too small to read orders well": SmolLM2 135M，仅供测试：模型太小，无法可靠地读取订单
"A {size:number} MB download": "需下载 {size} MB"

# Progress
"Downloading {name}": "正在下载 {name}"
"Copying {name}": "正在复制 {name}"
"Checking {name}": "正在检查 {name}"
Converting the model, which takes a few minutes: 正在转换模型，需要几分钟

# How the chosen model stands
No model is in use: 当前未使用模型
"{name} is ready": "{name} 已就绪"
"{name} failed when it was last used": "{name} 上次使用时出现故障"
"{name} failed {count:number} times in a row": "{name} 连续 {count} 次出现故障"
The next run tries it again: 下次运行时会再试
"It will be tried again from {time}.": "将在 {time} 之后再试。"
"Until then, {name} stands in": "在此之前暂用 {name}"

# Choosing and installing
"No model named “{name}” is installed": "未安装名为“{name}”的模型"
"There is no model named “{name}”": "没有名为“{name}”的模型"
"There is no model named “{name}”. Choose {names}.": "没有名为“{name}”的模型。可选：{names}。"
"`tickclause model list` shows the choices": "`tickclause model list` 可列出可选的模型"
There is no model to check: 没有可检查的模型
Install or import one first: 请先安装或导入一个模型
This pack's cases test its prompts, so they need a model: 此规则包的案例用于测试提示词，因此需要模型
Install or choose one first: 请先安装或选择一个模型
"{path} does not exist. Choose a .gguf file or a folder of safetensors.": "{path} 不存在。请选择 .gguf 文件或含有 safetensors 的文件夹。"
"A model named “{name}” is installed already": "已安装名为“{name}”的模型"
Rename the new one to keep both: 如要同时保留，请为新模型改名
"The model cannot be saved in {folder}: {cause:words}.": "无法将模型保存到 {folder}：{cause}。"
"The model settings cannot be saved in {folder}: {cause:words}.": "无法将模型设置保存到 {folder}：{cause}。"
"{file} cannot be read. Delete it, and choose a model again.": "无法读取 {file}。请将其删除，再重新选择模型。"
"{name} could not be downloaded": "{name} 下载失败"
"Check the connection and install again: the download continues where it stopped": 请检查网络后重新安装：下载会从中断处继续
Without a network, import a model from a USB stick: 没有网络时，可从 U 盘导入模型
"{file} arrived damaged (its checksum is wrong) and was deleted. Install again.":
  "下载的 {file} 已损坏（校验和不符），已被删除。请重新安装。"
"The hub gives no checksum for {name}.": "模型仓库未提供 {name} 的校验和。"
"The hub does not offer {name} to this machine": "模型仓库不向本机提供 {name}"
Choose another model: 请选择其他模型
"Model downloads are turned off, by {file}. Import a model from a disk instead.": "模型下载已被 {file} 禁用。请改从磁盘导入模型。"
"{file} cannot be written ({cause:words}). Do this as an administrator.": "无法写入 {file}（{cause}）。请以系统管理员身份操作。"

# Converting
"{file} is missing. Copy the model's whole folder.": "缺少 {file}。请复制模型的整个文件夹。"
"{folder} holds no .safetensors file. Copy the model's whole folder.": "{folder} 中没有 .safetensors 文件。请复制模型的整个文件夹。"
"The model could not be converted: {cause:words}.": "无法转换模型：{cause}。"
"The model in {folder} is damaged or incomplete. Copy it again.": "{folder} 中的模型已损坏或不完整。请重新复制。"
The model could not be quantized: 无法量化模型
Check the free disk space, and try again: 请检查磁盘剩余空间后再试
Only Llama-type safetensors can be converted: 只能转换 Llama 类型的 safetensors
"Import {this|the} model as a .gguf file": 请以 .gguf 文件的形式导入该模型
"Position scaling of type “{kind}” cannot be converted": "无法转换“{kind}”类型的位置缩放"
Import a .gguf file instead: 请改为导入 .gguf 文件
This model's tokenizer cannot be converted: 无法转换此模型的分词器
The conversion did not answer in time: 转换超时，没有响应
The conversion stopped unexpectedly: 转换意外终止
The conversion needs a newer processor than this one (on a PC, one with AVX2, FMA and F16C):
  转换需要更新的处理器（PC 须支持 AVX2、FMA 和 F16C）
Check the free memory and disk space, and try again: 请检查剩余内存和磁盘空间后再试

# Running
The model did not answer in time: 模型超时，没有响应
The model stopped unexpectedly: 模型意外终止
The model needs a newer processor than this one (on a PC, one with AVX2, FMA and F16C): 模型需要更新的处理器（PC 须支持 AVX2、FMA 和 F16C）
"{file} is damaged or is not a GGUF model": "{file} 已损坏，或不是 GGUF 模型"
Install or import it again: 请重新安装或导入
"There is not enough memory for {file}. Choose a smaller model.": "内存不足，无法加载 {file}。请选择较小的模型。"
"{file} has no chat template": "{file} 没有对话模板"
Choose an instruction-tuned model: 请选择经过指令微调的模型
The model's chat template drops the question: 模型的对话模板会丢掉提问
"The model's chat template does not work ({cause})": "模型的对话模板无法使用（{cause}）"
The model could not read the prompt: 模型无法读取提示词
The passage is too long for the model: 这段文字对模型来说太长
The model's reply was cut short: 模型的回复被截断
The reply's grammar could not be followed: 无法按规定的语法生成回复
The model's scores are not numbers; its file may be damaged: 模型给出的分值不是数字，其文件可能已损坏
"The model's reply does not fit its schema: {cause}.": "模型的回复不符合规定的结构：{cause}。"
