"""Portuguese text to rhythm codes. docs/coding.md states the rules.

    text → chunks (characters) → tokens (scanner) → words (lexicon) → marks → symbols (prosody)

The scanner hands numbers, abbreviations, capitals and signs to a module each. `marking` remembers
each distinct chunk, so only the few that depend on their neighbours are read more than once.
"""

from rhythmforest.coding.account import Account
from rhythmforest.coding.coded import Coded, WordRow
from rhythmforest.coding.coder import CODING_VERSION, Coder, code_text, disagreements
from rhythmforest.coding.overrides import Override
from rhythmforest.coding.profile import PROFILES, Profile, load_profile
from rhythmforest.coding.vocabulary import Vocabulary, derive_vocabulary

__all__ = [
    "CODING_VERSION",
    "PROFILES",
    "Account",
    "Coded",
    "Coder",
    "Override",
    "Profile",
    "Vocabulary",
    "WordRow",
    "code_text",
    "derive_vocabulary",
    "disagreements",
    "load_profile",
]
