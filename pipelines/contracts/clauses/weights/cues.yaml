# Wording that hints at a type, written like the examples in clauses.yaml. A rare type has too few labels to learn its
# synonyms from, so these supply them. Training decides what each is worth: retrain after any change.
affiliate_license_licensee:
  - grants/granted and-its-affiliates/and-their-affiliates/its-subsidiaries/its-affiliates/group license/right
  - sublicense/sublicensable affiliates/subsidiaries
affiliate_license_licensor:
  - affiliates-hereby/affiliates-grant/behalf-of-itself/cause-its-affiliates/subsidiaries-hereby/group-hereby grants license
anti_assignment:
  - assign/assignable/transfer/delegate/transferable agreement/rights/obligations consent/approval/notice/void
  - not/neither/no/non assign/assignable agreement/rights/obligations
audit_rights:
  - audit/inspect/examine/inspection books/records/facilities/premises/accounts right/may/permit/allow/available/access
cap_on_liability:
  - liability/damages exceed/limited-to/maximum/aggregate
  - not/no/neither liable consequential/indirect/punitive/incidental
  - sole-remedy/exclusive-remedy/sole-liability/entire-liability/exclusive-remedies
  - action/claim/suit brought/commenced more-than-1/within-1 accrued/arose/arisen
change_of_control:
  - change-of-control/change-in-control/change-in-ownership/change-of-ownership/controlling-interest terminate/notice/consent/notify/deemed
  - merger/merges/consolidation/acquired/substantially-all/voting terminate/notify/deemed-an-assignment/deemed-to-be
  - assign/transfer operation-of-law/by-merger consent
competitive_restriction_exception:
  - nothing/notwithstanding/not prevent/prohibit/restrict/preclude/apply/violation compete/exclusivity/exclusive/solicit
  - own/ownership/hold/invest % stock/securities/shares publicly/traded/exchange/passive
  - notwithstanding/except/however retains/reserves/may right sell/market/distribute territory/field
covenant_not_to_sue:
  - not/never/neither contest/challenge/attack/dispute/impair/oppose validity/ownership/title/rights/marks
  - not-to-sue/not-sue/not-assert/not-to-assert/not-institute
effective_date:
  - effective/commence/begin @-1/1-@/of-@/1-1
  - '@-1/1-@/of-@ effective-date/commencement-date'
  - agreement made/entered/dated @-1/1-@/of-@
  - effective-date-means/effective-date-shall-mean/effective-date-of-this
  - agreement-shall-become-effective/agreement-shall-be-effective/agreement-is-effective/agreement-shall-commence/agreement-shall-take-effect/come-into
exclusivity:
  - the-exclusive/an-exclusive/its-exclusive/and-exclusive/exclusive-basis distributor/supplier/provider/right/license/agent/partner/reseller/sponsor
  - exclusively/solely/all-of-its/requirements purchase/buy/source/supply from
  - not/neither grant/appoint/sell/supply/license/authorize/enter any-other/third-party/another territory/term/field
expiration_date:
  - term/agreement continue/expire/remain/end/terminate 1-years/1-months/@-1/anniversary/until/perpetual
insurance:
  - maintain/carry/obtain/procure/keep insurance
ip_ownership_assignment:
  - hereby-assigns/shall-assign/agrees-to-assign/irrevocably-assigns/and-assigns right/title/inventions/intellectual
  - made-for-hire/work-for-hire/works-for-hire
  - developed/created/conceived/improvements/deliverables property-of/owned-by/vest/belong
irrevocable_or_perpetual_license:
  - perpetual/irrevocable/perpetuity license/right-to-use
joint_ip_ownership:
  - jointly-own/owned-jointly/joint-ownership/co-own/joint-owners/joint-property/undivided
license_grant:
  - grants/granted license/right-to-use/sublicense
liquidated_damages:
  - liquidated-damages/not-as-a-penalty/not-a-penalty
  - termination-fee/cancellation-fee/termination-charge/termination-payment/break-up/early-termination/cancellation-charge pay/fee
  - terminate shall-pay equal/remaining/remainder
  - pay penalty
