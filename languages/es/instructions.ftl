### Translated from ../en/instructions.ftl.

usage-folder = Carpeta «{ $folder }»: { $holds }
usage-holds =
    { $export ->
        [png] Una imagen de cada carta, transparente fuera del corte
        [svg] Las hojas, con las líneas de corte en una capa aparte
        [sheets] Una imagen de cada hoja, transparente fuera de las cartas, para una máquina de corte
        [cuts] Solo los cortes; con una carta por página, el troquel para una imprenta
        [tts] Tabletop Simulator
        [tgc] The Game Crafter
       *[mpc] MakePlayingCards
    }
usage-measures = { $width } × { $height } mm ({ $width_inches } × { $height_inches } pulg.)
usage-png =
    Ponlas en un documento, una diapositiva o una página web.
    Para imprimir una a tamaño real, ajústala a { $card }.
    No llevan color fuera del corte (sangrado), así que un servicio de impresión necesita otro formato.
usage-svg =
    Ábrelas en Inkscape o en otro editor. Cada símbolo es un grupo con su nombre.
    La capa Print es el diseño, y la capa Cut marca por dónde cortar.
    Muchas máquinas de corte cortarían todos los trazos del diseño. Con ellas, usa las imágenes de las hojas o solo los cortes.
usage-svg-two-sided = Van numeradas como las páginas del PDF. A cada anverso le sigue su reverso, así que el segundo archivo es el reverso del primero.

## Images of sheets

usage-sheets =
    Carga una en el programa de tu máquina de corte como imagen para imprimir y cortar. La máquina cortará alrededor de cada carta.
    Revisa el tamaño, porque algunos programas ignoran los 300 ppp del archivo. Una hoja entera mide { $sheet }.
    Si el programa quita el borde transparente, lo que queda debe medir:
    { $spans }
    Imprime desde ese programa, que añade sus propias marcas. Corta una hoja antes de imprimir las demás.
usage-sheet-range = { $first } a { $last }
usage-sheets-large = Si el programa dice que es demasiado grande, no la reduzcas: vuelve a crear la baraja con un papel más pequeño. Una Cricut admite unas 6,75 × 9,25 pulgadas.
usage-sheets-folded = Los anversos y los reversos se cortan por separado: no dobles la hoja, pégalos de dos en dos.
usage-sheets-two-sided = Los archivos que terminan en -back se imprimen, pero no se cortan. Si tu programa no consigue alinearlos, vuelve a crear la baraja con reversos para doblar y pega las cartas de dos en dos.
usage-sheets-box = Dobla la caja a mano por las líneas discontinuas.

## Cuts

usage-cuts =
    Cada archivo encaja exactamente sobre la hoja del mismo nombre, ya sea en imagen o en el PDF.
    Ábrelo en el programa de tu máquina de corte y comprueba que la página mide { $page } y cada carta, { $card }.
usage-cuts-beside-svg = En la carpeta «svg» los nombres son otros, porque numera también los reversos: { $sheet } de aquí encaja sobre { $page } de allí.
usage-die-line =
    Entrega a la imprenta die-line.pdf junto con el PDF de la baraja. Los dos tienen páginas de { $page }.
    La línea magenta se corta, no se imprime. Es RGB, no una tinta plana. die-line.svg contiene la misma línea.
usage-die-line-box = Para que la imprenta haga la caja, añade box-artwork.pdf y box-die-line.pdf. Para hacerla tú, imprime box.pdf; box.svg encaja encima.
usage-cuts-box = Las líneas azules de la caja son dobleces. Configúralas para marcar, o bórralas, para que no se corten.

## Tabletop Simulator

usage-tabletop =
    Copia saved-object.json en la carpeta Saves/Saved Objects del juego, y repítelo cada vez que cambie la baraja.
    En el juego, elige Objects y luego Saved Objects.
    { $is_on_web ->
        [yes] Las imágenes deben estar en { $address } con los mismos nombres que tienen aquí.
       *[no]
            Las imágenes deben estar en { $address }
            El juego lee las copias que llevan un código en el nombre, porque nunca vuelve a cargar un nombre que ya conoce.
            Para jugar en línea, pon la baraja en la mesa y elige Modding, Cloud Manager, Upload All Loaded Files.
    }

## Print services

usage-order = Encarga { $order }.
usage-order-misfit = Atención: { $misfit }.
usage-order-upload =
    { $has_extras ->
        [yes] Sube las imágenes card-… y extra-… como anversos, y back.png como reverso de todas.
       *[no] Sube las imágenes card-… como anversos, y back.png como reverso de todas.
    }
    Las imágenes ya llevan color fuera del corte (sangrado). No las recortes ni las estires.
    Compara el tamaño con el de la página del producto y revisa la prueba antes de pagar.
usage-order-one-set = Es una sola copia de la baraja, sin su borde de color ni su letra.
