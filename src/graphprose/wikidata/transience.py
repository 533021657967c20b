"""What truthy data cannot vouch for. It has no end dates, and its best statements need not be current."""

from graphprose.facts import Absent, Entity, Value
from graphprose.wikidata.ids import wikidata_id

_OFTEN_ENDED = {
    *("P26", "P451", "P551", "P1429", "P5389"),  # private life
    *("P39", "P54", "P97", "P108", "P264", "P937", "P1875"),  # career
    *("P102", "P114", "P118", "P414", "P463", "P611", "P1416", "P4100"),  # membership
    *("P6", "P35", "P169", "P210", "P286", "P488", "P505", "P634", "P1037", "P1075", "P1308"),  # leaders
    *("P2828", "P3320", "P3975", "P5769"),  # officers
    *("P121", "P126", "P127", "P137", "P355", "P466", "P749", "P859", "P1830", "P1951"),  # owners and operators
    *("P115", "P159", "P190", "P195", "P530", "P1376"),  # seats and ties
}


def may_have_ended(predicate: Entity, value: Value) -> bool:
    return wikidata_id(predicate) in _OFTEN_ENDED and not isinstance(value, Absent)
