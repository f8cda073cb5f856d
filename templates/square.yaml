# The quickest to cut: square cards that share straight cuts, for a guillotine.
shape: square
size: 65mm                 # twelve to a sheet
# cut-guide: marks         # leaves no line on the cards
# corner-radius: 4mm       # if you have a corner punch

# symbols: photos          # a folder of pictures or a list of words, beside this file
# paper: letter
# `dobble-maker init classic` writes a template that shows the other keys.
