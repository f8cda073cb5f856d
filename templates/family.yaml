# A present: everyone's photo, with backs, rules and a box.
# symbols: photos          # a folder; or a list with a row of photos for each person
fill-share: 25             # our pictures make up a full deck, if that takes no more than a quarter of it
back: true                 # or a photo, which the box then has too
legend: true
rules: true
box: true
# title: The Smiths
# dedication: For Granny, with love
# captions: true           # each name under its photo
# each-face: true          # a symbol of each person in a group photo
# box-symbols: Granny, Tom, Maya
