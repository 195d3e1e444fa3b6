name: English
default_profile: prosodic
hyphenation: en_US  # pyphen's dictionary
