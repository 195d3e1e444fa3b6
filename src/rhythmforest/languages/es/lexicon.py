"""Spanish words that are not read as one word by rule: adverbs in -mente, and foreign words."""

import re

from rhythmforest.coding.reading.lexicon import Lexicon, Words
from rhythmforest.coding.tokens import fuse

# The feminine of an adjective, then -mente.
_ADVERB = re.compile(r"(\w{2,}(?:[ae]|[aeií][lz]|[aeio]r|ún|és))mente")
_looks_foreign = re.compile(
    r"[^a-jl-vx-záéíóúüïñ]|[ts]h|ph|ck|ss|tt|ff|mm|pp|oo[^prs]|^s[^aeiouáéíóúü]"
    r"|[^aeiouáéíóú][^aeiouáéíóúüï]$|[fgmpv]$"
).search


class SpanishLexicon(Lexicon):
    def unlisted(self, word: str) -> Words:
        adverb = _ADVERB.fullmatch(word)
        if adverb and word not in self.language.classes["no suffix"]:
            parts = self.by_rule(adverb[1], "before -mente"), self.by_rule("mente", "-mente")
            if self.profile.suffixes == "several":
                return parts
            return (fuse(parts, "-mente")._replace(reading=word),)
        said = self.by_rule(word)
        return (said._replace(note="guessed") if _looks_foreign(word) else said,)
