"""Made-up prose, and coders that the tests share."""

from functools import cache

import numpy as np

from rhythmforest.coding import Coder

coder = cache(Coder)


def prose(seed, sentences=30, article=0.5):
    """Model-written nonsense, with `article` of the possessives after an article."""
    choose = np.random.default_rng(seed)
    nouns = ["menino", "pai", "médico", "amor", "irmão", "cavalo", "amigo"]
    verbs = ["comeu", "olha", "viu", "encontrava", "ama", "disse-lhe que quer"]
    things = ["o doce", "a casa de amanhã", "pão", "a árvore", "o café", "a água e o mel"]
    return " ".join(
        f"{'O meu' if choose.random() < article else 'Meu'} {choose.choice(nouns)} "
        f"{choose.choice(verbs)} {choose.choice(things)}."
        for _ in range(sentences)
    )
