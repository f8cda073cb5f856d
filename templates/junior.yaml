# For small children: 31 large cards of 6, with symbols that vary less and are never upside down.
per-card: 6
fill: true                 # top up with built-in symbols if there are too few
size: 95mm
gap: 3mm
margin: 4mm                # forgives a wobbly cut
rotation: 60
size-variation: 1.5

# symbols: photos          # a folder of pictures or a list of words, beside this file
# paper: letter
# `dobble-maker init classic` writes a template that shows the other keys.
