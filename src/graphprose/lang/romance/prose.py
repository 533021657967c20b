"""Notes and descriptions in the language, as parts of our own sentences."""

import re
from collections.abc import Callable, Sequence
from itertools import pairwise

from graphprose.facts.kinds import Kind
from graphprose.lang.common.lexicon import Lexicon
from graphprose.lang.common.phrase import SPACE, Determiner, Link, Phrase
from graphprose.lang.romance.nouns import RomanceNouns
from graphprose.lang.romance.phrases import Phrases
from graphprose.meaning.messages import Referent

_FIRST_CLAUSE = re.compile(r"[,;:]|\. ")
_BRACKET = re.compile(r" ?\([^()]*\)")
_ELIDED = re.compile(r"^(\w{1,2})['’]")
# Participles and infinitives of either language.
_NOT_FINITE = ("ant", "ndo", "ar", "er", "ir")
_ARTICLE = re.compile(r"(\w+ |[Ll]['’])(.*)", re.DOTALL)


class Prose:
    def __init__(self, lexicon: Lexicon, nouns: RomanceNouns, phrases: Phrases, is_verb: Callable[[str], bool]) -> None:
        self._lists, self._words, self._nouns, self._phrases = lexicon.lists, lexicon.phrases, nouns, phrases
        self._copula, self._is_verb = lexicon.tables["copulas"]["any"], is_verb
        forms = lexicon.tables["determiners"]
        self._definite = {*forms["definite"].split("|"), "l'", "l’"}
        self._articles = self._definite | {*forms["indefinite"].split("|")[:2]}
        self._determiners = self._articles | {*forms["possessive"].split("|"), *forms["this"].split("|")}
        self._adjective = re.compile(lexicon.tables["patterns"]["adjective"])
        self._placing = re.compile(lexicon.tables["patterns"]["placing"])

    def is_finite(self, word: str) -> bool:
        return word in self._lists["finite"] or (self._is_verb(word) and not self._nouns.entry(word))

    def has_main_verb(self, words: Sequence[str]) -> bool:
        """A verb after "qui" or "que" is that of a relative clause."""
        end = next((at for at, word in enumerate(words) if word in self._lists["subordinating"]), len(words))
        return any(map(self.is_finite, words[1:end]))

    def continuation(self, note: str, kind: Kind | None) -> tuple[str, str] | None:
        first, _, rest = note.partition(" ")
        opening = _FIRST_CLAUSE.split(_BRACKET.sub("", note), maxsplit=1)[0].split()
        if not rest or kind is Kind.PERSON or first.isupper():
            return None
        if self.is_finite(verb := first.lower()) and verb not in self._lists["opening_otherwise"]:
            return verb, rest
        # "La liste, que Bo tient, est longue" has its verb after a comma.
        resumes = any(self.is_finite(each.partition(" ")[0]) for each in note.partition(". ")[0].split(", ")[1:])
        if resumes or self.has_main_verb(opening) or self._may_have_a_verb(opening):
            return None
        text = note[0].lower() + note[1:]
        if (found := _ARTICLE.match(text)) and found[1].strip() in self._articles:
            verb = self._words["denotes"] if kind is Kind.TERM else self._copula
            return (verb, text) if self._nouns.noun(found[2]).gender else None
        return None if opening[1:2] and opening[1].istitle() else self._with_article(text, kind)

    def _may_have_a_verb(self, words: Sequence[str]) -> bool:
        """One that no list has. A note that opens with "the" is most often a sentence, so it has to be plain."""
        lower = [_ELIDED.sub(r"\1' ", each.lower()) for each in words]
        lower, lists = " ".join(lower).split(), self._lists
        end = next((at for at, word in enumerate(lower) if word in lists["subordinating"]), len(lower))
        own = [word for word in lower[:end] if not self._nouns.is_function(word) and not word.endswith("'")]
        for word, following in pairwise(lower[:end]):
            takes_object = word in own and following in self._determiners and not word.endswith(_NOT_FINITE)
            if takes_object or following in lists["clitics"] - lists["prepositions"] - {"y"}:
                return True
        if lower[0] not in self._definite:
            return False
        names = {each.lower().rpartition("'")[2] for each in words[1:] if not each.islower()}
        unknown = [each for each in own[1:] if each not in names and not self._nouns.entry(each.rstrip("."))]
        return end < len(lower) or not all(self._adjective.search(each.rstrip(".")) for each in unknown)

    def _with_article(self, text: str, kind: Kind | None) -> tuple[str, str] | None:
        """A term stands for "the act of", a thing is "a platform", and a work holds whatever is in the plural."""
        word, (_, head, rest) = self._nouns.noun(text), self._nouns.parts(text)
        is_term = kind is Kind.TERM
        # "Ayuda a encontrar" opens with a verb.
        is_noun = self._nouns.entry(head) and not rest.startswith(" a ")
        if not is_noun or (word.is_plural and kind is not Kind.WORK) or head in self._lists["of_notes"]:
            return None
        # What a data set is said to be is more often the first of the things that it holds.
        if kind is Kind.WORK and not word.is_plural and head not in self._lists["title_heads"]:
            return None
        # "Action de peindre" takes "the", and "Outil de peintre" takes "a".
        is_linked = is_term and rest.startswith((" de ", " d'", " d’", " du ", " des ", " del "))
        if is_linked and head not in self._lists["defining"]:
            return None
        determiner = Determiner.DEFINITE if is_linked else Determiner.INDEFINITE
        phrase = Phrase(word.text, (), determiner, word.gender, word.is_plural, is_common=True)
        words = self._phrases.polished(self._phrases.governed(Link(), [phrase])[0]).replace(SPACE, " ")
        return self._words["denotes" if is_term else "holds"] if is_term or word.is_plural else self._copula, words

    def placement(self, description: str, subject: Referent) -> str:
        head, _, rest = description.partition(" ")
        is_named = subject.name and subject.kind is Kind.PLACE and subject.name.text.lower().startswith(head + " ")
        return found[1] if is_named and (found := self._placing.fullmatch(rest)) else ""
