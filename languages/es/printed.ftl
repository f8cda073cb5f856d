deck-title = Encuentra la pareja

rules-cards =
    { $count ->
        [1] una carta
        [2] dos cartas
        [3] tres cartas
        [4] cuatro cartas
        [5] cinco cartas
        [6] seis cartas
       *[other] { $count } cartas
    }
rules-symbols =
    { $count ->
        [1] un símbolo
        [2] dos símbolos
        [3] tres símbolos
        [4] cuatro símbolos
        [5] cinco símbolos
        [6] seis símbolos
       *[other] { $count } símbolos
    }
rules-match =
    { $shared ->
        [1] el símbolo
        [2] los dos símbolos
       *[other] los { $symbols }
    }
rules-promise = Elige { $cards } cualesquiera: tienen exactamente { $symbols } en común.
rules-looks =
    { $looks ->
        [1] Un símbolo puede ser grande en una carta y pequeño en otra.
        [2] Un símbolo tiene dos formas, como un dibujo y su palabra, y las dos valen igual.
       *[other] Un símbolo tiene varias formas, como un dibujo y su palabra, y todas valen igual.
    }
how-to-play-heading = Cómo se juega
how-to-play = { $promise } { $looks } Todos buscan a la vez. ¡Sé el primero en decir { $matching }! Baraja y elige un juego.
quick-eyes-heading = Ojo de lince
quick-eyes =
    { $is_split ->
        [yes] Separa las cartas en dos montones. Pon { $cards } boca arriba, tomando de ambos. El primero en decir { $matching } que comparten se las queda. Cuando se acabe un montón, gana quien tenga más cartas.
       *[no] Pon { $cards } boca arriba, a la vista de todos. El primero en decir { $matching } que comparten se queda una carta. Saca otra en su lugar. Gana quien tenga más cartas. ¡A solas o en equipo, juega contra el reloj!
    }
collector-heading = Coleccionista
collector =
    { $tau ->
        [2] Da { $others } boca arriba a cada jugador. Apila el resto boca arriba. Di { $matching } que el mazo comparte con tu carta de arriba, y pon su carta sobre la tuya. Cuando se acabe el mazo, gana quien tenga más cartas.
       *[other] Da { $others } boca arriba a cada jugador. Apila el resto boca arriba. Di { $matching } que el mazo comparte con todas tus cartas de arriba, y pon su carta sobre una de las tuyas. Cuando se acabe el mazo, gana quien tenga más cartas.
    }
empty-hands-heading = Manos vacías
empty-hands =
    { $tau ->
        [2] Pon { $others } boca arriba en el centro. Reparte el resto y sujeta tu montón boca arriba. Di { $matching } que tu carta comparte con la del centro, y ponla encima. Gana el primero que se quede sin cartas.
       *[other] Pon { $others } boca arriba en el centro. Reparte el resto y sujeta tu montón boca arriba. Di { $matching } que tu carta comparte con todas las del centro, y ponla sobre una de ellas. Gana el primero que se quede sin cartas.
    }

box-question = ¿Quién lo verá primero?
box-contents = { $count } símbolos
box-glue = pegar
box-instructions = Caja: recorta la línea continua, dobla las discontinuas, pega la pestaña y mete las dos solapas

footer-scale = { $centimetres } cm al imprimir al 100 %
footer-sheet = Hoja { $number } de { $total }
footer-card = Carta { $number }
footer-cards = Cartas { $first }–{ $last }
footer-some-cards = Cartas { $numbers }
footer-set = Juego { $letter }
footer-pile = Montón { $number }

calibration-front-heading = Ajuste de reversos: anverso
calibration-front = Imprime este archivo a doble cara al 100 %, con el mismo papel y los mismos ajustes que tu baraja. Después lee la otra cara.
calibration-back-heading = Ajuste de reversos: reverso
calibration-back =
    Sujeta esta cara hacia ti, delante de una lámpara. La cruz se ve al trasluz. Lee, en milímetros, dónde corta su línea vertical la escala X y su línea horizontal la escala Y. Después vuelve a crear la baraja con
    el desplazamiento (back-offset) X,Y
    por ejemplo 1.5,-1
    Si la cruz cae dentro del círculo, los reversos están bien.

answers-heading = Soluciones
answers-two = Busca el número de una carta a la izquierda y el de la otra arriba. Su símbolo está donde se cruzan.
answers-three = Ve a la tabla del número más bajo. Busca el número intermedio a la izquierda y el más alto arriba. Su símbolo está donde se cruzan.
answers-rows = Cada fila da los símbolos de una carta. Busca los códigos que se repiten en las filas de tus cartas.

built-in-aeroplane = avión
built-in-anchor = ancla
built-in-apple = manzana
built-in-ball = pelota
built-in-balloon = globo
built-in-banana = plátano
built-in-bee = abeja
built-in-boat = barco
built-in-book = libro
built-in-butterfly = mariposa
built-in-cactus = cactus
built-in-cake = pastel
built-in-car = coche
built-in-carrot = zanahoria
built-in-cat = gato
built-in-cheese = queso
built-in-cherries = cerezas
built-in-clock = reloj
built-in-cloud = nube
built-in-cow = vaca
built-in-crab = cangrejo
built-in-crown = corona
built-in-cup = taza
built-in-dice = dado
built-in-dinosaur = dinosaurio
built-in-dog = perro
built-in-drum = tambor
built-in-duck = pato
built-in-elephant = elefante
built-in-fire = fuego
built-in-fish = pez
built-in-flower = flor
built-in-frog = rana
built-in-ghost = fantasma
built-in-giraffe = jirafa
built-in-glasses = gafas
built-in-grapes = uvas
built-in-guitar = guitarra
built-in-hat = sombrero
built-in-heart = corazón
built-in-helicopter = helicóptero
built-in-house = casa
built-in-ice-cream = helado
built-in-key = llave
built-in-kite = cometa
built-in-ladybird = mariquita
built-in-leaf = hoja
built-in-light-bulb = bombilla
built-in-lightning = rayo
built-in-lion = león
built-in-moon = luna
built-in-mushroom = seta
built-in-octopus = pulpo
built-in-owl = búho
built-in-pencil = lápiz
built-in-penguin = pingüino
built-in-pig = cerdo
built-in-pizza = pizza
built-in-present = regalo
built-in-rabbit = conejo
built-in-rainbow = arcoíris
built-in-robot = robot
built-in-rocket = cohete
built-in-scissors = tijeras
built-in-snail = caracol
built-in-snake = serpiente
built-in-snowman = muñeco de nieve
built-in-sock = calcetín
built-in-spider = araña
built-in-star = estrella
built-in-strawberry = fresa
built-in-sun = sol
built-in-teddy = osito
built-in-tractor = tractor
built-in-train = tren
built-in-tree = árbol
built-in-turtle = tortuga
built-in-umbrella = paraguas
built-in-watermelon = sandía
built-in-whale = ballena
