# Words that mean the same in every task. A task's own words are the labels in its task.yaml.

# May stand between a label and its value.
links: [is, are, was, were, of, at, on, to, about, around, approx, approximately, roughly, total, totals, totalling,
        amounts, amounting, stands, comes, now, currently, "no", number, nr, the, just,
        为, 是, 约, 大约, 大概, 共, 计, 合计, 总计, 总额, 达, 有, 了, 金额, 余额, 号, 编号, 于, 在]
# Never a name, and no sign of any one field.
common: [a, an, the, mr, mrs, ms, this, that, these, those, i, we, you, he, she, it, they, my, our, your, his, her, its, their, s,
         and, or, but, so, as, of, in, on, at, to, by, for, from, with, into, than, before, after, until, if, when,
         what, which, who, how, much, many, is, are, was, were, be, been, has, have, had, do, does, will, can, would,
         all, each, every, any, some, "no", not, nothing, nobody, everyone, there, here, then, also, please, dear,
         next, last, total, amount, sum, net, current, existing, per, one, action, item, note, notes,
         monday, tuesday, wednesday, thursday, friday, saturday, sunday, 会议, 大家, 我们]
# Before a label, these show that the value may be somebody else's, or not the present one.
hedges: [not, "no", never, if, unless, previous, previously, former, last, expected, expects, target, minimum, maximum,
         spouse, partner, wife, husband, guarantor, household,
         不, 未, 没, 如果, 若, 去年, 之前, 此前, 原来, 预计, 期望, 配偶, 妻子, 丈夫, 担保人, 家庭]
vague_before: [over, under, more than, less than, at least, at most, between, above, below, 超过, 至少, 最多, 不到, 不足, 低于, 高于]
vague_after: [or more, or less, 多, 余, 以上, 以下]
adding: [and, plus, and another, and a further, as well as, 加, 加上, 外加, 和, 另有]  # before a figure that adds to another
clause_ends: [and, but, while, whereas]
blanks: [n/a, na, none, unknown, tbc, tbd, to follow, not given, not stated, 无, 不详, 待定, 待补]
totals: [total, subtotal, sub total, grand total, net total, vat, tax, 合计, 总计, 小计]
measures: [percent, per cent, day, days, week, weeks, months, year, years, hours, kg, pcs, pieces, items, units,
           岁, 周岁, 天, 个, 件, 年, 台, 套, 人, 期, 次, 张, 笔]  # after a figure that is no sum of money
scales: {k: 1000, grand: 1000, thousand: 1000, lakh: 100000, m: 1000000, million: 1000000, bn: 1000000000,
         billion: 1000000000, w: 10000, 千: 1000, 万: 10000, 亿: 100000000}
periods:
  week: [a week, per week, each week, every week, weekly, /week, /wk, 每周, 周薪, 一周, /周]
  month: [a month, per month, each month, every month, monthly, pcm, /month, /mo, 每月, 每个月, 一个月, 月薪, 月收入, 月入, 月均, 月工资, 月租, /月]
  year: [a year, per year, each year, every year, yearly, annual, annually, per annum, /year, /yr, p.a., last year, 每年, 一年, 全年, 年薪, 年收入, 年入, /年]
# Dates that cannot be placed without knowing more.
relative_dates: [today, tomorrow, monday, tuesday, wednesday, thursday, friday, saturday, sunday, next week, next month,
                 end of the week, end of the month, end of month, month end, 明天, 后天, 本周, 下周, 下个月, 月底, 周五, 年底]
"yes": ["yes", "y", "true", 是, 有]
"no": ["no", "n", "false", 否, 无]
# Chinese has no capitals, so a name is known by what opens and ends it.
name_openers: [由, 请, 要求, 安排, 决定, 责成]
name_enders: [于, 在, 将, 须, 应, 需, 要, 已, 的, 今年, 现年, 本周, 下周, 明天, 尽快, 每, 是, 为, 申请]

# The model's question for a field that has none of its own.
asks:
  any: What is {}?
  figure_in_chinese: "{}是多少？"
  any_in_chinese: "{}是什么？"
  column: Which column holds {}?
  none: not stated
