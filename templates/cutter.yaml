# For a cutting machine: an image of each sheet to print and then cut, and the cuts alone.
paper: 6.75x9.25in         # a Cricut's print-then-cut area; give your own machine's
page-margin: 0mm           # the machine's program adds the border, and its marks
size: 3in                  # six to a sheet
bleed: 1.5mm               # keeps the cards apart
cut-guide: none
export: [sheets, cuts]

# symbols: photos          # a folder of pictures or a list of words, beside this file
# box: true
# back: pattern
# duplex: fold             # backs beside the fronts, to cut out and glue