minimum_commitment:
  - minimum/at-least/not-less-than/no-less-than purchase/order/sales/quantity/volume/units/royalty/spend/quota
  - fails/failure/shortfall minimum/target/quota
most_favored_nation:
  - most-favored/most-favorable/mfn/best-price/lowest-price/lowest-rate
  - more-favorable/less-favorable/as-favorable/better/lower/as-good/no-higher/as-low price/terms/rates/fees other/third-party/another
no_solicit_of_customers:
  - not/neither/refrain/no solicit/divert/entice/induce/interfere/target customers/clients/users/accounts/subscribers
no_solicit_of_employees:
  - not/neither/refrain/no solicit/hire/employ/recruit/induce/entice employee/personnel/staff/employment
non_compete:
  - not/neither/refrain/no compete engage/sell/market/develop/manufacture/promote/distribute/own/represent/provide
  - not/neither directly-or-indirectly sell/engage/market/promote/distribute similar/outside/territory/business
non_disparagement:
  - disparage/derogatory/defame/defamatory/denigrate/disrepute/tarnish
  - not/neither/refrain/no reputation/goodwill/image/good-name harm/damage/injure/adversely/detrimental/unfavorably/negatively/reflect
non_transferable_license:
  - non-transferable/nontransferable/non-assignable/nonassignable/not-transferable/non-sublicensable/personal license/right
notice_period_to_terminate_renewal:
  - renew/extend notice/notify 1-days/1-months prior/before/advance
post_termination_services:
  - termination/expiration transition/wind-down/sell-off/continue-to/repurchase/inventory/assistance/last-time
  - 1-years/1-months/1-days after/following termination/expiration maintain/provide/sell/continue/retain
price_restrictions:
  - price/fees/rates increase/raise not/no/exceed/more-than/limited %/once/year
  - price/fees/rates remain-fixed/remain-firm/be-fixed/not-increase/not-be-increased/not-change
renewal_term:
  - renew/extend successive/additional/automatically/further/option 1-year/1-months/period/term
revenue_profit_sharing:
  - '% revenue/profit/net-sales/gross-sales/proceeds/receipts/margin/income pay/share/royalty/receive/commission'
  - share/split equally/% revenue/profit
  - royalty/fee per-unit/for-each/per sold
rofr_rofo_rofn:
  - first-refusal/first-offer/first-negotiation/first-right/first-option/first-opportunity/rofr/rofn/rofo/right-to-match
  - option/right to-purchase/to-acquire/to-negotiate exercise/exclusive/offer
source_code_escrow:
  - escrow source-code/deposit/release software/source/materials
termination_for_convenience:
  - terminate/cancel without-cause/for-convenience/any-reason/no-reason/at-any-time/sole-discretion/its-convenience notice
  - may-terminate/be-terminated/right-to-terminate 1-days/1-months notice
  - terminate breach/default/fails/insolvent/bankruptcy/in-the-event/if
third_party_beneficiary:
  - intended-third-party/express-third-party/is-a-third-party/be-a-third-party/are-third-party/be-third-party/intended-beneficiary beneficiary
  - no-third-party/not/nothing beneficiary
uncapped_liability:
  - except/excluding/not-apply/nothing/other-than liability negligence/indemnification/confidentiality/fraud/death/willful/section
unlimited_all_you_can_eat_license:
  - unlimited/enterprise-wide/any-number use/copies/users/license/number/access
volume_restriction:
  - up-to-1/maximum-of/more-than-1/not-exceed/excess-of/limited-to-1 hours/users/appearances/units/copies/sessions/impressions/calls
  - exceeds/excess/above additional/extra/overage fee/charge/pay
warranty_duration:
  - warrant/guarantee 1-days/1-months/1-year/warranty-period/shelf-life
  - defect/nonconforming/non-conforming/reject within-1 delivery/receipt
