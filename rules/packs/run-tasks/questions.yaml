# What the model is asked for any task pack. `question` is a field's own, or is made from its description.
# Chinese has its own questions, so that a model that reads only English well is trusted only there.
task value:
  reads: a value
  required: true
  instruction: Answer the question with a value from the text, which may use other words. If the text does not say, answer null.
  prompt: &prompt "Text: {{ text }}\nQuestion: {{ question }}"
  fields: {answer: {idle: [""]}}
  examples:  # with more than one null among them, a small model answers null to most things
    - {given: {text: "The flat lets for 950 and we hold 1,900 as security.", question: "What is the deposit that the tenant leaves?"}, answer: {answer: "1,900"}}
    - {given: {text: "Dana puts in for 410 of the 640 that the trip set her back.", question: "What is the full cost of the trip?"}, answer: {answer: "640"}}
    - {given: {text: "The van has done 88,000 miles. We will quote a price later.", question: "What is the price of the van?"}}
    - {given: {text: "The shop took 12k last week and cleared 3k.", question: "What is the profit that the business makes?"}, answer: {answer: 3k}}
    - {given: {text: "Stores will count the stock by 6 May.", question: "What is the team that has to do it?"}, answer: {answer: Stores}}
    - {given: {text: "Our guest, 58, was stung for 230 a night.", question: "What is the room rate?"}, answer: {answer: "230"}}
  checks:
    - {given: {text: "Repairs came to 2,150, of which the insurer covers 1,700.", question: "What is the amount that the insurer pays?"}, candidates: {answer: ["2,150", "1,700"]}, answer: {answer: "1,700"}}
    - {given: {text: "We budgeted 12k but ended up spending 15k.", question: "What is the planned budget?"}, candidates: {answer: [12k, 15k]}, answer: {answer: 12k}}
    - {given: {text: "The patient is 67 and stayed 12 nights.", question: "What is the patient's age?"}, candidates: {answer: ["67", "12"]}, answer: {answer: "67"}}
    - {given: {text: "The parcel weighs 14 kilos. Postage is not yet known.", question: "What is the cost of postage?"}, candidates: {answer: ["14"]}}
    - {given: {text: "Signed on 2 June 2026, the lease runs out on 31 May 2029.", question: "What is the date on which the lease ends?"}, candidates: {answer: [2 June 2026, 31 May 2029]}, answer: {answer: 31 May 2029}}
    - {given: {text: "Omar asked Design to redraw the logo.", question: "Who has to do it?"}, candidates: {answer: [Omar, Design]}, answer: {answer: Design}}
    - {given: {text: "She bid 7,500 for a painting valued at 9,000.", question: "What is the amount offered?"}, candidates: {answer: ["7,500", "9,000"]}, answer: {answer: "7,500"}}
    - {given: {text: "The hall seats 300.", question: "What is the fee for hiring the hall?"}, candidates: {answer: ["300"]}}

task quote:
  reads: a value
  required: true
  instruction: Answer the question with a few words copied from the text. If the text does not say, answer null.
  prompt: *prompt
  fields: {answer: {quotes: text, idle: [""]}}
  examples:
    - {given: {text: "Stores will count the stock by 6 May.", question: "What is to be done?"}, answer: {answer: count the stock}}
    - {given: {text: "The claim was filed on Monday.", question: "What is the cause of the damage?"}}
    - {given: {text: "We are leaving because the rent went up, sadly.", question: "What is the reason for leaving?"}, answer: {answer: the rent went up}}
  checks:
    - {given: {text: "Design has to redraw the logo before Friday.", question: "What is to be done?"}, answer: {answer: redraw the logo}}
    - {given: {text: "She works as a crane driver in Hull.", question: "What is her job?"}, answer: {answer: crane driver}}
    - {given: {text: "The parcel left on Tuesday.", question: "What is the colour of the goods?"}}
    - {given: {text: "Send the samples to Rotterdam, please.", question: "What is the destination?"}, answer: {answer: Rotterdam}}
    - {given: {text: "Omar offered to order new badges.", question: "What is to be done?"}, answer: {answer: order new badges}}

task choice:
  reads: a value
  required: true
  instruction: Answer the question about the text with one of the options.
  prompt: &options "Text: {{ text }}\nQuestion: {{ question }}\nOptions: {{ options }}"
  fields: {answer: {choices: [not stated], idle: [not stated]}}
  examples:
    - {given: {text: The tenant keeps two cats., question: "Are there pets?", options: &either yes / no / not stated}, answer: {answer: "yes"}}
    - {given: {text: We met in Leeds., question: &way "What is the way of payment?", options: &ways cash / card / not stated}, answer: {answer: not stated}}
    - {given: {text: The flat comes bare., question: "Is it furnished?", options: *either}, answer: {answer: "no"}}
  checks:
    - {given: {text: Nobody was hurt., question: &hurt "Was anyone injured?", options: *either}, candidates: &truth {answer: ["yes", "no", not stated]}, answer: {answer: "no"}}
    - {given: {text: The driver broke an arm., question: *hurt, options: *either}, candidates: *truth, answer: {answer: "yes"}}
    - {given: {text: The form came on Monday., question: "Is it insured?", options: *either}, candidates: *truth, answer: {answer: not stated}}
    - {given: {text: I put it on my Visa., question: *way, options: *ways}, candidates: &paid {answer: [cash, card, not stated]}, answer: {answer: card}}

