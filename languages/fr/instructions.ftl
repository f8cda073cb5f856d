### Translated from ../en/instructions.ftl.

usage-folder = Dossier « { $folder } » : { $holds }
usage-holds =
    { $export ->
        [png] Une image par carte, transparente autour de la découpe
        [svg] Les feuilles, avec les tracés de découpe sur un calque à part
        [sheets] Une image par feuille, transparente autour des cartes, pour une machine de découpe
        [cuts] Les tracés de découpe seuls ; avec une carte par page, la forme de découpe pour un imprimeur
        [tts] Tabletop Simulator
        [tgc] The Game Crafter
       *[mpc] MakePlayingCards
    }
usage-measures = { $width } × { $height } mm ({ $width_inches } × { $height_inches } pouces)
usage-png =
    Placez-les dans un document, une diapositive ou une page web.
    Pour en imprimer une en taille réelle, réglez-la sur { $card }.
    Elles n’ont pas de débord de couleur (fond perdu) : pour un service d’impression, prenez un autre format.
usage-svg =
    Ouvrez-les dans Inkscape ou un autre logiciel de dessin. Chaque symbole est un groupe à son nom.
    Le calque Print contient le dessin, et le calque Cut les tracés de découpe.
    Beaucoup de machines de découpe suivraient tous les traits du dessin. Donnez-leur plutôt les images des feuilles, ou les tracés de découpe seuls.
usage-svg-two-sided = Ils sont numérotés comme les pages du PDF. Chaque recto est suivi de son verso : le deuxième fichier est donc le verso du premier.

## Images of sheets

usage-sheets =
    Importez-en une dans le logiciel de votre machine de découpe, en mode « Imprimer puis découper ». La machine fait le tour de chaque carte.
    Vérifiez sa taille, car certains logiciels ignorent les 300 ppp du fichier. Une feuille entière mesure { $sheet }.
    Si le logiciel retire la bordure transparente, ce qui reste doit mesurer :
    { $spans }
    Imprimez depuis ce logiciel, qui ajoute ses propres repères. Découpez une feuille avant d’imprimer les autres.
usage-sheet-range = { $first } à { $last }
usage-sheets-large = Si le logiciel trouve l’image trop grande, ne la réduisez pas : refaites le jeu sur un papier plus petit. Une Cricut accepte environ 17,1 × 23,5 cm (6,75 × 9,25 pouces).
usage-sheets-folded = Faces et dos sont découpés séparément : ne pliez pas la feuille, mais collez-les deux à deux.
usage-sheets-two-sided = Les fichiers qui se terminent par -back sont à imprimer, pas à découper. Si votre logiciel ne peut pas les caler, refaites le jeu avec des dos à plier, et collez les cartes deux à deux.
usage-sheets-box = Pliez la boîte à la main, sur les pointillés.

## Cuts

usage-cuts =
    Chaque fichier se superpose exactement à la feuille du même nom, en image ou dans le PDF.
    Ouvrez-le dans le logiciel de votre machine de découpe, et vérifiez que la page mesure { $page } et une carte { $card }.
usage-cuts-beside-svg = Le dossier « svg » a d’autres noms, car il numérote aussi les versos : { $sheet } s’y superpose à { $page }.
usage-die-line =
    Donnez à l’imprimeur die-line.pdf avec le PDF du jeu. Les pages des deux fichiers mesurent { $page }.
    Le trait magenta est à découper, pas à imprimer. Il est en RVB, et non en ton direct. die-line.svg contient le même tracé.
usage-die-line-box = Pour confier la boîte à l’imprimeur, ajoutez box-artwork.pdf et box-die-line.pdf. Pour la faire vous-même, imprimez box.pdf ; box.svg s’y superpose.
usage-cuts-box = Les traits bleus de la boîte sont des plis. Réglez-les sur le rainage, ou effacez-les, pour qu’ils ne soient pas découpés.

## Tabletop Simulator

usage-tabletop =
    Copiez saved-object.json dans le dossier Saves/Saved Objects de Tabletop Simulator, et recommencez chaque fois que le jeu change.
    Dans Tabletop Simulator, choisissez Objects, puis Saved Objects.
    { $is_on_web ->
        [yes] Les images doivent se trouver à l’adresse { $address } sous les mêmes noms qu’ici.
       *[no]
            Les images doivent se trouver dans { $address }
            Tabletop Simulator lit les copies dont le nom contient un code, car il ne recharge jamais un nom qu’il connaît déjà.
            Pour jouer en ligne, posez le jeu sur la table et choisissez Modding, Cloud Manager, Upload All Loaded Files.
    }

## Print services

usage-order = Commandez { $order }.
usage-order-misfit = Attention : { $misfit }.
usage-order-upload =
    { $has_extras ->
        [yes] Envoyez les images card-… et extra-… pour les faces, et back.png pour tous les dos.
       *[no] Envoyez les images card-… pour les faces, et back.png pour tous les dos.
    }
    Les images ont déjà leur débord de couleur (fond perdu). Ne les recadrez pas et ne les étirez pas.
    Comparez la taille à celle de la fiche du produit, et regardez l’épreuve avant de payer.
usage-order-one-set = Ces images forment un seul exemplaire, sans son bord coloré ni sa lettre.
