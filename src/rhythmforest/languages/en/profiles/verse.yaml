# The prosodic word of `prosodic`, in lines of verse.
extends: prosodic

sentence_ends: ". ? ! … paragraph line"
vowels_across_words: joined
