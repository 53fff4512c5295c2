# Units that always convert: for each thing measured, a size and the spellings of the unit that has it.
# A unit's other spellings in compare-orders/labels.yaml count too. Boxes and the like differ by item, and are asked.
count:
  1: piece, C62, H87, PCE, NAR, XPP
  12: dozen, DZN, douzaine, douzaines, 打
  100: hundred, CEN
  144: gross, GRO
  1000: thousand, tausend, tsd, mille
mass:
  0.001: g, gram, grams, gramm, gramme, grammes, GRM, 克
  0.45359237: pound, LBR
  1: kilogram, kilograms, kilogramm, kilogramme, kilogrammes, KGM
  1000: tonne, tonnen, TNE
length:
  0.001: mm, millimetre, millimetres, millimeter, MMT, 毫米
  0.01: cm, centimetre, centimetres, centimeter, zentimeter, CMT, 厘米
  0.3048: foot, FOT
  0.9144: yd, yard, yards, YRD
  1: metre
  1000: km, kilometre, kilometres, kilometer, KMT, 千米, 公里
area:
  1: square metre, MTK
volume:
  0.001: millilitre, millilitres, milliliter, MLT, 毫升
  0.01: cl, CLT
  1: litre
  100: hl, HLT
  1000: m3, cbm, MTQ, 立方米
time:
  1: min, mins, minute, minutes, minuten, 分钟
  60: hour, HUR, stunde
energy:
  1: kWh
  1000: MWh
box:
  1: box, XBX, XCT, XCS
pack:
  1: pack, XPK, XPA
