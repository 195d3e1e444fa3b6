"""Text to rhythm codes, in any language of languages/. docs/coding.md states the rules.

    text → chunks → tokens and their words (reading/) → marks → symbols (symbols/)

Each distinct chunk is read once, except the few that depend on their neighbours.
"""

from rhythmforest.coding.account import Account
from rhythmforest.coding.coded import Alignment, Coded, WordRow
from rhythmforest.coding.coder import CODING_VERSION, Coder, code_text
from rhythmforest.coding.language_data import LANGUAGES, language_data
from rhythmforest.coding.profile import COMMON_PROFILE, Profile, load_profile
from rhythmforest.coding.reading.lexicon import Override
from rhythmforest.coding.second_opinion import disagreements
