# The prosodic word of `prosodic`, in lines of verse.
extends: prosodic

sentence_ends: ". ? ! … paragraph line"
vowels_across_words: joined
lean_across_punctuation: yes  # a poem's commas are often an editor's, and no pause
