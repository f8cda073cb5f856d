deck-title = Trouve la paire

rules-cards =
    { $count ->
        [1] une carte
        [2] deux cartes
        [3] trois cartes
        [4] quatre cartes
        [5] cinq cartes
        [6] six cartes
       *[other] { $count } cartes
    }
rules-symbols =
    { $count ->
        [1] un symbole
        [2] deux symboles
        [3] trois symboles
        [4] quatre symboles
        [5] cinq symboles
        [6] six symboles
       *[other] { $count } symboles
    }
rules-match =
    { $shared ->
        [1] le symbole
        [2] les deux symboles
       *[other] les { $symbols }
    }
rules-promise = Prenez { $cards } au hasard : elles ont exactement { $symbols } en commun.
rules-looks =
    { $looks ->
        [1] Un symbole peut être grand sur une carte et petit sur une autre.
        [2] Un symbole a deux formes, par exemple une image et son mot, et les deux se valent.
       *[other] Un symbole a plusieurs formes, par exemple une image et son mot, et toutes se valent.
    }
how-to-play-heading = Comment jouer
how-to-play = { $promise } { $looks } Tout le monde cherche en même temps. Soyez le premier à nommer { $matching } ! Mélangez, puis choisissez un jeu.
quick-eyes-heading = Coup d’œil
quick-eyes =
    { $is_split ->
        [yes] Triez les cartes en deux piles. Retournez { $cards } en puisant dans les deux. Le premier à nommer { $matching } en commun les gagne. Quand une pile est vide, celui qui a le plus de cartes gagne.
       *[no] Retournez { $cards } à la vue de tous. Le premier à nommer { $matching } en commun gagne une carte. Remplacez-la. Celui qui a le plus de cartes gagne. Seul ou en équipe, jouez contre la montre !
    }
collector-heading = La collection
collector =
    { $tau ->
        [2] Donnez { $others } à chacun, face visible. Empilez le reste, face visible. Nommez { $matching } que la pioche partage avec votre carte du dessus, puis posez sa carte sur la vôtre. À la fin, celui qui a le plus de cartes gagne.
       *[other] Donnez { $others } à chacun, face visible. Empilez le reste, face visible. Nommez { $matching } que la pioche partage avec toutes vos cartes du dessus, puis posez sa carte sur l’une des vôtres. À la fin, celui qui a le plus de cartes gagne.
    }
empty-hands-heading = Mains vides
empty-hands =
    { $tau ->
        [2] Posez { $others } au centre, face visible. Distribuez le reste, et tenez votre pile face visible. Nommez { $matching } que votre carte partage avec celle du centre, et posez-la dessus. Le premier qui n’a plus de cartes gagne.
       *[other] Posez { $others } au centre, face visible. Distribuez le reste, et tenez votre pile face visible. Nommez { $matching } que votre carte partage avec toutes celles du centre, et posez-la sur l’une d’elles. Le premier qui n’a plus de cartes gagne.
    }

box-question = Qui trouvera le premier ?
box-contents = { $count } symboles
box-glue = colle
box-instructions = Boîte : découpez le trait plein, pliez les pointillés, collez la languette, rentrez les deux rabats

footer-scale = { $centimetres } cm à l’échelle 100 %
footer-sheet = Feuille { $number } sur { $total }
footer-card = Carte { $number }
footer-cards = Cartes { $first } à { $last }
footer-set = Jeu { $letter }
footer-pile = Pile { $number }

calibration-front-heading = Calage des dos : recto
calibration-front = Imprimez ce fichier en recto verso à 100 %, avec le papier et les réglages de votre jeu. Lisez ensuite le verso.
calibration-back-heading = Calage des dos : verso
calibration-back =
    Tenez cette face vers vous, devant une lampe. La croix apparaît par transparence. Lisez, en millimètres, où son trait vertical coupe l’échelle X et où son trait horizontal coupe l’échelle Y. Refaites ensuite le jeu avec
    le décalage (back-offset) X,Y
    par exemple 1.5,-1
    Si la croix tombe dans le cercle, les dos sont bien calés.

answers-heading = Solutions
answers-two = Cherchez le numéro d’une carte à gauche et celui de l’autre en haut. Leur symbole est au croisement.
answers-three = Allez au tableau du plus petit numéro. Cherchez le numéro du milieu à gauche et le plus grand en haut. Leur symbole est au croisement.
answers-rows = Chaque ligne donne les symboles d’une carte. Cherchez les codes communs aux lignes de vos cartes.

picture-aeroplane = avion
picture-anchor = ancre
picture-apple = pomme
picture-ball = balle
picture-balloon = ballon
picture-banana = banane
picture-bee = abeille
picture-boat = bateau
picture-book = livre
picture-butterfly = papillon
picture-cactus = cactus
picture-cake = gâteau
picture-car = voiture
picture-carrot = carotte
picture-cat = chat
picture-cheese = fromage
picture-cherries = cerises
picture-clock = horloge
picture-cloud = nuage
picture-cow = vache
picture-crab = crabe
picture-crown = couronne
picture-cup = tasse
picture-dice = dé
picture-dinosaur = dinosaure
picture-dog = chien
picture-drum = tambour
picture-duck = canard
picture-elephant = éléphant
picture-fire = feu
picture-fish = poisson
picture-flower = fleur
picture-frog = grenouille
picture-ghost = fantôme
picture-giraffe = girafe
picture-glasses = lunettes
picture-grapes = raisin
picture-guitar = guitare
picture-hat = chapeau
picture-heart = cœur
picture-helicopter = hélicoptère
picture-house = maison
picture-ice-cream = glace
picture-key = clé
picture-kite = cerf-volant
picture-ladybird = coccinelle
picture-leaf = feuille
picture-light-bulb = ampoule
picture-lightning = éclair
picture-lion = lion
picture-moon = lune
picture-mushroom = champignon
picture-octopus = pieuvre
picture-owl = hibou
picture-pencil = crayon
picture-penguin = pingouin
picture-pig = cochon
picture-pizza = pizza
picture-present = cadeau
picture-rabbit = lapin
picture-rainbow = arc-en-ciel
picture-robot = robot
picture-rocket = fusée
picture-scissors = ciseaux
picture-snail = escargot
picture-snake = serpent
picture-snowman = bonhomme de neige
picture-sock = chaussette
picture-spider = araignée
picture-star = étoile
picture-strawberry = fraise
picture-sun = soleil
picture-teddy = nounours
picture-tractor = tracteur
picture-train = train
picture-tree = arbre
picture-turtle = tortue
picture-umbrella = parapluie
picture-watermelon = pastèque
picture-whale = baleine
