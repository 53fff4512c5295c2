# For each rule: a clause that complies, then one that departs. US and THEM stand for the parties, by side.
opening: |
  SERVICES AGREEMENT

  This Agreement is made on 3 March 2025 between Harbour Tools Ltd (the "Supplier") and Quill Foods Inc. (the "Customer").

  1. The Supplier shall send the Customer a short report each quarter.
closing: |
  3. Letters are sent to the addresses above.

  IN WITNESS WHEREOF the parties have signed below.
parties: {customer: [Customer, Supplier], supplier: [Supplier, Customer]}
cases:
  CT-101:
    - This Agreement shall automatically renew for successive periods of twelve (12) months.
    - This Agreement shall automatically renew for successive periods of three (3) years.
  CT-102:
    - This Agreement shall automatically renew for successive one-year terms unless either party gives written notice of non-renewal at least thirty (30) days before the end of the then-current term.
    - This Agreement shall automatically renew for successive one-year terms unless either party gives written notice of non-renewal at least one hundred twenty (120) days before the end of the then-current term.
  CT-103:
    - The initial term of this Agreement shall be two (2) years from the Effective Date.
    - The initial term of this Agreement shall be five (5) years from the Effective Date.
  CT-104:
    - The initial term of this Agreement shall be two (2) years from the Effective Date.
    - The initial term of this Agreement shall be six (6) months from the Effective Date.
  CT-110:
    - Either party may terminate this Agreement for convenience upon ninety (90) days' written notice.
    - The Supplier may terminate this Agreement for convenience upon ninety (90) days' written notice to the Customer.
  CT-111:
    - The THEM may terminate this Agreement for convenience upon 120 days' written notice.
    - The THEM may terminate this Agreement for convenience upon ten (10) days' written notice.
  CT-120:
    - Either party may terminate this Agreement if the other party commits a material breach and fails to cure it within thirty (30) days after written notice.
    - Either party may terminate this Agreement if the other party commits a material breach and fails to cure it within five (5) days after written notice.
  CT-130:
    - On termination the Supplier shall provide transition assistance for three months.
    - The Supplier has no obligation to provide transition assistance.
  CT-201:
    - The Customer shall pay each invoice within forty-five (45) days of receipt.
    - The Customer shall pay each invoice within fourteen (14) days of receipt.
  CT-202:
    - The Customer shall pay each invoice within fourteen (14) days of receipt.
    - The Customer shall pay each invoice within 60 days of receipt.
  CT-210:
    - Overdue amounts shall bear interest at 6% per annum.
    - Overdue amounts shall bear interest at 1.5% per month.
  CT-211:
    - Overdue amounts shall bear interest at 1% per month.
    - Overdue amounts shall bear interest at two percent (2%) per annum.
  CT-220:
    - The Supplier may increase the fees once a year by no more than 2%.
    - The Supplier may increase the fees once a year by up to twelve percent (12%).
  CT-221:
    - The Supplier may increase the fees once a year by up to 6%.
    - The Supplier may increase the fees once a year by no more than 2%.
  CT-230:
    - Any forecast or volume given by the Customer is an estimate only.
    - The Customer shall purchase a minimum of 5,000 units in each contract year.
  CT-231:
    - The prices are those stated in this Agreement.
    - The Supplier shall give the Customer prices no less favorable than those it offers to any other customer.
  CT-240:
    - The Supplier may suspend the Services on thirty (30) days' written notice if an invoice is overdue.
    - The Supplier may suspend the Services on two (2) days' written notice if an invoice is overdue.
  CT-241:
    - The Supplier may suspend the Services while any invoice is overdue.
    - The Supplier has no right to suspend the Services, even while an invoice is overdue.
  CT-250:
    - The Supplier shall pay liquidated damages for delay, up to a maximum of 5% of the fees.
    - The Supplier shall pay liquidated damages for delay, up to a maximum of 40% of the fees.
  CT-301:
    - In no event shall either party's aggregate liability under this Agreement exceed the fees paid in the twelve (12) months before the claim.
    - In no event shall the THEM's aggregate liability to the US exceed the fees paid in the twelve (12) months before the claim.
  CT-302:
    - In no event shall either party's aggregate liability exceed the fees paid in the twenty-four (24) months before the claim.
    - In no event shall the Supplier's aggregate liability exceed the fees paid in the three months before the claim.
  CT-303:
    - In no event shall the Supplier's aggregate liability exceed the fees paid in the six (6) months before the claim.
    - In no event shall the Supplier's aggregate liability exceed the fees paid in the thirty-six (36) months before the claim.
  CT-304:
    - Nothing in this Agreement limits or excludes liability for fraud, breach of confidentiality or indemnification obligations.
    - Nothing in this Agreement limits or excludes liability for fraud or for death or personal injury.
  CT-305:
    - Nothing in this Agreement limits or excludes liability for fraud or for death or personal injury.
    - Nothing in this Agreement limits or excludes liability for fraud or for breach of data protection obligations.
  CT-306:
    - Neither party shall be liable for any indirect, special or consequential damages.
    - The THEM shall not be liable for any indirect, special or consequential damages.
  CT-310:
    - The Supplier shall indemnify and hold harmless the Customer against all third-party claims of infringement.
    - The Customer shall indemnify and hold harmless the Supplier against all third-party claims arising from the Services.
  CT-311:
    - The Supplier shall indemnify the Customer against third-party claims of infringement.
    - The Supplier shall indemnify the Customer against all losses arising from any breach of this Agreement.
  CT-320:
    - The Supplier shall maintain general liability insurance of not less than $2,000,000 per occurrence.
    - The Supplier shall maintain general liability insurance of not less than $250,000 per occurrence.
  CT-401:
    - The Supplier warrants that the goods will be free from defects for twelve (12) months after delivery.
    - The Supplier warrants that the goods will be free from defects for thirty (30) days after delivery.
  CT-402:
    - The Supplier warrants that the goods will be free from defects for twelve (12) months after delivery.
    - The Supplier warrants that the goods will be free from defects for three (3) years after delivery.
  CT-403:
    - The Supplier disclaims all implied warranties, including merchantability.
    - The Supplier gives the implied warranties of merchantability and fitness for purpose.
  CT-405:
    - The Customer may reject the goods within thirty (30) days after delivery.
    - The goods are deemed accepted unless the Customer rejects them within three (3) days after delivery.
  CT-410:
    - Each party shall hold the other party's Confidential Information in confidence.
    - The US shall hold the THEM's Confidential Information in confidence.
  CT-420:
    - The Supplier shall process personal data lawfully and shall protect it with appropriate technical and organisational measures.
    - The Supplier may process personal data for its own purposes.
  CT-421:
    - The Supplier shall notify the Customer of a personal data breach within 24 hours.
    - The Supplier shall notify the Customer of a personal data breach within thirty (30) days.
  CT-430:
    - The Customer may audit the Supplier's books and records once a year.
    - The Supplier may audit the Customer's books and records once a year.
  CT-431:
    - The Customer may audit the Supplier's books and records on forty-five (45) days' notice.
    - The Customer may audit the Supplier's books and records on two (2) days' notice.
  CT-440:
    - The Customer shall own all rights in the Deliverables.
    - The Supplier shall own all rights in the Deliverables.
  CT-441:
    - The Supplier retains all intellectual property rights in its tools.
    - The Supplier assigns to the Customer all rights in the work, including its pre-existing materials.
  CT-501:
    - The THEM shall purchase such services exclusively from the US, and shall not obtain them from any third party.
    - The US shall purchase such services exclusively from the THEM, and shall not obtain them from any third party.
  CT-502:
    - During the term the THEM shall not compete with the business of the US.
    - During the term the US shall not compete with the business of the THEM.
  CT-503:
    - For six (6) months after termination, neither party shall solicit for employment any employee of the other.
    - For two (2) years after termination, neither party shall solicit for employment any employee of the other.
  CT-510:
    - Neither party may assign this Agreement without the prior written consent of the other party.
    - The THEM may assign this Agreement without the consent of the US.
  CT-511:
    - This Agreement continues whoever owns either party.
    - The Customer may terminate this Agreement upon a change of control of the Supplier.
  CT-520:
    - The Supplier shall not subcontract the Services without the Customer's prior written consent.
    - The Supplier may subcontract any of the Services as it sees fit.
  CT-530:
    - The parties may amend this Agreement only by a document signed by both of them.
    - The THEM may amend this Agreement at any time by posting a new version.
  CT-601:
    - This Agreement shall be governed by the laws of the State of Delaware.
    - This Agreement shall be governed by the laws of the State of Nevada.
  CT-602:
    - The parties submit to the exclusive jurisdiction of the courts of England.
    - The THEM may bring proceedings in any court of its choice.
  CT-610:
    - Neither party shall be liable for a delay caused by events beyond its reasonable control.
    - The THEM shall not be liable for a delay caused by events beyond its reasonable control.
  CT-620:
    - This Agreement is the entire agreement between the parties.
    - This document is not the entire agreement between the parties.
