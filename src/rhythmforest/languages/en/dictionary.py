"""What the coder keeps of each word in the CMU Pronouncing Dictionary."""

from typing import NamedTuple

from rhythmforest.coding.language_data import LanguageData
from rhythmforest.languages.en.spelling import edges


class Sound(NamedTuple):
    """`size` counts syllables. `stress` is the primary one, counted from the end."""

    size: int
    stress: int
    starts_with_vowel: bool
    ends_in_vowel: bool


def read_dictionary(data: LanguageData) -> dict[str, Sound]:
    dictionary: dict[str, Sound] = {}
    for size, stress, ends, words in data.rows("dictionary"):
        sound = Sound(int(size), int(stress), ends[0] == "V", ends[1] == "V")
        dictionary.update(dict.fromkeys(words.split(), sound))
    for word, syllables, stress in data.rows("exceptions"):  # so that their derivatives follow
        listed = dictionary.get(word, Sound(0, 0, *edges(word)))
        dictionary[word] = listed._replace(size=syllables.count(".") + 1, stress=int(stress))
    return dictionary
