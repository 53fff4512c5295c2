# Phrases, separated by commas. Case and accents do not count, and `*` lets a single word go on at that end.
numbers: >-
  zero, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, fourteen, fifteen, sixteen,
  seventeen, eighteen, nineteen, twenty, thirty, forty, fifty, sixty, seventy, eighty, ninety, hundred, thousand,
  million, billion, half, twice, double, triple, dozen,
  zwei, drei, vier, fünf, sechs, sieben, acht, neun, elf, zwölf, *zehn, *zwanzig, *dreißig, *vierzig, *fünfzig,
  *sechzig, *siebzig, *achtzig, *neunzig, *hundert, *tausend, millionen,
  deux, trois, quatre, cinq, sept, huit, neuf, dix, onze, douze, treize, quatorze, quinze, vingt, trente, quarante,
  cinquante, soixante, mille, dos, tres, cuatro, cinco, seis, siete, ocho, nueve, diez, quince, veinte, treinta, sesenta,
  noventa, 二, 三, 四, 五, 六, 七, 八, 九, 十, 百, 千, 万, 亿, 两, 零, 壹, 贰, 叁, 肆, 伍, 柒, 捌, 玖, 拾, 佰, 仟
# These count as figures only beside a unit.
weak_numbers: one, first, second, third, fifth, tenth, last, ein, eine, einem, einen, eines, un, une, cent, 一, 半, 陆
companies: >-
  ltd, limited, llc, llp, inc, incorporated, corp, corporation, plc, gmbh, ag, kg, sarl, sas, s.a., b.v., bv, n.v., pty,
  s.p.a., s.r.l., 有限公司, 有限责任公司, 合伙企业
defining: >-
  means, shall mean, will mean, mean, refers to, refer to, is defined as, includes, has the meaning, shall have the meaning,
  bedeutet, bezeichnet, meint, désigne, signifie, significa, 是指, 系指, 指
references: >-
  section, sections, clause, clauses, article, articles, paragraph, paragraphs, schedule, exhibit, annex, appendix, §,
  ziffer, abschnitt, absatz, artikel, anlage, annexe
reference_links: and, or, to, through, und, oder, bis, et, ou, ii, iii, iv
negating_prefixes: un, in, im, il, ir, non, dis, nicht
# Long words that lie one slip apart. Exchanging two of them is never ranked as spelling.
near_words: >-
  contract*, contact*, complaint*, compliant, preserv*, persever*, precede*, preceding, prescri*, proscri*, personal,
  personnel, material*, marital, martial, reserve*, reverse*, revers*, conserv*, convers*, discreet*, discrete*, continuous*,
  contiguous*, proposed, purposed, statutes, statues, stationary, stationery, exempted, excepted, expected,
  resigned, reigned, signing, singing, covenant*, convent*, devised, devices,
  devises, advices, advises, decreed, decreased, deceased, insurer*, insure*, ensure*, perfect*, prefect*, defiant, causally,
  casually, causality, casualty, auditions, additions, relieve*, relive*, waiving, waving, starting, stating, forgo*, forego*
# A comma before one of these can change what the words after it apply to.
comma_words: and, or, which, who, that, unless, provided, except, including, und, oder, et, ou

# To tell contracts from orders, when `compare` is not told.
contract_titles: >-
  agreement, contract, terms and conditions, terms of service, terms of use, addendum, deed, nda, lease, licence,
  license, statement of work, memorandum, letter of intent, *vertrag, *vereinbarung, geschäftsbedingungen, contrat,
  convention, contrato, 合同, 协议
order_titles: >-
  purchase order, order confirmation, order acknowledgement, order acknowledgment, order no, order number, sales order,
  order change, po, bestellung, bestelländerung, auftragsbestätigung, bon de commande, confirmation de commande,
  订单, 采购单, 订购单, 订货单
contract_words: >-
  agreement, hereby, herein, whereas, shall, party, parties, clause, liability, liable, terminat*, confidential*,
  indemn*, governed, warrant*, obligation*, breach, vertrag*, *vertrag, partei*, haftung, kündig*, contrat, résili*,
  responsabilité, contrato, partes, 合同, 协议, 甲方, 乙方, 违约
order_words: >-
  qty, quantity, unit price, pcs, sku, item, your order, our order, as ordered, ship to, menge, einzelpreis, stk,
  bestellung, quantité, prix unitaire, commande, 数量, 单价, 订单
