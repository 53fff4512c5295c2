# Sentences written for this project and model-labelled, by their types. They are learnt beside CUAD, which has few
# labels of some types, little plain or British drafting, and few denials. They are never scored.
none:
  - Neither party may terminate this Agreement without cause.
  - The Customer has no right to terminate this Agreement for convenience.
  - This Agreement may not be terminated for convenience by either party.
  - The Client may terminate this Agreement on 30 days' notice if the Agency commits a material breach.
  - Either party may end this Agreement by written notice if the other goes into liquidation.
  - This Agreement will not renew automatically.
  - There is no automatic renewal or extension of the term.
  - This Agreement does not renew unless both parties agree in writing.
  - The Customer is not obliged to buy any minimum quantity of the Products.
  - There is no minimum purchase commitment under this Agreement.
  - This Agreement is not exclusive, and the Customer may buy similar services from others.
  - The appointment is non-exclusive and the Supplier may appoint other distributors.
  - No licence or other right is granted under this Agreement, by implication or otherwise.
  - Nothing in this Agreement grants the Recipient any licence to the Confidential Information.
  - A person who is not a party has no right to enforce any term of this Agreement.
  - Each party keeps ownership of the intellectual property that it held before this Agreement.
  - The Customer has no right to audit the Supplier's records.
  - The Supplier is not required to carry any insurance.
  - The Supplier may increase its fees at any time on 30 days' notice.
  - Late payments bear interest at 4% a year above the base rate.
  - Each party shall comply with all laws that apply to it.
  - Either party may assign this Agreement freely.
effective_date:
  - This Agreement takes effect on 1 April 2027.
  - This Agreement starts on the date of the last signature below.
  - This Agreement comes into force on 15 June 2026 (the "Commencement Date").
expiration_date:
  - The engagement runs for 24 months and then lapses.
  - This Agreement lasts for two years from the Start Date.
  - The Contract ends on 31 December 2028 unless terminated earlier.
  - The initial subscription term is 12 months.
renewal_term:
  - After that it rolls over for a further 12 months each year.
  - The Customer may extend the term by up to two further periods of one year.
  - The subscription renews for additional periods equal to the expiring term.
renewal_term notice_period_to_terminate_renewal:
  - The term is extended by another year unless either party gives three months' notice before it ends.
  - Each subscription renews for the same period unless the Customer cancels at least 45 days before the renewal date.
notice_period_to_terminate_renewal:
  - To prevent renewal, a party must notify the other at least 60 days before the current term ends.
  - Notice of non-renewal must be given no later than two months before expiry.
governing_law:
  - English law governs this Agreement and any non-contractual obligations arising from it.
  - The laws of Singapore apply to this Contract.
  - These terms are subject to German law.
termination_for_convenience:
  - The Customer may cancel this Agreement at any time by giving one month's notice.
  - Either party may end this Agreement without giving a reason on 90 days' written notice.
  - The Client may terminate for convenience on 14 days' notice.
  - Either party may bring this Contract to an end by serving not less than six months' notice.
anti_assignment:
  - The Supplier must not assign, novate or otherwise transfer its rights without the Customer's approval.
  - You may not transfer this contract to anyone else unless we agree in writing.
change_of_control:
  - The Customer may terminate this Agreement if the Supplier undergoes a change of control.
  - The Supplier shall notify the Customer promptly if more than half of its voting shares change hands.
  - If the Distributor is acquired by or merges with a competitor, the Company may end this Agreement.
  - A merger or a sale of substantially all of its assets is deemed an assignment that requires consent.
cap_on_liability:
  - The Supplier's liability is capped at 125% of the annual charges.
  - Neither party is liable for loss of profit or for indirect or consequential loss.
  - The most that we will pay for all claims together is the fees you paid in the previous 12 months.
uncapped_liability:
  - The cap does not apply to a breach of confidentiality or to the indemnities.
  - The Supplier's liability for a breach of data protection law is unlimited.
  - Nothing in this Contract excludes or restricts liability for personal injury caused by negligence.
liquidated_damages:
  - For each week of late delivery the Supplier shall pay 1% of the price, as liquidated damages and not as a penalty.
  - If the Customer terminates early, it shall pay a termination fee equal to half of the remaining fees.
  - On cancellation the Client shall pay a cancellation charge of $5,000.
  - The breaching party shall pay a penalty of $20,000 for each breach.
