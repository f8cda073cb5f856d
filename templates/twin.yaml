# Any two cards share exactly two symbols, and you must call both.
shared: 2
per-card: 9                # 37 cards from 37 symbols
fill: true                 # top up with built-in symbols if there are too few
rules: true

# symbols: photos          # a folder of pictures or a list of words, beside this file
# paper: letter
# `dobble-maker init classic` writes a template that shows the other keys.
