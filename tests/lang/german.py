"""Enough German to prove the seam: case, a participle at the end, verb-last relative clauses and grammatical gender.

It gets the same plans as English does, and the planner knows nothing of it.
"""

from msgspec.structs import replace

from graphprose.facts.kinds import Gender, Kind
from graphprose.facts.tracing import trace
from graphprose.facts.values import Date, Name, Noun, Number
from graphprose.lang.en.analyser import EnglishAnalyser
from graphprose.meaning.messages import Message, When
from graphprose.planning import plans
from graphprose.planning.plans import Join, Reference, Shape

NOM, ACC, DAT, GEN = range(4)
DEFINITE = {"m": ("der", "den", "dem", "des"), "f": ("die", "die", "der", "der"), "n": ("das", "das", "dem", "des")}
INDEFINITE = {"m": ("ein", "einen", "einem"), "f": ("eine", "eine", "einer"), "n": ("ein", "ein", "einem")}
PERSONAL = {"m": "er", "f": "sie", "n": "es"}
NOUNS = {"Roman": "m", "Verein": "m", "Rhein": "m", "Stadt": "f", "Schweiz": "f", "Akademie": "f", "Buch": "n"}
MONTHS = "Januar Februar März April Mai Juni Juli August September Oktober November Dezember".split()  # noqa: SIM905
CONTRACTIONS = {"in dem ": "im ", "an dem ": "am ", "von dem ": "vom "}


class Frame(plans.Frame, frozen=True, eq=False, kw_only=True):
    """The verb's parts stay apart until the clause is put in order."""

    finite: str
    past: str
    case: int
    preposition: str = ""
    complement: str = ""
    participle: str = ""


def verb(forms, case, preposition="", participle="", complement="", **features):
    present, _, past = forms.partition("/")
    return Frame(
        shape=Shape.VERB,
        wording=(forms, preposition, participle, complement),
        head=present,
        open_ended=True,
        finite=present,
        past=past or present,
        case=case,
        preposition=preposition,
        complement=complement,
        participle=participle,
        **features,
    )


FRAMES = {
    "instanceOf": verb("ist/war", NOM, classifies=True),
    "birthPlace": verb("wurde", DAT, "in", "geboren", event="birth"),
    "birthDate": verb("wurde", DAT, "an", "geboren", event="birth"),
    "deathPlace": verb("starb", DAT, "in", event="death"),
    "deathDate": verb("starb", DAT, "an", event="death"),
    "spouse": verb("ist/war", DAT, "mit", "verheiratet"),
    "worksFor": verb("arbeitet/arbeitete", ACC, "für"),
    "memberOf": verb("ist/war", GEN, complement="Mitglied"),
    "knows": verb("kennt/kannte", ACC),
    "author": verb("wurde", DAT, "von", "geschrieben"),
    "foundedBy": verb("wurde", DAT, "von", "gegründet", event="founding"),
    "foundingDate": verb("wurde", DAT, "an", "gegründet", event="founding"),
    "location": verb("liegt/lag", DAT, "in", joins=frozenset([Join.MODIFIER])),
    "owner": verb("gehört/gehörte", DAT),
    "population": verb("hat/hatte", ACC, participle="Einwohner"),
}


def gender_of(referent):
    """Natural gender for people, and the noun's own for things."""
    if referent.kind is Kind.PERSON:
        return {Gender.MALE: "m", Gender.FEMALE: "f"}.get(referent.gender)
    return NOUNS.get(referent.name.text, "n") if referent.kind else None


class German(EnglishAnalyser):
    """Identifiers are analysed as English, whatever the language of the text."""

    def is_native(self, tag):
        return tag == "de"

    def name_of(self, entity):
        name = super().name_of(entity)
        return replace(name, definite=name.text in NOUNS)

    def class_noun(self, entity, concept=""):
        return Noun(entity.label, entity.label) if entity.label else super().class_noun(entity, concept)

    def frame(self, message):
        return FRAMES[message.sense.id]

    def inflect(self, frame, when, several, plural, variant):
        return replace(frame, finite=frame.past, head=frame.past) if when is When.PAST else frame

    def can_join(self, first, second, how, subject):
        return True

    def can_be_relative(self, clause, kind):
        return gender_of(clause.messages[0].subject) is not None

    def pronoun_class(self, referent):
        return gender_of(referent)

    def is_kind_of(self, narrower, broader):
        return narrower.text.lower().endswith(broader.text.lower())

    def realise(self, plan):
        referent = plan.subject.referent
        is_pronoun = plan.subject.how is Reference.PRONOUN
        subject = PERSONAL[gender_of(referent)] if is_pronoun else self._name(referent.name, plan.subject.facts, NOM)
        clauses = [self._clause(clause, verb_last=False) for clause in plan.clauses]
        text = f"{subject[0].upper()}{subject[1:]} {' und '.join(clauses)}".removesuffix(",")
        for apart, joined in CONTRACTIONS.items():
            text = text.replace(f" {apart}", f" {joined}")
        return text + "."

    def _clause(self, clause, verb_last):
        frame = clause.frame
        events = [clause, *(part for how, part in clause.parts if how is Join.EVENT)]
        # Time comes before place, whatever the order of the plan.
        events.sort(key=lambda each: type(each.messages[0].value) is not Date)
        modifiers = [part for how, part in clause.parts if how is Join.MODIFIER]
        middle = [frame.complement, *map(self._phrase, events + modifiers), frame.participle]
        words = " ".join(filter(None, [*middle, frame.finite] if verb_last else [frame.finite, *middle]))
        if not (relative := clause.relative):
            return words
        inner = " und ".join(self._clause(each, verb_last=True) for each in relative.clauses)
        return f"{words}, {DEFINITE[gender_of(relative.referent)][NOM]} {inner},"

    def _phrase(self, clause):
        objects = " und ".join(self._object(each, clause.frame.case) for each in clause.objects)
        return f"{clause.frame.preposition} {objects}".lstrip()

    def _object(self, each, case):
        if not isinstance(each, Message):
            return self._name(each.referent.name, each.facts, case)
        match value := each.value:
            case Date():
                return "dem " + trace(f"{value.day}. {MONTHS[value.month - 1]} {value.year}", each.facts)
            case Number():
                return trace(f"{int(value.text):,}".replace(",", "."), each.facts)
            case Noun():
                return f"{INDEFINITE[NOUNS[value.text]][case]} {trace(value.text, each.facts)}"
            case Name():
                return self._name(value, each.facts, case)

    def _name(self, name, facts, case):
        if not name.definite:
            return "von " * (case == GEN) + trace(name.text, facts)
        gender = NOUNS[name.text]
        return f"{DEFINITE[gender][case]} {trace(name.text + 's' * (case == GEN and gender != 'f'), facts)}"
