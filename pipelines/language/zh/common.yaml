# The terms that every page and report shares. entries.py explains the gaps.
Compare: 比对
Review: 审阅
Match: 匹配
Other tasks: 其他任务
History: 历史记录
Rules: 规则
Health: 运行状况
Settings: 设置

Extract: 提取
Align: 对齐
Validate: 校验
Transform: 转换
Synthesize: 汇总

Clear: 无异常
Exceptions: 有异常
Needs review: 待复核
Failed: 失败
Not finished: 未完成
Fallback: 备用模式
Done: 完成
Not run: 未运行
To check: 待核对
Points to check: 待核对事项
Finding: 问题
Findings: 发现的问题
High: 高
Medium: 中
Low: 低
Pay: 付款
Hold: 暂缓
decision|Review: 待复核
Release: 放行
Paid: 已付款
Void: 作废
Accept: 接受
Accepted: 已接受
Dispute: 提出异议
Disputed: 有异议
To discuss: 待商议
Dismissed: 已忽略
Proposed: 已建议
standing|Open: 未处理
Changed: 已更改
Added: 新增
Removed: 已删除

Cancel: 取消
Close: 关闭
Open: 打开
Save: 保存
Delete: 删除
Export: 导出
Search: 搜索
Yes: 是
No: 否
None: 无
All: 全部

Order: 订单
Orders: 订单
Invoice: 发票
Invoices: 发票
Delivery note: 送货单
Goods receipt: 收货单
Credit note: 红字发票
Supplier: 供应商
Suppliers: 供应商
Buyer: 买方
Seller: 卖方
Ledger: 台账
Item: 货号
Description: 品名
Quantity: 数量
Unit: 单位
Unit price: 单价
Amount: 金额
Total: 合计
Currency: 币种
Date: 日期
Number: 编号
Bank account: 银行账户
Payment terms: 付款条件
Delivery date: 交货日期
At risk: 风险金额
At stake: 涉及金额
Tolerance: 容差

Contract: 合同
Clause: 条款
Redline: 修订对比
Playbook: 审查手册
Key terms: 关键条款
Issues list: 问题清单
Proposed wording: 建议措辞
Party: 当事方
Rank: 重要程度

Document: 文档
File: 文件
Rule: 规则
Pack: 规则包
Run: 运行记录
Model: 模型
Workspace: 工作区
Passphrase: 口令
Audit pack: 审计包
Reason: 理由
Note: 备注
Status: 状态
Reviewer: 审核员
Approver: 审批人
Admin: 管理员

"{count:number} day{|s}": "{count} 天"
"{count:number} file{|s}": "{count} 个文件"
"{count:number} document{|s}": "{count} 份文档"
"{count:number} invoice{|s}": "{count} 张发票"
"{count:number} line{|s}": "{count} 行"
"{count:number} row{|s}": "{count} 行"
"{count:number} page{|s}": "{count} 页"
"{count:number} check{|s}": "{count} 项检查"
"{count:number} rule{|s}": "{count} 条规则"
"{count:number} run{|s}": "{count} 条运行记录"
"{count:number} change{|s}": "{count} 处改动"
"{count:number} token{|s}": "{count} 个词元"
"{count:number} s": "{count} 秒"
"page {page:number}": "第 {page} 页"
"clause {clause:number}": "第 {clause} 条"
