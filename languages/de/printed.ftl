deck-title = Finde das Paar

rules-cards =
    { $count ->
        [1] eine Karte
        [2] zwei Karten
        [3] drei Karten
        [4] vier Karten
        [5] fünf Karten
        [6] sechs Karten
       *[other] { $count } Karten
    }
rules-symbols =
    { $count ->
        [1] ein Symbol
        [2] zwei Symbole
        [3] drei Symbole
        [4] vier Symbole
        [5] fünf Symbole
        [6] sechs Symbole
       *[other] { $count } Symbole
    }
rules-match =
    { $shared ->
        [1] das gemeinsame Symbol
        [2] beide gemeinsamen Symbole
       *[other] alle { $symbols }
    }
rules-promise = Je { $cards } haben genau { $symbols } gemeinsam.
rules-looks =
    { $looks ->
        [1] Ein Symbol kann auf einer Karte groß und auf der nächsten klein sein.
        [2] Ein Symbol hat zwei Formen, etwa ein Bild und sein Wort, und beide passen zusammen.
       *[other] Ein Symbol hat mehrere Formen, etwa ein Bild und sein Wort, und alle passen zusammen.
    }
how-to-play-heading = So geht’s
how-to-play = { $promise } { $looks } Alle suchen gleichzeitig. Nenne zuerst { $matching }! Mischt die Karten und wählt ein Spiel.
quick-eyes-heading = Adlerauge
quick-eyes =
    { $is_split ->
        [yes] Sortiert die Karten in zwei Stapel. Deckt aus beiden zusammen { $cards } auf. Wer zuerst { $matching } nennt, behält sie. Ist ein Stapel leer, gewinnt, wer die meisten Karten hat.
       *[no] Deckt { $cards } für alle sichtbar auf. Wer zuerst { $matching } nennt, behält eine Karte. Deckt eine neue auf. Wer die meisten Karten hat, gewinnt. Spielt allein oder im Team gegen die Uhr!
    }
collector-heading = Sammeln
collector =
    { $tau ->
        [2] Alle bekommen offen { $others }. Der Rest liegt als offener Stapel in der Mitte. Vergleiche ihn mit deiner obersten Karte, nenne { $matching } und lege seine Karte auf deine. Am Ende gewinnt, wer die meisten Karten hat.
       *[other] Alle bekommen offen { $others }. Der Rest liegt als offener Stapel in der Mitte. Vergleiche ihn mit all deinen obersten Karten, nenne { $matching } und lege seine Karte auf eine von deinen. Am Ende gewinnt, wer die meisten Karten hat.
    }
empty-hands-heading = Leere Hände
empty-hands =
    { $tau ->
        [2] Legt { $others } offen in die Mitte. Verteilt den Rest und haltet euren Stapel offen. Vergleiche deine oberste Karte mit der Mitte, nenne { $matching } und lege sie darauf. Wer zuerst keine Karten mehr hat, gewinnt.
       *[other] Legt { $others } offen in die Mitte. Verteilt den Rest und haltet euren Stapel offen. Vergleiche deine oberste Karte mit allen in der Mitte, nenne { $matching } und lege sie auf eine davon. Wer zuerst keine Karten mehr hat, gewinnt.
    }

box-question = Wer sieht es zuerst?
box-contents = { $count } Symbole
box-glue = kleben
box-instructions = Schachtel: an der Linie ausschneiden, gestrichelte Linien falten, Lasche kleben, beide Enden einstecken

footer-scale = { $centimetres } cm beim Druck in 100 %
footer-sheet = Blatt { $number } von { $total }
footer-card = Karte { $number }
footer-cards = Karten { $first }–{ $last }
footer-some-cards = Karten { $numbers }
footer-set = Satz { $letter }
footer-pile = Stapel { $number }

calibration-front-heading = Rückseiten ausrichten: Vorderseite
calibration-front = Drucke diese Datei beidseitig in 100 %, mit demselben Papier und denselben Einstellungen wie dein Spiel. Lies dann die Rückseite.
calibration-back-heading = Rückseiten ausrichten: Rückseite
calibration-back =
    Halte diese Seite vor eine Lampe. Das Kreuz scheint durch. Lies in Millimetern ab, wo seine senkrechte Linie die Skala X und seine waagerechte die Skala Y trifft. Erstelle das Spiel dann neu mit
    dem Versatz (back-offset) X,Y
    zum Beispiel 1.5,-1
    Liegt das Kreuz im Ring, stimmen die Rückseiten.

answers-heading = Lösungen
answers-two = Suche die Nummer der einen Karte links und die der anderen oben. Wo sie sich treffen, steht ihr Symbol.
answers-three = Nimm die Tabelle der kleinsten Kartennummer. Suche die mittlere Nummer links und die größte oben. Wo sie sich treffen, steht ihr Symbol.
answers-rows = Jede Zeile nennt die Symbole einer Karte. Suche die Kürzel, die in den Zeilen all deiner Karten stehen.

built-in-aeroplane = Flugzeug
built-in-anchor = Anker
built-in-apple = Apfel
built-in-ball = Ball
built-in-balloon = Luftballon
built-in-banana = Banane
built-in-bee = Biene
built-in-boat = Boot
built-in-book = Buch
built-in-butterfly = Schmetterling
built-in-cactus = Kaktus
built-in-cake = Kuchen
built-in-car = Auto
built-in-carrot = Karotte
built-in-cat = Katze
built-in-cheese = Käse
built-in-cherries = Kirschen
built-in-clock = Uhr
built-in-cloud = Wolke
built-in-cow = Kuh
built-in-crab = Krabbe
built-in-crown = Krone
built-in-cup = Tasse
built-in-dice = Würfel
built-in-dinosaur = Dinosaurier
built-in-dog = Hund
built-in-drum = Trommel
built-in-duck = Ente
built-in-elephant = Elefant
built-in-fire = Feuer
built-in-fish = Fisch
built-in-flower = Blume
built-in-frog = Frosch
built-in-ghost = Gespenst
built-in-giraffe = Giraffe
built-in-glasses = Brille
built-in-grapes = Trauben
built-in-guitar = Gitarre
built-in-hat = Hut
built-in-heart = Herz
built-in-helicopter = Hubschrauber
built-in-house = Haus
built-in-ice-cream = Eis
built-in-key = Schlüssel
built-in-kite = Drachen
built-in-ladybird = Marienkäfer
built-in-leaf = Blatt
built-in-light-bulb = Glühbirne
built-in-lightning = Blitz
built-in-lion = Löwe
built-in-moon = Mond
built-in-mushroom = Pilz
built-in-octopus = Krake
built-in-owl = Eule
built-in-pencil = Bleistift
built-in-penguin = Pinguin
built-in-pig = Schwein
built-in-pizza = Pizza
built-in-present = Geschenk
built-in-rabbit = Hase
built-in-rainbow = Regenbogen
built-in-robot = Roboter
built-in-rocket = Rakete
built-in-scissors = Schere
built-in-snail = Schnecke
built-in-snake = Schlange
built-in-snowman = Schneemann
built-in-sock = Socke
built-in-spider = Spinne
built-in-star = Stern
built-in-strawberry = Erdbeere
built-in-sun = Sonne
built-in-teddy = Teddy
built-in-tractor = Traktor
built-in-train = Zug
built-in-tree = Baum
built-in-turtle = Schildkröte
built-in-umbrella = Regenschirm
built-in-watermelon = Wassermelone
built-in-whale = Wal
