"""Places that have laws of their own, by the names and adjectives that contracts use."""

import functools
import re
from collections.abc import Iterator
from typing import NamedTuple

# A place's name comes first, and its other names follow it after "=".
_STATES = (
    "Alabama,Alaska,Arizona,Arkansas,California=Californian,Colorado,Connecticut,Delaware,Florida,Georgia,Hawaii,Idaho,"
    "Illinois,Indiana,Iowa,Kansas,Kentucky,Louisiana,Maine,Maryland,Massachusetts,Michigan,Minnesota,Mississippi,"
    "Missouri,Montana,Nebraska,Nevada,New Hampshire,New Jersey,New Mexico,New York,North Carolina,North Dakota,Ohio,"
    "Oklahoma,Oregon,Pennsylvania,Rhode Island,South Carolina,South Dakota,Tennessee,Texas,Utah,Vermont,Virginia,"
    "Washington,West Virginia,Wisconsin,Wyoming,District of Columbia=Washington D C=Washington DC,Puerto Rico,Alberta,"
    "British Columbia,Manitoba,New Brunswick,Newfoundland and Labrador,Nova Scotia,Ontario,Quebec=Québec,Saskatchewan,"
    "New South Wales,Queensland,South Australia,Tasmania,Victoria,Western Australia,England and Wales=England Wales,"
    "England=English,Scotland=Scots=Scottish,Northern Ireland,Hong Kong=Hongkong=HKSAR,Macau=Macao,Dubai,Abu Dhabi,"
    "Taiwan=Republic of China=ROC=R O C"
)
_COUNTRIES = (
    "United States=USA=U S A,Canada=Canadian,Australia=Australian,United Kingdom=UK,Wales,"
    "People's Republic of China=Peoples Republic of China=China=PRC=P R C=Chinese,"
    "Germany=German=Deutschland=deutsches=deutschem=deutschen=deutsche=allemand,France=French=français=française,"
    "Switzerland=Swiss=Schweiz=Schweizer=schweizerisches=schweizerischem=suisse,"
    "Austria=Austrian=Österreich=österreichisches=österreichischem,Netherlands=Dutch,Belgium=Belgian=belge,"
    "Luxembourg=luxembourgeois,Ireland=Irish,Italy=Italian,Spain=Spanish,Portugal=Portuguese,Sweden=Swedish,"
    "Norway=Norwegian,Denmark=Danish,Finland=Finnish,Iceland,Poland=Polish,Czech Republic=Czech,Hungary=Hungarian,"
    "Romania=Romanian,Greece=Greek,Cyprus,Malta,Estonia=Estonian,Latvia,Lithuania,Ukraine,"
    "Russia=Russian Federation=Russian,Kazakhstan,Croatia,Slovakia,Slovenia,Bulgaria,Serbia,Liechtenstein,Mauritius,"
    "Turkey=Turkish,Israel=Israeli,United Arab Emirates=UAE,Saudi Arabia,Qatar,Egypt,South Africa=South African,"
    "Nigeria,Kenya,India=Indian,Pakistan,Singapore,Malaysia=Malaysian,Indonesia,Thailand=Thai,Vietnam,Philippines,"
    "Japan=Japanese,Korea=Korean,New Zealand,Brazil=Brazilian,Mexico=Mexican,Argentina,Chile,Colombia,Peru,Bermuda,"
    "Cayman Islands,British Virgin Islands,Jersey,Guernsey"
)
_IN_CHINESE = {
    "香港": "Hong Kong", "澳门": "Macau", "台湾": "Taiwan", "新加坡": "Singapore", "英格兰": "England",
    "英国": "United Kingdom", "纽约": "New York", "加利福尼亚": "California", "特拉华": "Delaware",
    "美国": "United States", "德国": "Germany", "法国": "France", "瑞士": "Switzerland", "日本": "Japan",
    "韩国": "Korea", "中华人民共和国": "People's Republic of China", "中華人民共和國": "People's Republic of China",
    "中国": "People's Republic of China",
}  # fmt: skip
_FEDERATIONS = ("United States", "Canada", "Australia", "United Kingdom", "People's Republic of China")
_WORD = re.compile(r"[a-zà-ÿ']+")
_MOST_WORDS = 4


class Place(NamedTuple):
    start: int
    end: int
    name: str


def narrowest(places: list[Place]) -> Place:
    """The laws "of the United States and the State of Ohio" are Ohio's."""
    parts = _STATES.replace("=", ",").split(",") if places[0].name in _FEDERATIONS else []
    return next((place for place in places if place.name in parts), places[0])


def is_place(words: str) -> bool:
    return " ".join(_WORD.findall(words.lower())) in _names()


def places_in(small: str, start: int, end: int) -> Iterator[Place]:
    """In text that is in small letters. The longest name wins, so New Mexico isn't Mexico."""
    words, done = list(_WORD.finditer(small, start, end)), start
    for index, word in enumerate(words):
        for count in range(min(_MOST_WORDS, len(words) - index) if word.start() >= done else 0, 0, -1):
            if name := _names().get(" ".join(item[0] for item in words[index : index + count])):
                done = words[index + count - 1].end()
                yield Place(word.start(), done, name)
                break
    offsets = {written: small.find(written, start, end) for written in _IN_CHINESE}
    yield from sorted(Place(at, at + len(written), _IN_CHINESE[written]) for written, at in offsets.items() if at >= 0)


@functools.cache
def _names() -> dict[str, str]:
    entries = (entry.split("=") for entry in f"{_STATES},{_COUNTRIES}".split(","))
    return {name.lower(): names[0] for names in entries for name in names}