most_favored_nation:
  - The prices charged to the Buyer shall be no higher than those charged to any other customer for like quantities.
  - If the Supplier offers better terms to a third party, it shall offer the same terms to the Customer.
  - The Company shall receive the lowest rates that the Provider gives to any similarly situated client.
  - The terms granted here are at least as favorable as those granted to any other licensee.
  - If the Seller sells the Product to another purchaser at a lower price, it shall reduce the Buyer's price to match.
price_restrictions:
  - The Supplier shall not increase the prices during the first two years.
  - Fees may be raised no more than once a year, and by no more than 3%.
  - Any price increase shall not exceed the rise in the Consumer Price Index.
  - The prices are fixed for the Initial Term.
  - The Reseller shall not sell the Products below the minimum price set by the Company.
non_compete:
  - During the Term the Distributor shall not make, promote or sell goods that compete with the Products.
  - For one year after termination the Consultant shall not work for any competitor of the Company.
  - The Partner must not carry on a similar business within the Territory.
exclusivity:
  - The Customer shall buy all of its requirements for the Goods from the Supplier.
  - The Supplier shall not supply the Products to anyone else in the Territory.
  - The Agency will be the Client's sole provider of these services during the Term.
competitive_restriction_exception:
  - This restriction does not prevent the holding of up to 3% of the shares of a listed company.
  - Notwithstanding the exclusivity above, the Supplier may continue to sell to its existing customers.
  - Nothing in this Section prohibits the Distributor from selling the competing products that it already carries.
  - The foregoing restrictions shall not apply to a competing business that is acquired after the Effective Date.
no_solicit_of_customers:
  - The Consultant shall not solicit business from any client of the Company for twelve months after termination.
  - The Reseller shall not induce any customer to stop doing business with the Company.
  - Neither party shall directly or indirectly approach or entice away the other's customers or suppliers.
  - The Provider shall not use the list to target or solicit the Company's users.
no_solicit_of_employees:
  - Neither party shall offer employment to the other's staff during the Term or for six months afterwards.
non_disparagement:
  - Neither party shall make any statement that disparages the other or its products.
  - The Ambassador shall not make negative or derogatory comments about the Company in public.
  - The Licensee shall not do anything that tarnishes the Marks or brings the Licensor into disrepute.
  - The Agent shall refrain from criticising or defaming the Company, its officers or its business.
rofr_rofo_rofn:
  - Before selling the business to a third party, the Owner shall first offer it to the Partner on the same terms.
  - The Distributor has a right of first refusal to distribute any new product.
minimum_commitment:
  - The Customer commits to spend at least £100,000 in each contract year.
  - Each order must be for no fewer than 500 units.
volume_restriction:
  - The subscription is limited to 50 users, and each additional user is charged at the list price.
  - If usage exceeds the monthly allowance, the Customer shall pay overage fees.
  - The fee covers up to 40 hours of support a month.
ip_ownership_assignment:
  - All intellectual property rights in the work vest in the Customer on creation.
  - The Client owns everything that the Consultant creates under this Agreement.
license_grant unlimited_all_you_can_eat_license:
  - The Licensor grants the Licensee a licence to make an unlimited number of copies of the Software.
  - The Provider grants the Customer an enterprise licence for unlimited use by any number of users.
  - The Customer has the right to unlimited access to and use of the Content.
license_grant affiliate_license_licensor:
  - The Licensor, on behalf of itself and its Affiliates, grants the Licensee a licence under the Patents.
  - The Company grants, and shall cause its Affiliates to grant, a licence to use the Technology.
license_grant affiliate_license_licensee:
  - The Supplier grants the Customer and its group companies a licence to use the Software.
post_termination_services:
  - For up to six months after termination the Supplier shall help to move the services to a new provider.
  - After expiry the Distributor may sell off its remaining stock for 90 days.
warranty_duration:
  - The Goods will be free from defects for 24 months from delivery.
  - The warranty lasts for 90 days after acceptance.
third_party_beneficiary:
  - The Customer's Affiliates may enforce this Agreement as if they were parties to it.
  - Each indemnified person is an intended third-party beneficiary of this Section.
