name: Spanish
default_profile: prosodic
hyphenation: es  # pyphen's dictionary
