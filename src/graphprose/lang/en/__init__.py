"""English."""

from typing import TYPE_CHECKING

# The registry loads the parts by name, so it is here that the type checker holds them to their protocols.
if TYPE_CHECKING:
    from graphprose.lang import protocols
    from graphprose.lang.en import boundaries, claims, fidelity, morphology, stemming, tenses

    _boundaries: protocols.Boundaries = boundaries
    _claims: protocols.Claims = claims
    _fidelity: protocols.Fidelity = fidelity
    _morphology: protocols.Morphology = morphology
    _stemming: protocols.Stemming = stemming
    _tenses: protocols.Tenses = tenses
