# For a print shop: one card a page, each followed by its back, with bleed and no cut line.
paper: card
bleed: 3mm
back: pattern              # or a picture file
# title: Our Game
# symbols: photos
# cards: 55                # services price by brackets of cards
# margin: 4mm              # if the shop asks for a wider safe zone
# box: true                # in a file of its own
# export: [cuts]           # a die line; or tgc and mpc, for The Game Crafter and MakePlayingCards
