### What only the command line says. It is never translated.

## Choosing its symbols

next-deck =
    { $more ->
        [0] The next deck, { $deck }, uses { $symbols } symbols: add { $PerCard }.
       *[other] The next deck, { $deck }, needs { $symbols } symbols: { $more } more.
    }
left-out =
    { $using_all ->
        [none] This deck uses { $used } of the { $given } symbols. Left out: { $names }.
       *[some] This deck uses { $used } of the { $given } symbols. Left out: { $names }. { $using_all }
    }
using-all =
    { $pins ->
        [none]
            { $added ->
                [0] { $Fill } would use them all: { $deck }.
                [one] { $Fill } would use them all: { $deck }, with { $added } built-in picture.
               *[other] { $Fill } would use them all: { $deck }, with { $added } built-in pictures.
            }
       *[some]
            { $added ->
                [0] { $Fill } in place of { $pins } would use them all: { $deck }.
                [one] { $Fill } in place of { $pins } would use them all: { $deck }, with { $added } built-in picture.
               *[other] { $Fill } in place of { $pins } would use them all: { $deck }, with { $added } built-in pictures.
            }
    }
using-all-afresh =
    { $pins ->
        [none] A new deck would use them all.
       *[some] A new deck without { $pins } would use them all.
    }
all-yours =
    { $full ->
        [none] This is { $deck }, all yours.
       *[some] This is { $deck }, all yours. { $Fill } would make { $full }, with { $ours } of ours.
    }
or-all-yours = This is { $deck }, with { $ours } of ours. { $Fill } would make { $exact }, all yours.
rare-symbols =
    { $most ->
        [2] The last { $count } symbols are on only two cards each, and print large: { $names }.
       *[other] The last { $count } symbols are on three cards or fewer, and print large: { $names }.
    }
rare-symbols-scattered =
    { $most ->
        [2] { $count } symbols from all along the list are on only two cards each, and print large: { $names }.
       *[other] { $count } symbols from all along the list are on three cards or fewer, and print large: { $names }.
    }

## Rebuilding

printed-as-they-were = they are printed as they were; build a new deck to change them
the-built-in-pictures = the built-in pictures
symbols-from-manifest = The symbols are the manifest's: { $path } no longer gives them.
options-not-of-cards = the options in { $path } are not those of its cards
    .hint = { manifest-damaged.hint }
would-change-cards = { $keys } would change the cards of { $path }, which a rebuild keeps
    .hint = leave that out, or build a new deck without { $From } and { $Redo }
nothing-to-update = none of the deck's symbols is in { $source }
    .hint = say with { $Symbols } where they are now, or build a new deck without { $From } and { $Update }
no-card-changed = No card has changed.
cards-changed =
    { $count ->
        [0] No playing card has changed.
        [one] Card { $numbers } has changed, and the others are as they were.
       *[other] Cards { $numbers } have changed, and any others are as they were.
    }
extras-changed = The picture guide has changed too; it counts as { $numbers }.
print-just-these = To print just these, build with { $from } { $only }
only-these-cards =
    { $count ->
        [one] { $pdf } holds only card { $numbers }.
       *[other] { $pdf } holds only cards { $numbers }.
    } Build again without { $Only } for the whole deck.
replaced-another-deck = These cards do not go with those that were in { $out }. To have those back, build with { $from }. The decks before those are kept beside it, under numbers.

## Manifests

no-manifest-in-folder = { $path } holds no { $name }
    .hint = give the folder that `dobble-maker build` wrote
not-a-manifest = this is not a deck's manifest
    .hint = give the deck.json that `dobble-maker build` wrote, or its folder
manifest-other-cards = { $path } does not list the cards that were built
only-manifest-checked = Only the manifest was checked: there is no { $pdf } beside it.
file-not-as-built = { $path } is not the file that this manifest describes
    .hint = it was edited, or a build was cut short
    .many = { $count } files are not those that were built: { $all }
    .brief = { $path }

## Checking a deck

rule-broken-in-list = correct the list, or name the deck's rule with { $Tau } and { $Shared }

## Lists of cards

cards-none = there are no cards in it
    .hint = give each card a line of its own, such as: apple, anchor, ladybird
cards-not-in-json = this JSON is not a list of cards
    .hint = give a list of lists of numbers or names, such as [[1, 2], [1, 3], [2, 3]]
cards-first-row-counts = its first row counts up, and could be the columns' numbers or a wrong card; the rest is a deck
    .hint = { $with_headings } leaves it out, and { $without_headings } checks it as a card
cards-layout-unknown = this does not look like a deck in any layout that is known. { $account }
    .hint = give each card a row of its own; { $Columns } and { $Headings } say where its symbols are
cards-column-skipped = skipped the column "{ $heading }", which holds no symbols
cards-first-column-skipped = skipped the first column, which numbers or names the cards
cards-line-skipped =
    { $kind ->
        [comment] skipped line { $number } as a comment: { $start }
        [note] skipped line { $number } as a note: { $start }
       *[title] skipped line { $number } as a title or header: { $start }
    }
    .many = { $count } lines were skipped: { $all }
    .brief = line { $number }
cards-account = Read as { $layout }. The first holds { $first }.
cards-in-rows = a card on each row
cards-in-labelled-rows = a card on each row, after its label
cards-in-columns = a card in each column
cards-in-blocks = a block of rows for each card
cards-by-symbol = a row for each symbol, which lists its cards
cards-in-pairs = a card and one of its symbols on each row
cards-in-reversed-pairs = a symbol and one of its cards on each row
cards-in-runs = a run of letters for each card
cards-in-one-line = one line of cards
cards-in-matrix-rows = a matrix with a card in each row
cards-in-matrix-columns = a matrix with a card in each column

