# A task with repeated lines. Start your own with: tickclause pack copy minutes NEW
title: Meeting minutes
description: Lists the actions in a meeting's minutes, with who does each and by when.
requests:  # how people might ask for it in the ask bar
  - list the action items in these minutes
  - who has to do what after the meeting
  - pull the to-dos out of the meeting notes
  - 整理会议纪要里的待办事项
  - 会上布置了哪些任务

# Lines are read from a table whose headings match the fields' labels, and from sentences.
lines:
  title: Actions
  # The model is asked which of these two each sentence is.
  description: a future task for someone
  unlike: a past event or a remark
  # Words that mark a sentence as a line. The model finds those that have none of them.
  labels: [will, shall, must, should, is to, are to, agreed to, needs to, has to, is responsible for, action,
           负责, 牵头, 跟进, 完成, 提交, 须, 需要, 应于, 应在, 将于, 将在, 请]
  fields:
    owner:
      type: name
      description: the person or team that has to do it
      question: Who has to do it?  # your own prompt, in place of "What is <description>?"
      labels: [who, responsible, assigned to, assignee, 负责人, 责任人, 责任部门]
      required: true
    task:
      type: text
      description: what is to be done
      question: What is to be done?
      labels: [action, action item, what, to do, 任务, 事项, 工作内容]
      required: true  # so the whole sentence stands in if no part of it can be picked
    due:
      type: date  # a date without a year takes it from the first full date in the minutes
      description: the deadline
      labels: [due date, deadline, by, before, no later than, when, 截止日期, 期限, 完成时间]
      units: [前, 之前, 以前]

# No rules: minutes cannot fail. A missing date stays empty.
report:
  tables:
    lines:
      title: Actions
      columns: {owner: Who, task: What, due: By when}
  summary: The minutes hold {{ line_count | counted("action") }}. {{ first_finding }}
  action: >-
    {% if outcome == "clear" %}Send each owner their actions.
    {% else %}Check the marked points against the minutes, then send each owner their actions.{% endif %}

cases:  # tickclause pack test minutes
  - name: Sentences
    text: |
      Depot meeting, 9 November 2026
      The roof still leaks. Transport must renew the permits before 30 November.
    lines:
      - {owner: Transport, due: 2026-11-30}
  - name: A table in Chinese
    text: |
      | 事项 | 负责人 | 截止日期 |
      | 更换门禁 | 物业组 | 2026年10月9日 |
      | 整理档案 | 秘书处 | |
    lines:
      - {owner: 物业组, task: 更换门禁, due: 2026-10-09}
      - {owner: 秘书处, due: ""}  # must not be found
