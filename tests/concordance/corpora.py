"""Small corpora with stored words, as a study's `code` step makes them."""

from functools import cache

import numpy as np
from rhythmforest.stats.texts import Text
from safetensors.numpy import save_file

from rhythmforest.coding import Coder
from rhythmforest.concordance.storage import word_arrays
from rhythmforest.stats.corpus import Corpus

coder = cache(Coder)


def corpus_of(folder, rows, profile=None):
    """A row is text_id, group, author, and prose or codes. Each group shares one file."""
    texts, word_files = [], {}
    for group in sorted({row[1] for row in rows}):
        path, stored = str(folder / f"{group}.arrays"), []
        for text_id, _, author, content in (row for row in rows if row[1] == group):
            coded = None if content.isdigit() else coder(profile).code(content)
            columns = {"variety": group, "title": text_id, "text_language": "pt"}
            text = Text.of(
                text_id, group, author, coded.symbols if coded else content, columns=columns
            )
            word_files[text_id] = path, len(stored)
            stored.append((text.sequences[0], coded and coded.alignment()))
            texts.append(text)
        save_file(word_arrays(stored), path)
    return Corpus("", texts, word_files=word_files)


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
