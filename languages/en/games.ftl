### The simulators.

# `$counted` is the name of the flag: games or matches.
nothing-to-measure =
    { $counted ->
        [matches] zero matches would measure nothing
       *[games] zero games would measure nothing
    }
    .hint =
        { $counted ->
            [matches] ask for at least one, such as --matches 10000
           *[games] ask for at least one, such as --games 10000
        }
chart-format = cannot write a chart to { $path }: charts are SVG or PNG
    .hint = end the file's name in .svg or .png
chart-no-folder = cannot write { $path }: there is no folder { $folder }
    .hint = create the folder first, or choose another
chart-failed = cannot draw the chart: { $cause }
chart-no-area = cannot draw the chart: it has no area

## Domemo

domemo-players =
    { $players ->
        [one] Domemo has no deal for { $players } player
       *[other] Domemo has no deal for { $players } players
    }
    .hint = its 28 tiles serve 2 to 5 players
domemo-nobody-to-seat = --seats rotate has nobody to seat, since each model plays alone
    .hint = let them meet, as in --table normal,greedy
domemo-table-size =
    { $players ->
        [one] --table seats { $players } player, but { $Players } is { $asked }
       *[other] --table seats { $players } players, but { $Players } is { $asked }
    }
    .hint = name one model for each seat; { $Players } can then be left out

## Memory

memory-no-cards =
    { $ranks ->
        [0] a pack with no ranks has no cards
       *[other] a pack with no copies has no cards
    }
    .hint = the smallest pack is { $Ranks } { $Copies }
memory-odd-copies = an odd number of copies ({ $copies }) leaves one card of each rank unpaired
    .hint = use an even number, such as { $two } or { $four }
memory-too-many-cards = { $ranks } × { $copies } cards are too many for the table
    .hint = keep { $Ranks } times { $Copies } to { $most } or fewer
memory-too-many-positions = { $ranks } ranks of { $copies } copies have too many positions to solve exactly
    .hint = use fewer ranks or copies, or simulate it with { $Capacity }
memory-too-many-players = { $players } players are too many for one table
    .hint = give at most { $most } capacities, or add { $Sweep } to let each play alone
memory-not-a-capacity = that is not a capacity
    .hint = give a whole number from 0 up, or { $names }
memory-one-opponent = --play has one opponent, but several capacities were given
    .hint = give just one, such as { $Capacity } hard
memory-nobody-to-rotate = --seats rotate needs two players or more
    .hint = give a capacity for each, such as { $Capacity } easy,hard

## UNO

uno-players =
    { $players ->
        [one] UNO cannot be played by { $players } player
       *[other] UNO cannot be played by { $players } players
    }
    .hint = its 108 cards serve 2 to { $most } players
uno-too-many-strategies = there are { $strategies } strategies for { $players } seats
    .hint = name at most one strategy a seat, or raise { $Players }
uno-target = a match cannot be played to { $target } points
    .hint = choose a target from 1 to { $most }; the usual one is 500