# `one` and `other` are the description of a task's lines, and what they are unlike.
task line:
  reads: whether a sentence is a line
  instruction: Say which of two kinds a sentence is.
  prompt: &kinds "Is this {{ one }}, or {{ other }}?\n{{ text }}"
  fields: {answer: {choices: [neither]}}
  examples:
    - {given: {text: Turnover fell in spring., one: &job a future task for someone, other: &past a past event or a remark}, answer: {answer: *past}}
    - {given: {text: Stores will count the stock by 6 May., one: *job, other: *past}, answer: {answer: *job}}
    - {given: {text: "Team catch-up, 9 April", one: *job, other: *past}, answer: {answer: *past}}
    - {given: {text: Dana undertook to chase the insurer., one: *job, other: *past}, answer: {answer: *job}}
    - {given: {text: Buying was told to get three quotes., one: *job, other: *past}, answer: {answer: *job}}
  checks:
    - {given: {text: Design will redraw the logo by 2 October 2026., one: *job, other: *past}, candidates: &jobs {answer: [*job, *past]}, answer: {answer: *job}}
    - {given: {text: Omar showed last year's figures., one: *job, other: *past}, candidates: *jobs, answer: {answer: *past}}
    - {given: {text: "Monthly review, 8 October", one: *job, other: *past}, candidates: *jobs, answer: {answer: *past}}
    - {given: {text: Omar to renew the licence, one: *job, other: *past}, candidates: *jobs, answer: {answer: *job}}
    - {given: {text: The taxi to the airport was 42.00., one: an expense, other: a heading or remark}, candidates: {answer: [an expense, a heading or remark]}, answer: {answer: an expense}}

task line in Chinese:
  reads: whether a sentence is a line
  instruction: Say which of two kinds a Chinese sentence is.
  prompt: *kinds
  fields: {answer: {choices: [neither]}}
  examples:
    - {given: {text: 春季营业额下降。, one: *job, other: *past}, answer: {answer: *past}}
    - {given: {text: 后勤组明天清点桌椅。, one: *job, other: *past}, answer: {answer: *job}}
  checks:
    - {given: {text: 设计组要重画标志。, one: *job, other: *past}, candidates: *jobs, answer: {answer: *job}}
    - {given: {text: 经理介绍了去年的业绩。, one: *job, other: *past}, candidates: *jobs, answer: {answer: *past}}
    - {given: {text: 续证的事交给小周办。, one: *job, other: *past}, candidates: *jobs, answer: {answer: *job}}
    - {given: {text: 客流比上月少。, one: *job, other: *past}, candidates: *jobs, answer: {answer: *past}}

task value in Chinese:
  reads: a value
  required: true
  instruction: Answer the question with a value from the Chinese text. If the text does not say, answer null.
  prompt: *prompt
  fields: {answer: {idle: [""]}}
  examples:
    - {given: {text: 房租950元，押金1900元。, question: 押金是多少？}, answer: {answer: "1900"}}
    - {given: {text: 车已开8万公里。, question: 售价是多少？}}
    - {given: {text: 车票花了640元，报销410元。, question: 费用是多少？}, answer: {answer: "640"}}
  checks:
    - {given: {text: 修车花了2150元，保险赔1700元。, question: 理赔金额是多少？}, candidates: {answer: ["2150", "1700"]}, answer: {answer: "1700"}}
    - {given: {text: 原计划用三万，结果花了五万。, question: 预算是多少？}, candidates: {answer: [三万, 五万]}, answer: {answer: 三万}}
    - {given: {text: 包裹重14公斤。, question: 运费是多少？}, candidates: {answer: ["14"]}}
    - {given: {text: 画值9000元，她出7500元。, question: 出价是多少？}, candidates: {answer: ["9000", "7500"]}, answer: {answer: "7500"}}
    - {given: {text: 卖了800元，赚了200元。, question: 利润是多少？}, candidates: {answer: ["800", "200"]}, answer: {answer: "200"}}

task quote in Chinese:
  reads: a value
  required: true
  instruction: Answer the question with a few words copied from the Chinese text. If the text does not say, answer null.
  prompt: *prompt
  fields: {answer: {quotes: text, idle: [""]}}
  examples:
    - {given: {text: 后勤组明天清点桌椅。, question: 任务是什么？}, answer: {answer: 清点桌椅}}
    - {given: {text: 周一已报案。, question: 原因是什么？}}
  checks:
    - {given: {text: 设计组周五重画标志。, question: 任务是什么？}, answer: {answer: 重画标志}}
    - {given: {text: 请把样品寄到宁波。, question: 目的地是什么？}, answer: {answer: 宁波}}
    - {given: {text: 包裹周二发出。, question: 颜色是什么？}}
    - {given: {text: 她在港口当司机。, question: 职业是什么？}, answer: {answer: 司机}}

task choice in Chinese:
  reads: a value
  required: true
  instruction: Answer the question about the Chinese text with one of the options.
  prompt: *options
  fields: {answer: {choices: [not stated], idle: [not stated]}}
  examples:
    - {given: {text: 租客养了两只猫。, question: "Are there pets?", options: *either}, answer: {answer: "yes"}}
    - {given: {text: 我们在南京见面。, question: *way, options: *ways}, answer: {answer: not stated}}
  checks:
    - {given: {text: 无人受伤。, question: *hurt, options: *either}, candidates: *truth, answer: {answer: "no"}}
    - {given: {text: 司机手臂骨折。, question: *hurt, options: *either}, candidates: *truth, answer: {answer: "yes"}}
    - {given: {text: 我是刷卡付的。, question: *way, options: *ways}, candidates: *paid, answer: {answer: card}}
    - {given: {text: 表格周一寄到。, question: "Is it insured?", options: *either}, candidates: *truth, answer: {answer: not stated}}
