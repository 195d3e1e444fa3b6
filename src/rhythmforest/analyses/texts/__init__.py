"""The texts themselves: their sizes, and what the reader and the coder did to them."""
