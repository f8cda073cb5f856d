# A harder game: any three cards share exactly one symbol.
# The 80 built-in symbols make 22 cards of 21.
tau: 3
size: 95mm                 # room for so many symbols
rules: true                # the games differ from the classic ones

# symbols: photos          # a folder of pictures or a list of words, beside this file
# paper: letter
# `dobble-maker init classic` writes a template that shows the other keys.
