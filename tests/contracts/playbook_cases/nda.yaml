# For each rule: a clause that complies, then one that departs. The mutual side has an opening of its own.
opening: |
  NON-DISCLOSURE AGREEMENT

  This Agreement is made on 3 March 2025 between Harbour Tools Ltd (the "Discloser") and Quill Foods Inc. (the "Recipient").

  1. The parties wish to talk about a possible project.
mutual_opening: |
  MUTUAL NON-DISCLOSURE AGREEMENT

  This Agreement is made on 3 March 2025 between Harbour Tools Ltd ("Harbour") and Quill Foods Inc. ("Quill").

  1. The parties wish to talk about a possible project.
closing: |
  3. Letters are sent to the addresses above.

  IN WITNESS WHEREOF the parties have signed below.
parties: {discloser: [Discloser, Recipient], recipient: [Recipient, Discloser], mutual: [Harbour, Quill]}
cases:
  ND-101:
    - The obligations of confidentiality shall continue for seven (7) years after disclosure.
    - The obligations of confidentiality shall continue for one (1) year after disclosure.
  ND-102:
    - The obligations of confidentiality shall continue for two years after disclosure.
    - The obligations of confidentiality shall continue for ten years after disclosure.
  ND-103:
    - The obligations of confidentiality shall continue for four (4) years after disclosure.
    - The obligations of confidentiality shall continue for 18 months after disclosure.
  ND-110:
    - RECEIVER shall hold the Confidential Information in strict confidence.
    - RECEIVER is not obliged to keep the information confidential.
  ND-111:
    - RECEIVER shall use the Confidential Information solely to evaluate the project.
    - RECEIVER may use the Confidential Information for any purpose, and not solely to evaluate the project.
  ND-112:
    - RECEIVER may disclose Confidential Information to employees who need to know it.
    - RECEIVER is not required to limit disclosure to employees who need to know it.
  ND-120:
    - Information disclosed orally must be summarised in writing within sixty (60) days.
    - Information disclosed orally must be summarised in writing within five (5) days.
  ND-130:
    - Confidential Information does not include information that is in the public domain, was previously known, is received from a third party or is independently developed.
    - Confidential Information does not include information that is in the public domain.
  ND-131:
    - RECEIVER may disclose Confidential Information where required by law.
    - RECEIVER shall withhold Confidential Information even if required by law to produce it.
  ND-132:
    - If legally compelled to disclose Confidential Information, RECEIVER shall first give prompt written notice.
    - RECEIVER may disclose Confidential Information where required by law.
  ND-140:
    - RECEIVER shall promptly return or destroy all Confidential Information on request.
    - RECEIVER shall return or destroy all Confidential Information within ninety (90) days of a request.
  ND-141:
    - RECEIVER shall return or destroy all Confidential Information within twenty (20) days of a request.
    - RECEIVER shall return or destroy all Confidential Information within two (2) days of a request.
  ND-150:
    - RECEIVER shall promptly notify the other party of any unauthorized disclosure.
    - RECEIVER shall notify the other party of any unauthorized disclosure within thirty (30) days.
  ND-160:
    - This Agreement applies to Confidential Information in every form.
    - RECEIVER is free to use any information retained in the unaided memory of its staff.
  ND-161:
    - No licence under any patent or copyright is granted by this Agreement.
    - The information remains the property of its owner, who hereby grants a perpetual licence to exploit it.
  ND-162:
    - The injured party shall be entitled to seek injunctive relief for any breach.
    - Each party waives any right to injunctive relief.
  ND-170:
    - For six (6) months, RECEIVER shall not solicit for employment any employee of the other party.
    - For three (3) years, RECEIVER shall not solicit for employment any employee of the other party.
  ND-171:
    - THEM shall not compete with the business of US.
    - US shall not compete with the business of THEM.
  ND-172:
    - For six (6) months, RECEIVER shall not acquire any securities of the other party.
    - For two (2) years, RECEIVER shall not acquire any securities of the other party.
  ND-180:
    - THEM shall indemnify US against all losses arising from a breach.
    - US shall indemnify THEM against all losses arising from a breach.
  ND-181:
    - The Discloser's total liability under this Agreement shall not exceed $10,000.
    - The Recipient's total liability under this Agreement shall not exceed $10,000.
  ND-190:
    - This Agreement shall be governed by the laws of the State of New York.
    - This Agreement shall be governed by the laws of the State of Nevada.
