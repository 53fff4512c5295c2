# Phrases are found as whole words, in any letter case. A * lets the word go on.

# Words that count as one when a request is held against the examples.
alike:
  compare: [compar*, diff, diffs, differ*, versus, vs, contrast, side by side, next to, delta, discrepanc*, deviat*, varianc*, diverg*, depart*, same, identical, redline*, blackline*, 比较, 对比, 比对, 区别, 差异, 不同, 差别, 一样, 一致, 对照, 出入]
  change: [chang*, alter*, modif*, edit*, amend*, revis*, tweak*, updat*, added, touch*, sneak*, snuck, slip in, slipped, moved, tamper*, fiddl*, 修改, 改动, 变化, 变动, 改了, 变了, 变更, 修订, 改过, 新增]
  version: [version*, draft, drafts, copy, copies, original, old, new, newer, older, latest, between, both, two, 版本, 两份, 两个, 新版, 旧版, 两版, 两稿]
  review: [review*, vet, assess*, evaluat*, analys*, analyz*, examin*, scrutin*, inspect*, look over, go over, go through, read through, look through, look at, once over, playbook, 审查, 审核, 审阅, 审一, 评估, 把关, 过一遍]
  risk: [risk*, red flag*, problem*, issue, issues, concern*, worr*, danger*, trap*, gotcha*, pitfall*, unfair, unfavo*, one sided, onerous, unusual, nasty, dodgy, bad, safe, acceptable, watch out, push back, bite, hurt, 风险, 问题, 不利, 坑, 隐患, 陷阱, 漏洞, 毛病]
  sign: [sign, signing, signature, 能签, 签字, 可以签]
  contract: [contract*, agreement*, nda, msa, lease, licence, license, sow, deal, clause*, provision*, 合同, 协议, 条款]
  order: [order, orders, ordered, po, pos, confirmation, acknowledg*, 订单, 采购单]
  invoice: [invoic*, inv, bill, bills, billed, billing, payables, overcharg*, overbill*, charged, 发票, 账单]
  receipt: [delivery note*, deliveries, delivered, received, receipt*, grn*, packing slip*, arrived, shipment*, 送货单, 收货, 入库, 到货]
  match: [match*, reconcil*, tally, tallies, tie, three way, 3 way, cross check, square, 匹配, 核对, 对账, 三单, 对得上]
  extract: [extract*, parse, capture, pull out, digiti*, transcrib*, ocr, tabulate, line items, fields, 提取, 识别, 抽取, 录入, 读取, 解析, 读出, 明细]
  why: [why, how come, reason*, explain*, explanation, justif*, rationale, basis, grounds, logic, caus*, trigger*, mean, means, understand, elaborate, clarify, me through, 为什么, 为啥, 为何, 凭什么, 怎么算, 解释, 原因, 依据, 理由, 意思]
  finding: [flag, flagged, finding*, exception*, warning*, alert*, rule, verdict, error, fail*, mismatch, marked, rejected, decision, conclusion, 标记, 异常, 规则, 警告, 结论, 不合格, 通过, 判]
  hold: [hold, holds, held, blocked, stopped, parked, frozen, 暂扣, 挂起, 冻结, 扣, 拦, 暂停, 暂缓, 待复核]
  past: [history, log, logs, past, previous*, earlier, recent*, lately, ago, before, already, so far, ever, runs, records, archive*, audit trail, 历史, 记录, 以前, 之前, 最近, 过去, 上次, 前几天, 日志]
  period: [yesterday, today, last week*, this week*, last month*, this month*, last year*, this year, quarter, this morning, monday*, tuesday*, wednesday*, thursday*, friday*, january, february, march, april, in may, june, july, august, september, october, november, december, 昨天, 今天, 上周, 本周, 上个月, 本月, 今年, 去年, 月份]
  we did: [did we, did i, have we, have i, we did, i did, we've, i've, we ran, i ran, 我们, 过哪些, 了哪些]
  save: [export*, save, download*, print*, dump, output, generate, 导出, 保存, 下载, 打印, 另存, 存成, 输出]
  format: [pdf, excel, xlsx, xls, spreadsheet*, workbook, word, docx, html, markdown, csv, a file, hard copy, on paper, printout, 表格, 文档]
  result: [report, result*, summary, 报告, 结果, 摘要]
  release: [releas*, unblock*, unhold, lift, off hold, override, anyway, 放行, 解除, 解冻]
  void: [void*, annul*, invalidat*, 作废, 废掉, 注销]
  paid: [paid, settled, 已付, 付过, 已支付, 结清, 付清, 付完, 打款, 汇出]
  reword: [reword*, rephras*, rewrit*, paraphras*, simpler, simplify, plain english, other words, plainer, 改写, 重写, 说法, 通俗, 润色, 大白话, 易懂, 简洁, 表述]
  delete: [delete, erase, wipe, purge, get rid, 删除, 删掉, 清空, 清除, 移除, 销毁]
  terms: [deposit, rent, fee, fees, price*, cost*, penalt*, warrant*, discount*, freight, tax, vat, supplier*, vendor*, customer*, buyer, tenant, landlord, licensee, party, obligation*, responsible, allowed, entitled, rights, breach*, damages, refund*, royalt*, commission, goods, qty, 押金, 保证金, 定金, 租金, 费, 价, 税, 违约, 赔, 责任, 义务, 甲方, 乙方, 供应商, 客户, 货, 期限, 付款, 折扣, 验收, 租约]
  question: [what is, what's, whats, what are, who, when, where, how many, how much, how long, is there, does, 多少, 是什么, 多久, 哪天, 是谁]
# Those of them that any request may hold, whatever it is about.
everyday: [version, period, we did, question]
# Left out before a request is held against the examples.
polite: [please, pls, plz, kindly, can you, could you, would you, will you, for me, i'd like you to, i want you to, i need you to, quick, quickly, just, hey, ok so, 请, 麻烦, 帮我, 帮忙, 一下]

# Whole replies to a question.
agree: ["yes", "y", yeah, yep, yup, sure, ok, okay, confirm, confirmed, go ahead, do it, proceed, correct, right, 是, 是的, 好, 好的, 对, 确认, 确定, 可以, 行]
cancel: ["no", "n", nope, cancel, stop, abort, quit, never mind, nevermind, nvm, forget it, forget that, forget about it, forget, skip, drop it, leave it, scrap that, scratch that, don't, do not, don't bother, not now, no need, none, neither, start over, start again, changed my mind, doesn't matter, hold on, 取消, 算了, 不, 不要, 不用, 不用了, 不了, 停, 停止, 否, 别, 不比了, 不需要]

# Words that say nothing of what is wanted.
filler: [a, an, the, and, or, but, also, too, as, well, now, then, so, please, pls, thanks, thank, you, ok, okay, oh, um, hmm, ah, sorry, oops, actually, instead, rather, just, only, again, same, thing, about, what, how, with, against, to, in, on, of, for, from, at, by, it, its, "it's", s, is, be, that, this, these, those, them, one, ones, file, files, document, documents, doc, version, use, try, take, pick, choose, do, go, i, me, my, we, our, m, d, ll, mean, meant, want, think, guess, like, would, let, lets, called, named, other, make, all, wait, 那, 那么, 呢, 吧, 啊, 吗, 了, 的, 和, 跟, 与, 是, 就, 用, 请, 这, 个, 份, 张, 里, 中, 文件, 我, 要, 也, 再, 还有, 选, 另一, 一下, 谢谢]
# More that say nothing of the subject of a question.
common: [which, who, whom, whose, when, where, why, are, was, were, been, being, does, did, done, has, have, had, can, could, may, might, must, shall, should, will, there, here, any, anything, some, something, they, their, us, your, he, she, if, not, t, ve, re, don, much, many, long, soon, often, tell, show, give, find, look, up, see, know, need, needs, get, got, check, remind, quote, search, say, says, said, state, stated, states, mention, mentions, mentioned, specify, specified, set, out, list, listed, under, according, per, within, into, over, regarding, concerning, exactly, quickly, quick, question, kindly, hey, hi, whats, current, currently, apply, applies, applicable, agreed, required, allowed, include, includes, contain, contains, happens, explain, clause, clauses, section, provision, contract, agreement, nda, msa, lease, draft, text, wording, 什么, 多少, 多久, 多长, 哪, 哪些, 哪里, 哪个, 哪家, 谁, 怎么, 如何, 有没有, 是否, 有, 在, 查, 帮, 看, 告诉, 关于, 写, 说, 规定, 约定, 条款, 合同, 协议, 需要, 可以, 会, 能, 时候, 时间, 我们, 问, 几, 由, 为, 上]
# The document of the request before.
pronouns: [it, its, this, that, them, these, those, same, 它, 这份, 这张, 那张, 那份, 这个, 该, 它们]
both: [both, two, these, those, them, all, every, each, 两, 所有, 全部, 这些, 都]
other: [other, 另一, 另外]
older: [old, older, original, earlier, previous, prior, initial, 旧, 原, 老]
newer: [new, newer, newest, latest, later, revised, updated, amended, final, 新, 最新, 修订, 修改后]
ordinals:
  - [first, 1st, former, 第一]
  - [second, 2nd, latter, 第二]
  - [third, 3rd, 第三]
  - [fourth, 4th, 第四]
  - [fifth, 5th, 第五]
last: [last, 最后]
because: [because, since the, "reason:", 因为, 原因是, 理由是]

# How people name a file by its kind: one of them, and several.
kinds:
  contract:
    one: [contract, agreement, draft, nda, msa, lease, 合同, 协议]
    several: [contracts, agreements, drafts, ndas, msas, leases]
  order:
    one: [purchase order, order, po, 采购订单, 订单, 采购单]
    several: [purchase orders, orders, pos, "po's"]
  invoice:
    one: [invoice, bill, 发票, 账单]
    several: [invoices, bills]
  delivery_note:
    one: [delivery note, packing slip, goods receipt, 送货单, 入库单, 收货单]
    several: [delivery notes, packing slips, goods receipts]
  credit_note:
    one: [credit note, credit memo, 红字发票]
    several: [credit notes, credit memos]

formats:
  .pdf: [pdf, print*, 打印]
  .xlsx: [excel, xlsx, xls, spreadsheet*, workbook, 电子表格, 表格]
  .docx: [word, docx, tracked changes, track changes]
  .html: [html, web page, 网页]
  .md: [markdown, md]
  .csv: [csv]
# What to export, if not the report.
exports:
  redline: [redline*, blackline*, tracked changes, track changes, marked up, markup, 修订版, 红线, 修订对比]
  approved: [approved invoices, approved list, payment list, payment file, invoices to pay, 付款清单, 已批准, 待付款]
  exceptions: [held invoices, invoices on hold, invoice exceptions, exception list, 暂扣的发票, 异常清单, 暂缓的, 暂缓清单]

# The filters of the history.
tasks:
  compare: [compar*, diff*, redline*, 比较, 对比, 比对]
  review: [review, reviews, reviewed, vetted, 审查, 审核, 审阅, 审过]
  match: [match*, reconcil*, 匹配, 核对, 对账]
  extract: [extract*, 提取, 识别]
outcomes:
  needs_review: [needs review, need review, needed review, needing review, 待复核]
  exceptions: [exception*, flagged, problems, issues, 异常, 有问题]
  failed: [failed, did not finish, errors, 失败]
  clear: [clear, clean, passed, 通过]
decisions:
  released: [releas*, 放行]
  void: [void*, 作废]
  hold: [hold, holds, held, block*, stop*, reject*, parked, 暂扣, 挂起, 冻结, 扣, 拦, 暂缓]
  paid: [paid, pay, 已付, 付了]
  pay: [approved, approve, to pay, ready, payable, 批准, 可付, 待付款, 待付]
  review: [to review, for review, waiting, queue, pending, 待审, 发票待复核, 发票还待复核, 待复核的发票]
periods:
  today: [today, this morning, this afternoon, 今天, 今日]
  yesterday: [yesterday, 昨天, 昨日]
  this week: [this week, 本周, 这周, 这个星期]
  last week: [last week, 上周, 上个星期, 上星期]
  this month: [this month, 本月, 这个月]
  last month: [last month, 上个月, 上月]
  this quarter: [this quarter, 本季度]
  last quarter: [last quarter, 上季度, 上个季度]
  this year: [this year, 今年]
  last year: [last year, 去年]

# What sort of answer a question wants. The first that fits counts.
wants:
  percent: [percent*, rate, uptime, availability, 百分, 比例, 利率]
  duration: [how long, how many days, how many months, how many years, how many weeks, how many hours, how soon, how quickly, how fast, how much notice, how much time, period, duration, 多久, 多长, 多少天, 几天, 几个月, 几年, 期限]
  time: [when, what date, which date, what day, deadline, date, 什么时候, 哪天, 何时, 日期]
  count: [how many, 多少个, 几个, 多少件]
  name: [who, whom, 谁, 哪家, 哪一方]
  place: [where, 哪里, 在哪]
  amount: [how much, amount, 多少钱, 金额, 多少]
# A word after one of these narrows a question: "the notice period for audits".
narrowing: [for, of, "on", about, regarding, before, after, do, are, must]

# Words that count as one when a question is held against a document's sentences.
synonyms:
  - [fee, charge, price, cost, 费用, 价格, 服务费]
  - [penalty, damages, fine, 违约金, 罚款]
  - [late, overdue, delay, delayed, 逾期, 迟延, 延迟]
  - [end, terminate, cancel, 终止, 解除, 解约]
  - [warranty, warrant, guarantee, 质保, 保修]
  - [insurance, insure, insured, cover, 保险]
  - [delivery, deliver, ship, shipping, 交货, 交付]
  - [uptime, availability, available, 可用]
  - [confidential, confidentiality, secret, secrecy, 保密]
  - [keep, kept, retain, maintain, 保存, 保留]
  - [raise, increase, rise, 涨价, 上调]
  - [month, monthly, 每月]
  - [year, yearly, annual, annum, 每年]
  - [supplier, vendor, seller, provider, 供应商, 卖方]
  - [customer, client, buyer, purchaser, 客户, 买方]
  - [own, owner, ownership, belong, vest, 归属]
  - [fix, remedy, cure, repair, 补救]
  - [respond, response, reply, 响应]
  - [notice, notify, 通知]
  - [audit, inspect, 审计]

# How a question that goes on from the last one begins.
following: [and, what about, how about, also, 那, 还有]
# In "compare it with …" or "against …", the document of the request before is the first one.
joining: [with, against, to, 和, 跟, 与]
# What stands before a kind when a file is meant: "the invoice", but not "when are invoices due".
determiners: [the, this, that, these, those, our, their, my, both, two, all]
# What follows "new" or "second" when a file is meant.
copies: [one, version, file, copy, document, doc, revision, 版, 份, 个, 的]
# Words of a question about the history that are no filter.
history: [history, run, runs, ran, result, results, record, records, log, audit, recent, recently, past, previous, earlier, last, latest, lately, ago, before, already, ever, far, still, since, during, work, working, worked, activity, job, jobs, invoices, invoice, bills, bill, orders, order, contracts, agreements, supplier, suppliers, vendor, everything, things, stuff, came, back, open, pull, bring, seen, checked, checks, processed, old, put, went, anyone, trail, 历史, 记录, 最近, 以前, 之前, 过去, 过, 发票, 订单, 列出, 结果, 运行, 做, 被, 还, 找, 供应商, 日志, 审计, 操作, 打开, 显示]
