name: Portuguese
default_profile: galves2012
hyphenation: pt_BR  # pyphen's dictionary