## Parity-check matrices

not-a-field = { $Field } is not a power of a prime up to { $most }
    .hint = use { $orders }
matrix-rows-dependent = the rows are linearly dependent, so every card would hold the same one symbol
    .hint = remove a row that is a combination of the others
matrix-row-count =
    { $rows ->
        [one] the matrix has { $rows } row, and needs 3 to { $most }
       *[other] the matrix has { $rows } rows, and needs 3 to { $most }
    }
    .hint = put each row on a line or in brackets; to compare 3 cards at a time, give 4 rows
matrix-ragged =
    { $columns ->
        [one] row 1 has { $columns } column, but row { $row } has { $length }
       *[other] row 1 has { $columns } columns, but row { $row } has { $length }
    }
    .hint = give every row the same number of entries
matrix-too-narrow =
    { $columns ->
        [one] the matrix has { $rows } rows but only { $columns } column
       *[other] the matrix has { $rows } rows but only { $columns } columns
    }
    .hint = each column is a card; transpose the matrix if its rows are the cards
matrix-bracket-missing = the row { $row } lacks a bracket
    .hint = put every row in brackets, or none
matrix-bad-element = { $typed } in column { $column } is not an element of GF({ $order })
    .hint = use whole numbers from 0 to { $highest }, or check { $Field }
matrix-too-large = the matrix is too large: there are over a million ways to choose { $tau } of its { $columns } columns
    .hint = leave some columns out; each column is a card
matrix-columns-dependent =
    { $count ->
        [1] column { $columns } is all zeros
       *[other] columns { $columns } are linearly dependent over GF({ $order })
    }
    .hint = in a matrix of { $rows } rows any { $tau } columns must be independent; change or remove one

## Steiner systems

steiner-not-three-numbers = give three numbers T,K,V, such as 3,4,8
steiner-out-of-range = T,K,V needs T ≤ K ≤ V, with T from 2 to { $most }
steiner-failed = the construction of { $system } failed: { $fault }
steiner-impossible =
    { $points ->
        [0] { $system } cannot exist: it would have { $ways }/{ $each } blocks
        [one] { $system } cannot exist: { $ways }/{ $each } blocks would pass through any { $points } point
       *[other] { $system } cannot exist: { $ways }/{ $each } blocks would pass through any { $points } points
    }
steiner-no-construction = there is no construction here for { $system }
steiner-offers = use a projective plane 2,q+1,q²+q+1 or an affine plane 2,q,q² (q a prime power up to { $plane }), an inversive plane 3,q+1,q²+1 (q up to { $inversive }), or one of 3,4,8  3,6,22  4,5,11  4,7,23  5,6,12  5,8,24
steiner-repeated-point = block { $block } holds the point { $point } twice
steiner-block-size =
    { $points ->
        [one] block { $block } has { $points } point, not { $wanted }
       *[other] block { $block } has { $points } points, not { $wanted }
    }
steiner-point-count =
    { $points ->
        [one] the blocks use { $points } point, not { $wanted }
       *[other] the blocks use { $points } points, not { $wanted }
    }
steiner-points-together =
    { $count ->
        [0] points { $points } are together in no block
       *[other] points { $points } are together in blocks { $blocks }
    }

## The output folder

task-saving = Saving
cannot-create-folder = cannot create the folder { $path }
cannot-lock = cannot lock { $path }
cannot-clear = cannot clear { $path }
cannot-replace = cannot replace { $path }
close-and-build-again = close any program that has it open, and build again
move-aside = move or delete it, or choose another folder with { $Out }
would-overwrite = { $files } would be overwritten, but did not come from an earlier build, or changed since
    .hint = { move-aside }
would-overwrite-input = { $path } would be overwritten, but this deck is made from it
    .hint = use a copy of it, or choose another folder with { $Out }

## The served studio

studio-is-at = The studio is at { $address }
studio-leave-open = Leave this window open while you work. Press Ctrl+C to stop.
no-browser = No browser could be opened: copy the address into one.
cannot-listen =
    { $is_in_use ->
        [yes] cannot listen on port { $port }: another program is using it
       *[no] cannot listen on port { $port }: { $cause }
    }
    .hint = use --port 0 for any free port
studio-cannot-run = the studio cannot run: { $cause }

## The command line

standard-input = standard input
cannot-read-input = cannot read the input
cannot-write-output = cannot write the output
number-too-large = { $flag } cannot be "{ $typed }": that is too large
    .hint = give a smaller number
not-a-whole-number-for-flag = { $flag } cannot be "{ $typed }": it takes a whole number
    .hint = write it in digits alone, such as 4 or 10000
path-empty = a path is empty
    .hint = give a file or a folder; a full stop is the present folder
template-exists = { $path } exists already
    .hint = choose another name with { $Out }
no-such-card = there is no card { $number }
    .hint = the cards are numbered from 1 to { $cards }
card-given-twice = card { $number } is given twice
    .hint = give each card once
edit-names-then-build = Edit the names and crops in { $path }, then build with { $Names }.

## Rows

row-number = row { $number }

## Printing

how-to-print =
    { $duplex ->
        [long] Print at 100% ("actual size"), two-sided, flipped on the long edge.
        [short] Print at 100% ("actual size"), two-sided, flipped on the short edge.
        [fold] Print at 100% ("actual size"), one-sided; then fold on the dashed line and glue.
       *[none] Print at 100% ("actual size").
    }
see-instructions = For the other formats, read { $name }.
