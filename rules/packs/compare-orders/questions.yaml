# What the model is asked. It sees the examples; the checks measure how far a model's answers can be trusted.
# A small model does best with concrete choices and a closing question; given “other”, it picks that for everything.
column:
  reads: the meaning of a column
  required: true
  instruction: Say what one column of a purchase order's table holds.
  prompt: An order's table has a column “{{ heading }}”, with the values {{ values }}. What does “{{ heading }}” mean?
  fields:
    holds: {choices: [quantity, price per unit, line total, discount, item number, delivery date, weight or storage place]}
  examples:
    - {given: {heading: Req'd, values: "12, 400, 6"}, answer: {holds: quantity}}
    - {given: {heading: Tariff, values: "3.10, 18.00, 0.95"}, answer: {holds: price per unit}}
    - {given: {heading: Bay, values: "4, 4, 11"}, answer: {holds: weight or storage place}}
    - {given: {heading: Zeilensumme, values: "37,20, 7.200,00"}, answer: {holds: line total}}
    - {given: {heading: Wanted, values: "2026-02-09, 2026-02-16"}, answer: {holds: delivery date}}
    - {given: {heading: Allowance %, values: "5, 0, 10"}, answer: {holds: discount}}
    - {given: {heading: Stores key, values: "30417, 30982"}, answer: {holds: item number}}
    - {given: {heading: Mass kg, values: "1.20, 0.45"}, answer: {holds: weight or storage place}}
  checks:
    - {given: {heading: How many, values: "30, 8, 150"}, candidates: &counts {holds: [quantity, discount, item number, weight or storage place]}, answer: {holds: quantity}}
    - {given: {heading: Volume, values: "500, 20, 75"}, candidates: *counts, answer: {holds: quantity}}
    - {given: {heading: Bedarf, values: "16, 240"}, candidates: *counts, answer: {holds: quantity}}
    - {given: {heading: Shelf, values: "7, 2, 19"}, candidates: *counts, answer: {holds: weight or storage place}}
    - {given: {heading: Charge per piece, values: "4.15, 22.00"}, candidates: &sums {holds: [price per unit, line total, discount, weight or storage place]}, answer: {holds: price per unit}}
    - {given: {heading: Coût à la pièce, values: "6,40, 1,15"}, candidates: *sums, answer: {holds: price per unit}}
    - {given: {heading: Row sum, values: "830.00, 1,276.50"}, candidates: *sums, answer: {holds: line total}}
    - {given: {heading: On site by, values: "4 May 2026, 11 May 2026"}, candidates: {holds: [delivery date, weight or storage place]}, answer: {holds: delivery date}}

label:
  reads: the meaning of a label
  instruction: Say what a label on a purchase order means.
  prompt: "An order says “{{ label }}: {{ value }}”. What does “{{ label }}” mean?"
  fields:
    means: {choices: [delivery date, date of the order, delivery address, payment terms, supplier, buyer, expiry of an offer, office address, lead time]}
  examples:
    - {given: {label: Wanted on site, value: 9 February 2026}, answer: {means: delivery date}}
    - {given: {label: Entered, value: 2026-01-12}, answer: {means: date of the order}}
    - {given: {label: Offer expires, value: 31 March 2026}, answer: {means: expiry of an offer}}
    - {given: {label: Abladestelle, value: "Hafenweg 3, 26122 Oldenburg"}, answer: {means: delivery address}}
    - {given: {label: Settlement, value: 45 days}, answer: {means: payment terms}}
    - {given: {label: Lead time, value: 10 days}, answer: {means: lead time}}
    - {given: {label: Source, value: Quillon Tools Ltd}, answer: {means: supplier}}
    - {given: {label: Registered office, value: "2 Vine Street, York"}, answer: {means: office address}}
    - {given: {label: On behalf of, value: Marlby Foods Inc}, answer: {means: buyer}}
  checks:
    - {given: {label: Must arrive, value: 2026-06-04}, candidates: &day {means: [delivery date, expiry of an offer]}, answer: {means: delivery date}}
    - {given: {label: Eintreffen bis, value: 17.08.2026}, candidates: *day, answer: {means: delivery date}}
    - {given: {label: Réception attendue, value: 3 mars 2026}, candidates: *day, answer: {means: delivery date}}
    - {given: {label: Quote valid to, value: 30 June 2026}, candidates: *day, answer: {means: expiry of an offer}}
    - {given: {label: Drop-off point, value: "Gate 4, 18 Kiln Road, Derby"}, candidates: &place {means: [delivery address, office address]}, answer: {means: delivery address}}
    - {given: {label: Send goods to, value: "9 Alder Way, Reno, NV 89502"}, candidates: *place, answer: {means: delivery address}}
    - {given: {label: Invoice falls due, value: 60 days}, candidates: &period {means: [payment terms, lead time]}, answer: {means: payment terms}}
    - {given: {label: Fälligkeit, value: 14 Tage}, candidates: *period, answer: {means: payment terms}}
    - {given: {label: Production time, value: 20 days}, candidates: *period, answer: {means: lead time}}

line:
  reads: an item's quantity and price
  required: true
  instruction: A supplier replies to an order. Give the quantity and the unit price that now apply to the item, or null.
  prompt: "Text: {{ text }}\nItem: {{ item }}"
  fields: {quantity: {}, unit_price: {}}
  examples:
    - {given: {item: TR-18, text: "TR-18 is booked, 60 off, though at 4.35 rather than 4.10."}, answer: {quantity: "60", unit_price: "4.35"}}
    - {given: {item: hinges, text: Of the 90 hinges we only hold 72.}, answer: {quantity: "72"}}
    - {given: {item: 5531-B, text: "Für 5531-B gilt statt 17,20 jetzt 18,90 je Stück."}, answer: {unit_price: "18,90"}}
    - {given: {item: clamps, text: "The clamps are packed in 25s, so we make it fifty, £2.60 apiece."}, answer: {quantity: fifty, unit_price: "2.60"}}
    - {given: {item: 滤芯, text: 滤芯由40个改为36个，每个58.00元。}, answer: {quantity: "36", unit_price: "58.00"}}
  checks:
    - {given: {item: PL-7, text: "PL-7 has moved from 9.80 to 10.45."}, candidates: {unit_price: ["9.80", "10.45"]}, answer: {unit_price: "10.45"}}
    - {given: {item: brackets, text: "We can let you have 140 brackets, not 160."}, candidates: {quantity: ["140", "160"]}, answer: {quantity: "140"}}
    - {given: {item: V-33, text: Twelve of V-33 at $81.00 are reserved for you.}, candidates: {quantity: [Twelve], unit_price: ["81.00"]}, answer: {quantity: Twelve, unit_price: "81.00"}}
    - {given: {item: Dichtungen, text: "Von den Dichtungen schicken wir 300 Stück zu 0,74 €."}, candidates: {quantity: ["300"], unit_price: ["0,74"]}, answer: {quantity: "300", unit_price: "0,74"}}
    - {given: {item: RX-90, text: "RX-90 passe à 26,50 € au lieu de 24,00 €."}, candidates: {unit_price: ["26,50", "24,00"]}, answer: {unit_price: "26,50"}}
    - {given: {item: tape, text: "The tape comes 6 to a sleeve, which takes you to 54 rolls."}, candidates: {quantity: ["6", "54"]}, answer: {quantity: "54"}}
    - {given: {item: 轴套, text: 轴套单价调整为7.60元。}, candidates: {unit_price: ["7.60"]}, answer: {unit_price: "7.60"}}
    - {given: {item: GN-4, text: Only 18 of GN-4 are left.}, candidates: {quantity: ["18"]}, answer: {quantity: "18"}}

status:
  reads: whether an item is cancelled
  required: true
  instruction: A supplier replies to an order. Say whether the item will be supplied or is cancelled.
  prompt: "Text: {{ text }}\nItem: {{ item }}"
  fields:
    status: {choices: [supplied, cancelled, delayed]}
  examples:
    - {given: {item: TR-18, text: "TR-18 is no problem at all."}, answer: {status: supplied}}
    - {given: {item: hinges, text: "The maker has stopped the hinges, so they come off."}, answer: {status: cancelled}}
    - {given: {item: 5531-B, text: 5531-B ist erst in einigen Wochen wieder am Lager.}, answer: {status: delayed}}
    - {given: {item: colliers, text: Nous ne pouvons pas fournir les colliers.}, answer: {status: cancelled}}
    - {given: {item: clamps, text: There is no need to cancel the clamps after all.}, answer: {status: supplied}}
    - {given: {item: 滤芯, text: 滤芯不再供应，已从订单中去掉。}, answer: {status: cancelled}}
  checks:
    - {given: {item: PL-7, text: PL-7 is obsolete and has been deleted.}, answer: {status: cancelled}}
    - {given: {item: brackets, text: "Sadly we can't get the brackets any more."}, answer: {status: cancelled}}
    - {given: {item: Dichtungen, text: Die Dichtungen mussten wir stornieren.}, answer: {status: cancelled}}
    - {given: {item: RX-90, text: La ligne RX-90 est annulée.}, answer: {status: cancelled}}
    - {given: {item: 轴套, text: 轴套已停产，此项取消。}, answer: {status: cancelled}}
    - {given: {item: V-33, text: V-33 is on the shelf and ready.}, answer: {status: supplied}}
    - {given: {item: tape, text: No trouble with the tape.}, answer: {status: supplied}}
    - {given: {item: GN-4, text: GN-4 will follow once the next batch lands.}, answer: {status: delayed}}

extra:
  reads: whether a sentence adds an item
  required: true
  instruction: Quote the name of the goods that the text adds to an order, with their quantity and unit price, or null.
  prompt: "{{ text }}"
  fields: {item: {quotes: text}, quantity: {}, unit_price: {}}
  examples:
    - {given: {text: We have put in 3 mounting kits at 14.00 each.}, answer: {item: mounting kits, quantity: "3", unit_price: "14.00"}}
    - {given: {text: Orders under 250.00 take 2 days longer.}}
    - {given: {text: "Dazu kommen zwei Europaletten zu je 11,50 €."}, answer: {item: Europaletten, quantity: zwei, unit_price: "11,50"}}
    - {given: {text: "Cable ties, 500 pcs, $0.04"}, answer: {item: Cable ties, quantity: "500", unit_price: "0.04"}}
  checks:
    - {given: {text: You will also need 8 end caps at £1.20.}, candidates: {quantity: ["8"], unit_price: ["1.20"]}, answer: {item: end caps, quantity: "8", unit_price: "1.20"}}
    - {given: {text: "Please send 40 paint rollers, 3.75 apiece."}, candidates: {quantity: ["40"], unit_price: ["3.75"]}, answer: {item: paint rollers, quantity: "40", unit_price: "3.75"}}
    - {given: {text: "Nous ajoutons 6 raccords à 4,80 €."}, candidates: {quantity: ["6"], unit_price: ["4,80"]}, answer: {item: raccords, quantity: "6", unit_price: "4,80"}}
    - {given: {text: "Zusätzlich berechnen wir 5 Adapter zu 9,90 EUR."}, candidates: {quantity: ["5"], unit_price: ["9,90"]}, answer: {item: Adapter, quantity: "5", unit_price: "9,90"}}

delivery_date:
  reads: the delivery date
  required: true
  instruction: Give the date on which the goods will now be delivered, or null if the text gives none.
  prompt: "{{ text }}"
  fields: {delivery_date: {}}
  examples:
    - {given: {text: The lorry should be with you on 9 February 2026.}, answer: {delivery_date: 9 February 2026}}
    - {given: {text: Our office is shut on 6 April.}}
    - {given: {text: "Statt am 02.03.2026 kommt die Ware am 16.03.2026."}, answer: {delivery_date: 16.03.2026}}
    - {given: {text: "We can't make May 4, so count on May 18."}, answer: {delivery_date: May 18}}
    - {given: {text: This refers to your call of 2026-01-12.}}
    - {given: {text: 货物预计2026年7月8日到厂。}, answer: {delivery_date: 2026年7月8日}}
  checks:
    - {given: {text: Expect the goods on 21 June 2026.}, candidates: {delivery_date: [21 June 2026]}, answer: {delivery_date: 21 June 2026}}
    - {given: {text: It has slipped from 3 May to 17 May.}, candidates: {delivery_date: [3 May, 17 May]}, answer: {delivery_date: 17 May}}
    - {given: {text: The earliest we can do is 2026-09-14.}, candidates: {delivery_date: [2026-09-14]}, answer: {delivery_date: 2026-09-14}}
    - {given: {text: Wir sind am 12.10.2026 bei Ihnen.}, candidates: {delivery_date: [12.10.2026]}, answer: {delivery_date: 12.10.2026}}
    - {given: {text: Le camion passera le 5 mars 2026.}, candidates: {delivery_date: [5 mars 2026]}, answer: {delivery_date: 5 mars 2026}}
    - {given: {text: 交期推迟到2026年11月2日。}, candidates: {delivery_date: [2026年11月2日]}, answer: {delivery_date: 2026年11月2日}}
    - {given: {text: I am on leave until 24 August.}, candidates: {delivery_date: [24 August]}}
    - {given: {text: Thanks for your message of 8 January 2026.}, candidates: {delivery_date: [8 January 2026]}}

payment_terms:
  reads: the payment terms
  required: true
  instruction: Say what the period in a supplier's sentence is about.
  prompt: "{{ text }}"
  fields:
    about: {choices: [payment, delivery]}
  examples:
    - {given: {text: Accounts would like the money within 21 days.}, answer: {about: payment}}
    - {given: {text: Plating adds 5 days.}, answer: {about: delivery}}
    - {given: {text: Anstelle von 60 Tagen können wir nur 20 Tage Ziel gewähren.}, answer: {about: payment}}
    - {given: {text: The goods leave us in two weeks.}, answer: {about: delivery}}
    - {given: {text: 货款请于45天内结清。}, answer: {about: payment}}
  checks:
    - {given: {text: Please settle in 10 days.}, answer: {about: payment}}
    - {given: {text: Your account goes from 45 days to 15 days.}, answer: {about: payment}}
    - {given: {text: We bill this one at net 20.}, answer: {about: payment}}
    - {given: {text: Die Rechnung ist nach 14 Tagen fällig.}, answer: {about: payment}}
    - {given: {text: Merci de régler sous 60 jours.}, answer: {about: payment}}
    - {given: {text: Shipping takes 3 days.}, answer: {about: delivery}}
    - {given: {text: We are running 4 weeks behind.}, answer: {about: delivery}}

ship_to:
  reads: the delivery address
  required: true
  instruction: Say what the address in a sentence about an order is for.
  prompt: "Sentence: {{ text }}\nIs the address for the goods, or the writer's own office?"
  fields:
    about: {choices: [goods, own office]}
  examples:
    - {given: {text: "The driver will unload at 7 Tanner Lane, Hull."}, answer: {about: goods}}
    - {given: {text: "Our showroom has moved to 2 Vine Street, York."}, answer: {about: own office}}
    - {given: {text: "Post cheques to 40 Bank Road, Leeds."}, answer: {about: own office}}
    - {given: {text: "Die Sendung geht an Hafenweg 3, 26122 Oldenburg."}, answer: {about: goods}}
  checks:
    - {given: {text: "We will drop it at 18 Kiln Road, Derby."}, answer: {about: goods}}
    - {given: {text: "It all goes to 9 Alder Way, Reno."}, answer: {about: goods}}
    - {given: {text: "Nous expédions au 4 rue des Saules, Nantes."}, answer: {about: goods}}
    - {given: {text: 货物改发苏州市星湖街88号。}, answer: {about: goods}}
    - {given: {text: "Visit our new head office at 61 Crown Avenue, Bath."}, answer: {about: own office}}
    - {given: {text: "Sie finden uns in der Ulmenstraße 5, 34117 Kassel."}, answer: {about: own office}}

which:
  reads: which of several values is meant
  required: true
  instruction: A supplier's sentence names an old and a new value. Give the one that now applies.
  prompt: "{{ text }}"
  fields: {value: {}}
  examples:
    - {given: {text: Anstelle von 60 Tagen können wir nur 20 Tage gewähren.}, answer: {value: 20 Tage}}
    - {given: {text: "It goes to 7 Tanner Lane, not 2 Vine Street."}, answer: {value: 7 Tanner Lane}}
    - {given: {text: "It was net 90 last year, and is net 75 now."}, answer: {value: net 75}}
  checks:
    - {given: {text: Your account goes from 45 days to 15 days.}, candidates: {value: [45 days, 15 days]}, answer: {value: 15 days}}
    - {given: {text: We ask for 10 days instead of 25 days.}, candidates: {value: [10 days, 25 days]}, answer: {value: 10 days}}
    - {given: {text: "18 Kiln Road is shut, so we use 9 Alder Way."}, candidates: {value: [18 Kiln Road, 9 Alder Way]}, answer: {value: 9 Alder Way}}

item:
  reads: which item a sentence is about
  required: true
  instruction: Say which of the ordered items a supplier's sentence is about, or null if none.
  prompt: "Items: {{ items }}\nSentence: {{ text }}\nWhich item is it about?"
  fields: {item: {}}
  examples:
    - {given: {items: &office Office chair black; Desk lamp LED; Waste bin 20 L, text: The lights are now 14.00.}, answer: {item: Desk lamp LED}}
    - {given: {items: &drive Kugellager 6002; Keilriemen 13 mm; Schmieröl 5 L, text: "Wir legen 3 Zahnräder zu 8,00 € dazu."}}
    - {given: {items: *drive, text: Vom Fett haben wir nur vier Kanister.}, answer: {item: Schmieröl 5 L}}
    - {given: {items: *office, text: We only have six seats left.}, answer: {item: Office chair black}}
  checks:
    - {given: {items: &site Safety helmet; Work boots; Spade, text: The hard hats are 9.40 now.}, candidates: &on_site {item: [Safety helmet, Work boots, Spade]}, answer: {item: Safety helmet}}
    - {given: {items: *site, text: We are down to five shovels.}, candidates: *on_site, answer: {item: Spade}}
    - {given: {items: *site, text: The footwear has been discontinued.}, candidates: *on_site, answer: {item: Work boots}}
    - {given: {items: *site, text: I have added 4 buckets at 3.00.}, candidates: *on_site}
    - {given: {items: Tournevis plat; Marteau 500 g, text: Nous ajoutons 2 scies à 12 €.}, candidates: {item: [Tournevis plat, Marteau 500 g]}}
    - {given: {items: Television 55 in; Loudspeaker, text: The TV is dearer at 420.00.}, candidates: {item: [Television 55 in, Loudspeaker]}, answer: {item: Television 55 in}}
    - {given: {items: Copier paper A4; Ballpoint blue, text: We can spare only 30 pens.}, candidates: {item: [Copier paper A4, Ballpoint blue]}, answer: {item: Ballpoint blue}}
    - {given: {items: Sofa grey; Refrigerator 200 L, text: The fridges cost 310.00 each.}, candidates: {item: [Sofa grey, Refrigerator 200 L]}, answer: {item: Refrigerator 200 L}}

charge:
  reads: a charge
  required: true
  instruction: Give the sum that the text adds to an order or takes off it, or null if nothing is charged.
  prompt: "{{ text }}"
  fields: {charge: {}}
  examples:
    - {given: {text: Carriage comes to £38.00 on top.}, answer: {charge: "38.00"}}
    - {given: {text: Shipping is free above $500.00.}}
    - {given: {text: "Die Fracht steigt von 20,00 € auf 32,50 €."}, answer: {charge: "32,50"}}
    - {given: {text: We have waived the usual 15.00 handling fee.}}
    - {given: {text: 另收运费120元。}, answer: {charge: "120"}}
  checks:
    - {given: {text: A pallet fee of 24.00 applies.}, candidates: {charge: ["24.00"]}, answer: {charge: "24.00"}}
    - {given: {text: "Freight was not in the quote, so add $65.00."}, candidates: {charge: ["65.00"]}, answer: {charge: "65.00"}}
    - {given: {text: "Le port s'élève à 19,00 €."}, candidates: {charge: ["19,00"]}, answer: {charge: "19,00"}}
    - {given: {text: "Hinzu kommen 45,00 EUR Versandkosten."}, candidates: {charge: ["45,00"]}, answer: {charge: "45,00"}}
    - {given: {text: No postage is due on orders over 100.00.}, candidates: {charge: ["100.00"]}}

wording:
  reads: whether a sentence sets terms
  instruction: >-
    Classify a sentence from a supplier's reply to an order as politeness (greeting, thanks, apology, offer of help),
    acceptance (the order, or the rest of it, is fine as it is) or condition (anything about goods, cost, risk,
    transport or rights).
  prompt: "Sentence: {{ text }}\nIs it politeness, acceptance or a condition?"
  fields:
    kind: {choices: [politeness, acceptance, condition]}
  examples:
    - {given: {text: Hope the move went smoothly.}, answer: {kind: politeness}}
    - {given: {text: You will have to unload the lorry yourselves.}, answer: {kind: condition}}
    - {given: {text: Apart from that it all stands as you sent it.}, answer: {kind: acceptance}}
    - {given: {text: Melden Sie sich jederzeit bei mir.}, answer: {kind: politeness}}
    - {given: {text: Wir schicken ein gleichwertiges Fabrikat.}, answer: {kind: condition}}
    - {given: {text: Here is where we are with it.}, answer: {kind: politeness}}
    - {given: {text: Nous acceptons votre commande en totalité.}, answer: {kind: acceptance}}
    - {given: {text: Complaints must reach us on the day of arrival.}, answer: {kind: condition}}
    - {given: {text: 如有疑问请随时联系。}, answer: {kind: politeness}}
    - {given: {text: 需要贵司自行提货。}, answer: {kind: condition}}
  checks:
    - {given: {text: Good to hear from you again.}, answer: {kind: politeness}}
    - {given: {text: Sorry for the slow answer.}, answer: {kind: politeness}}
    - {given: {text: Ring me if anything is unclear.}, answer: {kind: politeness}}
    - {given: {text: Wir freuen uns auf die weitere Zusammenarbeit.}, answer: {kind: politeness}}
    - {given: {text: Je reste à votre disposition.}, answer: {kind: politeness}}
    - {given: {text: 祝生意兴隆。}, answer: {kind: politeness}}
    - {given: {text: We can do the whole order just as you wrote it.}, answer: {kind: acceptance}}
    - {given: {text: The remaining lines are fine.}, answer: {kind: acceptance}}
    - {given: {text: Die übrigen Positionen passen so.}, answer: {kind: acceptance}}
    - {given: {text: Risk passes to you when the goods leave our yard.}, answer: {kind: condition}}
    - {given: {text: Import duty is for your account.}, answer: {kind: condition}}
    - {given: {text: We will send a different brand.}, answer: {kind: condition}}
    - {given: {text: La marchandise voyage à vos risques.}, answer: {kind: condition}}
    - {given: {text: Die Ware muss abgeholt werden.}, answer: {kind: condition}}
    - {given: {text: "Delighted to help, but installation is down to you."}, answer: {kind: condition}}
    - {given: {text: Please note that we cannot take any of it back.}, answer: {kind: condition}}
    - {given: {text: I am afraid it will be a while longer.}, answer: {kind: condition}}
    - {given: {text: 包装需贵司回收寄回。}, answer: {kind: condition}}
