# For a lesson: upright words of similar size, on cards that are quick to cut.
# symbols: words.txt       # one word a line, or a .csv or .xlsx
# faces: mixed             # or split: pairs each word with its picture or its answer
shape: rect
size: 95x68mm              # eight to an A4 sheet
rotation: 0
size-variation: 1.5
gap: 3mm
# per-card: 6              # 31 words; fewer on a card makes them larger
# lettering: plain         # one letter height
# text-colour: black       # or fixed: one colour for each word
# font: my-font.ttf
