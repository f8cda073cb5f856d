### What is printed on cards, sheets and the box.

deck-title = Find the Match

## The rule cards

rules-cards =
    { $count ->
        [1] one card
        [2] two cards
        [3] three cards
        [4] four cards
        [5] five cards
        [6] six cards
       *[other] { $count } cards
    }
rules-symbols =
    { $count ->
        [1] one symbol
        [2] two symbols
        [3] three symbols
        [4] four symbols
        [5] five symbols
        [6] six symbols
       *[other] { $count } symbols
    }
rules-match =
    { $shared ->
        [1] the symbol
        [2] both symbols
       *[other] all { $symbols }
    }
rules-promise = Any { $cards } have exactly { $symbols } in common.
rules-looks =
    { $looks ->
        [1] A symbol may be large on one card and small on the next.
        [2] A symbol has two looks, such as a picture and its word, and they match each other.
       *[other] A symbol has more than one look, such as a picture and its word, and they all match.
    }
how-to-play-heading = How to play
how-to-play = { $promise } { $looks } Everyone looks at once. Be the first to call out { $matching }! Shuffle, and pick a game.
quick-eyes-heading = Quick eyes
quick-eyes =
    { $is_split ->
        [yes] Sort the cards into their two kinds. Turn up { $cards }, using both piles. The first to call { $matching } that they share keeps them. When a pile runs out, most cards wins.
       *[no] Turn up { $cards } for all to see. The first to call { $matching } that they share keeps one card. Turn up another in its place. Most cards wins. Alone or as a team, race the clock!
    }
collector-heading = Collector
collector =
    { $tau ->
        [2] Deal { $others } to each player, face up. Stack the rest face up. Call { $matching } that the stack shares with your top card, then take its card and lay it on top of yours. When the stack is gone, most cards wins.
       *[other] Deal { $others } to each player, face up. Stack the rest face up. Call { $matching } that the stack shares with all your top cards, then take its card and lay it on one of yours. When the stack is gone, most cards wins.
    }
empty-hands-heading = Empty hands
empty-hands =
    { $tau ->
        [2] Lay { $others } face up in the middle. Share out the rest, and hold your pile face up. Call { $matching } that your top card shares with the middle card, and lay your card on top of it. First to run out wins.
       *[other] Lay { $others } face up in the middle. Share out the rest, and hold your pile face up. Call { $matching } that your top card shares with all the middle cards, and lay your card on one of them. First to run out wins.
    }

## The box

box-question = Who will spot the match first?
box-contents = { $count } symbols
box-glue = glue
box-instructions = Box: cut the solid line, fold the dashed lines, glue the tab, tuck in both ends

## The foot of a sheet

footer-scale = { $centimetres } cm when printed at 100%
footer-sheet = Sheet { $number } of { $total }
footer-card = Card { $number }
footer-cards = Cards { $first }–{ $last }
footer-set = Set { $letter }
footer-pile = Pile { $number }

## The sheet that lines up the backs

calibration-front-heading = Back alignment: front
calibration-front = Print this file two-sided at 100%, with the same paper and settings as your deck. Then read the other side.
calibration-back-heading = Back alignment: back
calibration-back =
    Hold this side towards you, against a lamp. The cross shows through. Read where its upright line meets scale X and its level line meets scale Y, in millimetres. Then move the backs
    right by X and down by Y (the back-offset, such as 1.5,-1).
    If the cross meets in the ring, the backs are right.

## The answer key

answers-heading = Answers
answers-two = Find one card’s number down the side and the other’s along the top. Their symbol is where the two meet.
answers-three = Go to the table of the lowest card number. Find the middle number down the side and the highest along the top. Their symbol is where the two meet.
answers-rows = Each row lists a card’s symbols. Look for the codes that your cards’ rows have in common.

## The built-in pictures, by their files' names

picture-aeroplane = aeroplane
picture-anchor = anchor
picture-apple = apple
picture-ball = ball
picture-balloon = balloon
picture-banana = banana
picture-bee = bee
picture-boat = boat
picture-book = book
picture-butterfly = butterfly
picture-cactus = cactus
picture-cake = cake
picture-car = car
picture-carrot = carrot
picture-cat = cat
picture-cheese = cheese
picture-cherries = cherries
picture-clock = clock
picture-cloud = cloud
picture-cow = cow
picture-crab = crab
picture-crown = crown
picture-cup = cup
picture-dice = dice
picture-dinosaur = dinosaur
picture-dog = dog
picture-drum = drum
picture-duck = duck
picture-elephant = elephant
picture-fire = fire
picture-fish = fish
picture-flower = flower
picture-frog = frog
picture-ghost = ghost
picture-giraffe = giraffe
picture-glasses = glasses
picture-grapes = grapes
picture-guitar = guitar
picture-hat = hat
picture-heart = heart
picture-helicopter = helicopter
picture-house = house
picture-ice-cream = ice cream
picture-key = key
picture-kite = kite
picture-ladybird = ladybird
picture-leaf = leaf
picture-light-bulb = light bulb
picture-lightning = lightning
picture-lion = lion
picture-moon = moon
picture-mushroom = mushroom
picture-octopus = octopus
picture-owl = owl
picture-pencil = pencil
picture-penguin = penguin
picture-pig = pig
picture-pizza = pizza
picture-present = present
picture-rabbit = rabbit
picture-rainbow = rainbow
picture-robot = robot
picture-rocket = rocket
picture-scissors = scissors
picture-snail = snail
picture-snake = snake
picture-snowman = snowman
picture-sock = sock
picture-spider = spider
picture-star = star
picture-strawberry = strawberry
picture-sun = sun
picture-teddy = teddy
picture-tractor = tractor
picture-train = train
picture-tree = tree
picture-turtle = turtle
picture-umbrella = umbrella
picture-watermelon = watermelon
picture-whale = whale
