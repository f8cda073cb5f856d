### Which symbol is on which card.

# Both of these stand inside other sentences.
rule =
    { $shared ->
        [one] any { $tau } cards share exactly { $shared } symbol
       *[other] any { $tau } cards share exactly { $shared } symbols
    }
deck-size =
    { $gap ->
        [0] { $cards } cards of { $most }
        [1] { $cards } cards of { $fewest } or { $most }
       *[other] { $cards } cards of { $fewest } to { $most }
    }

## Choosing a deck

tau-out-of-range = { $asked } is out of range: it runs from 2 to { $most }
    .hint = { $Tau } is the number of cards compared at once: 2 in the classic game
nothing-shared = { $asked } leaves the players nothing to find
    .hint = { $Shared } is the number of symbols in common: 1 in the classic game
rule-past-limit = a deck in which { $rule } is past the limit of { $limit } symbols a card
    .hint = with { $Tau }, { $Shared } goes up to { $most }
pictures-there-are =
    { $pictures ->
        [0] there are none
        [1] there is only 1
       *[other] there are only { $pictures }
    }
too-few-for-any-deck = too few symbols: the smallest deck in which { $rule } ({ $smallest }) needs { $needed }, and { pictures-there-are }
    .hint =
        { $can_fill ->
            [yes] add { $lacking } more, or use { $Fill } to top them up with built-in pictures
           *[no] add { $lacking } more
        }
too-few-for-per-card =
    { $has_smaller ->
        [yes] { $per_card } symbols a card needs { $needed } pictures ({ $fewer } for a smaller deck of { $cards } cards), and { pictures-there-are }
       *[no] { $per_card } symbols a card needs { $needed } pictures, and { pictures-there-are }
    }
    .hint = { $alternatives }
too-few-for-deck = { $deck } need { $needed } pictures, and { pictures-there-are }
    .hint = { $alternatives }
add-or-fill = add pictures, or use { $Fill } to top them up with built-in ones
past-filling = add pictures; { $Fill } can supply no more than { $most }
pictures-make-smaller-deck = { $pictures } pictures make { $deck } ({ $settings }); or { $otherwise }
cannot-fill =
    { $pictures ->
        [one] { $Fill } cannot reach a deck in which { $rule } that uses { $pictures } picture
       *[other] { $Fill } cannot reach a deck in which { $rule } that uses { $pictures } pictures
    }
without-filling = without { $Fill }, { $used } of them make { $deck }
per-card-past-limit = { $PerCard } is past the limit of { $most } when { $rule }
per-card-too-few = { $PerCard } is too few: when { $rule }, decks start at { $least } a card
per-card-no-construction = there is no construction here for { $per_card } symbols a card when { $rule }
plane-impossible = no full deck of { $per_card } symbols a card exists: it would be a projective plane of order { $order }, and it is proven that there is none
plane-unknown = no full deck of { $per_card } symbols a card is known: it would be a projective plane of order { $order }, and nobody has found one
per-card-offers = use { $offers }; { $Fill } makes up any pictures that you lack
per-card-offer = { $PerCard } ({ $cards } cards from { $symbols } pictures)
too-few-cards = { $asked } is too few for a game in which { $rule }
    .hint = use { $Cards } or more
too-many-cards =
    { $per_card ->
        [none] { $asked } is past the limit of { $most } when { $rule }
       *[some] { $asked } is too many: { $per_card } symbols a card give at most { $most }
    }
    .hint =
        { $larger ->
            [none] use { $Cards } or fewer
           *[some] use { $Cards }, or { $larger }
        }
no-lean-part = no { $keep } of these cards make a deck of { $symbols } symbols

## Checking a deck

rule-broken = the deck breaks the rule that { $rule }: { $breach }
rule-broken-in-list = correct the list, or name the deck's rule with { $Tau } and { $Shared }
breach-repeated-symbol = card { $cards } holds the symbol { $symbols } twice
breach-same-cards = cards { $cards } are duplicates: they hold the same symbols
breach-wrong-share =
    { $count ->
        [0] cards { $cards } share no symbol
        [one] cards { $cards } share { $count } symbol: { $symbols }
       *[other] cards { $cards } share { $count } symbols: { $symbols }
    }
nothing-to-check = there is nothing to check: the rule compares { $tau } cards, and the deck has { $cards }
    .hint = give each card a line of its own
too-large-to-check = the deck is too large to check: there are too many ways to choose { $tau } of its { $cards } cards
    .hint = check a part of it; leaving cards out never breaks a rule
symbols-not-consecutive = the deck's symbols are not numbered consecutively
deck-uneven = the deck is uneven: cards hold from { $least } symbols (card { $emptiest }) to { $most } (card { $fullest })
deck-trivial =
    { $name ->
        [none]
            { $is_on_all ->
                [yes] the deck is trivial: one symbol is on every card, so players can call it without looking
               *[no] the deck is trivial: one symbol is on all cards but one, so players can call it without looking
            }
       *[some]
            { $is_on_all ->
                [yes] the deck is trivial: the symbol { $name } is on every card, so players can call it without looking
               *[no] the deck is trivial: the symbol { $name } is on all cards but one, so players can call it without looking
            }
    }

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

matrix-has-own-rule = a matrix of { $rows } rows makes a deck in which { $rule }
    .hint = leave out { $Tau } and { $Shared }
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
