# A task with single fields, a derived value and a rule. Start your own with: tickclause pack copy loan NEW
title: Loan application
description: Checks an applicant's debt against their monthly income.
requests:  # how people might ask for it in the ask bar
  - check this loan application
  - can the applicant afford the loan
  - work out the debt to income ratio
  - assess the borrower
  - 审核这份贷款申请
  - 算一下负债收入比

# `labels` are the words that stand before a value. Where there is none, the model is asked by the `description`.
fields:
  applicant:
    type: name
    description: the name of the person who applies
    labels: [name, full name, applicant name, borrower, customer, client, 申请人, 借款人, 客户, 姓名]
  age:
    type: integer
    description: the applicant's age
    labels: [aged, 年龄]
    units: [years old, year old, 岁, 周岁]  # words that stand after it
    min: 16
    max: 110
  monthly_income:
    type: money
    description: the monthly income that the applicant earns or is paid
    labels: [income, salary, wage, wages, earnings, pay, take-home pay, 月收入, 收入, 月薪, 工资, 月入, 年薪, 薪资]
    per: month  # a yearly figure is converted, and marked for checking
    min: 0
    required: true  # if it is not found, the run needs review
  total_debt:
    type: money
    description: the total debt that the applicant owes
    labels: [debt, debts, liabilities, borrowings, outstanding balance, 负债, 负债总额, 债务, 欠款, 贷款余额, 欠]
    min: 0
    required: true

limits:
  most_ratio: 5.0

derived:
  ratio: total_debt / monthly_income

rules:
  - id: R-203
    about: debt against income
    topic: debt_ratio
    # Multiplied out, so that debt with no income at all fails too.
    passes: total_debt <= most_ratio * monthly_income
    severity: high
    title: The debt is too high for the income
    message: The debt of {{ total_debt }} is more than {{ most_ratio }} times the monthly income of {{ monthly_income }}.
    working: >-  # the line in the trace
      debt {{ total_debt }} ÷ income {{ monthly_income }}{% if monthly_income %} = {{ ratio }}{% endif %},
      {{ "above" if ratio > most_ratio or total_debt and not monthly_income else "within" }} {{ most_ratio }}

report:  # the tables are left out, so the report shows every value
  summary: >-
    {{ applicant | default("The applicant") }}: monthly income {{ monthly_income }}, debt {{ total_debt }}.
    {{ first_finding }}
  action: >-
    {% if outcome == "exceptions" %}Refer the application to a credit officer.
    {% elif outcome == "needs_review" %}Confirm the marked values, and ask the applicant for any that are missing.
    {% else %}The debt is within the limit.{% endif %}

cases:  # tickclause pack test loan
  - name: A form, above the limit
    text: |
      Age: 31
      Monthly salary: 2.5k
      Debts: 14,000
    fields: {age: 31, monthly_income: 2500, total_debt: 14000, ratio: 5.6}
    failed: [R-203]
  - name: A Chinese form, above the limit
    text: |
      申请人：林晓舟
      年龄：34岁
      月薪两万五，债务为14万元。
    fields: {applicant: 林晓舟, age: 34, monthly_income: 25000, total_debt: 140000}
    failed: [R-203]
  - name: Chinese figures, within the limit
    text: 借款人月薪两万五，债务为9万元。
    fields: {applicant: "", monthly_income: 25000, total_debt: 90000}
    failed: []
  - name: A yearly income is never taken for a monthly one
    text: She has an annual income of 48,000 and debts of 10,000.
    fields: {monthly_income: 4000}
    outcome: needs_review
  - name: No income is given
    text: "Liabilities: 7,300"
    fields: {monthly_income: ""}  # must not be found
    outcome: needs_review
