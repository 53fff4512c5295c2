# The ask bar's own words. Each example is a request that the assistant understands.
Ask: 提问
"Ask, for example “{example}”": 请提问，例如“{example}”
example|what are the payment terms?: 付款条件是什么？
example|what is the governing law?: 适用什么法律？
example|what is the total of this invoice?: 发票的总金额是多少？
example|what did we hold in March?: 三月份暂缓了哪些发票？
example|explain this result: 解释一下这个结果
example|what can you do?: 你能做什么？

# The files
The files that the ask bar can see: 提问栏可读取的文件
Sees no files: 无可读文件
"Sees {name} ▾": 可读：{name} ▾
"Sees {name} and {count:number} more ▾": 可读：{name} 及另外 {count} 个 ▾
Drop files on the bar to ask about them.: 把文件拖到提问栏上，即可就其提问。
On this page: 本页的文件
Added to the bar: 添加到提问栏的文件
From this session's runs: 本次打开后运行过的文件
"and {count:number} more file{|s}": 及另外 {count} 个文件
Add files: 添加文件
Close all but this page's files: 仅保留本页的文件
Choose files to ask about: 选择要提问的文件

# A reply
Reply: 回复
Reading your request: 正在理解您的请求

# Requests that were not understood
Say what it meant: 说明它的意思
Requests that were not understood: 未能理解的请求
Choose a request and say what it meant.: 请选择一条请求，并说明它的意思。
It then counts as an example, from the next request on.: 从下一次请求起，它会被当作示例。
Requests: 请求
What it meant: 它的意思
It meant: 它的意思是
Keep as an example: 保存为示例
Choose what the request meant.: 请选择这条请求的意思。
"“{request}” now means: {meaning}": “{request}”现在表示：{meaning}
"No request is waiting: each was understood, or is an example by now.": 没有待处理的请求：每一条都已被理解，或已成为示例。
